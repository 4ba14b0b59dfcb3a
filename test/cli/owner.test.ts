import { chownSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

const SOMEONE = 12345;

test.skipIf(process.getuid?.() !== 0)(
  "root gives a board's secrets to the data folder's owner, and a backup to nobody",
  async () => {
    const [board, elsewhere] = [dataFolder(['ledge']), dataFolder()];
    for (const folder of [board, elsewhere]) chownSync(folder, SOMEONE, SOMEONE);
    await (await startServer(board, ['--ssh-port', '0'])).stop();
    await command(board, ['backup', join(elsewhere, 'board.backup')]);

    expect(statSync(join(board, 'ssh_host_ed25519_key')).uid).toBe(SOMEONE);
    expect(statSync(join(board, 'sysop-password.txt')).uid).toBe(SOMEONE);
    expect(statSync(join(elsewhere, 'board.backup')).uid).toBe(0);
  },
);

test.skipIf(process.getuid?.() !== 0).each([
  ['a whole board', []],
  ['a board that has lost its database and dictionary', ['wordhall.db', 'dict.txt']],
])("a restore by root over %s leaves every file to the data folder's owner", async (_, lost) => {
  const [board, backup] = [dataFolder(['ledge']), join(dataFolder(), 'board.backup')];
  mkdirSync(join(board, 'ansi'));
  writeFileSync(join(board, 'ansi', 'welcome.ans'), 'Hello');
  await command(board, ['user', 'list']);
  await command(board, ['backup', backup]);
  for (const name of lost) rmSync(join(board, name));
  const names = () => ['.', ...readdirSync(board, { recursive: true, encoding: 'utf8' })];
  for (const name of names()) chownSync(join(board, name), SOMEONE, SOMEONE);

  await command(board, ['restore', backup]);

  expect(names()).toContainEqual(expect.stringMatching(/^replaced-.*welcome\.ans$/));
  expect(names().filter((name) => statSync(join(board, name)).uid !== SOMEONE)).toEqual([]);
});
