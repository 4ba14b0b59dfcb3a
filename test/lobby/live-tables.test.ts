import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/system/clock.ts';
import { nameFault } from '../../src/hall/members/names.ts';
import { GAMES, openGames, waitFor } from '../engine/games.ts';
import { copyOfDatabase } from '../support/board.ts';
import type { TestClock } from '../support/clock.ts';
import type { Emulator } from '../support/emulator.ts';
import { PHONE } from '../support/hall.ts';

const config = { limits: { idleSeconds: 1e7 } };
const MOVES_OF = (seat: number) => `SELECT move ->> '$.word' FROM moves WHERE seat = ${seat} ORDER BY number`;

/** Rook, and Wren from another process, in a game of Lettrix. */
async function lettrixTable({ withAmiga = false } = {}) {
  const one = await openGames({ config });
  const { clock, folder } = one;
  const other = await openGames({ config, clock, folder, seed: 'other' });
  const [rook, wren] = [await one.enter('Rook'), await other.enter('Wren')];
  await rook.press('ml', 'Waiting for another');
  if (withAmiga) await rook.press('as', '2. Amiga (strong)');
  await wren.press('m', /Lettrix \d\/16/);
  expect(await wren.press('1', 'Waiting for the host')).not.toContain('Seat an Amiga');
  await waitFor(rook, /\d\. Wren/, [clock]);
  rook.type('s');
  for (const caller of [rook, wren]) await waitFor(caller, 'Try word', [clock]);
  return { ...one, rook, wren };
}

async function toSummary(clock: TestClock, callers: readonly Emulator[], title: string | RegExp) {
  clock.advance(3 * MINUTE);
  for (const caller of callers) await waitFor(caller, /You win|Time!/, [clock]);
  clock.advance(SECOND);
  for (const caller of callers) await caller.press('{esc}', title);
}

describe('the Amiga at a live table', () => {
  it.each(GAMES)('is offered to a lone caller in $name, and plays at its own pace', async ({ id, key }) => {
    const { enter, clock, folder } = await openGames({ config });
    const rook = await enter('Rook');
    await rook.press(`m${key}`, 'A seats the Amiga');
    await rook.press('s', 'the Amiga will play you');
    await rook.press('f', /^(?![^]*Invite)[^]*Amiga \(fair\)/);
    expect(nameFault('Amiga (fair)')).toBeDefined();
    if (id === 'wordo') rook.type('gleam{enter}');
    const firstMove = () => copyOfDatabase(folder)('SELECT at FROM moves WHERE seat = 1')[0];
    await expect.poll(() => (clock.advance(2 * SECOND), firstMove())).toBeGreaterThan(2 * SECOND);
  });

  it('makes each move once, with two processes at the table', async () => {
    const { rook, wren, clock, folder } = await lettrixTable({ withAmiga: true });
    const words = () => copyOfDatabase(folder)(MOVES_OF(1));
    // Its longest think is under nine seconds, so it has played every word that it knows.
    clock.advance(MINUTE);
    for (const caller of [rook, wren]) await caller.sees(/Amiga\D+6/);
    expect(words().toSorted()).toEqual(['guest', 'love', 'regal', 'rest']);
  });

  it('is counted apart in the record, even after a forfeit', async () => {
    const { enter, folder } = await openGames({ config });
    const rook = await enter('Rook');
    await rook.press('mlaeaeafus', 'Try word');
    await rook.press('{esc}f9', /No table is open|Game over|Time!/);
    const ask = copyOfDatabase(folder);
    expect(ask('SELECT name FROM seats ORDER BY seat')).toEqual(['Rook', 'Amiga (easy)', 'Amiga 2 (easy)']);
    expect(ask('SELECT mode, won FROM results')).toEqual(['amiga', 0]);
    await (await enter('Rook')).press('r', /Live +- +Live +- .*\n.*vs Amiga +- +vs Amiga +1 +0 +0/);
  });

  it.each([
    ['80 columns', {}],
    ['40 columns', PHONE],
  ])('fills a room that shows every seat in %s', async (_, options) => {
    const rook = await (await openGames()).enter('Rook', options);
    const room = await rook.press(`ml${'as'.repeat(14)}`, 'Amiga 14');
    expect(room.match(/Amiga( \d+)? \(strong\)/g)).toHaveLength(14);
    await rook.press('as', '3:00');
  });
});

it('tells a browser that comes back to a table which never began that it has closed', async () => {
  const caller = (await openGames()).call({ identity: { kind: 'guest' }, resume: ['M', 'R'] });
  await caller.sees('That table has closed.');
});

it('keeps a waiting room, and an invitation to it, through a reload', async () => {
  const { enter, call, account, clock } = await openGames({ config });
  const [rook, wren] = [await enter('Rook'), await enter('Wren')];
  await rook.press('mlas', '2. Amiga (strong)');
  await rook.press('i{enter}', 'Wren will see your invitation');
  await Promise.all([rook.hangUp(), wren.hangUp()]);
  clock.advance(5 * SECOND);
  const again = call({
    identity: { kind: 'account', accountId: (await account('Rook')).id },
    resume: ['M', 'R'],
  });
  await again.sees(/1\. Rook, the host[^]*2\. Amiga \(strong\)/);
  await (await enter('Wren')).sees('Rook invites you');
});

