import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { nameFault } from '../../src/hall/members/names.ts';
import { hashPassword, matchesHash } from '../../src/hall/members/passwords.ts';
import { openTestHall } from '../support/hall.ts';

const dictionary = ['ledge'];

describe('names', () => {
  it.each(['Rook', 'Dr. Who', "O'Neil", 'r2-d2'])('may be %j', (name) => {
    expect(nameFault(name)).toBeUndefined();
  });

  it.each([
    'SYSOP',
    'The Sys0p',
    's.y.s.o.p',
    'Guest 12',
    'Rook guest',
    'Rook (guest)',
    'The Amiga!',
    'the_am1ga',
    'The Arniga',
    'Rook@bbs',
    'Rоok',
    '\x1b[2J',
    '=1+1',
    '-cmd',
    'x',
    'a very long handle indeed',
  ])('may not be %j', (name) => {
    expect(nameFault(name)).toEqual(expect.any(String));
  });
});

describe('passwords', () => {
  it('are salted, and match only themselves', async () => {
    const hash = await hashPassword('open sesame');
    expect(hash).not.toBe(await hashPassword('open sesame'));
    expect([await matchesHash('open sesame', hash), await matchesHash('Open sesame', hash)]).toEqual([
      true,
      false,
    ]);
  });
});

describe('accounts', () => {
  it('have one handle whatever its case or separators, also when two sign up at once', async () => {
    const { members } = (await openTestHall({ dictionary })).hall;
    const tries = await Promise.allSettled(
      ['Red Rook', 'RED_ROOK'].map((name) => members.add(name, 'secret1')),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await members.find('redrook')).toMatchObject({ isSysop: false });
  });

  it('throttle failed logins by address and account together, for a quarter of an hour', async () => {
    const { hall, clock } = await openTestHall({ dictionary, config: { limits: { failedLogins: 2 } } });
    const { members } = hall;
    await members.add('Rook', 'secret1');
    await members.add('Wren', 'secret2');
    const tries = await Promise.allSettled([1, 2, 3].map(() => members.logIn('rook', 'wrong', '192.0.2.1')));
    expect(tries.map((one) => one.reason.message.slice(0, 8))).toEqual(['Wrong pa', 'Wrong pa', 'Too many']);

    await expect(members.logIn('Rook', 'secret1', '192.0.2.1')).rejects.toThrow('Try again in 15 minutes');
    await expect(members.logIn('Rook', 'secret1', '192.0.2.2')).resolves.toMatchObject({ handle: 'Rook' });
    await expect(members.logIn('Wren', 'secret2', '192.0.2.1')).resolves.toMatchObject({ handle: 'Wren' });
    clock.advance(15 * MINUTE);
    await expect(members.logIn('Rook', 'secret1', '192.0.2.1')).resolves.toMatchObject({ handle: 'Rook' });
  });

  it('let several right passwords in at once from one address', async () => {
    const { members } = (await openTestHall({ dictionary, config: { limits: { failedLogins: 1 } } })).hall;
    await members.add('Rook', 'secret1');
    const accounts = await Promise.all([1, 2, 3].map(() => members.logIn('Rook', 'secret1', '192.0.2.1')));
    expect(accounts.map(({ handle }) => handle)).toEqual(['Rook', 'Rook', 'Rook']);
  });

  it('let one address queue only so many logins, whatever its connections do', async () => {
    const { members } = (await openTestHall({ dictionary, config: { limits: { perAddress: 2 } } })).hall;
    await members.add('Rook', 'secret1');
    const tries = await Promise.allSettled(
      [1, 1, 1, 2].map((host) => members.logIn('Rook', 'secret1', `192.0.2.${host}`)),
    );
    expect(tries.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
    await expect(members.logIn('Rook', 'secret1', '192.0.2.1')).resolves.toMatchObject({ handle: 'Rook' });
  });

  it('stop a login that is under way when the account is banned', async () => {
    const { members } = (await openTestHall({ dictionary })).hall;
    const rook = await members.add('Rook', 'secret1');
    const refused = expect(members.logIn('Rook', 'secret1', '192.0.2.1')).rejects.toThrow('banned');
    await members.setBanned(rook, true);
    await refused;
  });

  it('lose their other calls when the password changes', async () => {
    const { hall, enter, account } = await openTestHall({ dictionary });
    const [own, stolen] = [await enter('Rook'), await enter('Rook')];
    await hall.members.setPassword(await account('Rook'), 'secret2', hall.online.linesHere()[0].id);
    await stolen.sees('Your password has been changed.');
    await own.press('o', 'Rook');
  });

  it('begin only so many games in an hour', async () => {
    const limits = { gamesPerHour: 1, idleSeconds: 1e6 };
    const { enter, clock } = await openTestHall({ dictionary: ['painter'], config: { limits } });
    const rook = await enter('Rook');
    await rook.press('tp{esc}sp9', 'Too many new games. Try again in 60 minutes.');
    clock.advance(60 * MINUTE);
    await rook.press('p9', '*******');
  });

  it("refuse someone else's handle as an alias", async () => {
    const { hall, account } = await openTestHall({ dictionary });
    const [rook] = [await account('Rook'), await account('Wren')];
    expect(await hall.members.aliasFault('w.REN', rook)).toBe("That is someone's handle.");
    expect(await hall.members.aliasFault('Magpie', rook)).toBeUndefined();
  });
});
