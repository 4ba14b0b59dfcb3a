import { type Day, daysBetween } from '../system/days.ts';
import type { Database } from './database.ts';

export interface Streak {
  /** A run that reaches the day before is still alive. */
  readonly current: number;
  readonly best: number;
}

/** Works out the runs of account ?2 from its results. */
export const RECOUNT_STREAKS = `INSERT INTO streaks SELECT account_id, door, min(day), max(day) FROM (
  SELECT account_id, door, day, julianday(day) - row_number() OVER (PARTITION BY door ORDER BY day) AS run
  FROM results WHERE account_id = ?2 AND on_time = 1) GROUP BY door, run`;

/** Days in a row with a game's daily begun on its own day. Triggers on `results` keep the runs.
 * A day that a change of time zone cut short joins two runs. */
export class Streaks {
  constructor(private readonly db: Database) {}

  /** Of those on a day's tables, the run that began first, with its length on that day. */
  longestOn(day: string): { accountId: number; door: string; days: number } | undefined {
    const run = this.db.first<{ accountId: number; door: string }>(
      `SELECT account_id AS accountId, door FROM results INDEXED BY daily_scores CROSS JOIN streaks USING (account_id, door)
       WHERE mode = 'daily' AND listed = 1 AND day = ? AND day BETWEEN first_day AND last_day ORDER BY first_day, id LIMIT 1`,
      day,
    );
    return run && { ...run, days: this.on(run.accountId, run.door, day).current };
  }

  /** `current` is as it stood on `day`, which may be up to a year ago. `best` is of all time. */
  on(accountId: number, door: string, day: string): Streak {
    const runs = this.db.all<{ first: Day; last: Day }>(
      'SELECT first_day AS first, last_day AS last FROM streaks WHERE account_id = ? AND door = ? ORDER BY first_day',
      ...[accountId, door],
    );
    const shortDays = this.db.all<{ day: Day }>('SELECT day FROM short_days').map((row) => row.day);
    const missesNone = (after: Day, before: Day): boolean =>
      shortDays.filter((short) => after < short && short < before).length >= daysBetween(after, before) - 1;
    let [current, best, length] = [0, 0, 0];
    runs.forEach(({ first, last }, index) => {
      const previous = runs[index - 1];
      const carried = previous && missesNone(previous.last, first) ? length : 0;
      length = carried + daysBetween(first, last) + 1;
      best = Math.max(best, length);
      if (first <= day) current = missesNone(last, day) ? length - Math.max(0, daysBetween(day, last)) : 0;
    });
    return { current, best };
  }
}