describe('after a live game', () => {
  it('come the unique words, and a rematch with the same players and a running total', async () => {
    const { rook, wren, clock, enter } = await lettrixTable();
    await rook.press('love{enter}regal{enter}guest{enter}', 'GUEST scores');
    await wren.press('love{enter}rest{enter}guar{enter}', 'GUAR scores');
    await toSummary(clock, [rook, wren], 'Lettrix, after 1 game');
    expect(rook.text).toMatch(/Rook +4 +1 +4[^]*Wren +2 +0 +2[^]*You +Wren[^]*GUEST +GUAR/);
    expect(rook.text).not.toContain('LOVE');

    await wren.press('r', /rematch[^]*Wren, the host[^]*Waiting for Rook/);
    await waitFor(rook, 'Wren wants a rematch.', [clock]);
    await (await enter('Lark')).press('m', 'No table is open');
    await rook.press('r', 'Try word');
    await waitFor(wren, 'Try word', [clock]);
    await rook.press('regal{enter}guest{enter}', 'GUEST scores');
    await toSummary(clock, [rook, wren], 'Lettrix, after 2 games');
    expect(wren.text).toMatch(/Rook +4 +2 +8/);
    await rook.press('qqr', /Wren +2 +0 +0/);
  });

  it('a lone caller has a rematch with the Amiga at once, in plain mode too', async () => {
    const { enter, clock } = await openGames({ config });
    const rook = await enter('Rook', { plain: true });
    await rook.press('mlseguar{enter}', 'GUAR scores');
    await toSummary(clock, [rook], /Rook: 1 this game; \d wins? and 1 point in all\./);
    await rook.sees('You: GUAR.');
    await rook.press('r', /in all\.[^]*Word>/);
    await rook.press('guar{enter}', /in all\.[^]*GUAR scores/);
    clock.advance(3 * MINUTE);
    await rook.sees(/GUAR scores[^]*Time!/);
    clock.advance(SECOND);
    await rook.press('{esc}', /Rook: 1 this game; \d wins? and 2 points in all\./);
    await rook.press('qqr', /2 games and \d won[^]*Lettrix\. vs Amiga: 2 games, \d won, best 1\./);
  });

  it('a rematch waits on the main menu of a player who has left', async () => {
    const { rook, wren, clock } = await lettrixTable();
    await rook.press('regal{enter}guest{enter}', 'GUEST scores');
    await toSummary(clock, [rook, wren], 'after 1 game');
    await rook.press('qq', 'Main menu');
    await wren.press('r', 'Waiting for Rook');
    await waitFor(rook, 'Wren invites you', [clock]);
    await rook.press('m1', 'Try word');
    await toSummary(clock, [rook], 'after 2 games');
    expect(rook.text).toMatch(/Rook +0 +1 +4/);
  });

  it('the room stops waiting for a player who turns the rematch down', async () => {
    const { rook, wren, clock } = await lettrixTable();
    await toSummary(clock, [rook, wren], 'after 1 game');
    await wren.press('r', 'Waiting for Rook');
    await waitFor(rook, 'Wren wants a rematch.', [clock]);
    expect(await rook.press('qq', 'Main menu')).not.toContain('invites');
    await waitFor(wren, 'Rook declined the rematch.', [clock]);
  });

  it('a reload comes back to the summary, with its rematch key', async () => {
    const { rook, wren, clock, call, account } = await lettrixTable();
    await toSummary(clock, [rook, wren], 'after 1 game');
    await rook.hangUp();
    const again = call({
      identity: { kind: 'account', accountId: (await account('Rook')).id },
      resume: ['M', 'S'],
    });
    await again.sees('after 1 game');
    await again.press('r', 'Waiting for Wren');
  });

  it('a rematch waits for the next call of a player who has hung up', async () => {
    const { rook, wren, clock, enter } = await lettrixTable();
    await rook.press('regal{enter}guest{enter}', 'GUEST scores');
    await toSummary(clock, [rook, wren], 'after 1 game');
    await rook.hangUp();
    await wren.press('r', 'Waiting for Rook');
    const again = await enter('Rook');
    await again.sees('Wren invites you');
    await again.press('m1', 'Try word');
    await toSummary(clock, [again], 'after 2 games');
    expect(again.text).toMatch(/Rook +0 +1 +4/);
  });

  it('a merge of two of its players keeps the result of the account that stays', async () => {
    const { rook, wren, clock, hall, folder } = await lettrixTable();
    await wren.press('guest{enter}', 'GUEST scores');
    clock.advance(3 * MINUTE);
    for (const caller of [rook, wren]) await waitFor(caller, /You win|Time!/, [clock]);
    const { members } = hall;
    const dropped = await members.remove(await members.find('Rook'), await members.find('Wren'));
    expect(dropped).toEqual([{ what: 'repeated result', count: 1 }]);
    expect(copyOfDatabase(folder)('SELECT score FROM results WHERE account_id NOT NULL')).toEqual([2]);
  });

  it('the board can be sent on, but not to those who played it', async () => {
    const { rook, wren, clock, enter } = await lettrixTable();
    await toSummary(clock, [rook, wren], 'after 1 game');
    await rook.press('qqcs{enter}e', 'Sent.');
    await wren.press('qqc', 'None is waiting');
    await (await enter('Lark')).press('c', 'Rook, 3 days left');
  });
});
