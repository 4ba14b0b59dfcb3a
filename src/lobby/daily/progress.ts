import type { Club } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import type { DailyResult } from '../../store/results.ts';
import type { Streak } from '../../store/streaks.ts';
import { type Day, monthOf } from '../../system/days.ts';
import { counted } from '../../system/text.ts';

/** How far an account has come with one game's daily puzzles. */
export interface DailyProgress {
  readonly game: GameDoor;
  /** The finished puzzles of one month. */
  readonly results: ReadonlyMap<Day, DailyResult>;
  /** The days with a try under way, each with whether it is ranked. */
  readonly underWay: ReadonlyMap<Day, boolean>;
  /** Only puzzles that were begun on their own day count. */
  readonly streaks: Streak;
}

/** With the results of that day's month, and the streaks as they stood on that day. */
export function progressOf(hall: Club, accountId: number, day = hall.today()): Promise<DailyProgress[]> {
  const { store } = hall;
  const progress = hall.dailyGames.map(async (game) => {
    const [results, tries, streaks] = await Promise.all([
      store.results.dailies(accountId, game.id, monthOf(day)),
      store.matches.dailiesUnderWay(accountId, game.id),
      store.streaks.on(accountId, game.id, day),
    ]);
    return {
      game,
      results: new Map(results.map((result) => [result.day, result])),
      underWay: new Map(tries.map((one) => [one.day, one.ranking !== 'none'])),
      streaks,
    };
  });
  return Promise.all(progress);
}

export function stateOn(progress: DailyProgress, day: Day): string {
  const result = progress.results.get(day);
  if (result) return `done, ${counted(result.score, 'point')}`;
  return progress.underWay.has(day) ? 'under way' : 'not played';
}
