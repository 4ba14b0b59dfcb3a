// All calls share one thread, so a caller who holds down an expensive key could slow the others. Each call has a
// token bucket of processor time: its work drains the bucket, the clock refills it, and with an empty bucket its
// next key waits. A "step" is the work for one event, from its delivery until the flow waits again.

/** The size of the bucket. */
const BURST_MS = 300;
/** This much of each step is free, which covers a typed letter. */
const FREE_MS = 0.25;
/** The most that one step is charged. A longer one has met a slow disk or garbage collection, and is not to blame. */
const MOST_CHARGED_MS = 50;
/** Output is charged too, since a screen costs the line more than it costs this thread. */
const MS_PER_BYTE = 0.25 / 1024;
/** A longer step is checked, at the cost of a system call, for time that went to other programs. */
const EXPENSIVE_MS = 2;

/** A person pauses between steps, and a held key never does. So a key after this long a pause pays for one step. */
export const PAUSE_MS = 400;

/** Milliseconds of processor time that this process has used. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds for which the event loop has been running code, and not waiting for I/O. */
function busyTime(): number {
  return performance.eventLoopUtilization().active;
}

/**
 * Times the steps of all calls. A step may await the store while others run, so a stopwatch would count their time
 * too. Instead, the thread's busy time is split equally among the steps that are under way.
 */
export class WorkLedger {
  calls = 0;
  private stepsUnderWay = 0;
  private msPerStep = 0;
  private countedTo = 0;
  private sampled = { busy: 0, processor: 0 };

  constructor(
    readonly msPerSecond: number,
    private readonly busy = busyTime,
    private readonly processor = processorTime,
  ) {}

  /**
   * Notes that a step begins (1) or ends (-1), and returns a running total of milliseconds. A step's share of the
   * thread is the total at its end less the total at its beginning.
   */
  count(change: 1 | -1): number {
    const now = this.busy();
    if (this.stepsUnderWay > 0) this.msPerStep += (now - this.countedTo) / this.stepsUnderWay;
    this.countedTo = now;
    this.stepsUnderWay += change;
    return this.msPerStep;
  }

  /** From 0 to 1: how much of the busy time since the last call was spent on a processor, and not waiting for one. */
  fractionOnProcessor(): number {
    const before = this.sampled;
    const { busy, processor } = (this.sampled = { busy: this.busy(), processor: this.processor() });
    return busy > before.busy ? Math.min(1, (processor - before.processor) / (busy - before.busy)) : 1;
  }
}

/** One call's bucket. */
export class WorkMeter {
  private balance = BURST_MS;
  private refilledAt: number;
  /** The ledger's total when the step under way began. */
  private beganAt: number | undefined;

  constructor(
    private readonly ledger: WorkLedger,
    private readonly elapsed: () => number,
  ) {
    this.refilledAt = elapsed();
    ledger.calls++;
  }

  /** Milliseconds until the call may take another step. */
  get wait(): number {
    this.refill();
    return Math.max(0, (-this.balance / this.ledger.msPerSecond) * 1000);
  }

  /** Starts timing a step, unless one is under way. */
  begin(): void {
    this.beganAt ??= this.ledger.count(1);
  }

  /** Charges for the step under way, and for the `bytes` that it sent. */
  end(bytes = 0): void {
    if (this.beganAt === undefined) return;
    const cost = this.ledger.count(-1) - this.beganAt + bytes * MS_PER_BYTE - FREE_MS;
    this.beganAt = undefined;
    if (cost <= 0) return;
    this.refill();
    this.balance -= Math.min(
      cost > EXPENSIVE_MS ? cost * this.ledger.fractionOnProcessor() : cost,
      MOST_CHARGED_MS,
    );
  }

  /** Times `send`, which returns the bytes that it sent, as a step of its own or as part of the one under way. */
  measure(send: () => number | undefined): void {
    const isOwnStep = this.beganAt === undefined;
    this.begin();
    const bytes = send();
    if (isOwnStep) this.end(bytes);
  }

  /** The caller has pressed a key after a pause. */
  paused(): void {
    this.balance = Math.min(BURST_MS, this.balance + MOST_CHARGED_MS);
  }

  close(): void {
    this.end();
    this.ledger.calls--;
  }

  private refill(): void {
    const { calls, msPerSecond } = this.ledger;
    const now = this.elapsed();
    // A caller who is alone slows nobody, and 1000 ms a second turns the limit off.
    const isLimited = calls > 1 && msPerSecond < 1000;
    const earned = isLimited ? ((now - this.refilledAt) / 1000) * msPerSecond : Infinity;
    this.balance = Math.min(BURST_MS, this.balance + earned);
    this.refilledAt = now;
  }
}
