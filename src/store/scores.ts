import type { Database } from './database.ts';

export interface Score {
  /** Of the result; 0 for a line that adds several up. */
  readonly id: number;
  readonly accountId: number | null;
  readonly name: string;
  /** Whose alias the name is, once `Members.named` has looked. */
  readonly owner?: string;
  readonly score: number;
  readonly detail: string;
  readonly day: string;
}

export interface ScorePage {
  readonly total: number;
  readonly rows: readonly Score[];
}

const COLUMNS = 'id, account_id AS accountId, name, score, detail, day';
const SOLO = `FROM results WHERE door = ? AND mode = 'solo' AND listed = 1`;
const DAILY = `FROM results WHERE door = ? AND mode = 'daily' AND listed = 1 AND day BETWEEN ? AND ?`;

/** The score tables. Of two equal scores, the earlier stands higher. */
export class Scores {
  constructor(private readonly db: Database) {}

  high(door: string, offset: number, count: number): ScorePage {
    const sql = `SELECT ${COLUMNS} ${SOLO} ORDER BY score DESC, id LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(*) ${SOLO}`, door),
      rows: this.db.all(sql, door, count, offset),
    };
  }

  /** The high scores that follow `last`. Unlike an offset, this costs the same however far down the list it is. */
  highAfter(door: string, last: Pick<Score, 'id' | 'score'> | undefined, count: number): Score[] {
    const { id = 0, score = Number.MAX_SAFE_INTEGER } = last ?? {};
    const tied = `SELECT ${COLUMNS} ${SOLO} AND score = ? AND id > ? ORDER BY id LIMIT ?`;
    const lower = `SELECT ${COLUMNS} ${SOLO} AND score < ? ORDER BY score DESC, id LIMIT ?`;
    const rows = this.db.all<Score>(tied, door, score, id, count);
    return [...rows, ...this.db.all<Score>(lower, door, score, count - rows.length)];
  }

  /** The place that a score takes among the high scores, or would take if it were new. */
  placeOf(door: string, score: number, id = Number.MAX_SAFE_INTEGER): number {
    return (
      1 +
      this.db.count(
        `SELECT count(*) ${SOLO} AND score >= ? AND (score > ? OR id < ?)`,
        door,
        score,
        score,
        id,
      )
    );
  }

  ofDay(door: string, day: string, offset: number, count: number): ScorePage {
    const sql = `SELECT ${COLUMNS} ${DAILY} ORDER BY score DESC, tie_break DESC, id LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(*) ${DAILY}`, door, day, day),
      rows: this.db.all(sql, door, day, day, count, offset),
    };
  }

  /** Each account's daily scores, added up over a month given as YYYY-MM. */
  ofMonth(door: string, month: string, offset: number, count: number): ScorePage {
    const days = [`${month}-01`, `${month}-31`];
    const sql = `SELECT 0 AS id, name, sum(score) AS score, max(day) AS day, account_id AS accountId,
        count(*) || iif(count(*) = 1, ' day', ' days') AS detail
      ${DAILY} GROUP BY account_id ORDER BY 3 DESC, max(results.id) LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(DISTINCT account_id) ${DAILY}`, door, ...days),
      rows: this.db.all(sql, door, ...days, count, offset),
    };
  }

  /** Takes a score off its table. The game still counts in its player's own record. */
  remove(id: number): void {
    this.db.change('UPDATE results SET listed = 0 WHERE id = ?', id);
  }

  removeAll(door: string): void {
    this.db.change(`UPDATE results SET listed = 0 WHERE door = ? AND mode = 'solo' AND listed = 1`, door);
  }
}
