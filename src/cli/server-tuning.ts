// What a server does for the sake of thousands of callers. docs/performance.md has the measurements.
import { opendirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { GatherMs } from '../system/thread.ts';

const V8_FLAGS = [
  // Left to itself, a busy heap grows to four times what it holds before it is swept.
  '--heap-growing-percent=65',
  // A sweep then marks on other threads, and takes less of this one from the callers.
  '--no-incremental-marking-task',
  // Menus and reviews run too seldom to be optimised, and would otherwise be interpreted.
  '--always-sparkplug',
  // Young objects are collected sooner, in shorter pauses and less memory.
  '--minor-gc-task-trigger=30',
];
const NODE_20_FLAGS = [
  // It would take minutes to optimise a quiet server. Later releases have a quicker compiler, and lack this flag.
  '--interrupt-budget=40000',
  // The compiler's threads keep whatever memory their largest job took.
  '--max-inlined-bytecode-size-cumulative=600',
];
const LARGE_HEAP_FLAGS = [
  // Every collection, even of young objects, costs more on a large heap. So fewer are worth the memory.
  '--heap-growing-percent=80',
  '--minor-gc-task-trigger=80',
  // Each collection of young objects would otherwise wait for helpers whose priority is low.
  '--no-parallel-scavenge',
];
const LARGE_HEAP_CALLS = 2000;
const V8_HELPERS = 4;
/** No more: a sweep still waits for its helpers, which other busy programs would then starve. */
const HELPERS_NICER_BY = 14;

/** The part of its time that a busy thread works for. */
const BUSY = 0.5;
const SAMPLE_MS = 1000;
const BUSY_GATHER_MS = 6;

export function tuneV8(): void {
  const flags = process.versions.node.startsWith('20.') ? [...V8_FLAGS, ...NODE_20_FLAGS] : V8_FLAGS;
  for (const flag of flags) setFlagsFromString(flag);
}

/** Linux lists threads in the order started: the main one, Node's timer thread, and then V8's helpers. */
function helperThreads(): number[] {
  if (/--v8.pool.size/.test([...process.execArgv, process.env.NODE_OPTIONS].join())) return [];
  const folder = opendirSync('/proc/self/task');
  const ids: number[] = [];
  for (let entry = folder.readSync(); entry; entry = folder.readSync()) ids.push(Number(entry.name));
  folder.closeSync();
  // A container may be shown the ids of its host.
  return ids[0] === process.pid ? ids.slice(2, 2 + V8_HELPERS) : [];
}

/**
 * Lowers the priority of the threads that sweep and compile, so that the main thread keeps most of a core that it
 * shares with one. That cannot be undone, so it waits until there are thousands of calls.
 */
export function tuneWhenLarge(calls: () => number): void {
  const timer = setInterval(() => {
    if (calls() < LARGE_HEAP_CALLS) return;
    clearInterval(timer);
    for (const flag of LARGE_HEAP_FLAGS) setFlagsFromString(flag);
    try {
      const priority = Math.min(getPriority() + HELPERS_NICER_BY, constants.priority.PRIORITY_LOW);
      for (const id of helperThreads()) setPriority(id, priority);
    } catch {
      // Only Linux has a priority for each thread, and a sandbox may refuse to change it.
    }
  }, SAMPLE_MS).unref();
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
