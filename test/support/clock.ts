import type { Clock } from '../../src/system/clock.ts';

/** A clock that moves only when it is told to. */
export class TestClock implements Clock {
  private startedAt: number;
  private time = 0;
  private readonly timers = new Set<{ at: number; action: () => void }>();

  constructor(start = '2031-03-14T12:00:00Z') {
    this.startedAt = Date.parse(start);
  }

  now() {
    return this.startedAt + this.time;
  }

  elapsed() {
    return this.time;
  }

  after(milliseconds: number, action: () => void) {
    const timer = { at: this.time + Math.max(0, milliseconds), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Jumps forward, as a machine does after a sleep: each timer that is due fires once, in order. */
  advance(milliseconds: number) {
    this.time += milliseconds;
    for (const timer of [...this.timers].sort((one, other) => one.at - other.at)) {
      if (timer.at <= this.time && this.timers.delete(timer)) timer.action();
    }
  }

  /** Sets the time of day, as a sysop or a time server does. No time passes. */
  step(milliseconds: number) {
    this.startedAt += milliseconds;
  }
}
