import type { Database } from './database.ts';
import type { Results } from './results.ts';
import type { Saved, SaveKey, Saves } from './saves.ts';

/** Puzzles that several callers share: the daily ones, and those of live games. */
export class Puzzles {
  constructor(
    private readonly db: Database,
    private readonly saves: Saves,
    private readonly results: Results,
  ) {}

  find(door: string, name: string): Saved | undefined {
    return this.db.first<Saved>('SELECT version, state FROM puzzles WHERE door = ? AND name = ?', door, name);
  }

  /** Offers a puzzle for a name and returns the one that stands: the first offer, from whichever process. */
  fix(door: string, name: string, offer: Saved): Saved {
    const sql = 'INSERT OR IGNORE INTO puzzles (door, name, version, state) VALUES (?, ?, ?, ?)';
    this.db.change(sql, door, name, offer.version, offer.state);
    return this.find(door, name) ?? offer;
  }

  /** Opens an account's one try at a puzzle, new or under way. `undefined` if it is over. */
  attempt(save: SaveKey, holder: string, name: string, start: Saved): Saved | undefined {
    return this.db.atomically(() => {
      if (this.results.has(save.accountId, save.door, name)) return undefined;
      if (!this.saves.peek(save)) this.saves.begin(save, holder, start);
      return this.saves.resume(save, holder);
    });
  }

  /** Marks a live game's puzzle as in play, until a time that frees it even if the server dies. */
  holdLive(door: string, name: string, puzzle: Saved, until: number): void {
    const sql = 'INSERT INTO puzzles (door, name, version, state, live_until) VALUES (?, ?, ?, ?, ?)';
    this.db.change(sql, door, name, puzzle.version, puzzle.state, until);
  }

  releaseLive(name: string, now: number): void {
    this.db.change(
      'DELETE FROM puzzles WHERE live_until IS NOT NULL AND (name = ? OR live_until < ?)',
      name,
      now,
    );
  }

  /** Puzzles whose answers are still secret: `today`'s, the live ones, and any with a save named after it. */
  inPlay(door: string, today: string, now: number): Saved[] {
    return this.db.all(
      `SELECT version, state FROM puzzles WHERE door = ? AND (name = ? OR live_until > ?
        OR EXISTS (SELECT 1 FROM saves WHERE saves.door = puzzles.door AND slot = puzzles.name))`,
      door,
      today,
      now,
    );
  }
}
