import { describe, expect, it } from 'vitest';
import { lettrix } from '../../doors/lettrix/door.ts';
import { BOARD, GAME } from '../doors/lettrix/harness.ts';
import { MINUTE, SECOND } from '../../src/system/clock.ts';
import { openGames, waitFor } from '../engine/games.ts';
import { beginSolo } from '../support/matches.ts';

// What the random games of one-verdict.test.ts do not reach: Wordo's words, a sysop's changes, and odd endings.

const typed = (words: string) => words.replace(/(\w+) ?/g, '$1{enter}');

async function openClub() {
  const board = await openGames({ config: { limits: { idleSeconds: 1e8 } } });

  /** One call: types, waits for a screen, hangs up, and returns that screen. */
  async function visit(handle: string, keys: string, wanted: string | RegExp) {
    const caller = await board.enter(handle);
    const screen = await caller.press(keys, wanted);
    await caller.hangUp();
    return screen;
  }

  const giveUpAfter = (handle: string, keys: string, words: string) =>
    visit(handle, `${keys}${typed(words)}{esc}g9`, 'Game over');

  /** The first player sends a Lettrix board to everyone, and the others play it. */
  async function challenge(hands: Record<string, string>) {
    const [[sender, own], ...takers] = Object.entries(hands);
    await giveUpAfter(sender, `lm${BOARD}{enter}`, own);
    await visit(sender, 'cs{enter}e', 'Sent.');
    for (const [taker, words] of takers) await giveUpAfter(taker, 'c1p', words);
  }

  async function remove(handle: string, heir?: string) {
    await board.hall.members.remove(await board.account(handle), heir && (await board.account(heir)));
  }

  return { ...board, visit, giveUpAfter, challenge, remove };
}

describe('second place is never called a win', () => {
  it('in a daily Wordo', async () => {
    const { visit } = await openClub();
    await visit('Ann', `dw${typed('zuzuz ledge')}`, 'Result');
    expect(await visit('Bob', `dw${typed('zuzuz wedge ledge')}`, 'Result')).toContain('You beat the Amiga!');
    expect(await visit('Bob', 'rg', /Date.*Result/)).toMatch(/2nd +\d+ +daily +found it in 3/);
  });

  it('in a daily Lettrix', async () => {
    const { visit } = await openClub();
    await visit('Ann', `dl${typed('guar love regal rest guest')}`, 'with 6 points');
    expect(await visit('Bob', `dl${typed('love regal rest guest')}`, 'with 6 points')).not.toContain('win');
  });
});

describe('"Your games" calls nothing a draw that was not one', () => {
  it('when the sysop has taken a daily off its table', async () => {
    const { visit, hall } = await openClub();
    await visit('Ann', `dw${typed('zuzuz ledge')}`, 'Result');
    const { rows } = await hall.store.scores.ofDay('wordo', hall.today(), 0, 1);
    await hall.store.scores.remove(rows[0].id);
    expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/Wordo +removed/);
  });

  it('when two share the win of a live Wordo', async () => {
    const { visit, enter } = await openClub();
    const [ann, bob] = [await enter('Ann'), await enter('Bob')];
    await ann.press('mw', 'Waiting for another');
    await bob.press(`m1${typed('ledge')}`, 'That is in');
    await ann.pause();
    await ann.press(typed('gleam'), 'Turn 1 of');
    await bob.sees('Turn 1 of');
    ann.type(typed('ledge'));
    await bob.press(typed('gleam'), 'You share the win.');
    expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/Wordo +won +5 +live +shared win/);
  });

  it('when the only rival has forfeited, and nothing was scored', async () => {
    const { visit, enter, clock } = await openClub();
    const [ann, bob] = [await enter('Ann'), await enter('Bob')];
    await ann.press('ml', 'Waiting for another');
    await bob.press('m1', 'Waiting for the host');
    await ann.press('s', '3:00');
    await bob.press('{esc}f9', 'Multiplayer');
    clock.advance(3 * MINUTE);
    await ann.sees('nobody wins');
    expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/Lettrix +no score/);
  });
});

