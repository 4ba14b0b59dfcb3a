import type { ScoreLine } from '../hall/arrival.ts';
import type { Members, Naming } from '../hall/members/members.ts';
import type { Score, ScorePage } from '../store/scores.ts';
import type { Store } from '../store/store.ts';
import { type Day, monthName, monthOf } from '../system/days.ts';
import type { GameInfo } from './door.ts';

/** What the score tables are read from. */
export interface ScoreSource {
  readonly store: Store;
  readonly members: Members;
}

/** A table of scores, read by pages. */
export interface Ranking {
  readonly title: string;
  page(offset: number, count: number): Promise<ScorePage>;
}

export const UNDER_WAY = 'under way';

export function highScores(hall: ScoreSource, info: GameInfo, naming?: Naming): Ranking {
  const { places = Infinity } = info.scoreboard;
  return {
    title: `${info.name} high scores`,
    async page(offset, count) {
      const { total, rows } = await hall.store.scores.high(
        info.id,
        offset,
        Math.max(0, Math.min(count, places - offset)),
      );
      return hall.members.namedPage({ total: Math.min(total, places), rows }, naming);
    },
  };
}

/** Numbers the rows that follow the first `offset`. */
export function scoreLines(rows: readonly Score[], offset: number): ScoreLine[] {
  return rows.map(({ name, score, detail, day, place, isUnderWay }, index) => ({
    rank: isUnderWay ? undefined : (place ?? offset + index + 1),
    name,
    score,
    detail: isUnderWay ? [UNDER_WAY, detail].filter(Boolean).join(', ') : detail,
    date: day,
  }));
}

export function dayScores(hall: ScoreSource, info: GameInfo, day: Day, naming?: Naming): Ranking {
  return {
    title: `Daily ${info.name}, ${day}`,
    page: async (offset, count) =>
      hall.members.namedPage(await hall.store.scores.ofDay(info.id, day, offset, count), naming),
  };
}

export function monthScores(hall: ScoreSource, info: GameInfo, day: Day): Ranking {
  return {
    title: `Daily ${info.name}, ${monthName(day)}`,
    page: async (offset, count) =>
      hall.members.namedPage(await hall.store.scores.ofMonth(info.id, monthOf(day), offset, count)),
  };
}
