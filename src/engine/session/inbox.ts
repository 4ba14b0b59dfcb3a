import type { CallEvent } from '../call.ts';
import type { Cancel, Clock } from '../clock.ts';
import type { Display } from './display.ts';
import type { Keyboard } from './keyboard.ts';

interface Waiter {
  resolve(event: CallEvent): void;
  reject(reason: Error): void;
  readonly cancelTimer: Cancel | undefined;
}

/** Hands a call's events to its flow, one for each wait, and has the screen sent whenever the flow rests. */
export class Inbox {
  private waiter: Waiter | undefined;
  private signal: 'resize' | 'message' | undefined;
  private closedBy: Error | undefined;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly display: Display,
    private readonly clock: Clock,
  ) {}

  next(wakeAt?: number): Promise<CallEvent> {
    return new Promise((resolve, reject) => {
      const cancelTimer = wakeAt === undefined ? undefined : this.ringAt(wakeAt);
      this.waiter = { resolve, reject, cancelTimer };
      this.display.refresh(!this.keyboard.isEmpty);
      // By way of the event loop, so that one caller's type-ahead never holds up the others.
      if (!this.keyboard.isEmpty || this.signal || this.closedBy) setImmediate(() => this.deliver());
    });
  }

  raise(signal: 'resize' | 'message'): void {
    this.signal = signal;
    this.deliver();
  }

  /** Fails the wait under way, if there is one. */
  interrupt(reason: Error): void {
    this.takeWaiter()?.reject(reason);
  }

  /** Fails every wait from now on, once the queued keys are used. */
  close(reason: Error): void {
    this.closedBy ??= reason;
    this.deliver();
  }

  deliver(): void {
    if (!this.waiter) return;
    const event = this.nextKey() ?? this.nextSignal();
    if (event) this.takeWaiter()?.resolve(event);
    else if (this.closedBy) this.interrupt(this.closedBy);
  }

  private ringAt(wakeAt: number): Cancel {
    return this.clock.after(wakeAt - this.clock.now(), () => this.takeWaiter()?.resolve({ kind: 'timer' }));
  }

  private nextKey(): CallEvent | undefined {
    if (this.keyboard.isEmpty) return undefined;
    for (let stroke = this.keyboard.take(); stroke; stroke = this.keyboard.take()) {
      const onlySentHotkeys = stroke.endsLine && !this.display.view.field?.text;
      if (!onlySentHotkeys && !this.display.intercepts(stroke.key, this.keyboard.lastKeyAt)) {
        return { kind: 'key', key: stroke.key };
      }
    }
    // No key reached the flow, but Ctrl-L may have been among them. One painting serves any number.
    setImmediate(() => this.display.refresh());
    return undefined;
  }

  private nextSignal(): CallEvent | undefined {
    const kind = this.signal;
    this.signal = undefined;
    return kind && !this.closedBy ? { kind } : undefined;
  }

  private takeWaiter(): Waiter | undefined {
    const { waiter } = this;
    this.waiter = undefined;
    waiter?.cancelTimer?.();
    return waiter;
  }
}
