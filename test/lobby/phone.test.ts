import { describe, expect, it } from 'vitest';
import { DOORS } from '../../src/cli/doors.ts';
import { twist } from '../../doors/twist/door.ts';
import { TWO_RACKS } from '../doors/twist/harness.ts';
import { openTestHall, PHONE, type WiredCaller } from '../support/hall.ts';

const dictionary = TWO_RACKS;
const isPointing = (caller: WiredCaller) => caller.terminal.modes.mouseTrackingMode !== 'none';

async function tap(caller: WiredCaller, place: string, wanted: string | RegExp) {
  caller.tap(place);
  return caller.sees(wanted);
}

describe('a phone', () => {
  it('signs up, with the right keyboard at each step', async () => {
    const caller = (await openTestHall({ dictionary })).call(PHONE);
    await caller.sees('Your handle?');
    expect(caller.typing).toBe('text');
    await caller.press('Rook{enter}', 'Sign up?');
    expect(caller.typing).toBe('none');
    await tap(caller, 'Yes', 'Choose a password');
    expect(caller.typing).toBe('password');
    await caller.press('open sesame{enter}open sesame{enter}', 'Main menu');
    expect(caller.typing).toBe('none');
  });

  it('is told in whole words why its call ends', async () => {
    const { enter, hall } = await openTestHall({ dictionary });
    const caller = await enter('Ann', PHONE);
    await hall.members.remove(await hall.members.find('Ann'));
    await caller.sees(/deleted this *\naccount\./);
  });

  it('goes through the lobby by taps alone', async () => {
    const caller = await (await openTestHall({ dictionary })).enter('Ann', PHONE);
    for (const [item, wanted] of [
      ['High scores', 'No scores yet'],
      ['Who is online', 'Ann (you)'],
      ['Preferences', 'auto (40)'],
      ['Help', 'Every screen'],
    ] as const) {
      await tap(caller, item, wanted);
      await tap(caller, 'Back', 'Main menu');
    }
    await tap(caller, 'Daily puzzles', 'Calendar');
    await tap(caller, 'Calendar', '2031-03-14, today');
    await tap(caller, ' 11 ', '2031-03-11');
    await tap(caller, ' 25 ', '2031-03-14, today');
    await tap(caller, ' - ', 'February 2031');
    await tap(caller, 'Back', 'Day tables');
    await tap(caller, 'Back', 'Main menu');
    await tap(caller, 'Goodbye', 'Thanks for calling');
  });

  it('is told that a screen of the sysop needs 80 columns, and can go back', async () => {
    const caller = await (await openTestHall({ dictionary })).enter('Ann', { ...PHONE, sysop: true });
    await caller.press('sl{enter}', /Your window is 40x24[^]*80x24/);
    await caller.press('{esc}', /^┌/m);
  });

  it('keeps no trace of a wide screen that was shown anyway, and is told again of the next', async () => {
    const caller = await (await openTestHall({ dictionary })).enter('Ann', { ...PHONE, sysop: true });
    const log = await caller.press('sl', 'Lost');
    await caller.press('{enter}', 'Your window is 40x24');
    await caller.press('x', /^(?![^]*Your window)[^]*──/);
    caller.type('{esc}');
    await expect.poll(() => caller.text).toBe(log);
    await caller.press('{enter}', 'Your window is 40x24');
  });
});

describe('the preferences', () => {
  it('give 40 columns in a wide window, on later calls too', async () => {
    const { enter } = await openTestHall({ dictionary });
    const first = await enter('Ann');
    await first.press('p5', /^│ 5 +Screen width +40/m);
    const second = await enter('Ann');
    expect(Math.max(...second.lines.map((line) => line.length))).toBe(39);
  });

  it('never leave a phone at 80 columns, which its page does not have', async () => {
    const { enter } = await openTestHall({ dictionary });
    const caller = await enter('Ann', PHONE);
    await tap(caller, 'Preferences', 'auto (40)');
    await tap(caller, 'Screen width', /Screen width +40/);
    await tap(caller, 'Screen width', 'auto (40)');
    await (await enter('Ann')).press('p55', /Screen width +80/);
    await tap(await enter('Ann', PHONE), 'Preferences', 'auto (40)');
  });

  it('switch the mouse on for a terminal, and it is off in plain mode and after the call', async () => {
    const { enter, close } = await openTestHall({ dictionary });
    const caller = await enter('Ann');
    expect(isPointing(caller)).toBe(false);
    const { x, y } = caller.find('Goodbye');
    await caller.press(`\x1b[<0;${x + 1};${y + 1}Mp6`, /Mouse and touch +yes/);
    await tap(caller, 'Plain mode', 'Plain mode - yes');
    expect(isPointing(caller)).toBe(false);
    await caller.press('2', /Plain mode +no/);
    expect(isPointing(caller)).toBe(true);
    await close();
    await caller.hungUp();
    expect(isPointing(caller)).toBe(false);
  });

  it('leave the mouse off for a terminal that only comes by the web port', async () => {
    const { enter } = await openTestHall({ dictionary });
    const caller = await enter('Ann', { via: 'web', charset: 'utf8', isBrowser: false });
    expect(isPointing(caller)).toBe(false);
    await caller.press('p', /Mouse and touch +no/);
  });
});

describe('the help', () => {
  it('tells a phone of taps on its first page', async () => {
    const caller = await (await openTestHall({ dictionary })).enter('Ann', PHONE);
    expect(await tap(caller, 'Help', 'Page 1 of')).toMatch(/\btap\b/);
  });

  it('offers A only to a guest', async () => {
    const { enter, call } = await openTestHall({ dictionary });
    expect(await (await enter()).press('?', 'Every screen')).toContain('press A');
    const identity = { kind: 'bbs', bbs: 'OWL', userNumber: '1', handle: 'Ann', sysop: false } as const;
    expect(await call({ via: 'door', identity }).press('?', 'Every screen')).not.toContain('press A');
  });
});

describe('the calendar', () => {
  it.each([
    [1, {}],
    [3, {}],
    [1, PHONE],
    [3, PHONE],
  ])('shows %d more games beside its legend', async (count, options) => {
    const more = [...'XYZ']
      .slice(0, count)
      .map((hotkey) => ({ ...twist, id: hotkey, hotkey, name: `Game ${hotkey}` }));
    const caller = await (
      await openTestHall({ dictionary, doors: [...DOORS, ...more] })
    ).enter('Ann', options);
    const screen = await caller.press('dc', 'Daily calendar');
    for (const name of ['Wordo', 'Text Twist', ...more.map((game) => game.name)])
      expect(screen).toContain(name);
    expect(screen).toMatch(count === 1 ? /W +finished[^]*w +under way/ : /2 +games finished/);
  });
});
