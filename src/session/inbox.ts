import type { Key } from '../terminal/keys.ts';
import type { CallEvent, Input } from '../ui/call.ts';
import type { Cancel, Clock } from '../system/clock.ts';
import type { Display } from '../ui/display.ts';
import type { Keyboard } from './keyboard.ts';
import type { WorkMeter } from '../hall/work-meter.ts';

type Signal = 'resize' | 'message';

type Waiter = { reject(reason: Error): void } & (
  | { readonly wants: 'key'; resolve(key: Key): void }
  | {
      readonly wants: 'event';
      resolve(event: CallEvent): void;
      readonly cancelTimer: Cancel | undefined;
    }
);

/** Hands a call's events to its flow (the async function that runs the call), one for each `await`.
 * Whenever the flow waits, the screen is sent. */
export class Inbox {
  private waiter: Waiter | undefined;
  private signal: Signal | undefined;
  private closedBy: Error | undefined;
  private cancelDelay: Cancel | undefined;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly display: Display,
    private readonly clock: Clock,
    private readonly meter: WorkMeter,
  ) {}

  get isClosed(): boolean {
    return this.closedBy !== undefined;
  }

  /** Whether the flow is waiting for the caller, rather than at work. */
  get isWaiting(): boolean {
    return this.waiter !== undefined;
  }

  key(): Promise<Key> {
    return new Promise((resolve, reject) => this.wait({ wants: 'key', resolve, reject }));
  }

  next(wakeAt?: number): Promise<CallEvent> {
    return new Promise((resolve, reject) => {
      const cancelTimer = wakeAt === undefined ? undefined : this.ringAt(wakeAt);
      this.wait({ wants: 'event', resolve, reject, cancelTimer });
    });
  }

  raise(signal: Signal): void {
    // Either one redraws the screen, but a message also reloads its data, so a resize must not replace it.
    if (this.signal !== 'message') this.signal = signal;
    this.deliver();
  }

  /** Fails the wait under way, if there is one. */
  interrupt(reason: Error): void {
    this.endWait()?.reject(reason);
  }

  /** Fails every wait from now on, once the queued keys are used. */
  close(reason: Error): void {
    this.closedBy ??= reason;
    this.deliver();
  }

  deliver(): void {
    const { waiter } = this;
    if (!waiter || this.isDelayed()) return;
    this.meter.begin();
    const input = this.nextInput(waiter);
    if (input) {
      this.endWait();
      if (waiter.wants === 'event') waiter.resolve(input);
      else if (input.kind === 'key') waiter.resolve(input.key);
    } else if (this.closedBy) {
      this.interrupt(this.closedBy);
    } else if (this.signal) {
      this.passOn(this.signal, waiter);
    }
    if (this.waiter) this.meter.end();
  }

  private ringAt(time: number): Cancel {
    return this.clock.after(time - this.clock.now(), () => {
      const waiter = this.endWait();
      if (waiter?.wants === 'event') waiter.resolve({ kind: 'timer' });
    });
  }

  /** True while the call is over its work allowance. A timer then delivers its next event later. */
  private isDelayed(): boolean {
    const wait = this.closedBy ? 0 : this.meter.wait;
    if (wait === 0 && !this.cancelDelay) return false;
    this.cancelDelay?.();
    this.cancelDelay = wait === 0 ? undefined : this.clock.after(Math.ceil(wait), () => this.deliver());
    return wait > 0;
  }

  private wait(waiter: Waiter): void {
    this.waiter = waiter;
    this.meter.end();
    // A call that is over its allowance may not get to its queued keys for seconds, so it gets its screen now.
    this.display.refresh(!this.keyboard.isEmpty && this.meter.wait === 0);
    // Through the event loop, so that one caller's type-ahead never holds up the others.
    if (!this.keyboard.isEmpty || this.signal || this.closedBy) setImmediate(() => this.deliver());
  }

  private nextInput(waiter: Waiter): Input | undefined {
    if (this.keyboard.isEmpty) return undefined;
    for (let stroke = this.keyboard.take(); stroke; stroke = this.keyboard.take()) {
      const input = this.display.interpret(stroke, this.keyboard.lastKeyAt);
      if (input && (input.kind === 'key' || waiter.wants === 'event')) return input;
    }
    // No key reached the flow, but Ctrl-L may have been among them. One painting serves any number.
    setImmediate(() => this.display.refresh());
    return undefined;
  }

  private passOn(kind: Signal, waiter: Waiter): void {
    this.signal = undefined;
    if (waiter.wants === 'key') return this.display.refresh();
    this.endWait();
    waiter.resolve({ kind });
  }

  private endWait(): Waiter | undefined {
    const { waiter } = this;
    this.waiter = undefined;
    if (waiter?.wants === 'event') waiter.cancelTimer?.();
    return waiter;
  }
}
