import type { GameDoor } from '../engine/door.ts';
import { dayScores, type ScoreSource } from '../engine/scoreboard.ts';
import { dailyName } from '../engine/match/keeper.ts';
import { shownName } from '../hall/members/names.ts';
import type { Score } from '../store/scores.ts';
import { addDays, type Day, monthOf } from '../system/days.ts';
import { counted, namesText, ordinal } from '../system/text.ts';

const LONG_WORD_LETTERS = 7;
/** A runaway win needs at least this margin, and twice the runner-up's score. */
const RUNAWAY_POINTS = 10;
const LONG_STREAK_DAYS = 3;
/** A move further down the standings is not news. */
const PLACES_WATCHED = 10;

interface StorySource extends ScoreSource {
  readonly day: Day;
  readonly games: readonly GameDoor[];
  nameOf(accountId: number): Promise<string>;
}

function victory(game: string, winner: string, score: number, second: Score | undefined): string {
  if (!second) return `${winner} took ${game} alone, with ${counted(score, 'point')}.`;
  if (second.score === score) return `${winner} edged ${second.name} in ${game}, both on ${score}.`;
  const margin = counted(score - second.score, 'point');
  return score - second.score >= Math.max(second.score, RUNAWAY_POINTS)
    ? `${winner} ran away with ${game}, by ${margin}.`
    : `${winner} beat ${second.name} in ${game} by ${margin}.`;
}

/** Who won is read from the stored verdicts. They can still change while a ranked try is under way. */
async function result(hall: StorySource, game: GameDoor): Promise<string | undefined> {
  const { store, members, day } = hall;
  const placings = (await store.dailies.winners(day)).filter(({ door }) => door === game.id);
  const winners = await members.named(placings, shownName);
  const { total, rows } = await dayScores(hall, game, day, shownName).page(0, 2);
  const isOpen = await store.dailies.isOpen(game.id, day);
  const [first] = winners;
  if (!first) return total > 0 && !isOpen ? `Nobody scored in ${game.name}.` : undefined;
  const names = namesText(winners.map(({ name }) => name));
  const isShared = winners.length > 1;
  if (isOpen)
    return `${names} ${isShared ? 'lead' : 'leads'} ${game.name} on ${first.score}, with a try still open.`;
  return isShared
    ? `${names} shared ${game.name}, on ${first.score}.`
    : victory(game.name, names, first.score, rows[1]);
}

/** The longest word found, if only one player found it. It stays secret while it could help a ranked try. */
async function loneFind(hall: StorySource, game: GameDoor): Promise<string | undefined> {
  const { store, day } = hall;
  const { players = 0, counts = [] } = (await store.rivals.finds(game.id, dailyName(day))) ?? {};
  const longest = Math.max(LONG_WORD_LETTERS, ...counts.map(([word]) => word.length));
  const [word] = counts.find(([word, finders]) => word.length === longest && finders === 1) ?? [];
  if (word === undefined || players < 2 || (await store.dailies.isOpen(game.id, day))) return undefined;
  const finder = await store.dailies.finderOf(game.id, day, word);
  return finder === undefined ? undefined : `Only ${await hall.nameOf(finder)} found ${word.toUpperCase()}!`;
}

/** The highest player in the month's standings who passed another on that day. */
async function overtaking(hall: StorySource): Promise<string | undefined> {
  const { store, day } = hall;
  const dayBefore = addDays(day, -1);
  if (monthOf(dayBefore) !== monthOf(day)) return undefined;
  const before = new Map((await store.standings.after(dayBefore)).map((row) => [row.accountId, row.place]));
  const placeBefore = (accountId: number): number => before.get(accountId) ?? Infinity;
  const top = (await store.standings.after(day)).slice(0, PLACES_WATCHED);
  for (const { accountId, place } of top) {
    const passed = top.find(
      (other) => other.place > place && placeBefore(other.accountId) < placeBefore(accountId),
    );
    if (!passed) continue;
    const [climber, overtaken] = [await hall.nameOf(accountId), await hall.nameOf(passed.accountId)];
    return `${climber} passed ${overtaken} to go ${ordinal(place)} for the month.`;
  }
  return undefined;
}

async function longStreak(hall: StorySource): Promise<string | undefined> {
  const streak = await hall.store.streaks.longestOn(hall.day);
  const game = hall.games.find(({ id }) => id === streak?.door);
  if (!streak || !game || streak.days < LONG_STREAK_DAYS) return undefined;
  return `That is ${streak.days} days of ${game.name} running for ${await hall.nameOf(streak.accountId)}.`;
}

/** What happened in yesterday's dailies, in a few sentences. None if nobody played. It says nothing of today's. */
export async function yesterdaysStory(
  source: ScoreSource & { readonly dailyGames: readonly GameDoor[]; today(): Day },
): Promise<string[]> {
  const { store, members, dailyGames: games } = source;
  const nameOf = async (accountId: number): Promise<string> =>
    (await members.named([{ accountId, name: 'someone' }], shownName))[0]?.name ?? '';
  const hall = { store, members, games, nameOf, day: addDays(source.today(), -1) };
  const sentences = await Promise.all([
    ...games.flatMap((game) => [result(hall, game), loneFind(hall, game)]),
    overtaking(hall),
    longStreak(hall),
  ]);
  return sentences.filter((sentence) => sentence !== undefined);
}
