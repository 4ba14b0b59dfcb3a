import { accessSync, constants, existsSync, truncateSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { errorCode, Problem } from '../system/problem.ts';

const PATIENCE_MS = 60_000;
const RETRY_MS = 15;

/**
 * Runs `work` while no other thread or process holds the lock at `path`. The lock is a transaction on
 * an empty SQLite file, so the system frees it when its holder dies.
 */
export async function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  // For the cause, which libsql would not give. Opening and closing the file would drop this process's lock.
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  const deadline = performance.now() + PATIENCE_MS;
  let database = tryLock(path);
  while (!database) {
    if (performance.now() > deadline)
      throw new Problem(`another process is holding ${basename(path)}; try again`);
    await sleep(RETRY_MS);
    database = tryLock(path);
  }
  try {
    return await work();
  } finally {
    database.exec('ROLLBACK');
    database.close();
  }
}

function tryLock(path: string): Database.Database | undefined {
  const database = new Database(path, { timeout: 0 });
  try {
    database.exec('PRAGMA journal_mode = MEMORY');
    database.exec('BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    // The file holds no data, so emptying a damaged one loses nothing.
    if (errorCode(error) === 'SQLITE_NOTADB') truncateSync(path);
    else if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    return undefined;
  }
}
