import type { Database } from './database.ts';
import { placeDailies } from './results.ts';

export interface Score {
  /** Of the result; 0 for a line that adds several up, or a try under way. */
  readonly id: number;
  readonly accountId: number | null;
  readonly name: string;
  /** Whose alias the name is, once `Members.named` has looked. */
  readonly owner?: string;
  readonly score: number;
  readonly detail: string;
  readonly day: string;
  /** From 1. Equals share a place. A daily that is under way stands by its score so far, but has none yet. */
  readonly place?: number;
  readonly isUnderWay?: boolean;
}

export interface ScorePage {
  readonly total: number;
  readonly rows: readonly Score[];
}

const COLUMNS = 'id, account_id AS accountId, name, score, detail, day';
const SOLO = `FROM results WHERE door = ? AND mode = 'solo' AND listed = 1`;
const DAILY = `FROM results WHERE door = ? AND mode = 'daily' AND listed = 1 AND day BETWEEN ? AND ?`;

const UNDER_WAY = `FROM matches INDEXED BY matches_by_name JOIN seats ON match_id = matches.id
  WHERE door = ?3 AND matches.name = 'daily:' || ?1 AND matches.name <> '' AND stage = 'playing' AND ranking <> 'none'`;

/** The score tables. Equal scores share a place, and the earlier is listed first. */
export class Scores {
  constructor(private readonly db: Database) {}

  high(door: string, offset: number, count: number): ScorePage {
    const total = this.db.count('SELECT coalesce(sum(results), 0) FROM score_counts WHERE door = ?', door);
    const before = offset > 0 ? this.highAt(door, offset - 1) : undefined;
    return { total, rows: offset < total ? this.highAfter(door, before, count) : [] };
  }

  /** The high scores that follow `last`. Unlike an offset, this costs the same however far down the list it is. */
  highAfter(door: string, last: Pick<Score, 'id' | 'score'> | undefined, count: number): Score[] {
    const { id = 0, score = Number.MAX_SAFE_INTEGER } = last ?? {};
    const tied = `SELECT ${COLUMNS} ${SOLO} AND score = ? AND id > ? ORDER BY id LIMIT ?`;
    const lower = `SELECT ${COLUMNS} ${SOLO} AND score < ? ORDER BY score DESC, id LIMIT ?`;
    const rows = this.db.all<Score>(tied, door, score, id, count);
    return this.placed(door, [...rows, ...this.db.all<Score>(lower, door, score, count - rows.length)]);
  }

  /** The line that a score has on the list of high scores, counted from 1, or would have if it were new. */
  positionOf(door: string, score: number, id = Number.MAX_SAFE_INTEGER): number {
    const asHigh = 'SELECT coalesce(sum(results), 0) FROM score_counts WHERE door = ? AND score >= ?';
    const later = `SELECT count(*) ${SOLO} AND score = ? AND id >= ?`;
    return 1 + this.db.count(asHigh, door, score) - this.db.count(later, door, score, id);
  }

  placeOf(door: string, score: number): number {
    return (
      1 + this.db.count('SELECT sum(results) FROM score_counts WHERE door = ? AND score > ?', door, score)
    );
  }

  /** With the ranked tries that are under way. */
  ofDay(door: string, day: string, offset: number, count: number): ScorePage {
    const sql = `SELECT * FROM (
        SELECT id, account_id AS accountId, name, score, tie_break AS tieBreak, detail, place, id AS arrival
        FROM results WHERE door = ?3 AND mode = 'daily' AND listed = 1 AND day BETWEEN ?1 AND ?2
        UNION ALL SELECT 0, account_id, seats.name, score, tie_break, detail, 0, match_id ${UNDER_WAY})
      ORDER BY score DESC, tieBreak DESC, place = 0, arrival LIMIT ?4 OFFSET ?5`;
    const rows = this.db.all<Score & { place: number }>(sql, day, day, door, count, offset);
    return {
      total:
        this.db.count(`SELECT count(*) ${DAILY}`, door, day, day) +
        this.db.count(`SELECT count(*) ${UNDER_WAY}`, day, day, door),
      rows: rows.map(({ id, accountId, name, score, detail, place }) => ({
        ...{ id, accountId, name, score, detail, day },
        ...(place === 0 ? { isUnderWay: true } : { place }),
      })),
    };
  }

  /** Each account's daily scores, added up over a month given as YYYY-MM. */
  ofMonth(door: string, month: string, offset: number, count: number): ScorePage {
    const days = [`${month}-01`, `${month}-31`];
    const sql = `SELECT 0 AS id, name, sum(score) AS score, max(day) AS day, account_id AS accountId,
        count(*) || iif(count(*) = 1, ' day', ' days') AS detail, rank() OVER (ORDER BY sum(score) DESC) AS place
      ${DAILY} GROUP BY account_id ORDER BY 3 DESC, max(results.id) LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(DISTINCT account_id) ${DAILY}`, door, ...days),
      rows: this.db.all(sql, door, ...days, count, offset),
    };
  }

  /** Takes a score off its table, and so gives up a daily's place. It is still a game in its player's own record. */
  remove(id: number): void {
    this.db.atomically(() => {
      this.db.change(
        `UPDATE results SET listed = 0, place = NULL, won = won AND mode <> 'daily' WHERE id = ?`,
        id,
      );
      this.db.change(placeDailies('SELECT day, door FROM results WHERE id = ?'), id);
    });
  }

  removeAll(door: string): void {
    this.db.change(`UPDATE results SET listed = 0 WHERE door = ? AND mode = 'solo' AND listed = 1`, door);
  }

  /** Adds places to some consecutive high scores. Only the first needs a sum over all the higher ones. */
  private placed(door: string, rows: readonly Score[]): Score[] {
    let score = rows[0]?.score ?? 0;
    let place = this.placeOf(door, score);
    return rows.map((row) => {
      if (row.score !== score)
        place += this.db.count('SELECT results FROM score_counts WHERE door = ? AND score = ?', door, score);
      score = row.score;
      return { ...row, place };
    });
  }

  /** The high score at an index. `score_counts` gives its score, so OFFSET has to skip only rows of that same score. */
  private highAt(door: string, index: number): Pick<Score, 'id' | 'score'> | undefined {
    const counts = this.db.first<{ list: string }>(
      `SELECT json_group_array(json_array(score, results)) AS list
       FROM (SELECT score, results FROM score_counts WHERE door = ? AND results > 0 ORDER BY score DESC LIMIT ?)`,
      ...[door, index + 1],
    );
    let left = index;
    for (const [score, tied] of JSON.parse(counts?.list ?? '[]') as [number, number][]) {
      if (left < tied) {
        const [way, skipped] = left > tied / 2 ? ['DESC', tied - 1 - left] : ['ASC', left];
        const sql = `SELECT id, score ${SOLO} AND score = ? ORDER BY id ${way} LIMIT 1 OFFSET ?`;
        return this.db.first(sql, door, score, skipped);
      }
      left -= tied;
    }
    return undefined;
  }
}
