import { describe, expect, it } from 'vitest';
import { wordo } from '../../doors/wordo/door.ts';
import { MINUTE } from '../../src/system/clock.ts';
import { WorkLedger, WorkMeter } from '../../src/hall/work-meter.ts';
import { openTestHall } from '../support/hall.ts';

function meters(count: number, ownPart = 1) {
  const time = { busy: 0, elapsed: 0 };
  const ledger = new WorkLedger(
    5,
    () => time.busy,
    () => time.busy * ownPart,
  );
  const all = Array.from({ length: count }, () => new WorkMeter(ledger, () => time.elapsed));
  const step = (meter: WorkMeter, milliseconds: number, bytes = 0) => {
    meter.begin();
    time.busy += milliseconds;
    meter.end(bytes);
  };
  return { time, all, step };
}

describe('the work meter', () => {
  it('holds a costly call to its allowance after a burst, and no other call', () => {
    const { time, all, step } = meters(2);
    for (let round = 0; round < 8; round++) step(all[0], 40.25);
    expect(all.map((meter) => meter.wait)).toEqual([4000, 0]);
    time.elapsed += 4000;
    expect(all[0].wait).toBe(0);
  });

  it('never slows typing, one stall, or a caller who is alone', () => {
    const { all, step } = meters(2);
    for (let letter = 0; letter < 10_000; letter++) step(all[0], 0.1, 50);
    step(all[1], 20_000);
    const alone = meters(1);
    for (let round = 0; round < 100; round++) alone.step(alone.all[0], 40);
    expect([...all, ...alone.all].map((meter) => meter.wait)).toEqual([0, 0, 0]);
  });

  it('never slows a person who pauses between steps on a slow machine, or blames one for a busy machine', () => {
    const slow = meters(2);
    for (let round = 0; round < 100; round++) {
      slow.all[0].paused();
      slow.step(slow.all[0], 45);
    }
    const crowded = meters(2, 0.1);
    for (let round = 0; round < 50; round++) crowded.step(crowded.all[0], 45);
    expect([slow.all[0].wait, crowded.all[0].wait]).toEqual([0, 0]);
  });

  it('shares the time of steps that overlap', () => {
    const { time, all } = meters(2);
    for (let round = 0; round < 20; round++) {
      for (const meter of all) meter.begin();
      time.busy += 32.5;
      for (const meter of all) meter.end();
    }
    expect(all.map((meter) => meter.wait)).toEqual([4000, 4000]);
  });
});

describe('a call that causes much work', () => {
  const config = { limits: { workMsPerSecond: 1 } };

  it('waits for its next key, with its screen up to date, while another caller plays on', async () => {
    let steps = 0;
    async function run({ call }) {
      while ((await call.key()) !== 'q') {
        steps++;
        call.show({
          title: `Step ${steps}.`,
          theme: wordo.theme,
          keys: [],
          layout: { wide: [] },
          content: {},
        });
        const before = process.cpuUsage();
        while (process.cpuUsage(before).user < 20_000);
      }
    }
    const { enter, clock } = await openTestHall({
      dictionary: ['ledge'],
      doors: [{ ...wordo, run }],
      config,
    });
    const [hog, other] = [await enter('Rook'), await enter('Wren')];
    hog.type(`w${'x'.repeat(40)}`);
    await other.press('p', 'Character set');
    for (let turn = 0; turn < 100; turn++) await new Promise(setImmediate);
    expect(steps).toBeLessThan(40);
    await hog.sees(`Step ${steps}.`);
    const before = steps;
    clock.advance(MINUTE);
    await expect.poll(() => steps).toBeGreaterThan(before);
  });

  it('is not sent a screen for each of a stream of resizes', async () => {
    const { enter } = await openTestHall({ dictionary: ['ledge'], config });
    const [hog] = [await enter('Rook'), await enter('Wren')];
    for (let resize = 0; resize < 2000; resize++) {
      hog.listener.resize(80 + (resize % 2), 24);
      await new Promise(setImmediate);
    }
    expect(hog.received.length).toBeLessThan(2_000_000);
  });
});
