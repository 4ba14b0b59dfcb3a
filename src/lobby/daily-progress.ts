import { dailiesUnderWay } from '../engine/daily.ts';
import { type Day, type Streaks, streaksOf } from '../engine/days.ts';
import type { DailyOffer, GameDoor } from '../engine/door.ts';
import type { DailyResult, Hall } from '../engine/hall.ts';
import { counted } from '../system/text.ts';

/** How far an account has come with one game's daily puzzles. */
export interface Progress {
  readonly game: GameDoor;
  readonly offer: DailyOffer;
  readonly results: ReadonlyMap<Day, DailyResult>;
  /** The days with a try under way, each with whether it is ranked. */
  readonly underWay: ReadonlyMap<Day, boolean>;
  /** Of puzzles begun on their own day. */
  readonly streaks: Streaks;
}

export async function progressOf(hall: Hall, accountId: number): Promise<Progress[]> {
  const progress: Progress[] = [];
  for (const game of hall.games) {
    if (!game.daily) continue;
    const results = await hall.store.results.dailies(accountId, game.id);
    const rankedDays = results.filter((result) => result.onTime).map((result) => result.day);
    progress.push({
      game,
      offer: game.daily,
      results: new Map(results.map((result) => [result.day, result])),
      underWay: await dailiesUnderWay(hall, game, accountId),
      streaks: streaksOf(rankedDays, hall.today()),
    });
  }
  return progress;
}

export function stateOn(progress: Progress, day: Day): string {
  const result = progress.results.get(day);
  if (result) return `done, ${counted(result.score, 'point')}`;
  return progress.underWay.has(day) ? 'under way' : 'not played';
}
