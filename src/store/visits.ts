import type { Database } from './database.ts';
import type { Topic } from './wall.ts';

export interface LastCall {
  readonly accountId: number;
  readonly at: number;
}

/** How far the main menu has told an account the news. */
export interface Told {
  /** The last day on which it was shown; empty if never. */
  readonly day: string;
  readonly resultId: number;
  /** The newest day before `day` with no daily played, so that a long streak need not be counted again. */
  readonly streakAfter: string;
}

/** One row for each account: when it last called, and what it has been shown. */
export class Visits {
  constructor(private readonly db: Database) {}

  called(accountId: number, now: number): void {
    const sql =
      'INSERT INTO visits (account_id, called_at) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET called_at = ?2';
    this.db.change(sql, accountId, now);
  }

  /** Newest first, each account once. */
  last(count: number): LastCall[] {
    return this.db.all(
      `SELECT account_id AS accountId, called_at AS at FROM visits CROSS JOIN accounts ON id = account_id
       WHERE called_at > 0 AND banned = 0 ORDER BY called_at DESC LIMIT ?`,
      count,
    );
  }

  told(accountId: number): Told {
    const sql = `SELECT seen_day AS day, seen_result AS resultId, streak_after AS streakAfter
      FROM visits WHERE account_id = ?`;
    return this.db.first(sql, accountId) ?? { day: '', resultId: 0, streakAfter: '' };
  }

  tell(accountId: number, { day, resultId, streakAfter }: Told): void {
    this.db.change(
      `INSERT INTO visits (account_id, seen_day, seen_result, streak_after) VALUES (?1, ?2, ?3, ?4)
       ON CONFLICT DO UPDATE SET seen_day = ?2, seen_result = max(seen_result, ?3), streak_after = ?4`,
      ...[accountId, day, resultId, streakAfter],
    );
  }

  /** An account has read the wall as far as a line: all of it, or only the remarks on one daily. */
  sawLine(accountId: number, lineId: number, topic?: Topic): void {
    if (topic) {
      this.db.change(
        'INSERT OR REPLACE INTO remarks_read VALUES (?, ?, ?, ?)',
        accountId,
        topic.door,
        topic.day,
        lineId,
      );
      return;
    }
    const sql = `INSERT INTO visits (account_id, seen_line) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seen_line = max(seen_line, ?2)`;
    this.db.change(sql, accountId, lineId);
    this.db.change('DELETE FROM remarks_read WHERE account_id = ? AND seen_line <= ?', accountId, lineId);
  }

  /**
   * The newest day before `today` on which an account played none of these games' dailies, and how many days it has
   * played since. A day that a change of time zone cut short is never the one missed.
   */
  streakBefore(
    accountId: number,
    doors: readonly string[],
    today: string,
    told: Told,
  ): { after: string; days: number } {
    const played = (day: string): string => `EXISTS (SELECT 1 FROM results
      WHERE account_id = ?1 AND door IN (SELECT value FROM json_each(?2)) AND game = 'daily:' || ${day} AND on_time = 1)`;
    // The days between `streakAfter` and `told.day` are known to be played, so the walk back jumps over them.
    const sql = `WITH RECURSIVE walk (step) AS (
        SELECT date(?3, '-1 day')
        UNION ALL SELECT iif(step > ?4 AND step < ?5, ?4, date(step, '-1 day')) FROM walk
          WHERE step IN short_days OR ${played('step')})
      SELECT after, julianday(?3) - julianday(after) - 1
          - (SELECT count(*) FROM short_days WHERE day > after AND day < ?3 AND NOT ${played('short_days.day')}) AS days
      FROM (SELECT min(step) AS after FROM walk)`;
    const values = [accountId, JSON.stringify(doors), today, told.streakAfter, told.day];
    return this.db.first(sql, ...values) ?? { after: today, days: 0 };
  }
}
