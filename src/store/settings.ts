import type { Database } from './database.ts';

/** What the sysop has changed from each door's defaults. */
export class Settings {
  constructor(private readonly db: Database) {}

  of(door: string): Record<string, string> {
    const rows = this.db.all<{ key: string; value: string }>(
      'SELECT key, value FROM settings WHERE door = ?',
      door,
    );
    return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  }

  set(door: string, key: string, value: string): void {
    this.db.change('INSERT OR REPLACE INTO settings (door, key, value) VALUES (?, ?, ?)', door, key, value);
  }

  reset(door: string): void {
    this.db.change('DELETE FROM settings WHERE door = ?', door);
  }
}
