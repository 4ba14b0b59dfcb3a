import type { GameHall } from '../../engine/game-hall.ts';
import { LONGEST_PAUSE_MS, type OutboxEvent } from '../../store/outbox.ts';
import { type Cancel, DAY, HOUR, MINUTE, SECOND } from '../../system/clock.ts';
import { causeOf } from '../../system/problem.ts';
import { notificationOf } from './formats.ts';
import { type Message, messageFor, TEST_MESSAGE } from './messages.ts';
import { type Failure, type Receiver, receiversOf } from './receivers.ts';

/** Any process may add to the outbox, so it is polled. */
const POLL_MS = SECOND;
const TIMEOUT_MS = 10 * SECOND;
/** How long a claimed message is kept from other processes: longer than a send and its waits for the database. */
const LEASE_MS = MINUTE;
/** The pause after each failed try but the last. */
const RETRY_MS = [5 * SECOND, MINUTE, 10 * MINUTE, HOUR];
const MOST_TRIES = RETRY_MS.length + 1;
const STALE_MS = DAY;
/** Time for a helper process to start and claim its first message, before another is started. */
const HAND_OFF_MS = 5 * SECOND;

/** Sends what is in the outbox to the receivers in `[notify]`. No call ever waits for it. */
export class Notifier {
  private readonly receivers: readonly Receiver[];
  private readonly sends = new Set<AbortController>();
  private polling = Promise.resolve();
  private cancelPoll: Cancel | undefined;
  private handOff: (() => void) | undefined;
  private isStopped = false;

  constructor(
    private readonly hall: GameHall,
    private readonly dataFolder: string,
  ) {
    this.receivers = receiversOf(hall.config, dataFolder, 'ignore');
  }

  /**
   * Keeps sending until `stop`. A process that must be free to exit at any moment gives `handOff`, which is then
   * called to have another process do the sending.
   */
  start(handOff?: () => void): void {
    this.handOff = handOff;
    this.polling = this.logErrors(this.register());
    if (this.receivers.length > 0) this.pollAfter(POLL_MS);
  }

  /** Does not wait for a receiver: a message that is on its way is left to be tried again. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelPoll?.();
    for (const send of this.sends) send.abort('had not answered when the board closed');
    await this.polling;
    // One last poll, to hand off what the caller did just before leaving.
    if (this.handOff && this.receivers.length > 0) await this.logErrors(this.poll());
  }

  /** Sends all that is due, until a receiver fails. Resolves to how many messages arrived. */
  async sendWaiting(): Promise<number> {
    await this.register();
    return this.sendDue();
  }

  /** Sends each receiver a test message at once, and resolves to what went wrong with each, if anything. */
  async test(): Promise<(readonly [name: string, failure: Failure | undefined])[]> {
    await this.register();
    const trials = receiversOf(this.hall.config, this.dataFolder, 'inherit').map(
      async (receiver) => [receiver.name, await this.send(receiver, TEST_MESSAGE, 0)] as const,
    );
    return Promise.all(trials);
  }

  /** Tells the database which receivers there are, so that its triggers queue events for them. */
  private register(): Promise<void> {
    const names = this.receivers.map(({ name }) => name);
    return this.hall.store.outbox.setReceivers(names, this.hall.today());
  }

  private pollAfter(wait: number): void {
    if (this.isStopped) return;
    this.cancelPoll = this.hall.clock.after(wait, () => {
      this.polling = this.poll().then(
        (next) => this.pollAfter(next),
        (error: unknown) => {
          this.logError(error);
          this.pollAfter(MINUTE);
        },
      );
    });
  }

  /** Resolves to the milliseconds to wait before the next poll. */
  private async poll(): Promise<number> {
    const { store, clock } = this.hall;
    if (!(await store.outbox.hasWork(this.hall.today(), clock.now()))) return POLL_MS;
    if (this.handOff) this.handOff();
    else await this.sendDue();
    return this.handOff ? HAND_OFF_MS : POLL_MS;
  }

  private async sendDue(): Promise<number> {
    const { store, clock } = this.hall;
    await store.outbox.turnDay(this.hall.today(), clock.now());
    let sent = 0;
    const queues = this.receivers.map(async (receiver) => {
      while (!this.isStopped) {
        const event = await store.outbox.claim(receiver.name, clock.now(), LEASE_MS);
        if (!event) return;
        if (await this.deliver(receiver, event)) sent++;
      }
    });
    await Promise.all(queues);
    return sent;
  }

  /** Sends a claimed event, drops it, or leaves it for later. Resolves to whether it arrived. */
  private async deliver(receiver: Receiver, event: OutboxEvent): Promise<boolean> {
    const { store, clock, log } = this.hall;
    const { name } = receiver;
    // `tries` passes the limit only if a process died during the last try.
    const isStale = Math.abs(clock.now() - event.at) > STALE_MS || event.tries > MOST_TRIES;
    const message = isStale ? undefined : await messageFor(this.hall, event);
    if (!message) {
      if (isStale) log.write('notify dropped', { in: event.kind, cause: `too late for the ${name}` });
      await store.outbox.remove(name, event, {});
      return false;
    }

    const failure = await this.send(receiver, message, event.id);
    if (!failure) {
      await store.outbox.remove(name, event, { sentAt: clock.now() });
      return true;
    }

    const retryMs = failure.isFinal ? undefined : RETRY_MS[event.tries - 1];
    const outcome = retryMs === undefined ? 'notify dropped' : 'notify failed';
    log.write(outcome, { in: event.kind, cause: `the ${name} ${failure.cause}` });
    const pauseMs = Math.max(failure.waitMs ?? 0, retryMs ?? 0);
    const pauseUntil = clock.now() + Math.min(pauseMs, LONGEST_PAUSE_MS);
    if (retryMs === undefined) await store.outbox.remove(name, event, { pauseUntil });
    else await store.outbox.pause(name, pauseUntil);
    return false;
  }

  private async send(receiver: Receiver, message: Message, id: number): Promise<Failure | undefined> {
    if (this.isStopped) return { cause: 'was not tried before the board closed' };
    const { clock, config } = this.hall;
    const send = new AbortController();
    const cancel = clock.after(TIMEOUT_MS, () =>
      send.abort(`did not answer in ${TIMEOUT_MS / SECOND} seconds`),
    );
    this.sends.add(send);
    const failure = await receiver.send(notificationOf(message, id, config), send.signal);
    this.sends.delete(send);
    cancel();
    return failure && send.signal.aborted ? { cause: String(send.signal.reason) } : failure;
  }

  private logError(error: unknown): void {
    this.hall.log.write('error', { in: 'notify', cause: causeOf(error) });
  }

  private async logErrors(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.logError(error));
  }
}
