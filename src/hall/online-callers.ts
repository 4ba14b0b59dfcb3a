import { randomUUID } from 'node:crypto';
import type { Notice, Visitor } from '../store/presence.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../system/log.ts';
import { HangUp } from '../ui/call.ts';
import { type Cancel, type Clock, MINUTE, SECOND } from '../system/clock.ts';

/** Processes share only the time of day, which may have been set back since the call began. */
export function minutesOnline(since: number, clock: Clock): number {
  return Math.max(0, Math.floor((clock.now() - since) / MINUTE));
}

/** What the hall can see of a call and do to it. */
export interface OnlineCall {
  readonly id: string;
  readonly accountId: number | undefined;
  visitor(): Visitor;
  notify(): void;
  announce(text: string): void;
  end(reason: HangUp): void;
  reloadAccount(): Promise<void>;
}

const POLL_MS = SECOND / 2;
const REPUBLISH_MS = 20 * SECOND;
/** A process not heard from for this long has died. */
const STALE_MS = 50 * SECOND;
/** Other processes see this many of a busy server's callers. */
const MOST_PUBLISHED = 200;
const REMOVED = 'The sysop has merged or deleted this account.';
const CALLED_AGAIN = 'You have opened the door on another line. Your games are saved.';
const NEW_PASSWORD = 'Your password has been changed. Please call again.';

/** The callers who are past the welcome screen, in this process and in every other on the data folder. */
export class OnlineCallers {
  /** The calls whose screens show something of the live tables or the wall. */
  readonly watchers = new Set<Pick<OnlineCall, 'notify'>>();
  private readonly process = randomUUID();
  private readonly lines = new Map<string, OnlineCall>();
  private lastNoticeId: number | undefined;
  private published = { text: '[]', at: 0 };
  private polling = Promise.resolve();
  private cancelPoll: Cancel | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  join(line: OnlineCall): void {
    this.lines.set(line.id, line);
    if (this.cancelPoll) return;
    void this.deliverNotices();
    this.pollLater();
  }

  leave(line: OnlineCall): void {
    this.lines.delete(line.id);
    this.watchers.delete(line);
  }

  /** The calls of this process alone. */
  linesHere(): OnlineCall[] {
    return [...this.lines.values()];
  }

  /** Longest online first. */
  async visitors(): Promise<Visitor[]> {
    const elsewhere = await this.store.presence.elsewhere(this.process, this.clock.now() - STALE_MS);
    const here = this.linesHere().map((line) => line.visitor());
    return [...here, ...elsewhere].sort((one, other) => one.since - other.since);
  }

  /** Takes effect here before it resolves, and in other processes at their next poll. */
  async post(notice: Notice): Promise<void> {
    await this.store.presence.post(notice, this.clock.now());
    await this.deliverNotices();
  }

  async stop(): Promise<void> {
    this.cancelPoll?.();
    this.lines.clear();
    await this.polling;
    await this.publish();
  }

  private pollLater(): void {
    this.cancelPoll = this.clock.after(POLL_MS, () => {
      this.cancelPoll = undefined;
      void this.deliverNotices();
      void this.publish();
      if (this.lines.size > 0) this.pollLater();
    });
  }

  /** One at a time, so that no notice is delivered twice. After a failure the next poll tries again. */
  private deliverNotices(): Promise<void> {
    this.polling = this.polling.then(() => this.fetchNotices()).catch(() => undefined);
    return this.polling;
  }

  private async fetchNotices(): Promise<void> {
    if (this.lines.size === 0) {
      this.lastNoticeId = undefined;
      return;
    }
    this.lastNoticeId ??= await this.store.presence.lastNoticeId();
    for (const { id, notice } of await this.store.presence.noticesAfter(this.lastNoticeId)) {
      if (notice) await this.deliver(notice);
      else
        this.log.write('error', { in: 'notices', cause: `notice ${id} is malformed, and was passed over` });
      this.lastNoticeId = id;
    }
  }

  private async deliver(notice: Notice): Promise<void> {
    switch (notice.kind) {
      case 'broadcast':
        for (const line of this.lines.values()) line.announce(`Sysop: ${notice.text}`);
        break;
      case 'disconnect':
        this.lines.get(notice.callId)?.end(new HangUp('disconnected', 'The sysop has ended your call.'));
        break;
      case 'invitation':
        this.lines.get(notice.callId)?.notify();
        break;
      case 'challenge':
        for (const line of this.linesOf(notice.accountId)) line.notify();
        break;
      case 'tables':
      case 'wall':
        for (const watcher of this.watchers) watcher.notify();
        break;
      case 'password':
        for (const line of this.linesOf(notice.accountId)) {
          if (line.id !== notice.byCallId) line.end(new HangUp('new password', NEW_PASSWORD));
        }
        break;
      case 'removed':
        for (const line of this.linesOf(notice.accountId)) line.end(new HangUp('account removed', REMOVED));
        break;
      case 'door call':
        for (const line of this.linesOf(notice.accountId)) {
          const { via, since } = line.visitor();
          if (via === 'door' && since < notice.since) line.end(new HangUp('called again', CALLED_AGAIN));
        }
        break;
      case 'account':
        await Promise.all(this.linesOf(notice.accountId).map((line) => line.reloadAccount()));
    }
  }

  private linesOf(accountId: number): OnlineCall[] {
    return this.linesHere().filter((line) => line.accountId === accountId);
  }

  private async publish(): Promise<void> {
    const now = this.clock.now();
    const visitors = this.linesHere()
      .slice(0, MOST_PUBLISHED)
      .map((line) => line.visitor());
    const text = JSON.stringify(visitors);
    const isFresh = visitors.length === 0 || now - this.published.at < REPUBLISH_MS;
    if (text === this.published.text && isFresh) return;
    this.published = { text, at: now };
    // Who is online is not worth an error: on a full disk the list is only out of date.
    await this.store.presence.publish(this.process, visitors, now, now - STALE_MS).catch(() => undefined);
  }
}
