import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { addUser, callDoor, command, copyOfDatabase, doorCommand, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { run } from '../support/programs.ts';

const release = (version: string, name: string) => installed('test/fixtures/releases', version, name);

async function boardWith(handle: string) {
  const folder = dataFolder(['wren']);
  await addUser(folder, handle);
  return folder;
}

function copyOf(path: string) {
  const copy = join(dataFolder(), 'copy');
  cpSync(path, copy, { recursive: true });
  return copy;
}

describe('a folder that has had a board', () => {
  test.each([
    ['deleted', rmSync],
    ['emptied', truncateSync],
  ])('starts no new one when its database is %s, and can be restored', async (_, lose) => {
    const folder = await boardWith('Lexi');
    const file = join(dataFolder(), 'board.backup');
    await command(folder, ['backup', file]);
    lose(join(folder, 'wordhall.db'));

    const advice = /has had a board.*wordhall restore FILE.*wordhall\.lock to start afresh/;
    await callDoor(folder).sees('has had a board');
    expect(await refusal(folder, ['serve', '--port', '0'])).toMatch(advice);
    expect(await refusal(folder, ['backup', `${file}.new`])).toMatch(advice);
    expect(JSON.parse((await run([...doorCommand(folder), '--check'])).stdout).problem).toMatch(advice);

    await command(folder, ['restore', file]);
    expect(await command(folder, ['user', 'list'])).toContain('Lexi');
  });

  test('keeps the write-ahead log of a lost database, and starts afresh as it says', async () => {
    const folder = await boardWith('Lexi');
    truncateSync(join(folder, 'wordhall.db'));
    writeFileSync(join(folder, 'wordhall.db-wal'), 'the last moves');
    const advice = await refusal(folder, ['user', 'list']);
    expect(readFileSync(join(folder, 'wordhall.db-wal'), 'utf8')).toBe('the last moves');

    rmSync(/delete (\S+) to start afresh/.exec(advice)![1]);
    await addUser(folder, 'Rook');
    expect(await command(folder, ['user', 'list'])).not.toContain('Lexi');
  });
});

describe('a backup', () => {
  async function expectRefusal(folder: string, file: string, cause = 'is a backup of another board') {
    const before = readFileSync(file);
    expect(await refusal(folder, ['backup', file])).toContain(cause);
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toHaveLength(1);
  }

  test('does not replace that of another board, even one with no accounts', async () => {
    const file = join(dataFolder(), 'board.backup');
    const empty = dataFolder(['wren']);
    await command(empty, ['backup', file]);
    await expectRefusal(await boardWith('Lexi'), file);
    await addUser(empty, 'Rook');
    await command(empty, ['backup', file]);
    await expectRefusal(await boardWith('Rook'), file);
  });

  test('does not replace one too damaged to tell whose it is', async () => {
    const file = copyOf(release('1.1.0', 'board.backup'));
    truncateSync(file, 500);
    await expectRefusal(await boardWith('Lexi'), file, 'is damaged or cut short');
  });

  test.each(['1.0.0', '1.1.0'])('made by %s is replaced by its own board only', async (version) => {
    const [folder, file] = [copyOf(release(version, 'data')), copyOf(release(version, 'board.backup'))];
    await expectRefusal(await boardWith('Rook'), file);
    await command(folder, ['backup', file]);
    await addUser(folder, 'Finch');
    await command(folder, ['backup', file]);

    // A second upgrade of the same board gives it another id.
    const elsewhere = dataFolder();
    await command(elsewhere, ['restore', release(version, 'board.backup')]);
    const [id, otherId] = [folder, elsewhere].map((one) => copyOfDatabase(one)('SELECT id FROM board'));
    expect(id).not.toEqual(otherId);
    await command(elsewhere, ['backup', file]);
  });
});
