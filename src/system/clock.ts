export type Cancel = () => void;

/** The only source of time for the hall, so that a test can supply a fake one. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Monotonic milliseconds, for measuring durations. Setting the system's clock does not affect them. */
  elapsed(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Node fires a longer timer at once. Code that waits longer must check the time when it wakes. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  elapsed: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, Math.max(0, Math.min(milliseconds, LONGEST_TIMER)));
    return () => clearTimeout(timer);
  },
};
