import type { Database, Page } from './database.ts';
import type { Settings } from './settings.ts';

/** The daily that a remark is about. Both are empty for a line that everyone may read. */
export interface Topic {
  readonly door: string;
  readonly day: string;
}

export interface WallLine extends Topic {
  readonly id: number;
  readonly accountId: number;
  readonly text: string;
  readonly at: number;
}

export interface WallState {
  readonly isOn: boolean;
  /** Empty if none is pinned. */
  readonly notice: string;
}

export type WallRefusal =
  | { readonly reason: 'off' | 'muted' | 'unfinished' }
  | { readonly reason: 'too soon'; readonly waitMs: number };

export const LONGEST_LINE = 60;

/** An account may write this many lines at once, and earns one back after each pause. */
const BURST = 4;
const PAUSE_MS = 5 * 60 * 1000;
const KEPT = { lines: 200, remarks: 1000 };
const SETTINGS = 'the wall';

/** Whether account ?1 may read a line. This is the one place that decides it. */
const MAY_READ = `(door = '' OR EXISTS (SELECT 1 FROM results
  WHERE results.account_id = ?1 AND results.door = wall.door AND game = 'daily:' || wall.day))`;
const COLUMNS = 'id, account_id AS accountId, door, day, at';

/** One-liners, and remarks on the dailies. */
export class Wall {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  state(): WallState {
    const { power, notice = '' } = this.settings.of(SETTINGS);
    return { isOn: power !== 'off', notice };
  }

  turn(isOn: boolean): void {
    this.settings.set(SETTINGS, 'power', isOn ? 'on' : 'off');
  }

  pin(notice: string): void {
    this.settings.set(SETTINGS, 'notice', notice);
  }

  /** The newest that a reader may see, of one topic or of all. A guest is `null`. */
  read(readerId: number | null, count: number, topic?: Topic): WallLine[] {
    if (!this.state().isOn) return [];
    const sql = `SELECT ${COLUMNS}, text FROM wall WHERE ${MAY_READ} ${topic ? 'AND door = ?3 AND day = ?4' : ''}
      ORDER BY id DESC LIMIT ?2`;
    return this.db.all(sql, readerId, count, ...(topic ? [topic.door, topic.day] : []));
  }

  /** How many lines by others have come since an account last looked, up to `most`. */
  unread(readerId: number, most: number): number {
    if (!this.state().isOn) return 0;
    const sql = `SELECT count(*) FROM (SELECT 1 FROM wall WHERE account_id <> ?1 AND ${MAY_READ}
      AND id > coalesce((SELECT seen_line FROM visits WHERE account_id = ?1), 0)
      AND id > coalesce((SELECT seen_line FROM remarks_read WHERE account_id = ?1 AND door = wall.door AND day = wall.day), 0)
      LIMIT ?2)`;
    return this.db.count(sql, readerId, most);
  }

  /** Every line, newest first, for a sysop. A remark that they may not read yet has no text. */
  review(sysopId: number | null, offset: number, count: number): Page<WallLine> {
    const sql = `SELECT ${COLUMNS}, iif(${MAY_READ}, text, '') AS text FROM wall ORDER BY id DESC LIMIT ?2 OFFSET ?3`;
    return {
      total: this.db.count('SELECT count(*) FROM wall'),
      rows: this.db.all(sql, sysopId, count, offset),
    };
  }

  /** Why an account may not write just now. */
  refusal(accountId: number, { door, day }: Topic, now: number): WallRefusal | undefined {
    if (!this.state().isOn) return { reason: 'off' };
    if (this.isMuted(accountId)) return { reason: 'muted' };
    const mayRead = `SELECT ${MAY_READ} FROM (SELECT ?2 AS door, ?3 AS day) AS wall`;
    if (!this.db.count(mayRead, accountId, door, day)) return { reason: 'unfinished' };
    const waitMs = this.restedAt(accountId, now) - (BURST - 1) * PAUSE_MS - now;
    return waitMs > 0 ? { reason: 'too soon', waitMs } : undefined;
  }

  /** The checks and the write are one step, so the limit holds over any number of processes. */
  write(accountId: number, topic: Topic, text: string, now: number): WallRefusal | undefined {
    return this.db.atomically(() => {
      const refusal = this.refusal(accountId, topic, now);
      if (refusal) return refusal;
      this.db.change(
        'INSERT INTO wall_writers (account_id, rested_at) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rested_at = ?2',
        accountId,
        this.restedAt(accountId, now) + PAUSE_MS,
      );
      this.db.change(
        'INSERT INTO wall (account_id, door, day, text, at) VALUES (?, ?, ?, ?, ?)',
        ...[accountId, topic.door, topic.day, text, now],
      );
      const [kind, kept] = topic.door === '' ? [`door = ''`, KEPT.lines] : [`door <> ''`, KEPT.remarks];
      this.db.change(
        `DELETE FROM wall WHERE id IN (SELECT id FROM wall WHERE ${kind} ORDER BY id DESC LIMIT -1 OFFSET ?)`,
        kept,
      );
      return undefined;
    });
  }

  /** Whether it was still there. */
  remove(id: number): boolean {
    return this.db.change('DELETE FROM wall WHERE id = ?', id) > 0;
  }

  /** Lines and remarks together. */
  countBy(accountId: number): number {
    return this.db.count('SELECT count(*) FROM wall WHERE account_id = ?', accountId);
  }

  /** Returns how many it deleted. */
  removeAllBy(accountId: number): number {
    return this.db.change('DELETE FROM wall WHERE account_id = ?', accountId);
  }

  mute(accountId: number, isMuted: boolean): void {
    const sql = `INSERT INTO wall_writers (account_id, muted) SELECT id, ?2 FROM accounts WHERE id = ?1
      ON CONFLICT DO UPDATE SET muted = ?2`;
    this.db.change(sql, accountId, Number(isMuted));
  }

  muted(): { accountId: number }[] {
    return this.db.all('SELECT account_id AS accountId FROM wall_writers WHERE muted = 1');
  }

  private isMuted(accountId: number): boolean {
    return this.db.count('SELECT muted FROM wall_writers WHERE account_id = ?', accountId) > 0;
  }

  /** When an account has its whole burst again. A time from before the clock was set back is not held against it. */
  private restedAt(accountId: number, now: number): number {
    const stored = this.db.count('SELECT rested_at FROM wall_writers WHERE account_id = ?', accountId);
    return stored > now + (BURST + 1) * PAUSE_MS ? now : Math.max(stored, now);
  }
}
