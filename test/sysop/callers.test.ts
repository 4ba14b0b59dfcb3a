import { expect, test } from 'vitest';
import { result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';
import { openBoard } from './harness.ts';

test('a disconnect of a caller who has left says so, and logs nothing', async () => {
  const board = await openBoard();
  const ada = await board.sysop();
  const bob = await board.enter('Bob');
  await ada.press('o', 'Bob');
  await ada.press('{down}d', 'Disconnect Bob');
  await bob.hangUp();
  await ada.press('y', 'Bob has already left.');
  expect(await board.actions()).toEqual([]);
});

test('the sysop sees whose an alias is, and a caller does not', async () => {
  const board = await openBoard();
  const { id } = await board.account('Bob');
  await board.hall.store.results.add(result({ accountId: id, name: 'Zed (alias)' }));
  const ada = await board.sysop();
  await ada.press('h', /Zed \(alias\) +60 +by Bob/);
  await ada.press('r', "Remove Bob's 60");
  expect(await (await board.enter('Cy')).press('h', 'Zed (alias)')).not.toContain('Bob');
});

test('a password that another process resets works at once for an owner who had locked themselves out', async () => {
  const { hall, folder, account } = await openBoard({ config: { limits: { failedLogins: 2 } } });
  const bob = await account('Bob');
  const logIn = (password: string) => hall.members.logIn('Bob', password, '192.0.2.1');
  for (const refusal of ['Wrong', 'Wrong', 'Too many']) await expect(logIn('guess')).rejects.toThrow(refusal);
  await (await openTestHall({ folder })).hall.members.setPassword(bob, 'open sesame');
  await expect(logIn('open sesame')).resolves.toMatchObject({ handle: 'Bob' });
});
