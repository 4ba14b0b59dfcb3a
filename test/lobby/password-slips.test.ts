import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/system/clock.ts';
import { fuzzing } from '../support/fuzz.ts';
import { openTestHall } from '../support/hall.ts';

const PASSWORD = 'nightowl42';
/** What would be left of it if its first letter were taken for an answer. */
const TAIL = PASSWORD.slice(1);

async function boardWithRook(limits = {}) {
  const board = await openTestHall({ dictionary: ['ledge'], config: { limits } });
  await board.hall.members.add('Rook', PASSWORD);
  return board;
}

describe.each([
  ['full screens', {}],
  ['a phone', { via: 'web', terminal: { columns: 40 } }],
  ['plain mode', { plain: true }],
])('a password stays hidden, on %s,', (_name, way) => {
  it('when it is typed again after a wrong one', async () => {
    const caller = (await boardWithRook()).call(way);
    await caller.press('Rook{enter}mistyped{enter}', /Wrong password\. The sysop can reset[^]*it\./);
    expect(caller.typing).toBe('password');
    await caller.press(`${PASSWORD}{enter}`, 'Good to see you, Rook.');
    expect(caller.received).not.toContain(TAIL);
  });

  it('when it follows a mistyped handle', async () => {
    const caller = (await boardWithRook()).call(way);
    await caller.press(`Rok{enter}${PASSWORD}{enter}`, 'No password is needed');
    await caller.press(`${PASSWORD}{enter}{esc}Rook{enter}`, 'Password for Rook');
    expect(caller.received).not.toContain(TAIL);
  });

  it('when it follows a handle that nobody may have', async () => {
    const caller = (await boardWithRook()).call(way);
    await caller.press(`sysopp{enter}${PASSWORD}`, '*'.repeat(PASSWORD.length));
    await caller.press('{enter}{enter}Rook{enter}', 'Password for Rook');
    expect(caller.received).not.toContain(TAIL);
  });
});

describe('logging in', () => {
  it.each([
    ['a doubled Enter', '{enter}{enter}'],
    ['Tab, as a password manager types it', '{tab}'],
  ])('takes the password after %s', async (_name, between) => {
    const caller = (await boardWithRook({ failedLogins: 1 })).call();
    await caller.press(`Rook${between}${PASSWORD}{enter}`, 'Good to see you, Rook.');
  });

  it('stays at the masked prompt once the address is throttled', async () => {
    const caller = (await boardWithRook({ failedLogins: 1 })).call();
    await caller.press(`Rook{enter}mistyped{enter}${PASSWORD}{enter}`, 'Too many failed logins.');
    await caller.press(PASSWORD, '*'.repeat(PASSWORD.length));
  });

  it('lets a client that cannot send Esc back out with an empty line', async () => {
    const caller = (await boardWithRook()).call({ plain: true, terminal: { echoesLocally: true } });
    await caller.press('Rook\nmistyped\n', 'Wrong password.');
    await caller.press('\nWren\n', 'Wren is new here');
    await caller.press('no\nLark\n', 'Lark is new here');
  });

  it('asks again for the present password, whose letters would work the menus', async () => {
    const caller = (await boardWithRook()).call();
    await caller.press(`Rook{enter}${PASSWORD}{enter}pcmistyped{enter}`, 'Wrong password.');
    await caller.press(`${PASSWORD}{enter}`, 'Choose a password');
  });
});

describe('signing up', () => {
  it('takes a Y, and not Enter', async () => {
    const caller = (await boardWithRook()).call();
    await caller.press('Wren{enter}{enter}{esc}Lark{enter}', 'Lark is new here');
    await caller.press('{enter}yabc', /Choose a password[^]*[^*]\*{3}[^*]/);
  });

  it('is declined by an N that nothing follows', async () => {
    const { call, clock } = await boardWithRook();
    const caller = call();
    await caller.press('Wren{enter}', 'Sign up?');
    caller.type('n');
    await expect.poll(() => (clock.advance(SECOND), caller.text)).toContain('Your handle?');
  });

  it('refuses a password that is the handle, since handles are public', async () => {
    const { call, hall } = await boardWithRook();
    await call().press('Hunter22{enter}yhunter22{enter}hunter22{enter}', 'cannot be the handle');
    expect(await hall.members.find('Hunter22')).toBeUndefined();
  });

  it('shows no part of any password that is typed twice after a mistyped handle', async () => {
    const { call } = await boardWithRook();
    const passwords = fc.stringMatching(/^[nNqz!7][nyNY!. ]{0,4}ZQZ$/);
    await fc.assert(
      fc.asyncProperty(passwords, fc.constantFrom('Rok', 'Rook\\'), async (password, handle) => {
        const caller = call({ plain: true });
        const line = `${password}{enter}`;
        await caller.press(`${handle}{enter}${line}${line}{esc}Rook{enter}`, 'Password for Rook');
        expect(caller.received).not.toContain('ZQZ');
        await caller.hangUp();
      }),
      { ...fuzzing(25), endOnFailure: true },
    );
  });
});
