import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { gatherWhenBusy } from '../../src/cli/server-tuning.ts';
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
    expect([after(100, 0), after(500, 500), after(800, 200), after(0, 100), after(0, 900)]).toEqual([
      0, 0, 10, 10, 0,
    ]);
  });

  it('then go as one message, in the order asked', async () => {
    let gatherMs = 0;
    const store = await openStoreInThread(dataFolder(), () => gatherMs);
    const posts = vi.spyOn(Worker.prototype, 'postMessage');
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => {
      vi.useRealTimers();
      posts.mockRestore();
      gatherMs = 0;
      return store.close();
    });
    gatherMs = 10;
    void store.settings.set('wordo', 'mode', 'TRY');
    await new Promise(setImmediate);
    const settings = store.settings.of('wordo');
    vi.advanceTimersByTime(10);
    expect(await settings).toEqual({ mode: 'TRY' });
    expect(posts).toHaveBeenCalledOnce();
  });
});
