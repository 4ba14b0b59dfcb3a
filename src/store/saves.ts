import type { Database } from './database.ts';

/** A puzzle as JSON, and the version of its game's rules. */
export interface Saved {
  readonly version: number;
  readonly state: string;
  /** The hash of the word list that it names, which must be kept as long as it is. */
  readonly wordSet?: string | undefined;
}

export interface SaveKey {
  readonly accountId: number;
  readonly door: string;
  readonly name: string;
}

const PREFIX = 'named:';
const IS_KEY = 'account_id = ? AND door = ? AND slot = ?';

function values(key: SaveKey): [number, string, string] {
  return [key.accountId, key.door, PREFIX + key.name];
}

/** Positions that an account keeps under names of its own. */
export class Saves {
  constructor(private readonly db: Database) {}

  /** In order of name. */
  list(accountId: number, door: string): (Saved & { readonly name: string })[] {
    return this.db.all(
      `SELECT substr(slot, length(?1) + 1) AS name, version, state FROM saves
       WHERE account_id = ?2 AND door = ?3 AND instr(slot, ?1) = 1 ORDER BY slot`,
      ...[PREFIX, accountId, door],
    );
  }

  /** Replaces a save of the same name. False if it would be one more than `most`. */
  keep(key: SaveKey, saved: Saved, most: number): boolean {
    return this.db.atomically(() => {
      const saves = this.list(key.accountId, key.door);
      if (saves.length >= most && !saves.some(({ name }) => name === key.name)) return false;
      const sql =
        'INSERT OR REPLACE INTO saves (account_id, door, slot, version, state) VALUES (?, ?, ?, ?, ?)';
      this.db.change(sql, ...values(key), saved.version, saved.state);
      return true;
    });
  }

  remove(key: SaveKey): void {
    this.db.change(`DELETE FROM saves WHERE ${IS_KEY}`, ...values(key));
  }

  /** Frees the name of a save that cannot be read, and keeps its row for the sysop. */
  setAside(key: SaveKey): void {
    this.db.change(`UPDATE OR REPLACE saves SET slot = 'aside:' || slot WHERE ${IS_KEY}`, ...values(key));
  }
}
