import { Problem } from '../system/problem.ts';
import { LOCK_PATIENCE_MS, LOCK_REFUSAL, pauseAfter } from './database.ts';

/** For this long, reads wait their turn behind blocked writes. Another Wordhall process never holds the lock longer. */
const KEEP_ORDER_MS = 250;
/** The timeout for further writes once one has timed out, so that a call does not wait in full for each. */
const SHORT_PATIENCE_MS = 1000;

export const LOCKED_OUT = Symbol('locked out');

/** One try at a request. Without `mayWrite`, it fails as "locked" as soon as it tries to write. */
type Attempt = (mayWrite: boolean) => Promise<unknown> | typeof LOCKED_OUT;

interface Waiting {
  readonly attempt: Attempt;
  readonly deadline: number;
  readonly answer: (result: Promise<unknown>) => void;
  /** False until it has been tried, since it may turn out only to read. */
  needsLock: boolean;
}

/**
 * Requests that wait for another program's lock, without holding up the thread. Writes keep their order, and
 * each one's time runs from when it was asked, however many are before it. Reads go ahead.
 */
export class LockQueue {
  private waiting: Waiting[] = [];
  private retrying = Promise.resolve();
  private patienceMs = LOCK_PATIENCE_MS;

  run(attempt: Attempt): Promise<unknown> {
    const isFirst = this.waiting.length === 0;
    const result = isFirst ? attempt(true) : LOCKED_OUT;
    if (result !== LOCKED_OUT) return result;
    return new Promise((answer) => {
      this.waiting.push({
        attempt,
        answer,
        deadline: performance.now() + this.patienceMs,
        needsLock: isFirst,
      });
      if (isFirst) this.retrying = this.retryUntilEmpty();
    });
  }

  /** A write has had the lock, so whatever held it has let go. */
  noteWrite(): void {
    this.patienceMs = LOCK_PATIENCE_MS;
  }

  /** Resolves once every request so far has been run or refused. */
  emptied(): Promise<void> {
    return this.retrying;
  }

  private async retryUntilEmpty(): Promise<void> {
    const started = performance.now();
    for (let tries = 1; this.waiting.length > 0; tries++) {
      await new Promise((resolve) => setTimeout(resolve, pauseAfter(tries)));
      this.retry(performance.now() - started > KEEP_ORDER_MS);
    }
  }

  private retry(mayReadsPass: boolean): void {
    const now = performance.now();
    let isLocked = false;
    const stillWaiting: Waiting[] = [];
    for (const request of this.waiting) {
      if (!isLocked || (mayReadsPass && !request.needsLock)) {
        const result = request.attempt(!isLocked);
        if (result !== LOCKED_OUT) {
          request.answer(result);
          continue;
        }
        request.needsLock = isLocked = true;
      }
      if (now < request.deadline) stillWaiting.push(request);
      else this.refuse(request);
    }
    this.waiting = stillWaiting;
  }

  private refuse({ answer }: Waiting): void {
    this.patienceMs = SHORT_PATIENCE_MS;
    answer(Promise.reject(new Problem(LOCK_REFUSAL)));
  }
}
