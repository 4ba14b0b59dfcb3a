import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type BoardFile, packBackup, readBackup } from '../../src/cli/backup-file.ts';
import { Problem } from '../../src/system/problem.ts';
import { addUser, callDoor, command, logOf, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { logIn } from '../support/lobby.ts';
import { startServer, wordhall } from '../support/server.ts';
import { beginGame, gameFolder, openWordo, scoreLine, winGame } from '../support/whole-game.ts';
import { fuzzing } from '../support/fuzz.ts';

const SYSOPS_FILES = {
  'wordhall.toml': '[board]\nname = "Night Owl"\n',
  'dictionaries/birds.txt': 'wren\nrook\n',
  'ansi/WELCOME.ANS': 'Hello',
  'goodbye.ans': 'Farewell',
  'drafts/1.draft': 'unsaved',
};

function put(folder: string, name: string, content: string | Buffer) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

const contentOf = (folder: string, name: string) => readFileSync(join(folder, name), 'latin1');
const keptFolder = (output: string) => /^What it replaced is in (.+)$/m.exec(output)![1];

/** A board with the account Lexi, and a backup of it. */
async function backedUpBoard() {
  const folder = gameFolder();
  const file = join(dataFolder(), "owl's.backup");
  await addUser(folder, 'Lexi');
  await command(folder, ['backup', file]);
  return { folder, file };
}

describe('wordhall backup', () => {
  test('takes an open board to another folder, down to the last move and the SSH key', async () => {
    const folder = gameFolder();
    for (const [name, content] of Object.entries(SYSOPS_FILES)) put(folder, name, content);
    await addUser(folder, 'Lexi');
    const caller = (await startServer(folder, ['--ssh-port', '0'])).dial();
    await logIn(caller, 'Lexi');
    await openWordo(caller);
    await beginGame(caller);
    const file = join(dataFolder(), 'board.backup');
    await command(folder, ['backup', file]);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const elsewhere = join(dataFolder(), 'new', 'home');
    expect(await command(elsewhere, ['restore', file])).toMatch(/^Restored .* UTC\.\n$/);
    for (const name of [...Object.keys(SYSOPS_FILES), 'dict.txt', 'ssh_host_ed25519_key']) {
      expect(contentOf(elsewhere, name)).toBe(contentOf(folder, name));
    }
    expect(statSync(join(elsewhere, 'ssh_host_ed25519_key')).mode & 0o777).toBe(0o600);
    expect(existsSync(join(elsewhere, 'sysop-password.txt'))).toBe(false);
    const again = (await startServer(elsewhere)).dial();
    await logIn(again, 'Lexi');
    await openWordo(again);
    await again.press('r', 'HEDGE');
    expect(await winGame(again)).toMatch(scoreLine('Lexi'));
    expect(logOf(folder)).toContain('backed up to');
    expect(logOf(elsewhere)).toContain('restored');
  });

  test('replaces an earlier backup and nothing else, and only with a board that is sound', async () => {
    const { folder, file } = await backedUpBoard();
    await addUser(folder, 'Rook');
    await command(folder, ['backup', file]);
    const good = readFileSync(file);

    expect(await refusal(folder, ['backup', join(folder, 'dict.txt')])).toContain('is not a backup');
    expect(await refusal(folder, ['backup', folder])).toContain('is not a backup');
    expect(await refusal(folder, ['backup', join(folder, 'no', 'such')])).toContain('no such file or folder');
    put(folder, 'wordhall.db', 'rubbish'.repeat(100));
    expect(await refusal(folder, ['backup', file])).toContain('the database is damaged');
    rmSync(join(folder, 'wordhall.db'));
    expect(await refusal(folder, ['backup', file])).toContain('there is no database');

    expect(readFileSync(file).equals(good)).toBe(true);
    expect(readdirSync(dirname(file))).toHaveLength(1);
    await command(folder, ['restore', file]);
    expect(await command(folder, ['user', 'list'])).toContain('Rook');
  });

  test('warns of a dictionary that cannot be read, and still makes a backup that restores', async () => {
    const { folder, file } = await backedUpBoard();
    put(folder, 'dict.txt', '# wordhall dictionary 1\nledge\tnown\tcommon\n');
    const { status, stderr } = await wordhall(['backup', file, '--data', folder]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/line 2.*dict\.unreadable\.txt\n$/)]);
    const elsewhere = dataFolder(['wren']);
    await command(elsewhere, ['restore', file]);
    expect(contentOf(elsewhere, 'dict.unreadable.txt')).toContain('nown');
    expect(await command(elsewhere, ['user', 'list'])).toContain('Lexi');
  });
});

