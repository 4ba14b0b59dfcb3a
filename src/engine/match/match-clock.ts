import type { Clock } from '../../system/clock.ts';

/** A match's own time, in milliseconds from 0. It does not follow the time of day, which can be set. */
export class MatchClock {
  private startedAt: number;
  private stoppedAt: number | undefined;

  constructor(private readonly clock: Clock) {
    this.startedAt = clock.elapsed();
  }

  get time(): number {
    return this.stoppedAt ?? Math.round(this.clock.elapsed() - this.startedAt);
  }

  /** Puts it forward to a time that another process has reached. */
  reach(time: number): void {
    if (this.stoppedAt === undefined) this.startedAt -= Math.max(0, time - this.time);
    else this.stoppedAt = Math.max(this.stoppedAt, time);
  }

  /** Holds it at a time, which may have passed, until `resume`. */
  stopAt(time: number): void {
    this.stoppedAt ??= time;
  }

  resume(): void {
    if (this.stoppedAt !== undefined) this.startedAt = this.clock.elapsed() - this.stoppedAt;
    this.stoppedAt = undefined;
  }
}
