import type { Key } from '../../terminal/keys.ts';
import { SECOND } from '../clock.ts';

export interface Stroke {
  readonly key: Key;
  /** An Enter that only sent a line of keys from a client such as netcat. */
  readonly endsLine: boolean;
}

/** A paste may use this many seconds' worth of keys at once. */
const BURST_SECONDS = 60;

/** Type-ahead, within a limit on keys per second. */
export class Keyboard {
  private readonly burst: number;
  private strokes: Stroke[] = [];
  private allowance: number;
  private dropped = 0;

  constructor(
    private readonly keysPerSecond: number,
    public lastKeyAt: number,
  ) {
    this.burst = this.allowance = keysPerSecond * BURST_SECONDS;
  }

  get isEmpty(): boolean {
    return this.strokes.length === 0;
  }

  /** `flood`: the caller has gone on long after keys began to be dropped. */
  add(stroke: Stroke, now: number): 'kept' | 'dropped' | 'flood' {
    const earned = (Math.max(0, now - this.lastKeyAt) / SECOND) * this.keysPerSecond;
    this.allowance = Math.min(this.burst, this.allowance + earned);
    this.lastKeyAt = now;
    if (this.allowance === this.burst) this.dropped = 0;
    if (this.allowance < 1 || this.strokes.length >= this.burst) {
      return ++this.dropped > this.burst ? 'flood' : 'dropped';
    }
    this.allowance--;
    this.strokes.push(stroke);
    return 'kept';
  }

  take(): Stroke | undefined {
    return this.strokes.shift();
  }

  keepOnly(count: number): void {
    this.strokes = this.strokes.slice(0, count);
  }
}
