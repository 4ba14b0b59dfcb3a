import type { Database } from './database.ts';

export interface SaveKey {
  readonly accountId: number;
  readonly door: string;
  readonly slot: string;
}

/** A game as JSON, and the version of the door's format that it is in. */
export interface Saved {
  readonly version: number;
  readonly state: string;
}

const IS_KEY = 'account_id = ? AND door = ? AND slot = ?';

function values(key: SaveKey): [number, string, string] {
  return [key.accountId, key.door, key.slot];
}

/**
 * Games in progress. A save's holder is the call that opened it last, and only the holder can move it on,
 * so an account on two lines cannot try a move on one and take it back on the other.
 */
export class Saves {
  constructor(private readonly db: Database) {}

  peek(key: SaveKey): Saved | undefined {
    return this.db.first<Saved>(`SELECT version, state FROM saves WHERE ${IS_KEY}`, ...values(key));
  }

  /** The slots whose names begin with `prefix`, in order. */
  list(accountId: number, door: string, prefix: string): (Saved & { readonly slot: string })[] {
    return this.db.all(
      `SELECT slot, version, state FROM saves
       WHERE account_id = ? AND door = ? AND instr(slot, ?) = 1 ORDER BY slot`,
      accountId,
      door,
      prefix,
    );
  }

  begin(key: SaveKey, holder: string, saved: Saved): void {
    this.db.change(
      'INSERT OR REPLACE INTO saves (account_id, door, slot, version, state, holder) VALUES (?, ?, ?, ?, ?, ?)',
      ...values(key),
      saved.version,
      saved.state,
      holder,
    );
  }

  /** As `begin`, unless that would give the account more than `most` slots that begin with `prefix`. */
  beginWithin(key: SaveKey, saved: Saved, prefix: string, most: number): boolean {
    return this.db.atomically(() => {
      const hasRoom =
        this.peek(key) !== undefined || this.list(key.accountId, key.door, prefix).length < most;
      if (hasRoom) this.begin(key, '', saved);
      return hasRoom;
    });
  }

  resume(key: SaveKey, holder: string): Saved | undefined {
    this.db.change(`UPDATE saves SET holder = ? WHERE ${IS_KEY}`, holder, ...values(key));
    return this.peek(key);
  }

  /** False if another call holds the save now. */
  keep(key: SaveKey, holder: string, saved: Saved): boolean {
    const sql = `UPDATE saves SET version = ?, state = ? WHERE ${IS_KEY} AND holder = ?`;
    return this.db.change(sql, saved.version, saved.state, ...values(key), holder) > 0;
  }

  /** Deletes a save. With a holder, only if that call still holds it. */
  drop(key: SaveKey, holder?: string): boolean {
    const sql = `DELETE FROM saves WHERE ${IS_KEY} AND holder = coalesce(?, holder)`;
    return this.db.change(sql, ...values(key), holder ?? null) > 0;
  }

  /** Keeps a large word set once, for all the saves that name its hash. */
  keepWordSet(hash: string, words: string): void {
    if (this.db.count('SELECT count(*) FROM word_sets WHERE hash = ?', hash) > 0) return;
    this.db.change('INSERT OR IGNORE INTO word_sets (hash, words) VALUES (?, ?)', hash, words);
  }

  wordSet(hash: string): string | undefined {
    return this.db.first<{ words: string }>('SELECT words FROM word_sets WHERE hash = ?', hash)?.words;
  }
}