it('a challenge in which nobody scored is won by nobody, whatever the tie-break', async () => {
  const { visit, giveUpAfter, account, hall } = await openClub();
  await account('Bob');
  await beginSolo(hall, lettrix, await account('Ann'), GAME);
  await giveUpAfter('Ann', 'lr', '');
  await visit('Ann', 'cs{enter}o{enter}', 'Sent.');
  await giveUpAfter('Bob', 'c1p', 'guar');
  expect(await visit('Bob', 'ca', /Sent.*State/)).toContain('no score');
});

describe('when a try at a challenge goes', () => {
  it('with its account, those behind it move up', async () => {
    const { visit, challenge, remove } = await openClub();
    await challenge({ Ann: 'love', Bob: 'regal guest', Cyd: 'regal' });
    await remove('Bob');
    expect(await visit('Ann', 'ca', /Sent.*State/)).toContain('2nd of 2');
    expect(await visit('Cyd', 'r', 'Head to head')).toMatch(/Challenge +1 +1 +2/);
  });

  it('in a merge, those behind it move up', async () => {
    const { visit, challenge, remove } = await openClub();
    await challenge({ Ann: 'regal', Cyd: 'love', Bob: 'regal guest' });
    await remove('Bob', 'Cyd');
    expect(await visit('Ann', 'ca', /Sent.*State/)).toContain('you won');
    expect(await visit('Cyd', 'ca{enter}', 'Lettrix challenge')).toMatch(/1 +Ann +2[^]*2 +Cyd +1/);
  });

  it.each([
    ['deleted', undefined],
    ['merged with them', 'Ann'],
  ])('a sender has no result against a lone rival who is %s', async (_, heir) => {
    const { visit, challenge, remove } = await openClub();
    await challenge({ Ann: 'regal', Bob: 'love' });
    await remove('Bob', heir);
    expect(await visit('Ann', 'r', 'Head to head')).toContain('1 game and 0 won');
    expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/sent +2 +challenge/);
  });
});

it('a board that two merged accounts have both played counts once, in the record and in the list', async () => {
  const { visit, giveUpAfter, remove } = await openClub();
  await giveUpAfter('Ann', `lm${BOARD}{enter}`, 'love');
  await giveUpAfter('Bob', `lm${BOARD}{enter}`, 'regal');
  await remove('Bob', 'Ann');
  expect(await visit('Ann', 'r', 'Head to head')).toContain('1 game and');
  expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/2 +practice[^]*1 +solo/);
});

it('a board that waits for a caller cannot be sent to them again, by anyone', async () => {
  const { visit, giveUpAfter, account, hall } = await openClub();
  await account('Abe');
  for (const handle of ['Bob', 'Cyd']) {
    await beginSolo(hall, lettrix, await account(handle), GAME);
    await giveUpAfter(handle, 'lr', 'love');
  }
  await visit('Bob', 'cs{enter}o{enter}', 'Sent. Abe');
  expect(await visit('Cyd', 'cs{enter}o{enter}', /Sent\.|already/)).toContain('Abe has already had');
});

it('a player who forfeits a race of three is last, and the rematch does not wait for them', async () => {
  const { visit, enter, clock } = await openClub();
  const [ann, bob, cyd] = [await enter('Ann'), await enter('Bob'), await enter('Cyd')];
  await ann.press('mt', 'Waiting for another');
  for (const other of [bob, cyd]) await other.press('m1', 'Waiting for the host');
  await ann.press(`s${typed('planet')}`, 'PLANET scores');
  await bob.press(typed('ant'), 'ANT scores');
  await ann.press('{esc}f9q', 'Main menu');
  clock.advance(3 * MINUTE);
  for (const other of [bob, cyd]) await waitFor(other, 'Time!', [clock]);
  clock.advance(SECOND);
  await bob.press('{enter}nr', 'Waiting for Cyd.');
  await ann.sees('Bob invites you');
  await cyd.press('{enter}nr', 'The most points win');
  expect(await visit('Ann', 'r', 'Head to head')).toMatch(/1 game and 0 won[^]*Bob +0 +1 +0[^]*Cyd +0 +1 +0/);
  expect(await visit('Ann', 'rg', /Date.*Result/)).toMatch(/resigned +0 +live/);
});
