// What mouse reports mean, whether a terminal or the browser's page sent them.
import { describe, expect, it } from 'vitest';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { openTestHall, PHONE } from '../support/hall.ts';

const MOUSE = { via: 'web' } as const;
const press = ({ x, y }) => `\x1b[<0;${x + 1};${y + 1}M`;
const release = ({ x, y }) => `\x1b[<0;${x + 1};${y + 1}m`;
const click = (spot) => press(spot) + release(spot);

async function enter(way) {
  const board = await openTestHall({ dictionary: WORDO_WORDS });
  const caller = await board.enter('Ann', way);
  await caller.pause();
  return { ...board, caller };
}

async function inDailyWordo(way) {
  const entered = await enter(way);
  await entered.caller.press('dw', 'Your guess?');
  await entered.caller.pause();
  return entered;
}

describe.each([
  ['wide', MOUSE],
  ['narrow', PHONE],
])('a tap on a %s screen', (_, way) => {
  it('acts only when it lifts where it landed', async () => {
    const { caller } = await enter(way);
    const [help, who] = [caller.find('Help'), caller.find('Who is online')];
    caller.type(press(help) + release(who) + press(help) + release({ x: -1, y: -1 }) + press(help));
    await caller.press('p', 'Character set');
  });

  it('is dropped if the screen changes under it', async () => {
    const { caller } = await enter(way);
    await caller.press('p', 'Character set');
    await caller.pause();
    const back = caller.find('Back');
    await caller.press(`${press(back)}q?`, 'Every screen');
    await caller.pause();
    await caller.press(`${release(back)}qo`, 'Ann (you)');
  });

  it('does not carry on into the next screen, wherever its second half lands', async () => {
    const { caller, clock } = await enter(way);
    await caller.press('d', 'Days in a row');
    const wordo = caller.find('W  Wordo');
    await caller.press('q', 'Main menu');
    await caller.pause();
    await caller.press(click(caller.find('Daily puzzles')), 'Days in a row');
    clock.advance(300);
    await caller.press(`${click(wordo)}q`, 'Main menu');
  });

  it('just past Suspend does not give the game up', async () => {
    const { caller } = await inDailyWordo(way);
    await caller.press('{esc}', 'Suspend');
    await caller.pause();
    const start = caller.lines[23].indexOf('Suspend');
    for (let x = start + 'Suspend'.length; caller.lines[23][x] === ' '; x++) caller.type(click({ x, y: 23 }));
    await caller.press('{esc}', 'Your guess?');
    await caller.press('zz', /guess\? +ZZ/);
  });

  it("on Wordo's list spends no turn until it is repeated", async () => {
    const { caller } = await inDailyWordo(way);
    const word = caller.find('BOBOB');
    expect(await caller.press(click(word), /guess\? +BOBOB/)).toMatch(/Turn 1\b/);
    await caller.press(click(word), /Turn 2\b/);
  });

  it('on the ! of a refusal suggests the word', async () => {
    const { caller } = await inDailyWordo(way);
    await caller.press('qqqqq{enter}', 'Press !');
    await caller.press(click(caller.find('!')), 'QQQQQ is with the');
  });
});

describe('a finger', () => {
  it('reaches a menu item from half a row above it to half a row below', async () => {
    const { caller } = await enter(PHONE);
    const { x, y } = caller.find('Who is online');
    for (const [row, wanted] of [
      [y - 1, 'No scores yet'],
      [y - 0.5, 'Ann (you)'],
      [y + 1, 'Ann (you)'],
      [y + 1.5, 'Every screen'],
    ] as const) {
      await caller.pause();
      await caller.press(click({ x, y: row }), wanted);
      await caller.press('q', 'Main menu');
    }
  });

  it("is offered plain mode's menu and hints, or only a question's answers", async () => {
    let offers = [];
    const { caller } = await enter({ ...PHONE, page: { offerKeys: (keys) => (offers = keys) } });
    await caller.press('p2', 'Plain mode - yes');
    expect(offers).toContainEqual({ text: '2: Plain mode - yes', key: '2' });
    expect(offers).toContainEqual({ text: 'Esc: Back', key: 'escape' });
    await caller.press('c', 'present password');
    expect(offers.map(({ key }) => key)).toEqual(['enter', 'escape']);
  });
});
