import type { Limits } from '../system/config.ts';
import { counted } from '../system/text.ts';
import { HangUp } from '../ui/call.ts';
import { type Cancel, type Clock, MINUTE, SECOND } from '../system/clock.ts';

export interface Watched {
  /** By `clock.elapsed`, like every time here, so that setting the system's clock moves no deadline. */
  readonly lastKeyAt: number;
  warn(text: string): void;
  /** Shows the screen again, with the minutes now left. */
  flush(): void;
  end(reason: HangUp): void;
}

const WARN_AT_MINUTES = [5, 1];
/** Typing extends the time to log in, up to this many times the limit. */
const LOGIN_EXTENSION = 3;

/** A call's three deadlines: logging in, idling, and its BBS's time. It uses one timer, which keys do not reset. */
export class Watchdog {
  private readonly idleMs: number;
  private readonly offAt: number;
  private readonly startedAt: number;
  private loginMs: number;
  private lastMinutes: number | undefined;
  private cancel: Cancel | undefined;

  constructor(
    private readonly call: Watched,
    private readonly clock: Clock,
    limits: Pick<Limits, 'loginSeconds' | 'idleSeconds'>,
    secondsLeft = Infinity,
  ) {
    this.idleMs = limits.idleSeconds * SECOND;
    this.loginMs = limits.loginSeconds * SECOND;
    this.startedAt = clock.elapsed();
    this.offAt = this.startedAt + secondsLeft * SECOND;
  }

  get minutesLeft(): number | undefined {
    return this.offAt === Infinity ? undefined : Math.ceil((this.offAt - this.clock.elapsed()) / MINUTE);
  }

  loggedIn(): void {
    this.loginMs = Infinity;
  }

  stop(): void {
    this.cancel?.();
  }

  check(): void {
    const now = this.clock.elapsed();
    const idleAt = this.call.lastKeyAt + this.idleMs;
    if (now >= this.offAt) return this.call.end(new HangUp('time up', 'Your time is up. Call again soon!'));
    if (now >= this.loginBy) return this.call.end(new HangUp('no login', 'You took too long to log in.'));
    if (now >= idleAt) return this.call.end(new HangUp('idle', 'You were idle for too long.'));

    const warnAt = idleAt - Math.min(MINUTE, this.idleMs / 2);
    if (now >= warnAt) {
      const seconds = counted(Math.round((idleAt - now) / SECOND), 'second');
      this.call.warn(`Still there? Press a key, or the call ends in ${seconds}.`);
    }
    const wakeAt = Math.min(now < warnAt ? warnAt : idleAt, this.loginBy, this.countDown());
    this.cancel = this.clock.after(wakeAt - now, () => this.check());
  }

  private get loginBy(): number {
    return Math.min(this.call.lastKeyAt + this.loginMs, this.startedAt + this.loginMs * LOGIN_EXTENSION);
  }

  /** Shows the time left, and returns when it next changes. */
  private countDown(): number {
    const minutes = this.minutesLeft;
    if (minutes === undefined) return Infinity;
    if (minutes !== this.lastMinutes) {
      if (WARN_AT_MINUTES.includes(minutes)) this.call.warn(`You have ${counted(minutes, 'minute')} left.`);
      else this.call.flush();
    }
    this.lastMinutes = minutes;
    return this.offAt - (minutes - 1) * MINUTE;
  }
}
