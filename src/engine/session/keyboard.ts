import { isLetter, type Key, type PointReport } from '../../terminal/keys.ts';
import { SECOND } from '../clock.ts';

export type Stroke =
  | {
      readonly key: Key;
      /** An Enter that only sent a line of keys from a client such as netcat. */
      readonly endsLine: boolean;
    }
  | PointReport;

/** A paste may use this many seconds' worth of keys at once. */
const BURST_SECONDS = 60;

/** Type-ahead, within a limit on keys per second. */
export class Keyboard {
  lastKeyAt = 0;
  private readonly burst: number;
  /** The oldest stroke stands apart from the rest, since it is nearly always the only one. */
  private first: Stroke | undefined;
  private rest: Stroke[] = [];
  private allowance = 0;
  private dropped = 0;

  constructor(
    private readonly keysPerSecond: number,
    now: number,
  ) {
    this.lastKeyAt = now;
    this.burst = this.allowance = keysPerSecond * BURST_SECONDS;
  }

  get isEmpty(): boolean {
    return this.first === undefined;
  }

  /** The letter, if one is all that waits. */
  get loneLetter(): Key | undefined {
    const { first } = this;
    return first && 'key' in first && isLetter(first.key) && this.rest.length === 0 ? first.key : undefined;
  }

  /** `flood`: the caller has gone on long after keys began to be dropped. */
  add(stroke: Stroke, now: number): 'kept' | 'dropped' | 'flood' {
    const earned = (Math.max(0, now - this.lastKeyAt) / SECOND) * this.keysPerSecond;
    this.allowance = Math.min(this.burst, this.allowance + earned);
    this.lastKeyAt = now;
    if (this.allowance === this.burst) this.dropped = 0;
    if (this.allowance < 1 || this.rest.length + 1 >= this.burst) {
      return ++this.dropped > this.burst ? 'flood' : 'dropped';
    }
    this.allowance--;
    this.putBack(stroke);
    return 'kept';
  }

  take(): Stroke | undefined {
    const { first } = this;
    this.first = this.rest.length > 0 ? this.rest.shift() : undefined;
    return first;
  }

  takeAll(): Stroke[] {
    const all = this.first ? [this.first, ...this.rest] : [];
    this.keepOnly(0);
    return all;
  }

  /** Queues a stroke without counting it against the limit. */
  putBack(stroke: Stroke): void {
    if (this.first) this.rest.push(stroke);
    else this.first = stroke;
  }

  keepOnly(count: number): void {
    [this.first, ...this.rest] = this.first ? [this.first, ...this.rest].slice(0, count) : [];
  }
}
