import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/system/clock.ts';
import { TestClock } from '../support/clock.ts';
import { DAY, openClub } from './harness.ts';

async function clubIn(timeZone: string, clock: TestClock, before?: Awaited<ReturnType<typeof openClub>>) {
  await before?.close();
  return openClub({ clock, folder: before?.folder, config: { board: { timeZone } } });
}

describe('a change of time zone', () => {
  it('to the west reopens no day and no month', async () => {
    const clock = new TestClock('2031-04-01T02:00:00Z');
    const west = await clubIn('America/Los_Angeles', clock, await clubIn('UTC', clock));
    expect(west.hall.today()).toBe('2031-04-01');
    expect(west.hall.nextMidnight()).toBe(Date.parse('2031-04-02T07:00:00Z'));
    expect((await clubIn('America/Los_Angeles', clock, west)).hall.today()).toBe('2031-04-01');
  });

  it('to the east breaks no streak with the day that it cuts short', async () => {
    const clock = new TestClock('2031-03-14T20:00:00Z');
    const before = await clubIn('UTC', clock);
    await before.play('Ann', 'wordo', 50);
    clock.step(DAY - 4 * HOUR);
    const east = await clubIn('Asia/Tokyo', clock, before);
    expect(east.hall.today()).toBe('2031-03-16');
    await east.play('Ann', 'wordo', 50);
    const ann = await east.account('Ann');
    expect(await east.hall.store.streaks.on(ann.id, 'wordo', '2031-03-16')).toEqual({ current: 2, best: 2 });
    await (await east.enter('Ann')).sees(/2.days? (streak|in a row)|[Ss]treak\D+2/);
    expect((await east.hall.store.streaks.on(ann.id, 'wordo', '2031-03-18')).current).toBe(0);
  });
});
