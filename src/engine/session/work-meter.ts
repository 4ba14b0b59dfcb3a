/** What a call may spend at once, before it is held to its allowance. */
const BURST_MS = 300;
/** A typed letter costs less than this, and is limited only by the count of keys. */
const FREE_MS = 0.25;
/** No one step is charged more: a longer one has met a slow disk, a cold cache or the garbage collector. */
const MOST_CHARGED_MS = 50;
/** Sending costs the line more than it costs this thread. */
const MS_PER_BYTE = 0.25 / 1024;

/** A person stops to read or think between steps, and a held key never does. Such a pause pays for a whole step. */
export const PAUSE_MS = 400;
/** A step dearer than this is worth a system call, to learn how much of its time went to other programs. */
const DEAR_MS = 2;

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** How long this thread has worked, as against waited. */
function busyTime(): number {
  return performance.now() - performance.nodeTiming.idleTime;
}

/**
 * Shares out the thread's working time among the calls that have a step under way. A step may wait on the store
 * many times, so it cannot be timed by itself; but the time is all counted, and only once.
 */
export class WorkLedger {
  calls = 0;
  private working = 0;
  private share = 0;
  private countedTo = 0;
  private sampled = { busy: 0, processor: 0 };

  constructor(
    readonly msPerSecond: number,
    private readonly busy = busyTime,
    private readonly processor = processorTime,
  ) {}

  /** Notes that a step begins (1) or ends (-1). Gives what a step that had always been under way would owe by now. */
  count(change: 1 | -1): number {
    const now = this.busy();
    if (this.working > 0) this.share += (now - this.countedTo) / this.working;
    this.countedTo = now;
    this.working += change;
    return this.share;
  }

  /** The part of its working time, since this was last asked, in which the process really had a processor. */
  ownPart(): number {
    const before = this.sampled;
    const { busy, processor } = (this.sampled = { busy: this.busy(), processor: this.processor() });
    return busy > before.busy ? Math.min(1, (processor - before.processor) / (busy - before.busy)) : 1;
  }
}

/** The work that one call causes. A call that has had more than its allowance waits, so that no other has to. */
export class WorkMeter {
  private balance = BURST_MS;
  private earnedTo = 0;
  private isWorking = false;
  private beganAt = 0;

  constructor(
    private readonly ledger: WorkLedger,
    private readonly elapsed: () => number,
  ) {
    this.earnedTo = elapsed();
    ledger.calls++;
  }

  /** How long the call must wait before it causes any more. */
  get wait(): number {
    if (this.balance >= 0) return 0;
    this.earn();
    return Math.max(0, (-this.balance / this.ledger.msPerSecond) * 1000);
  }

  /** False if a step is under way already, and goes on. */
  begin(): boolean {
    if (this.isWorking) return false;
    this.isWorking = true;
    this.beganAt = this.ledger.count(1);
    return true;
  }

  /** `bytes` were sent to the caller. */
  end(bytes = 0): void {
    if (!this.isWorking) return;
    this.isWorking = false;
    this.charge(this.ledger.count(-1) - this.beganAt + bytes * MS_PER_BYTE);
  }

  /** For a step that waits on nothing, and so can be timed by itself. */
  charge(milliseconds: number): void {
    const cost = milliseconds - FREE_MS;
    if (cost <= 0) return;
    this.earn();
    this.balance -= Math.min(cost > DEAR_MS ? cost * this.ledger.ownPart() : cost, MOST_CHARGED_MS);
  }

  /** The caller has pressed a key after a pause. */
  paused(): void {
    this.balance = Math.min(BURST_MS, this.balance + MOST_CHARGED_MS);
  }

  close(): void {
    this.end();
    this.ledger.calls--;
  }

  private earn(): void {
    const now = this.elapsed();
    const earned = ((now - this.earnedTo) / 1000) * this.ledger.msPerSecond;
    // A caller who has the process to themselves takes nothing from anyone, and a whole second is no limit.
    this.balance =
      this.ledger.calls > 1 && this.ledger.msPerSecond < 1000
        ? Math.min(BURST_MS, this.balance + earned)
        : BURST_MS;
    this.earnedTo = now;
  }
}
