import { describe, expect, it } from 'vitest';
import { hashPassword } from '../../src/hall/members/passwords.ts';
import { openTestHall } from '../support/hall.ts';
import { logIn } from '../support/lobby.ts';

const dictionary = ['ledge'];

describe('a password that some terminal could not send', () => {
  it.each([
    ['teapot🐢42', 'utf8'],
    ['it’s me again', 'utf8'],
    ['café noir', 'cp437'],
  ] as const)('is refused when it is set: %s in %s', async (password, charset) => {
    const caller = (await openTestHall({ dictionary })).call({ charset, terminal: { charset } });
    await caller.press('Rook{enter}y', 'Choose a password');
    await caller.press(`${password}{enter}`, 'outside ASCII');
    await caller.press('teapot 42~{enter}teapot 42~{enter}', 'Good to see you, Rook.');
  });

  it('can be mended with one Backspace for an emoji', async () => {
    const { call } = await openTestHall({ dictionary });
    const caller = call();
    await caller.press('Rook{enter}y', 'Choose a password');
    await caller.press('teapot🐢{backspace}{enter}teapot{enter}', 'Good to see you, Rook.');
  });

  // 1.1.0 left a terminal's emoji out of the password that it stored.
  it.each([
    ['café noir', 'café noir'],
    ['teapot🐢42', 'teapot42'],
  ])('still works if it was set before: %s', async (typed, stored) => {
    const { hall, handler, account, call } = await openTestHall({ dictionary });
    await hall.store.accounts.setPasswordHash((await account('Rook')).id, await hashPassword(stored));
    await logIn(call(), 'Rook', typed);
    expect(await handler.logIn('Rook', typed, '192.0.2.1')).toMatchObject({ ok: true });
    expect(await handler.logIn('Rook', `${typed}é`, '192.0.2.1')).toMatchObject({ ok: false });
  });

  it('still works by SSH if the command line stored its emoji', async () => {
    const { hall, handler, account } = await openTestHall({ dictionary });
    await hall.store.accounts.setPasswordHash((await account('Rook')).id, await hashPassword('teapot🐢42'));
    expect(await handler.logIn('Rook', 'teapot🐢42', '192.0.2.1')).toMatchObject({ ok: true });
  });
});
