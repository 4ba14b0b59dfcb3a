import type { Database, Page } from './database.ts';

export const POINTS_BY_PLACE = [10, 8, 6, 5, 4, 3, 2];
export const POINTS_FOR_FINISHING = 1;
export const DAYS_COUNTED = 20;
/** Older months keep only their first places. */
const MONTHS_KEPT_WHOLE = 12;
const PLACES_KEPT = 10;

export interface Standing {
  readonly accountId: number;
  /** Equal points share one. */
  readonly place: number;
  readonly points: number;
  /** With a daily finished, whether they count or not. */
  readonly days: number;
  readonly wins: number;
}

export interface Champion extends Standing {
  readonly month: string;
}

const COLUMNS = 'account_id AS accountId, place, points, days, wins';
const BEST_FIRST = 'ORDER BY place, account_id';

// A score of 0 earns no place: otherwise all who resign at once would share a high one.
const POINTS = `CASE iif(score > 0, place, 0)
  ${POINTS_BY_PLACE.map((points, index) => `WHEN ${index + 1} THEN ${points}`).join(' ')}
  ELSE ${POINTS_FOR_FINISHING} END`;

/** The standings over the days ?1 to ?2. */
const WORKED_OUT = `SELECT account_id, rank() OVER (ORDER BY points DESC) AS place, points, days, wins FROM (
  SELECT account_id, sum(iif(best <= ${DAYS_COUNTED}, points, 0)) AS points, count(*) AS days, sum(wins) AS wins FROM (
    SELECT *, row_number() OVER (PARTITION BY account_id ORDER BY points DESC) AS best FROM (
      SELECT account_id, sum(${POINTS}) AS points, sum(won) AS wins FROM results INDEXED BY daily_scores
      WHERE mode = 'daily' AND listed = 1 AND day BETWEEN ?1 AND ?2 AND account_id NOT NULL GROUP BY account_id, day))
  GROUP BY account_id)`;

/**
 * The contest over all of a month's dailies. A month, as YYYY-MM, is open while its results are newer than what is
 * stored: a trigger opens it again for a try that ends late, a removed score, or an account that goes.
 */
export class Standings {
  /** Of open months, by the last day counted, so that a busy month is worked out once for each change and not for each look. */
  private readonly workedOut = new Map<string, { stamp: number; rows: Standing[] }>();

  constructor(private readonly db: Database) {}

  /** Best first. This never writes, so it works while the database is locked. */
  of(month: string): Standing[] {
    return this.stampOf(month) === undefined
      ? this.db.all(`SELECT ${COLUMNS} FROM standings WHERE month = ? ${BEST_FIRST}`, month)
      : this.after(`${month}-31`);
  }

  /** The standings over a month's days up to this one. */
  after(day: string): Standing[] {
    const month = day.slice(0, 7);
    const stamp = this.stampOf(month);
    const known = this.workedOut.get(day);
    if (known && known.stamp === stamp) return known.rows;
    const rows = this.db.all<Standing>(
      `SELECT ${COLUMNS} FROM (${WORKED_OUT}) ${BEST_FIRST}`,
      `${month}-01`,
      day,
    );
    if (this.workedOut.size > 4) this.workedOut.clear();
    if (stamp !== undefined) this.workedOut.set(day, { stamp, rows });
    return rows;
  }

  /** Their accounts' ids. */
  championsOf(month: string): number[] {
    const rows =
      this.stampOf(month) !== undefined
        ? this.of(month).filter(({ place }) => place === 1)
        : this.db.all<Standing>(`SELECT ${COLUMNS} FROM standings WHERE month = ? AND place = 1`, month);
    return rows.map(({ accountId }) => accountId);
  }

  /** Of the closed months, newest first. */
  champions(offset: number, count: number): Page<Champion> {
    const all = 'FROM standings INDEXED BY champions WHERE place = 1';
    return {
      total: this.db.count(`SELECT count(*) ${all}`),
      rows: this.db.all(
        `SELECT month, ${COLUMNS} ${all} ORDER BY month DESC LIMIT ? OFFSET ?`,
        count,
        offset,
      ),
    };
  }

  /** Stores the newest open month before this one, and says whether there was any. One at a time keeps the lock short. */
  closeOne(thisMonth: string): boolean {
    const sql = 'SELECT month FROM open_months WHERE month < ? ORDER BY month DESC LIMIT 1';
    const month = this.db.first<{ month: string }>(sql, thisMonth)?.month;
    if (month === undefined) return false;
    this.db.atomically(() => {
      // Another process may have closed it meanwhile.
      if (this.db.change('DELETE FROM open_months WHERE month = ?', month) === 0) return;
      this.db.change('DELETE FROM standings WHERE month = ?', month);
      this.db.change(
        `INSERT INTO standings (month, account_id, place, points, days, wins) SELECT ?3, * FROM (${WORKED_OUT})`,
        ...[`${month}-01`, `${month}-31`, month],
      );
      this.db.change(
        `DELETE FROM standings WHERE place > ${PLACES_KEPT}
         AND month < strftime('%Y-%m', ? || '-01', '-${MONTHS_KEPT_WHOLE} months')`,
        thisMonth,
      );
    });
    return true;
  }

  /** Only an open month has one. */
  private stampOf(month: string): number | undefined {
    return this.db.first<{ stamp: number }>('SELECT stamp FROM open_months WHERE month = ?', month)?.stamp;
  }
}