describe('wordhall restore', () => {
  test('keeps what it replaces, with the changes that a crash left in the write-ahead log', async () => {
    const { folder, file } = await backedUpBoard();
    const server = await startServer(folder);
    await addUser(folder, 'Rook');
    await server.stop('SIGKILL');
    put(folder, 'dict.txt', 'wren\n');
    put(folder, 'drafts/2.draft', 'of an account that the backup lacks');
    put(folder, 'wordhall.toml', '# Not in the backup.\n');

    const kept = keptFolder(await command(folder, ['restore', file]));
    expect(await command(folder, ['user', 'list'])).not.toContain('Rook');
    expect(contentOf(folder, 'dict.txt')).toContain('ledge');
    expect(existsSync(join(folder, 'drafts'))).toBe(false);
    expect(existsSync(join(folder, 'wordhall.toml'))).toBe(true);
    expect(await command(kept, ['user', 'list'])).toContain('Rook');
    expect(contentOf(kept, 'dict.txt')).toBe('wren\n');
  });

  test('works over a damaged database, dictionary and wordhall.toml', async () => {
    const folder = gameFolder('[limits]\ncallers = 9');
    const file = join(dataFolder(), 'board.backup');
    await addUser(folder, 'Lexi');
    await command(folder, ['backup', file]);
    for (const name of ['wordhall.db', 'dict.txt', 'wordhall.toml'])
      put(folder, name, '\0rubbish'.repeat(100));

    const kept = keptFolder(await command(folder, ['restore', file]));
    await logIn((await startServer(folder)).dial(), 'Lexi');
    expect(contentOf(kept, 'wordhall.db')).toContain('rubbish');
  });

  test('is refused while a server or a door is open, even one that has lost its database', async () => {
    const { folder, file } = await backedUpBoard();
    const door = callDoor(folder);
    await door.sees('Main menu');
    expect(await refusal(folder, ['restore', file])).toContain('the board is open');
    await door.press('w', 'Instructions');
    door.child.kill('SIGKILL');

    const server = await startServer(folder);
    rmSync(join(folder, 'wordhall.db'));
    expect(await refusal(folder, ['restore', file])).toContain('stop the server');
    await server.stop();
    await command(folder, ['restore', file]);
    expect(await command(folder, ['user', 'list'])).toContain('Lexi');
  });

  test('keeps the board shut after being cut short, until it is run again', async () => {
    const { folder, file } = await backedUpBoard();
    mkdirSync(join(folder, 'restoring'));
    put(folder, 'restore.tmp/wordhall.db', 'staged');
    rmSync(join(folder, 'wordhall.db'));
    expect(await refusal(folder, ['serve', '--port', '0'])).toContain('a restore was cut short');
    await command(folder, ['restore', file]);
    expect(await command(folder, ['user', 'list'])).toContain('Lexi');
  });

  test('checks the file before it changes anything', async () => {
    const { folder, file } = await backedUpBoard();
    const good = readFileSync(file);
    const backup = readBackup(file);
    const [database] = backup.files;
    const changing = (name: string, change: Partial<BoardFile>) =>
      packBackup({
        ...backup,
        files: backup.files.map((one) => (one.name === name ? { ...one, ...change } : one)),
      });
    const newer = Buffer.from(database.content);
    newer.writeUInt32BE(99, 60);
    const cases: [string | Buffer, string][] = [
      ['', 'is not a Wordhall backup'],
      [database.content, 'is not a Wordhall backup'],
      ['wordhall backup 2\nanything', 'is from a newer Wordhall'],
      [good.subarray(0, -1), 'is damaged or cut short'],
      [changing('dict.txt', { name: '../dict.txt' }), 'is damaged'],
      [changing('dict.txt', { name: 'ansi/../../dict.txt' }), 'is damaged'],
      [changing('dict.txt', { content: Buffer.from('\0\x01\x02binary') }), 'the new dict.txt'],
      [changing('wordhall.db', { content: Buffer.alloc(0) }), 'holds no database'],
      [
        changing('wordhall.db', { content: database.content.subarray(0, 8192) }),
        'in the backup, the database is damaged',
      ],
      [changing('wordhall.db', { content: newer }), 'in the backup, the database is from a newer'],
    ];

    await addUser(folder, 'Rook');
    put(folder, 'dict.lock', '');
    const state = () => [
      readdirSync(folder),
      contentOf(folder, 'wordhall.db'),
      contentOf(folder, 'dict.txt'),
    ];
    const before = state();
    for (const [content, cause] of cases) {
      writeFileSync(file, content);
      expect(await refusal(folder, ['restore', file])).toContain(cause);
    }
    expect(await refusal(folder, ['restore', `${file}.absent`])).toContain('no such file');
    expect(state()).toEqual(before);
  });

  test('never misreads a backup with a byte changed', () => {
    const file = join(dataFolder(), 'board.backup');
    const files = [{ name: 'dict.txt', mode: 0o644, content: Buffer.from('ledge\nwedge\n') }];
    const backup = { made: '2026-03-01T12:00:00.000Z', files };
    const packed = packBackup(backup);
    const property = fc.property(fc.nat(packed.length - 1), fc.nat(255), (at, byte) => {
      writeFileSync(file, Buffer.from(packed).fill(byte, at, at + 1));
      try {
        expect(readBackup(file)).toEqual(backup);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    });
    fc.assert(property, fuzzing(300));
  });
});
