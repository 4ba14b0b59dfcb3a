import type { Database } from './database.ts';

export type Mode = 'solo' | 'daily' | 'live' | 'challenge';

/** `amiga` is a live game in which every other seat was the computer's. */
export type ResultMode = Mode | 'amiga';

export interface Result {
  readonly door: string;
  readonly mode: ResultMode;
  /** The shared puzzle's name, or else the match's. An account has one result for each. */
  readonly game: string;
  /** The rules' `identityOf` its puzzle. A solo game counts only if the account has no result for that yet. */
  readonly puzzle?: string | undefined;
  /** `null` for a guest or the computer. */
  readonly accountId: number | null;
  readonly name: string;
  readonly score: number;
  /** Of two equal scores in a daily, the higher of these stands first. */
  readonly tieBreak?: number;
  /** By its own match. A ranked daily or a challenge is judged again by its place among the other results. */
  readonly won: boolean;
  readonly detail: string;
  /** Lines that tell how a daily puzzle went without giving it away. */
  readonly share: string;
  /** YYYY-MM-DD: the day it ended, or a daily puzzle's own day. */
  readonly day: string;
  /** Whether it stands in the score tables. */
  readonly isListed: boolean;
}

export interface Totals {
  readonly door: string;
  readonly mode: ResultMode;
  readonly games: number;
  readonly wins: number;
  readonly best: number;
}

export interface DailyResult {
  readonly day: string;
  readonly score: number;
  readonly detail: string;
  readonly share: string;
  /** 1 if it was begun on its own day, even if a sysop has since taken it off the tables. */
  readonly onTime: number;
}

/** A guest or the computer has no record, so only a listed result of theirs is of use. */
export function isKept({ accountId, isListed }: Result): boolean {
  return accountId !== null || isListed;
}

/**
 * SQL that places the listed results of some days' puzzles, given as a query for `(day, door)`. Equals share a
 * place, except on a day that 1.0.0 dealt, where the earlier stands higher. First place with a score is a win.
 * A result that has no rivals is judged by the game's own goal, as its seat was.
 */
export function placeDailies(days: string): string {
  const byGoal = `SELECT seats.won FROM matches INDEXED BY matches_by_name JOIN seats ON match_id = matches.id
    WHERE matches.door = results.door AND matches.name = game AND matches.name <> '' AND seats.account_id = results.account_id`;
  return `UPDATE results SET place = placed.place, won = placed.won FROM (
      SELECT id, rank() OVER best AS place,
        iif(count(*) OVER puzzle > 1, rank() OVER best = 1 AND score > 0, coalesce((${byGoal}), won)) AS won
      FROM results INDEXED BY daily_scores WHERE mode = 'daily' AND listed = 1 AND (day, door) IN (${days})
      WINDOW puzzle AS (PARTITION BY day, door), best AS (puzzle ORDER BY score DESC, tie_break DESC, id * EXISTS (
        SELECT 1 FROM puzzles INDEXED BY puzzles_ranked_by_score
        WHERE puzzles.door = results.door AND puzzles.name = 'daily:' || day AND ranking = 'score'))) AS placed
    WHERE results.id = placed.id AND (results.place, results.won) IS NOT (placed.place, placed.won)`;
}

/** Finished games. Whoever shows a result reads its `place` and `won` from here, and never works them out. */
export class Results {
  constructor(private readonly db: Database) {}

  /** The new result's id. `undefined` if it does not count, or is not kept. */
  add(result: Result): number | undefined {
    const {
      door,
      mode,
      game,
      accountId,
      name,
      score,
      tieBreak = 0,
      detail,
      share,
      day,
      puzzle = null,
    } = result;
    if (!isKept(result)) return undefined;
    return this.db.atomically(() => {
      if (mode === 'solo' && this.hasFinished(accountId, door, puzzle)) return undefined;
      const isRankedDaily = mode === 'daily' && result.isListed;
      const id = this.db.insert(
        `INSERT OR IGNORE INTO results
           (door, mode, game, puzzle, account_id, name, score, tie_break, detail, share, day, won, listed, on_time)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[door, mode, game, puzzle, accountId, name, score, tieBreak, detail, share, day],
        ...[result.won, result.isListed, isRankedDaily].map(Number),
      );
      if (isRankedDaily) this.db.change(placeDailies('SELECT ?, ?'), day, door);
      return id;
    });
  }

  /** Whether an account has finished a puzzle, in any mode, and so has seen its answers. */
  hasFinished(accountId: number | null, door: string, puzzle: string | null): boolean {
    const sql = 'SELECT count(*) FROM results WHERE door = ? AND puzzle = ? AND account_id = ?';
    return this.db.count(sql, door, puzzle, accountId) > 0;
  }

  has(accountId: number, door: string, game: string): boolean {
    const sql = 'SELECT count(*) FROM results WHERE account_id = ? AND door = ? AND game = ?';
    return this.db.count(sql, accountId, door, game) > 0;
  }

  rename(id: number, name: string): void {
    this.db.change('UPDATE results SET name = ? WHERE id = ?', name, id);
  }

  totals(accountId: number): Totals[] {
    return this.db.all('SELECT door, mode, games, wins, best FROM totals WHERE account_id = ?', accountId);
  }

  /** An account's dailies of a month, given as YYYY-MM. */
  dailies(accountId: number, door: string, month: string): DailyResult[] {
    return this.db.all(
      `SELECT day, score, detail, share, on_time AS onTime FROM results
       WHERE account_id = ? AND door = ? AND game BETWEEN ? AND ?`,
      ...[accountId, door, `daily:${month}-01`, `daily:${month}-31`],
    );
  }
}
