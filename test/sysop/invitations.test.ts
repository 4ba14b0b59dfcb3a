import { describe, expect, test } from 'vitest';
import { PHONE } from '../support/hall.ts';
import { openBoard } from './harness.ts';

const address = `https://${'a-long-name.'.repeat(5)}example.org`;
const config = { board: { signUp: 'invite', address } } as const;
const codeOn = (screen: string) => /The code is (\S{14})/.exec(screen)![1];

describe('invitations', () => {
  test.each([
    ['80 columns', {}],
    ['a phone', PHONE],
  ])('are made, listed and revoked, on %s', async (_name, way) => {
    const board = await openBoard({ config });
    const { invitations } = board.hall.members;
    const ada = await board.sysop('Ada', way);
    await ada.press('i', 'No invitation is open.');
    await ada.press('n0{enter}', '1 to 100');
    const code = codeOn(await ada.press('{backspace}3{enter}', 'It lets 3 people'));
    await expect(invitations.check(code, '192.0.2.1')).resolves.toBeUndefined();

    const label = code.slice(0, 4);
    await ada.press('{esc}r', `${label}?`);
    await ada.press('y', 'The invitation is revoked.');
    await expect(invitations.check(code, '192.0.2.1')).rejects.toThrow('That code is wrong');
    expect(await board.actions()).toEqual([
      `Ada made the invitation ${label}`,
      `Ada revoked the invitation ${label}`,
    ]);
  });

  test("hand their link to a phone's share sheet", async () => {
    const shared: string[] = [];
    const page = { share: (lines: readonly string[]) => void shared.push(...lines) };
    const ada = await (await openBoard({ config })).sysop('Ada', { ...PHONE, page });
    const code = codeOn(await ada.press('in{enter}', 'It lets 1 person'));
    ada.type('s');
    await expect.poll(() => shared).toContain(`${address}/#invite=${code}`);
  });

  test('say so when the board is open to all', async () => {
    await (await (await openBoard()).sysop()).press('i', 'Anyone can sign up');
  });
});
