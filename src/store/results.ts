import type { Database } from './database.ts';

export type Mode = 'solo' | 'daily' | 'live' | 'challenge';

/** `amiga` is a live game in which every other seat was the computer's. */
export type ResultMode = Mode | 'amiga';

export interface Result {
  readonly door: string;
  readonly mode: ResultMode;
  /** An account has one result for each game, however often it is finished. */
  readonly game: string;
  /** `null` for a guest or the computer. */
  readonly accountId: number | null;
  readonly name: string;
  readonly score: number;
  /** Of two equal scores in a daily, the higher of these stands first. */
  readonly tieBreak?: number;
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

/** Finished games. */
export class Results {
  constructor(private readonly db: Database) {}

  /** The new result's id. `undefined` if the account has finished this game before, or if it is not kept. */
  add(result: Result): number | undefined {
    if (!isKept(result)) return undefined;
    return this.db.insert(
      `INSERT OR IGNORE INTO results
         (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time, tie_break)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      result.door,
      result.mode,
      result.game,
      result.accountId,
      result.name,
      result.score,
      Number(result.won),
      result.detail,
      result.share,
      result.day,
      Number(result.isListed),
      Number(result.mode === 'daily' && result.isListed),
      result.tieBreak ?? 0,
    );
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
