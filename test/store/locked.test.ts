import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { databaseFile, openStore, openStoreInThread } from '../../src/store/store.ts';
import { result } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';

const REFUSAL = 'the database is locked by another program';

/** A store with one score in it, and another program that holds its write lock until `unlock`. */
async function lockedStore(opener = openStore) {
  const folder = dataFolder();
  const store = await opener(folder);
  await store.results.add(result({}));
  const other = new DatabaseSync(databaseFile(folder));
  const lock = () => void other.exec('BEGIN IMMEDIATE');
  lock();
  onTestFinished(async () => {
    vi.useRealTimers();
    other.close();
    await store.close();
  });
  return { store, lock, unlock: () => void other.exec('ROLLBACK') };
}

/** How each promise has ended so far. */
function watch(promises: Promise<unknown>[]) {
  const outcomes = promises.map(() => 'waiting');
  promises.forEach((promise, at) =>
    promise.then(
      () => (outcomes[at] = 'done'),
      (error) => (outcomes[at] = error.message),
    ),
  );
  return () => [...new Set(outcomes)];
}

describe.each([
  ["a door's", openStore],
  ["a server's", openStoreInThread],
])('%s store, while locked', (_name, opener) => {
  test('answers reads, and makes the waiting writes in order once it is free', async () => {
    const { store, unlock } = await lockedStore(opener);
    const writes = ['a', 'b', 'c'].map((value) => store.settings.set('wordo', 'hints', value));
    const outcomes = watch(writes);
    expect((await store.scores.high('wordo', 0, 5)).total).toBe(1);
    expect(await store.settings.of('wordo')).toEqual({});
    expect(outcomes()).toEqual(['waiting']);
    unlock();
    await Promise.all([...writes, store.settings.set('wordo', 'hints', 'last')]);
    expect(await store.settings.of('wordo')).toEqual({ hints: 'last' });
  });

  test('makes a waiting write before it closes', async () => {
    const { store, unlock } = await lockedStore(opener);
    const adding = store.results.add(result({}));
    await store.settings.of('wordo');
    const closing = store.close();
    unlock();
    await closing;
    expect(await adding).toBe(2);
  });
});

describe('the wait for a lock', () => {
  const stopTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });

  test('ends within 15 seconds for each write, however many are waiting', async () => {
    const { store, unlock } = await lockedStore();
    stopTime();
    const write = () => watch(Array.from({ length: 500 }, () => store.results.add(result({}))));
    const early = write();
    await vi.advanceTimersByTimeAsync(10_000);
    const late = write();
    expect(early()).toEqual(['waiting']);
    await vi.advanceTimersByTimeAsync(5000);
    expect([early(), late()]).toEqual([[REFUSAL], ['waiting']]);
    await vi.advanceTimersByTimeAsync(10_000);
    expect(late()).toEqual([REFUSAL]);
    unlock();
    expect((await store.scores.high('wordo', 0, 1)).total).toBe(1);
  });

  test('is short after a refusal, and whole again once a write has got through', async () => {
    const { store, lock, unlock } = await lockedStore();
    stopTime();
    const outcomeAfter = async (ms: number) => {
      const outcomes = watch([store.settings.set('wordo', 'hints', 'no')]);
      await vi.advanceTimersByTimeAsync(ms);
      return outcomes()[0];
    };
    expect(await outcomeAfter(15_000)).toBe(REFUSAL);
    expect(await outcomeAfter(1500)).toBe(REFUSAL);
    unlock();
    await store.settings.set('wordo', 'hints', 'yes');
    lock();
    expect(await outcomeAfter(10_000)).toBe('waiting');
    await vi.advanceTimersByTimeAsync(5000);
  });

  test('keeps a read behind a write when it is as brief as another door makes it', async () => {
    const { store, unlock } = await lockedStore();
    stopTime();
    void store.settings.set('wordo', 'hints', 'no');
    const reading = store.settings.of('wordo');
    await vi.advanceTimersByTimeAsync(100);
    unlock();
    await vi.advanceTimersByTimeAsync(100);
    expect(await reading).toEqual({ hints: 'no' });
  });
});
