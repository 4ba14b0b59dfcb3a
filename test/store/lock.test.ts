import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { shareLock, withLock } from '../../src/store/lock.ts';
import { dataFolder } from '../support/folders.ts';

const newLock = () => join(dataFolder(), 'a.lock');
const AT_ONCE = { patienceMs: 0 };

test('lets one holder in at a time', async () => {
  const lock = newLock();
  let count = 0;
  async function addOneSlowly() {
    const before = count;
    await sleep(5);
    count = before + 1;
  }
  await Promise.all(Array.from({ length: 5 }, () => withLock(lock, addOneSlowly)));
  expect(count).toBe(5);
});

test('is free again after work that fails', async () => {
  const lock = newLock();
  await expect(withLock(lock, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(await withLock(lock, () => 'in', AT_ONCE)).toBe('in');
});

test('can be shared, and is free when the last sharer lets go', async () => {
  const lock = newLock();
  for (const release of [shareLock(lock), shareLock(lock)]) {
    await expect(withLock(lock, () => 'in', AT_ONCE)).rejects.toThrow('another process is holding a.lock');
    release();
  }
  expect(await withLock(lock, () => 'in', AT_ONCE)).toBe('in');
});

test('works though its file has been written over', async () => {
  const lock = newLock();
  writeFileSync(lock, 'rubbish'.repeat(100));
  expect(await withLock(lock, () => 'in', AT_ONCE)).toBe('in');
});
