import { copyFileSync, cpSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shareLock } from '../../src/store/lock.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { installed } from '../../src/system/install.ts';
import { callDoor, command, copyOfDatabase, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { needs, needsPty, run } from '../support/programs.ts';
import { BIN } from '../support/server.ts';

const COPY = 'wordhall.before-upgrade.db';
const formatOf = (folder: string) => copyOfDatabase(folder)('PRAGMA user_version')[0];

function boardOf(release: string) {
  const folder = dataFolder();
  cpSync(installed('test/fixtures/releases', release, 'data'), folder, { recursive: true });
  return folder;
}

function contentOf(folder: string) {
  const ask = copyOfDatabase(folder);
  const tables = ask(`SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name`);
  const header = ask('SELECT * FROM pragma_user_version, pragma_application_id');
  return [header, ...tables.map((table) => ask(`SELECT * FROM ${table}`))];
}

test.each(['1.0.0', '1.1.0'])(
  'waits until %s has left, and keeps the database as it was',
  async (release) => {
    const folder = boardOf(release);
    const before = contentOf(folder);
    // Every release holds this lock for as long as it has the database open.
    const leave = shareLock(join(folder, 'wordhall.lock'));
    const [caller, line] = [callDoor(folder), await refusal(folder, ['scores'])];
    expect(line).toContain('an older Wordhall');
    await caller.sees('an older Wordhall');
    expect(contentOf(folder)).toEqual(before);

    leave();
    await command(folder, ['scores']);
    expect(formatOf(folder)).toBe(MIGRATIONS.length);
    const kept = dataFolder();
    copyFileSync(join(folder, COPY), join(kept, 'wordhall.db'));
    expect(contentOf(kept)).toEqual(before);
    expect(statSync(join(folder, COPY)).mode & 0o007).toBe(0);
  },
);

test('lets in every door caller who arrives at once', async () => {
  const folder = boardOf('1.0.0');
  await Promise.all([1, 2, 3, 4].map((user) => callDoor(folder, 100 + user).sees('Main menu')));
  expect(formatOf(folder)).toBe(MIGRATIONS.length);
});

test('changes nothing without room for the copy', async (context) => {
  needs(context, 'prlimit');
  const folder = boardOf('1.1.0');
  const { stderr } = await run([
    'prlimit',
    '--fsize=50000',
    process.execPath,
    BIN,
    'scores',
    '--data',
    folder,
  ]);
  expect(stderr).toMatch(/^wordhall: .*not upgraded.*the disk is full.*\n$/);
  expect(formatOf(folder)).toBe(6);
  expect([COPY, `${COPY}.tmp`].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});

test('shows its progress on a terminal, as backup and restore do', async (context) => {
  needsPty(context);
  const [folder, file] = [boardOf('1.1.0'), join(dataFolder(), 'board.backup')];
  async function onTerminal(args: string) {
    const line = `'${process.execPath}' '${BIN}' ${args} --data '${folder}'`;
    return (await run(['script', '--quiet', '--command', line, '/dev/null'])).stdout;
  }
  expect(await onTerminal('scores')).toMatch(/^\rUpgrading the database\.\.\./);
  expect(await onTerminal('scores')).not.toContain('Upgrading');
  expect(await onTerminal(`backup '${file}'`)).toMatch(/Packing \[#+\] 100%[^]*\r +\rBacked up/);
  expect(await onTerminal(`restore '${file}'`)).toMatch(/Unpacking \[#+\] 100%[^]*\r +\rRestored/);
});
