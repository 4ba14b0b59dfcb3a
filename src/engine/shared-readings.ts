import { type Clock, SECOND } from './clock.ts';

const SHARED_MS = SECOND;

interface Reading {
  readonly at: number;
  readonly answer: Promise<unknown>;
}

/**
 * Lets a crowd share one trip to the store, for what every game asks and may be a second old. Without a crowd,
 * every reading is fresh.
 */
export class SharedReadings {
  private readonly latest = new Map<string, Reading>();

  constructor(
    private readonly clock: Clock,
    private readonly isCrowded: () => boolean,
  ) {}

  /** Each `name` is kept for good, so there must be few. Nobody may change the answer. */
  of<Answer>(name: string, read: () => Promise<Answer>): Promise<Answer> {
    if (!this.isCrowded()) return read();
    const now = this.clock.elapsed();
    const latest = this.latest.get(name);
    if (latest && now - latest.at < SHARED_MS) return latest.answer as Promise<Answer>;
    const answer = read();
    this.latest.set(name, { at: now, answer });
    return answer;
  }
}
