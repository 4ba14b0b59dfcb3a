import { type Clock, MINUTE } from '../../system/clock.ts';
import { counted } from '../../system/text.ts';

const MOST_KEYS = 50_000;

/** The refusal for someone who must wait that many minutes, or `undefined` for none. */
export function tooMany(what: string, minutes: number): string | undefined {
  return minutes > 0 ? `Too many ${what}. Try again in ${counted(minutes, 'minute')}.` : undefined;
}

/** A fixed-window rate limit for each key. A key's window opens when it is first counted. */
export class Throttle {
  /** In the order in which the windows opened, which is the order in which they close. */
  private readonly windows = new Map<string, { count: number; readonly until: number }>();

  constructor(
    private readonly most: number,
    private readonly windowMs: number,
    private readonly clock: Clock,
  ) {}

  /** Minutes until the key may try again; 0 if it may now. */
  minutesToWait(key: string): number {
    const window = this.windows.get(key);
    if (!window || window.count < this.most) return 0;
    return Math.max(0, Math.ceil((window.until - this.clock.elapsed()) / MINUTE));
  }

  count(key: string): void {
    const now = this.clock.elapsed();
    for (const [oldKey, { until }] of this.windows) {
      if (until > now && this.windows.size < MOST_KEYS) break;
      this.windows.delete(oldKey);
    }
    const window = this.windows.get(key) ?? { count: 0, until: now + this.windowMs };
    window.count++;
    this.windows.set(key, window);
  }
}
