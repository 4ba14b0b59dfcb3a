import { describe, expect, it } from 'vitest';
import { readWall } from '../../src/club/news.ts';
import { hashPassword } from '../../src/hall/members/passwords.ts';
import { openTestHall } from '../support/hall.ts';

const dictionary = ['ledge', 'wedge'];
const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A caller who is asked for a line for the wall. */
async function atWall(options = {}) {
  const board = await openTestHall({ dictionary });
  const caller = await board.enter('Rook', options);
  await caller.press('n', 'Write');
  await caller.press('w', 'Your line.');
  const posted = async () => {
    await caller.sees('Your line is on the wall.');
    return (await readWall(board.hall, undefined, 10)).map(({ text }) => text);
  };
  return { caller, posted };
}

describe('a key that begins with ESC', () => {
  it('does not throw a line away when it is Option with Backspace or an arrow', async () => {
    const { caller, posted } = await atWall();
    caller.type('nice onex\x1b\x7f\x1bb\x1bf\x1b\x1b[D!{enter}');
    expect(await posted()).toEqual(['nice one!']);
  });

  it('is still an arrow at the welcome screen when its tail is 150 ms late', async () => {
    const caller = (await openTestHall({ dictionary })).call();
    await caller.sees('Your handle?');
    caller.type('Ro\x1b');
    await wait(150);
    await caller.press('[Aok', 'Rook');
  });

  it('is Esc when nothing follows', async () => {
    const { caller } = await atWall();
    caller.type('\x1b');
    await caller.until(() => !caller.text.includes('Your line.'));
    expect(caller.text).toContain('Write');
  });
});

describe('a paste', () => {
  const bracketed = (text: string) => `\x1b[200~${text}\x1b[201~`;

  it.each([
    ['marked by the terminal', bracketed('nice one\rwe all got lucky\r')],
    ['marked by the terminal, with a second line of one letter', bracketed('nice one\rw')],
    ['not marked', 'nice one\rwe all got lucky\r'],
    ['not marked, with CR LF and a blank line', 'nice one\r\n\r\nwow\r\n'],
  ])('of two lines, %s, posts the first and says so', async (_, paste) => {
    const { caller, posted } = await atWall();
    await caller.press(paste, 'Left out: pasted text');
    expect(await posted()).toEqual(['nice one']);
    await caller.press('w', 'Your line.');
  });

  it('presses no hotkeys at a menu', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    await caller.press(bracketed('good game\r'), 'Left out: pasted text');
    await caller.press('p', 'Character set');
  });

  it('may fill one field after another', async () => {
    const { call, hall, account } = await openTestHall({ dictionary });
    await hall.members.setPassword(await account('Rook'), 'open sesame');
    const caller = call();
    await caller.sees('Your handle?');
    await caller.press(bracketed('Rook\ropen sesame\r'), 'Main menu');
  });

  it('is not confused with a login and hotkeys that were typed ahead', async () => {
    const { call, hall, account } = await openTestHall({ dictionary });
    await hall.members.setPassword(await account('Rook'), 'open sesame');
    const caller = call();
    await caller.sees('Your handle?');
    await caller.press('Rook{enter}open sesame{enter}nw', 'Your line.');
    await caller.press('{esc}', 'Write');
    await caller.press('whello{enter}qp', 'Character set');
  });

  it('gives a game its words, and none of its signs', async () => {
    const caller = await (await openTestHall({ dictionary })).enter();
    await caller.press('wpnledge{enter}', 'Your guess?');
    await caller.press(bracketed('?zzzzz\r'), 'ZZZZZ is not in the dictionary');
  });
});

describe('a character that the board cannot show', () => {
  it('becomes its nearest plain form', async () => {
    const { caller, posted } = await atWall();
    caller.type('it’s Łukasz’s café…{enter}');
    expect(await posted()).toEqual(["it's Lukasz's café..."]);
  });

  it.each([
    ['well 😀done', 'well done'],
    ['well done😀{backspace}', 'well done'],
    ['well done👍🏽❤️{backspace}{backspace}{backspace}', 'well don'],
    ['well 字done{backspace}', 'well don'],
  ])('is left out of %s, and the caller is told', async (typed, line) => {
    const { caller, posted } = await atWall();
    await caller.press(`${typed}{enter}`, 'Left out: a character');
    expect(await posted()).toEqual([line]);
  });

  it('is told of in plain mode too', async () => {
    const { caller, posted } = await atWall({ plain: true, terminal: { rows: 200 } });
    await caller.press('ok😀', /cannot show.\n.*> ok/);
    caller.type('{backspace}{enter}');
    expect(await posted()).toEqual(['ok']);
  });

  it('stays as it is in a password', async () => {
    const { call, hall, account } = await openTestHall({ dictionary });
    await hall.store.accounts.setPasswordHash((await account('Rook')).id, await hashPassword('Łódź’s…'));
    const caller = call();
    await caller.sees('Your handle?');
    await caller.press('Rook{enter}Łódź’s…{enter}', 'Main menu');
  });
});
