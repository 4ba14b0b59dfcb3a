import * as v from 'valibot';
import type { Database } from './database.ts';

export interface Visitor {
  readonly callId: string;
  /** `null` for a guest. */
  readonly accountId: number | null;
  readonly name: string;
  readonly via: string;
  readonly address: string;
  readonly activity: string;
  readonly since: number;
}

const NOTICE = v.variant('kind', [
  v.object({ kind: v.literal('broadcast'), text: v.string() }),
  v.object({ kind: v.picklist(['disconnect', 'invitation']), callId: v.string() }),
  // The account's name, role or ban has changed; or it has been deleted, or merged into another.
  v.object({ kind: v.picklist(['account', 'removed']), accountId: v.number() }),
  v.object({ kind: v.literal('challenge'), accountId: v.number() }),
  v.object({ kind: v.literal('door call'), accountId: v.number(), since: v.number() }),
  v.object({ kind: v.literal('password'), accountId: v.number(), byCallId: v.string() }),
  // A live table has opened, filled, closed or ended; or the wall has changed.
  v.object({ kind: v.picklist(['tables', 'wall']) }),
]);

export type Notice = Readonly<v.InferOutput<typeof NOTICE>>;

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
    const sql = 'SELECT callers FROM processes WHERE id <> ? AND seen_at >= ? AND json_valid(callers)';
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

  /** A notice that is malformed, or of a later release, is `undefined`. */
  noticesAfter(id: number): { id: number; notice: Notice | undefined }[] {
    const sql = `SELECT id, iif(json_valid(body), body, 'null') AS body FROM notices WHERE id > ? ORDER BY id`;
    return this.db.all<{ id: number; body: string }>(sql, id).map((row) => {
      const parsed = v.safeParse(NOTICE, JSON.parse(row.body));
      return { id: row.id, notice: parsed.success ? parsed.output : undefined };
    });
  }
}
