import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { act } from '../../src/sysop/act.ts';
import { type Call, RoleLost } from '../../src/ui/call.ts';
import { SECOND } from '../../src/system/clock.ts';
import { add, HOME, openBoard, WORDS } from './harness.ts';

const BBS_SYSOP = { kind: 'bbs', bbs: 'door:home', userNumber: '1', handle: 'Zoe', sysop: true } as const;
const EVERYONE = { door: '', day: '' };

describe('users', () => {
  test('a new password works, and is neither shown nor logged', async () => {
    const { hall, folder, ...board } = await openBoard();
    await board.account('Bob');
    const ada = await board.sysop();
    await ada.press('ufnobody{enter}', 'No handle begins with nobody');
    await ada.press('fb{enter}p', 'This will be the password of Bob');
    await ada.press('swordfish{enter}swordfish{enter}', 'Bob has a new password');
    expect((await hall.members.logIn('Bob', 'swordfish', '192.0.2.1')).handle).toBe('Bob');

    expect(await board.actions()).toEqual(['Ada reset the password of Bob']);
    expect(readFileSync(join(folder, 'logs', 'wordhall.log'), 'utf8') + ada.received).not.toContain(
      'swordfish',
    );
  });

  test('promoting, demoting, banning and unbanning reach a call in progress', async () => {
    const board = await openBoard();
    const bob = await board.enter('Bob');
    const ada = await board.sysop();
    await ada.press('u{down}sy', 'Bob is now a sysop');
    await bob.press('s', HOME);
    await ada.press('sy', 'Bob is no longer a sysop');
    expect(await bob.sees('You are no longer a sysop')).not.toContain('the dictionary and the board');

    await ada.press('by', /Bob +banned/);
    await bob.hungUp();
    await ada.press('by', 'Bob may call again');
    expect(await board.hall.members.find('Bob')).toMatchObject({ isBanned: false, isSysop: false });
    expect(await board.actions()).toEqual(
      ['promoted', 'demoted', 'banned', 'unbanned'].map((verb) => `Ada ${verb} Bob`),
    );
  });

  test.each([
    ['y', 'their lines are deleted', ['by Cy']],
    ['n', 'Bob is banned.', ['by Cy', 'by Bob', 'by Bob']],
  ])("a ban offers to delete that account's lines, answered %s", async (key, outcome, left) => {
    const { hall, ...board } = await openBoard();
    for (const handle of ['Bob', 'Bob', 'Cy'])
      await hall.store.wall.write((await board.account(handle)).id, EVERYONE, `by ${handle}`, 0);
    const ada = await board.sysop();
    await ada.press('u{down}by', 'Delete their 2 lines');
    await ada.press(key, new RegExp(`Bob +banned(?![^]*Delete)[^]*${outcome}`));
    expect((await hall.store.wall.read(null, 9)).map(({ text }) => text)).toEqual(left);
  });

  test('an account with no line on the wall can be muted, and unmuted', async () => {
    const { hall, ...board } = await openBoard();
    const { id } = await board.account('Bob');
    const ada = await board.sysop();
    await ada.press('u{down}my', /Bob +muted/);
    expect(await hall.store.wall.refusal(id, EVERYONE, 0)).toEqual({ reason: 'muted' });
    await ada.press('m', 'Bob may write again.');
    expect(await hall.store.wall.refusal(id, EVERYONE, 0)).toBeUndefined();
  });

  test("a ban takes the name from the news bulletin's last callers", async () => {
    const { clock, folder, ...board } = await openBoard();
    const bulletin = () => readFileSync(join(folder, 'bulletins', 'news.txt'), 'utf8');
    await board.enter('Bob');
    const ada = await board.sysop();
    clock.advance(5 * SECOND);
    await expect.poll(bulletin).toContain('Bob');
    await ada.press('u{down}by', /Bob +banned/);
    clock.advance(5 * SECOND);
    await expect.poll(bulletin).not.toContain('Bob');
  });

  test('the only sysop who can call cannot step down, or be banned', async () => {
    const { hall, ...board } = await openBoard();
    await hall.members.setBanned(await board.account('Bob', true), true);
    const ada = await board.sysop();
    await ada.press('ub', 'You cannot ban yourself');
    await ada.press('sy', 'Ada is the only sysop');

    const zoe = board.call({ identity: BBS_SYSOP });
    await zoe.sees('Main menu');
    await zoe.press('suby', 'Ada is the only sysop');
    await zoe.press('{end}p', 'has no password here');

    await ada.press('{down}by', 'Bob may call again');
    await ada.press('{up}sy', 'You are no longer a sysop');
  });

  test('of two sysops who remove each other at once, one remains', async () => {
    const board = await openBoard();
    const [ada, bob] = [await board.account('Ada', true), await board.account('Bob', true)];
    const first = board.hall.members.restrict(bob, 'demote');
    const second = board.hall.members.restrict(ada, 'ban');
    await expect(second).rejects.toThrow('Ada is the only sysop');
    await first;
    expect(await board.hall.members.find('Ada')).toMatchObject({ isSysop: true, isBanned: false });
  });
});

describe('the role', () => {
  test.each([['Bob'], [undefined]])('without it there is no such key: %s', async (handle) => {
    const caller = await (await openBoard()).enter(handle);
    expect(caller.text).not.toContain('Sysop');
    await caller.press('so', 'caller online');
    expect(caller.received).not.toContain('Dictionary');
  });

  test('taken by another process, it is lost without a key, and the unsaved work is kept', async () => {
    const board = await openBoard();
    const { hall: other } = await openBoard({ folder: board.folder });
    const ada = await board.editor();
    await add(ada, 'hedge');
    const account = await board.account('Ada');

    await other.members.setSysop(account, false);
    board.clock.advance(SECOND);
    await ada.sees('You are no longer a sysop');

    await board.hall.members.setSysop(account, true);
    await ada.press('sd', '1 unsaved change from earlier');
  });

  test.each([
    ['demoted', 'setSysop', false, 'You are no longer a sysop'],
    ['banned', 'setBanned', true, 'This account is banned'],
  ] as const)(
    'a question left open is of no use once %s, even before word of it arrives',
    async (_how, method, value, text) => {
      const board = await openBoard();
      const ada = await board.editor();
      await add(ada, 'hedge');
      await ada.press('8', 'Save now');
      await board.hall.store.accounts[method]((await board.account('Ada')).id, value);
      await ada.press('s', text);
      expect(board.saved()).toEqual(WORDS);
    },
  );

  test('an action checks it for itself, whichever screen led there', async () => {
    const call = { requireSysop: () => Promise.reject(new RoleLost()) } as unknown as Call;
    let isDone = false;
    await expect(act(call, 'anything', async () => (isDone = true))).rejects.toThrow(RoleLost);
    expect(isDone).toBe(false);
  });
});
