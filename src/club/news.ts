import type { GameDoor } from '../engine/door.ts';
import { dayScores, type ScoreSource } from '../engine/scoreboard.ts';
import type { Naming } from '../hall/members/members.ts';
import type { ScorePage } from '../store/scores.ts';
import type { Topic, WallLine, WallState } from '../store/wall.ts';
import type { Config } from '../system/config.ts';
import { type Day, wallTime } from '../system/days.ts';
import { yesterdaysStory } from './story.ts';

const PLAYERS = 12;
const CALLERS = 8;
const LINES = 10;

export interface NewsSource extends ScoreSource {
  readonly config: Config;
  readonly games: readonly GameDoor[];
  readonly dailyGames: readonly GameDoor[];
  today(): Day;
}

export interface SignedLine extends WallLine {
  readonly name: string;
  /** The daily that it is a remark on, or empty. */
  readonly about: string;
  readonly when: string;
}

export interface GameNews {
  readonly game: GameDoor;
  /** The top of today's table. */
  readonly today: ScorePage;
}

export interface News extends WallState {
  readonly day: Day;
  /** The sentences that report on yesterday's dailies. */
  readonly story: readonly string[];
  readonly games: readonly GameNews[];
  readonly callers: readonly { readonly name: string; readonly when: string }[];
  /** Newest first. */
  readonly lines: readonly SignedLine[];
}

/** HH:MM for a time of today, and otherwise MM-DD. */
function shortTime(hall: NewsSource, time: number): string {
  const whole = wallTime(time, hall.config.board.timeZone);
  return whole.startsWith(hall.today()) ? whole.slice(11, 16) : whole.slice(5, 10);
}

function topicName(hall: NewsSource, { door, day }: Topic): string {
  if (door === '') return '';
  const name = hall.games.find(({ id }) => id === door)?.name ?? door;
  return day === hall.today() ? name : `${name} ${day.slice(5)}`;
}

export function signed(hall: NewsSource, lines: readonly WallLine[], naming?: Naming): Promise<SignedLine[]> {
  const labelled = lines.map((line) => ({
    ...line,
    about: topicName(hall, line),
    when: shortTime(hall, line.at),
  }));
  return hall.members.named(labelled, naming);
}

/** The newest lines that an account, or a guest, may read. */
export async function readWall(
  hall: NewsSource,
  readerId: number | undefined,
  count: number,
  topic?: Topic,
): Promise<SignedLine[]> {
  return signed(hall, await hall.store.wall.read(readerId ?? null, count, topic));
}

export async function gatherNews(hall: NewsSource, readerId: number | undefined): Promise<News> {
  const { store, members } = hall;
  const day = hall.today();
  const games = hall.dailyGames.map(async (game) => ({
    game,
    today: await dayScores(hall, game, day).page(0, PLAYERS),
  }));
  return {
    day,
    story: await yesterdaysStory(hall),
    games: await Promise.all(games),
    callers: await members.named(
      (await store.visits.last(CALLERS)).map((call) => ({
        ...call,
        when: shortTime(hall, call.at),
      })),
    ),
    lines: await readWall(hall, readerId, LINES),
    ...(await store.wall.state()),
  };
}
