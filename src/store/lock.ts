import { accessSync, constants, truncateSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { createIfAbsent } from '../system/folders.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { isLocked } from './database.ts';

// A lock is a transaction on an empty SQLite file, so the system frees it when its holder dies.

const PATIENCE_MS = 60_000;
const RETRY_MS = 15;
const ALONE = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE';
const SHARED = 'BEGIN; SELECT count(*) FROM sqlite_schema';

type Release = () => void;

function heldElsewhere(path: string): string {
  return `another process is holding ${basename(path)}; try again`;
}

/** `undefined` if the lock is still taken after blocking for `waitMs`. */
function take(path: string, transaction: string, waitMs: number): Release | undefined {
  const database = new DatabaseSync(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${waitMs}; ${transaction}`);
    return () => database.close();
  } catch (error) {
    database.close();
    if (isLocked(error)) return undefined;
    if (!causeOf(error).includes('not a database')) throw error;
    // The file holds no data, so emptying a damaged one loses nothing.
    truncateSync(path);
    return take(path, transaction, waitMs);
  }
}

/** Runs `work` while no other thread or process holds the lock at `path`. */
export async function withLock<Result>(
  path: string,
  work: () => Result | Promise<Result>,
  { patienceMs = PATIENCE_MS, refusal = heldElsewhere(path) } = {},
): Promise<Result> {
  createIfAbsent(path);
  // SQLite would open it read-only, and fail later without naming the cause.
  accessSync(path, constants.W_OK);
  const deadline = performance.now() + patienceMs;
  let release = take(path, ALONE, 0);
  while (!release) {
    if (performance.now() > deadline) throw new Problem(refusal);
    await sleep(RETRY_MS);
    release = take(path, ALONE, 0);
  }
  try {
    return await work();
  } finally {
    release();
  }
}

/** Takes an exclusive lock, or gives up after blocking for `waitMs`. No new shared lock is granted meanwhile. */
export function tryLock(path: string, waitMs: number): Release | undefined {
  return take(path, ALONE, waitMs);
}

/** Takes a shared lock, which excludes `withLock`. It blocks while `withLock` is running. */
export function shareLock(path: string): Release {
  try {
    createIfAbsent(path);
  } catch (error) {
    throw new Problem(`the data folder cannot be written: ${causeOf(error)}`);
  }
  const release = take(path, SHARED, PATIENCE_MS);
  if (!release) throw new Problem(heldElsewhere(path));
  return release;
}
