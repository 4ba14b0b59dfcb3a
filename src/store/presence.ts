import type { Database } from './database.ts';

export interface Visitor {
  readonly callId: string;
  readonly name: string;
  readonly via: string;
  readonly address: string;
  readonly activity: string;
  readonly since: number;
}

export type Notice =
  | { readonly kind: 'broadcast'; readonly text: string }
  | { readonly kind: 'disconnect'; readonly callId: string }
  /** Its name, role or ban has changed. */
  | { readonly kind: 'account'; readonly accountId: number }
  /** It has been deleted, or merged into another. */
  | { readonly kind: 'removed'; readonly accountId: number }
  | { readonly kind: 'door call'; readonly accountId: number; readonly since: number }
  | { readonly kind: 'password'; readonly accountId: number; readonly byCallId: string };

const NOTICE_LIFE_MS = 60_000;

/** How processes on one data folder see each other's callers and pass on the sysop's orders. */
export class Presence {
  constructor(private readonly db: Database) {}

  publish(process: string, visitors: readonly Visitor[], now: number, staleBefore: number): void {
    this.db.change('DELETE FROM processes WHERE id = ? OR seen_at < ?', process, staleBefore);
    if (visitors.length === 0) return;
    const sql = 'INSERT INTO processes (id, callers, seen_at) VALUES (?, ?, ?)';
    this.db.change(sql, process, JSON.stringify(visitors), now);
  }

  elsewhere(process: string, staleBefore: number): Visitor[] {
    const sql = 'SELECT callers FROM processes WHERE id <> ? AND seen_at >= ?';
    const rows = this.db.all<{ callers: string }>(sql, process, staleBefore);
    return rows.flatMap((row) => JSON.parse(row.callers) as Visitor[]);
  }

  post(notice: Notice, now: number): void {
    this.db.change('DELETE FROM notices WHERE at < ?', now - NOTICE_LIFE_MS);
    this.db.change('INSERT INTO notices (body, at) VALUES (?, ?)', JSON.stringify(notice), now);
  }

  lastNoticeId(): number {
    return this.db.count('SELECT coalesce(max(id), 0) FROM notices');
  }

  noticesAfter(id: number): { id: number; notice: Notice }[] {
    const sql = 'SELECT id, body FROM notices WHERE id > ? ORDER BY id';
    const rows = this.db.all<{ id: number; body: string }>(sql, id);
    return rows.map((row) => ({ id: row.id, notice: JSON.parse(row.body) as Notice }));
  }
}
