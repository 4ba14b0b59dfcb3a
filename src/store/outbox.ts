import { DAY, MINUTE } from '../system/clock.ts';
import { addDays, type Day, monthBefore, monthOf } from '../system/days.ts';
import type { Database } from './database.ts';

export type ReceiverName = 'webhook' | 'command';

/** Something that a receiver has yet to be told. Its text is made when it is sent. */
export interface OutboxEvent {
  readonly id: number;
  readonly kind: 'results' | 'champion' | 'challenge' | 'challenge-result' | 'table';
  /** The day, the month, or the id of the challenge or the live table. */
  readonly subject: string;
  /** Who played the challenge or opened the table, if they have an account. */
  readonly playerId: number | null;
  readonly at: number;
  /** With this one. */
  readonly tries: number;
}

/** Anyone can open and close tables all day, so they are announced at most this often. */
const TABLE_GAP_MS = 2 * MINUTE;
/** No receiver is put off for longer. A time that is further away was stored before the clock was set back. */
export const LONGEST_PAUSE_MS = DAY;

/** The events that may be sent at the time ?1. */
const DUE = `FROM outbox JOIN receivers ON name = receiver
  WHERE busy_until NOT BETWEEN ?1 + 1 AND ?1 + ${LONGEST_PAUSE_MS}
    AND (kind <> 'table' OR abs(?1 - table_sent_at) >= ${TABLE_GAP_MS})`;
/** A change of time zone can put a receiver a day ahead. Any further, and the clock was wrong. */
const NEW_DAY = `day NOT BETWEEN ?1 AND date(?1, '+1 day')`;

/**
 * The notifications that are waiting. Triggers add a challenge, its result and an open table in the transaction
 * that stores them, once for each row of `receivers`. So a board with no receiver stores nothing.
 */
export class Outbox {
  constructor(private readonly db: Database) {}

  /** A new receiver hears only of what happens from today on. Nothing is written unless the list has changed. */
  setReceivers(names: readonly ReceiverName[], today: Day): void {
    const stored = this.db.all<{ name: string }>('SELECT name FROM receivers ORDER BY name');
    if (stored.map(({ name }) => name).join() === names.toSorted().join()) return;
    const list = JSON.stringify(names);
    this.db.atomically(() => {
      this.db.change('DELETE FROM receivers WHERE name NOT IN (SELECT value FROM json_each(?))', list);
      this.db.change('DELETE FROM outbox WHERE receiver NOT IN (SELECT name FROM receivers)');
      this.db.change(
        'INSERT OR IGNORE INTO receivers (name, day) SELECT value, ? FROM json_each(?)',
        today,
        list,
      );
    });
  }

  /** Whether `turnDay` or `claim` has anything to do. It only reads, so it can be asked often. */
  hasWork(today: Day, now: number): boolean {
    return this.isNewDay(today) || this.db.count(`SELECT EXISTS (SELECT 1 ${DUE})`, now) > 0;
  }

  /** Adds yesterday's results once each day, and last month's champion once each month. */
  turnDay(today: Day, now: number): void {
    if (!this.isNewDay(today)) return;
    const add = `INSERT INTO outbox (receiver, kind, subject, at) SELECT name, ?2, ?3, ?4 FROM receivers WHERE ${NEW_DAY}`;
    this.db.atomically(() => {
      this.db.change(add, today, 'results', addDays(today, -1), now);
      this.db.change(
        `${add} AND day < ?5`,
        today,
        'champion',
        monthBefore(today),
        now,
        `${monthOf(today)}-01`,
      );
      this.db.change(`UPDATE receivers SET day = ?1 WHERE ${NEW_DAY}`, today);
    });
  }

  /**
   * A receiver's oldest event. No other process gets any of that receiver's until `pause` or `remove` is called,
   * or until `leaseMs` have passed, as they do if this process dies.
   */
  claim(receiver: ReceiverName, now: number, leaseMs: number): OutboxEvent | undefined {
    const sql = `SELECT id, kind, subject, player_id AS playerId, at, tries + 1 AS tries ${DUE} AND name = ?2 ORDER BY id`;
    if (!this.db.first(sql, now, receiver)) return undefined;
    return this.db.atomically(() => {
      // Asked again, now that no other process can write.
      const event = this.db.first<OutboxEvent>(sql, now, receiver);
      if (!event) return undefined;
      this.db.change('UPDATE outbox SET tries = tries + 1 WHERE id = ?', event.id);
      this.pause(receiver, now + leaseMs);
      return event;
    });
  }

  pause(receiver: ReceiverName, until: number): void {
    this.db.change('UPDATE receivers SET busy_until = ? WHERE name = ?', until, receiver);
  }

  /** Ends a claim on an event that has been sent at `sentAt`, or else dropped. */
  remove(
    receiver: ReceiverName,
    { id, kind }: OutboxEvent,
    { sentAt, pauseUntil = 0 }: { sentAt?: number; pauseUntil?: number },
  ): void {
    this.db.atomically(() => {
      this.db.change('DELETE FROM outbox WHERE id = ?', id);
      this.pause(receiver, pauseUntil);
      if (kind === 'table' && sentAt !== undefined)
        this.db.change('UPDATE receivers SET table_sent_at = ? WHERE name = ?', sentAt, receiver);
    });
  }

  private isNewDay(today: Day): boolean {
    return this.db.count(`SELECT count(*) FROM receivers WHERE ${NEW_DAY}`, today) > 0;
  }
}
