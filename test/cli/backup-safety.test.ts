import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { addUser, command, copyOfDatabase, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { wordhall } from '../support/server.ts';

test('a dictionary that is no longer text does not replace a backup, though one with a bad line does', async () => {
  const folder = dataFolder(['wren']);
  const file = join(dataFolder(), 'board.backup');
  await addUser(folder, 'Lexi');
  await command(folder, ['backup', file]);
  const good = readFileSync(file);
  const warned = { status: 0, stderr: expect.stringContaining('holds it as dict.unreadable.txt') };

  for (const rubbish of ['\0\x01\x02', Buffer.alloc(4096), gzipSync('wren')]) {
    writeFileSync(join(folder, 'dict.txt'), rubbish);
    expect(await refusal(folder, ['backup', file])).toContain('is left as it is');
  }
  expect(readFileSync(file).equals(good)).toBe(true);
  expect(await wordhall(['backup', `${file}.new`, '--data', folder])).toMatchObject(warned);

  writeFileSync(join(folder, 'dict.txt'), '# wordhall dictionary 1\nwren\tnown\tcommon\n');
  expect(await wordhall(['backup', file, '--data', folder])).toMatchObject(warned);
});

test("a backup of an earlier release's board does not upgrade it, and restores", async () => {
  const [folder, elsewhere] = [dataFolder(), dataFolder()];
  cpSync(installed('test/fixtures/releases/1.0.0/data'), folder, { recursive: true });
  const file = join(dataFolder(), 'board.backup');
  await command(folder, ['backup', file]);
  expect(copyOfDatabase(folder)('PRAGMA user_version')).toEqual([1]);

  await command(elsewhere, ['restore', file]);
  expect(await command(elsewhere, ['scores'])).toBe(await command(folder, ['scores']));
});
