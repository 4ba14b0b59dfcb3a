export type Cancel = () => void;

/** All that the hall knows of time, so that a test can turn it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds from some start, for lengths of time. Setting the system's clock does not move it. */
  elapsed(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Node fires a longer timer at once. Whoever waits that long checks the time on waking. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  elapsed: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, Math.max(0, Math.min(milliseconds, LONGEST_TIMER)));
    return () => clearTimeout(timer);
  },
};
