import { addDays, type Day, type Streaks, streaksOf } from '../engine/days.ts';
import type { GameDoor } from '../engine/door.ts';
import type { DailyResult, Hall } from '../engine/hall.ts';
import { counted } from '../system/text.ts';

/** The calendar reaches back a year, and shows all of that month. Older results count only in the streaks. */
const DAYS_READ = 400;

/** How far an account has come with one game's daily puzzles. */
export interface Progress {
  readonly game: GameDoor;
  readonly results: ReadonlyMap<Day, DailyResult>;
  /** The days with a try under way, each with whether it is ranked. */
  readonly underWay: ReadonlyMap<Day, boolean>;
  /** Of puzzles begun on their own day. */
  readonly streaks: Streaks;
}

export async function progressOf(hall: Hall, accountId: number): Promise<Progress[]> {
  const progress: Progress[] = [];
  const firstKept = addDays(hall.today(), -DAYS_READ);
  for (const game of hall.games) {
    if (!game.daily) continue;
    const { old, results } = await hall.store.results.dailies(accountId, game.id);
    const rankedDays = results.filter((result) => result.onTime).map((result) => result.day);
    const tries = await hall.store.matches.dailiesUnderWay(accountId, game.id);
    progress.push({
      game,
      results: new Map(results.map((result) => [result.day, result])),
      underWay: new Map(tries.map(({ day, ranking }) => [day, ranking !== 'none'])),
      streaks: streaksOf(rankedDays, hall.today(), old),
    });
    const oldDays = rankedDays.filter((day) => day < firstKept);
    const day = oldDays.at(-1);
    // It only saves time later, so it is worth neither a wait nor an error.
    if (day !== undefined)
      hall.store.results
        .keepOldStreaks(accountId, game.id, { day, ...streaksOf(oldDays, day, old) })
        .catch(() => undefined);
  }
  return progress;
}

export function stateOn(progress: Progress, day: Day): string {
  const result = progress.results.get(day);
  if (result) return `done, ${counted(result.score, 'point')}`;
  return progress.underWay.has(day) ? 'under way' : 'not played';
}
