import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/system/clock.ts';
import { shownName } from '../../src/hall/members/names.ts';
import { databaseFile } from '../../src/store/store.ts';
import { result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';

async function openBoard() {
  const board = await openTestHall({ dictionary: ['ledge'] });
  async function from(handle: string, { bbs = 'owl', userNumber = '7', via = 'door' } = {}) {
    const identity = { kind: 'bbs', bbs, userNumber, handle, sysop: false } as const;
    const caller = board.call({ via: via as 'door', identity });
    await caller.sees('Main menu');
    return caller;
  }
  const handles = async () => (await board.hall.store.accounts.list(0, 9)).rows.map(({ handle }) => handle);
  return { ...board, from, handles };
}

describe("a BBS's caller", () => {
  it('is one person in any capitals, but not with other separators', async () => {
    const { from, handles } = await openBoard();
    await from('Lexi');
    await (await from('LEXI')).sees('Good to see you, Lexi.');
    await from('Le-xi');
    expect(await handles()).toEqual(['Lexi', 'Le-xi']);
  });

  it('keeps both accounts where an earlier release made one for each spelling', async () => {
    const { from, folder, handles } = await openBoard();
    new DatabaseSync(databaseFile(folder))
      .exec(`INSERT INTO accounts (bbs, user_number, handle, handle_key, created_at)
      VALUES ('owl', '7', 'Lexi', 'lexi', 0), ('owl', '7', 'LEXI', 'lexi', 0)`);
    await (await from('LEXI')).sees('Good to see you, LEXI.');
    await (await from('lexi')).sees('Good to see you, Lexi.');
    expect(await handles()).toEqual(['Lexi', 'LEXI']);
  });

  it('is shown with the BBS, also on old scores, only once someone else has the handle', async () => {
    const { from, hall } = await openBoard();
    const lexi = await from('Lexi');
    await hall.store.results.add(result({ accountId: 1, name: 'Lexi@owl' }));
    expect(await lexi.press('h', /1 +Lexi/)).not.toContain('@');
    const namesake = await from('lexi', { bbs: 'rook' });
    await namesake.sees('Good to see you, lexi@rook.');
    await namesake.press('h', /1 +Lexi@owl/);
  });

  it.each(['Sysop', 'Guest 3', 'The Amiga!', 'Ada (alias)', 'Ada@rook', 'A\x01da', 'x'.repeat(28)])(
    'cannot pass for someone else as %j',
    (handle) => expect(shownName({ handle, bbs: 'owl', hasNamesake: false })).toMatch(/@owl$/),
  );

  it("ends their own earlier door call, and nobody else's call", async () => {
    const { from, clock, hall } = await openBoard();
    const earlier = await from('Lexi');
    await from('Pip', { userNumber: '8' });
    await from('Lexi', { via: 'rlogin' });
    clock.advance(SECOND);
    await from('Lexi');
    await earlier.sees('You have opened the door on another line.');
    await earlier.ended;
    const online = (await hall.online.visitors()).map(({ name, via }) => `${name} ${via}`);
    expect(online).toEqual(['Pip door', 'Lexi rlogin', 'Lexi door']);
  });
});
