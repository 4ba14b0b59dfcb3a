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

/** Days in a row with a game's daily begun on its own day. Triggers on `results` keep the runs. */
export class Streaks {
  constructor(private readonly db: Database) {}

  /** `current` is as it stood on `day`, which may be up to a year ago. `best` is of all time. */
  on(accountId: number, door: string, day: string): Streak {
    const sql = `SELECT coalesce(max(julianday(last_day) - julianday(first_day) + 1), 0) AS best,
        coalesce(max(julianday(min(last_day, ?3)) - julianday(first_day) + 1)
          FILTER (WHERE first_day <= ?3 AND last_day >= date(?3, '-1 day')), 0) AS current
      FROM streaks WHERE account_id = ?1 AND door = ?2`;
    return this.db.first(sql, accountId, door, day) ?? { current: 0, best: 0 };
  }
}
