import { SECOND } from '../system/clock.ts';
import type { Stroke } from '../terminal/keys.ts';

/** A paste may use this many seconds' worth of keys at once. */
const BURST_SECONDS = 60;

/** The queue of a caller's type-ahead. A token bucket limits how many keys a second it takes. */
export class Keyboard {
  lastKeyAt = 0;
  private readonly burst: number;
  private queue: Stroke[] = [];
  private allowance = 0;
  private dropped = 0;

  /** `fit` gives the strokes that take the place of one as it leaves the queue. */
  constructor(
    private readonly keysPerSecond: number,
    now: number,
    private readonly fit: (stroke: Stroke) => Stroke[],
  ) {
    this.lastKeyAt = now;
    this.burst = this.allowance = keysPerSecond * BURST_SECONDS;
  }

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  /** `flood`: the caller has gone on long after keys began to be dropped. */
  add(stroke: Stroke, now: number): 'kept' | 'dropped' | 'flood' {
    const earned = (Math.max(0, now - this.lastKeyAt) / SECOND) * this.keysPerSecond;
    this.allowance = Math.min(this.burst, this.allowance + earned);
    this.lastKeyAt = now;
    if (this.allowance === this.burst) this.dropped = 0;
    if (this.allowance < 1 || this.queue.length >= this.burst) {
      return ++this.dropped > this.burst ? 'flood' : 'dropped';
    }
    this.allowance--;
    this.putBack(stroke);
    return 'kept';
  }

  take(): Stroke | undefined {
    for (let stroke = this.queue.shift(); stroke; stroke = this.queue.shift()) {
      const [first, ...rest] = this.fit(stroke);
      this.queue.unshift(...rest);
      if (first) return first;
    }
    return undefined;
  }

  takeAll(): Stroke[] {
    return this.queue.splice(0);
  }

  /** Queues a stroke without counting it against the limit. */
  putBack(stroke: Stroke): void {
    this.queue.push(stroke);
  }

  keepOnly(count: number): void {
    this.queue = this.queue.slice(0, count);
  }
}
