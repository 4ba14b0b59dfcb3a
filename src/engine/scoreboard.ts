import type { Mode, Result } from '../store/results.ts';
import type { Score, ScorePage } from '../store/scores.ts';
import type { ScoreLine, ScoreTable } from './arrival.ts';
import type { Caller } from './call.ts';
import { type Day, monthName, monthOf } from './days.ts';
import type { GameInfo } from './door.ts';
import type { Account, Hall } from './hall.ts';

/** How a game ended. */
export interface Outcome {
  /** Names the game. An account's second result for the same name is not recorded. */
  readonly game: string;
  readonly score: number;
  readonly won: boolean;
  /** Up to 21 characters for the score tables. */
  readonly detail: string;
  /** False for a game that counts in the caller's own record only. */
  readonly isRanked: boolean;
  /** For a daily puzzle: a few ASCII lines that give nothing away. */
  readonly share?: readonly string[];
}

/** Where a finished game stands. */
export interface Standing {
  /** False if the account had finished this game before. */
  readonly isCounted: boolean;
  /** Its line among the high scores, if it has one. */
  readonly entry?: { readonly id: number; readonly score: number };
}

/** A table of scores, read by pages. */
export interface Ranking {
  readonly title: string;
  page(offset: number, count: number): Promise<ScorePage>;
}

/** How an account is written. Absent: as callers see it. */
type Naming = (account: Account) => string;

async function named(hall: Hall, { total, rows }: ScorePage, naming?: Naming): Promise<ScorePage> {
  return { total, rows: await hall.members.named(rows, naming) };
}

export function highScores(hall: Hall, info: GameInfo, naming?: Naming): Ranking {
  const { places = Infinity } = info.scoreboard;
  return {
    title: `${info.name} high scores`,
    async page(offset, count) {
      const { total, rows } = await hall.store.scores.high(
        info.id,
        offset,
        Math.max(0, Math.min(count, places - offset)),
      );
      return named(hall, { total: Math.min(total, places), rows }, naming);
    },
  };
}

/** The first high scores, as they are shown outside a call. */
export async function highScoreTable(
  hall: Hall,
  info: GameInfo,
  count: number,
  naming?: Naming,
): Promise<ScoreTable> {
  const { rows } = await highScores(hall, info, naming).page(0, count);
  return { game: info.id, title: info.name, scores: scoreLines(rows, 0) };
}

/** Numbers the rows that follow the first `offset`. */
export function scoreLines(rows: readonly Score[], offset: number): ScoreLine[] {
  return rows.map(({ name, score, detail, day }, index) => ({
    rank: offset + index + 1,
    name,
    score,
    detail,
    date: day,
  }));
}

export function dayScores(hall: Hall, info: GameInfo, day: Day): Ranking {
  return {
    title: `Daily ${info.name}, ${day}`,
    page: async (offset, count) => named(hall, await hall.store.scores.ofDay(info.id, day, offset, count)),
  };
}

export function monthScores(hall: Hall, info: GameInfo, day: Day): Ranking {
  return {
    title: `Daily ${info.name}, ${monthName(day)}`,
    page: async (offset, count) =>
      named(hall, await hall.store.scores.ofMonth(info.id, monthOf(day), offset, count)),
  };
}

export async function earnsPlace(hall: Hall, info: GameInfo, outcome: Outcome): Promise<boolean> {
  const { minimum, places } = info.scoreboard;
  if (!outcome.isRanked || outcome.score < minimum) return false;
  return places === undefined || (await hall.store.scores.placeOf(info.id, outcome.score)) <= places;
}

/** An outcome as an unlisted result of today. */
export function resultOf(
  hall: Hall,
  info: GameInfo,
  mode: Mode,
  player: Pick<Caller, 'name' | 'account'>,
  outcome: Outcome,
): Result {
  const { game, score, won, detail, share = [] } = outcome;
  const who = { accountId: player.account?.id ?? null, name: player.name };
  return {
    ...who,
    door: info.id,
    mode,
    game,
    score,
    won,
    detail,
    share: share.join('\n'),
    day: hall.today(),
    isListed: false,
  };
}

/** `id` is what the store gave the result. */
export function standingOf(hall: Hall, result: Result, id: number | undefined): Standing {
  if (id === undefined || !result.isListed) return { isCounted: id !== undefined };
  hall.bulletins.refreshSoon();
  if (result.mode !== 'solo') return { isCounted: true };
  return { isCounted: true, entry: { id, score: result.score } };
}

/** For a player with no record of their own, a guest or the computer: keeps the game only as a high score. */
export async function recordIfListed(
  hall: Hall,
  info: GameInfo,
  name: string,
  outcome: Outcome,
): Promise<Standing> {
  if (!(await earnsPlace(hall, info, outcome))) return { isCounted: true };
  const result = { ...resultOf(hall, info, 'solo', { name, account: undefined }, outcome), isListed: true };
  return standingOf(hall, result, await hall.store.results.add(result));
}
