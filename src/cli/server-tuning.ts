// What a server does for the sake of thousands of callers. docs/performance.md has the measurements.
import { setFlagsFromString } from 'node:v8';
import type { GatherMs } from '../system/thread.ts';

const V8_FLAGS = [
  // Left to itself, a busy heap grows to four times what it holds before it is swept.
  '--heap-growing-percent=65',
  // A sweep then marks on one other thread, and takes less of this one from the callers.
  '--no-incremental-marking-task',
  '--concurrent-marking-max-worker-num=1',
  // Menus and reviews run too seldom to be optimised, and would otherwise be interpreted.
  '--always-sparkplug',
];

/** The part of its time that a busy thread works for. */
const BUSY = 0.7;
const SAMPLE_MS = 1000;
const BUSY_GATHER_MS = 10;

export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}

/** Each trip to the store ends in a commit, so a busy server makes fewer and fuller ones. A quiet one never waits. */
export function gatherWhenBusy(): GatherMs {
  let sampled = performance.eventLoopUtilization();
  let isBusy = false;
  return () => {
    const now = performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(now, sampled);
    if (idle + active >= SAMPLE_MS) {
      sampled = now;
      isBusy = utilization > BUSY;
    }
    return isBusy ? BUSY_GATHER_MS : 0;
  };
}
