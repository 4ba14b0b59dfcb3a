import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/system/clock.ts';
import { type HallOptions, openTestHall, PHONE } from '../support/hall.ts';
import { enterAsGuest, logIn, signUp } from '../support/lobby.ts';

const PASSWORD_TWICE = 'open sesame{enter}open sesame{enter}';
const BBS_CALLER = { kind: 'bbs', bbs: 'door:owl', userNumber: '7', handle: 'Zoe', sysop: false } as const;

async function openPrivateBoard({ board, limits }: HallOptions['config'] = {}) {
  const config = {
    board: { signUp: 'invite', guests: false, ...board },
    limits: { loginSeconds: 1e7, ...limits },
  } as const;
  const opened = await openTestHall({ dictionary: ['ledge'], config });
  return { ...opened, members: opened.hall.members, invitations: opened.hall.members.invitations };
}

describe('signing up by invitation', () => {
  it.each([
    ['full screens', {}],
    ['a phone', PHONE],
    ['plain mode', { plain: true }],
  ])('asks for the code after the Y, and neither shows nor logs it, on %s', async (_name, way) => {
    const { call, invitations, hall } = await openPrivateBoard();
    const { code } = await invitations.create(1);
    const caller = call(way);
    await caller.press('Rook{enter}y', 'Your invitation code?');
    await caller.press('aaaa-aaaa-aaaa{enter}', 'That code is wrong');
    await caller.press(`${code}{enter}${PASSWORD_TWICE}`, 'Good to see you, Rook.');
    expect(caller.received + JSON.stringify(await hall.log.recent(9))).not.toContain(code.slice(5));
  });

  it('takes a code in capitals, without its dashes, or in its link', async () => {
    const { invitations } = await openPrivateBoard({ board: { address: 'https://bbs.example.org/club/' } });
    const { code, link } = await invitations.create(1);
    expect(link).toBe(`https://bbs.example.org/club/#invite=${code}`);
    for (const typed of [` ${code.toUpperCase()} `, code.replaceAll('-', ''), link!])
      await expect(invitations.check(typed, '192.0.2.1')).resolves.toBeUndefined();
    for (const typed of ['', '-', code.slice(0, 4), `${code}a`])
      await expect(invitations.check(typed, '192.0.2.1')).rejects.toThrow('That code is wrong');
  });

  it.each(['telnet://bbs.example.org', 'bbs.example.org:2323', 'https://['])(
    'has no link for %s',
    async (address) => {
      const { invitations } = await openPrivateBoard({ board: { address } });
      expect((await invitations.create(1)).link).toBeUndefined();
    },
  );

  it('asks a caller who came by a link for no code, unless that one has ended', async () => {
    const { call, invitations } = await openPrivateBoard();
    const { code } = await invitations.create(1);
    const first = call({ ...PHONE, invitation: code });
    await first.sees('You have an invitation.');
    await signUp(first, 'Rook');
    await call({ invitation: code }).press('Wren{enter}y', /Your invitation code\?[^]*used up/);
  });

  it('lets in no more people than a code is for, though they finish together', async () => {
    const { members, invitations } = await openPrivateBoard();
    const { code } = await invitations.create(2);
    const tries = await Promise.allSettled(
      ['Rook', 'Wren', 'Lark'].map((handle) => members.signUp(handle, 'secret1', '192.0.2.1', code)),
    );
    expect(tries.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
    expect(await invitations.list()).toEqual([]);
  });

  it('spends nothing on a sign-up that fails or is given up', async () => {
    const { call, members, invitations } = await openPrivateBoard();
    const { code } = await invitations.create(1);
    await members.add('Rook', 'secret1');
    await expect(members.signUp('rook', 'secret2', '192.0.2.1', code)).rejects.toThrow('is taken');
    const caller = call();
    await caller.press(`Wren{enter}y${code}{enter}`, 'Choose a password');
    await caller.hangUp();
    expect(await invitations.list()).toMatchObject([{ usesLeft: 1 }]);
  });

  it('stops a caller whose code is revoked while they choose a password', async () => {
    const { call, members, invitations } = await openPrivateBoard();
    const { code } = await invitations.create(1);
    const caller = call();
    await caller.press(`Wren{enter}y${code}{enter}`, 'Choose a password');
    await invitations.revoke((await invitations.list())[0]);
    await caller.press(PASSWORD_TWICE, 'That code is wrong');
    expect(await members.find('Wren')).toBeUndefined();
  });

  it('ends after seven days', async () => {
    const { clock, members, invitations } = await openPrivateBoard();
    const { code } = await invitations.create(2);
    clock.advance(7 * 24 * HOUR - MINUTE);
    await members.signUp('Rook', 'secret1', '192.0.2.1', code);
    clock.advance(MINUTE);
    await expect(members.signUp('Wren', 'secret1', '192.0.2.1', code)).rejects.toThrow('expired');
    expect(await invitations.list()).toEqual([]);
  });

  it('throttles wrong codes by address, also those tried at once or sent as links', async () => {
    const { call, clock, invitations } = await openPrivateBoard({ limits: { failedLogins: 2 } });
    const { code } = await invitations.create(1);
    await call({ invitation: 'wrong' }).press('Rook{enter}y', 'That code is wrong');
    const tries = await Promise.allSettled(['wrong', code].map((one) => invitations.check(one, '192.0.2.1')));
    expect(tries.map((one) => one.reason.message.slice(0, 20))).toEqual([
      'That code is wrong, ',
      'Too many wrong codes',
    ]);
    await expect(invitations.check(code, '192.0.2.2')).resolves.toBeUndefined();
    clock.advance(15 * MINUTE);
    await expect(invitations.check(code, '192.0.2.1')).resolves.toBeUndefined();
  });

  it('is asked of a guest who wants an account, where there are guests', async () => {
    const caller = (await openPrivateBoard({ board: { guests: true } })).call();
    await enterAsGuest(caller);
    await caller.press('aRook{enter}y', 'Your invitation code?');
  });

  it("is not asked of a BBS's caller, or of a member", async () => {
    const { call, members } = await openPrivateBoard();
    await call({ via: 'door', identity: BBS_CALLER }).sees('Good to see you, Zoe.');
    await members.add('Rook', 'open sesame');
    await logIn(call(), 'Rook');
  });
});

describe('a board without guests', () => {
  it.each(['{enter}', 'guest{enter}', 'G.uest{enter}'])(
    'stays at the welcome screen after %s',
    async (keys) => {
      const caller = (await openPrivateBoard()).call();
      expect(await caller.sees('This board is for members.')).not.toContain('as a guest');
      await caller.press(keys, 'This board has no guests.');
      await caller.press('Rook{enter}', 'Sign up?');
    },
  );

  it('gives the welcome screen to a caller who arrives as a guest, even for one game', async () => {
    const { call, hall } = await openPrivateBoard();
    await call({ identity: { kind: 'guest' }, game: 'wordo' }).sees('This board has no guests.');
    expect(await hall.online.visitors()).toEqual([]);
  });

  it('does not take a caller whose account has just been deleted for a guest', async () => {
    const { call } = await openPrivateBoard();
    await call({ identity: { kind: 'account', accountId: 99 } }).sees('Your handle?');
  });

  it('lets anyone sign up, unless that takes an invitation too', async () => {
    await signUp((await openPrivateBoard({ board: { signUp: 'open' } })).call(), 'Rook');
  });
});
