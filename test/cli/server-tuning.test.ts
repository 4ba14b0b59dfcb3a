import { readdirSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import v8 from 'node:v8';
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { gatherWhenBusy, tuneWhenLarge } from '../../src/cli/server-tuning.ts';
import { openStoreInThread } from '../../src/store/store.ts';
import { dataFolder } from '../support/folders.ts';

describe("a server's requests to the store", () => {
  it('are gathered only while its thread is busy', () => {
    const spent = { idle: 0, active: 0, utilization: 0 };
    const measure = performance.eventLoopUtilization;
    const spy = vi
      .spyOn(performance, 'eventLoopUtilization')
      .mockImplementation((now, before) => (now ? measure(now, before) : { ...spent }));
    onTestFinished(() => spy.mockRestore());
    const gatherMs = gatherWhenBusy();
    const after = (active, idle) => {
      spent.active += active;
      spent.idle += idle;
      return gatherMs();
    };
    expect([after(100, 0), after(300, 600), after(600, 400), after(0, 100), after(0, 900)]).toEqual([
      0, 0, 6, 6, 0,
    ]);
  });

  /** Its gathering ends only when the test moves the clock on. */
  async function gatheringStore() {
    let gatherMs = 0;
    const store = await openStoreInThread(dataFolder(), () => gatherMs);
    await new Promise(setImmediate);
    const posts = vi.spyOn(Worker.prototype, 'postMessage');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => {
      vi.runOnlyPendingTimers();
      vi.useRealTimers();
      posts.mockRestore();
      gatherMs = 0;
      return store.close();
    });
    gatherMs = 10;
    return { store, posts };
  }

  it('then go as one message, in the order asked', async () => {
    const { store, posts } = await gatheringStore();
    void store.settings.set('wordo', 'mode', 'TRY');
    await new Promise(setImmediate);
    const settings = store.settings.of('wordo');
    vi.advanceTimersByTime(10);
    expect(await settings).toEqual({ mode: 'TRY' });
    expect(posts).toHaveBeenCalledOnce();
  });

  it('are not gathered again when they follow from an answer, but the next key waits its turn', async () => {
    const { store, posts } = await gatheringStore();
    const saved = store.settings.set('wordo', 'mode', 'TRY');
    const settings = saved.then(() => store.settings.of('wordo'));
    vi.advanceTimersByTime(10);
    await saved;
    await new Promise(setImmediate);
    expect(posts).toHaveBeenCalledTimes(2);
    expect(await settings).toEqual({ mode: 'TRY' });

    await new Promise(setImmediate);
    const later = store.settings.of('twist');
    await new Promise(setImmediate);
    expect(posts).toHaveBeenCalledTimes(2);
    vi.advanceTimersByTime(10);
    expect(await later).toEqual({});
  });
});

describe('a server with thousands of calls', () => {
  function callsRiseTo(...counts) {
    // The real ones would slow the tests that this process runs later.
    vi.spyOn(os, 'setPriority').mockReturnValue();
    vi.spyOn(v8, 'setFlagsFromString').mockReturnValue();
    syncBuiltinESMExports();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => {
      vi.useRealTimers();
      vi.restoreAllMocks();
      syncBuiltinESMExports();
    });
    let calls = 0;
    tuneWhenLarge(() => calls);
    return () => {
      for (calls of counts) vi.advanceTimersByTime(1000);
    };
  }

  it('is the only kind whose threads or heap are changed', () => {
    callsRiseTo(12, 1999)();
    expect(os.setPriority).not.toHaveBeenCalled();
    expect(v8.setFlagsFromString).not.toHaveBeenCalled();
  });

  it.runIf(process.platform === 'linux')(
    'lowers four of the threads that Node starts with, once',
    async () => {
      const threads = () => readdirSync('/proc/self/task').map(Number);
      const atStart = threads();
      const store = await openStoreInThread(dataFolder());
      onTestFinished(() => store.close());
      callsRiseTo(1999, 2000, 5000)();
      const lowered = vi.mocked(os.setPriority).mock.calls.map(([id]) => id);
      expect(new Set(lowered).size).toBe(4);
      expect(lowered).toHaveLength(4);
      expect(atStart).toEqual(expect.arrayContaining(lowered));
      expect(lowered).not.toContain(process.pid);
      expect(os.setPriority).toHaveBeenCalledWith(lowered[0], Math.min(os.getPriority() + 14, 19));
    },
  );

  it("leaves the threads alone if their number is not Node's own", () => {
    vi.stubEnv('NODE_OPTIONS', '--v8-pool-size=1');
    onTestFinished(() => void vi.unstubAllEnvs());
    callsRiseTo(2000)();
    expect(os.setPriority).not.toHaveBeenCalled();
  });

  it('goes on where priorities cannot be changed', () => {
    const rise = callsRiseTo(2000);
    vi.mocked(os.setPriority).mockImplementation(() => {
      throw new Error('EPERM');
    });
    rise();
    expect(v8.setFlagsFromString).toHaveBeenCalledWith('--heap-growing-percent=80');
  });
});
