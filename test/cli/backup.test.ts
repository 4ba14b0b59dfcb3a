import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { unpackBackup } from '../../src/cli/backup-file.ts';
import { Snapshot } from '../../src/store/backup.ts';
import { databaseFile, openStore, openStoreInThread } from '../../src/store/store.ts';
import { Problem } from '../../src/system/problem.ts';
import { addUser, callDoor, command, copyOfDatabase, logOf, refusal, result } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { logIn } from '../support/lobby.ts';
import { PATIENCE_MS } from '../support/patience.ts';
import { run } from '../support/programs.ts';
import { BIN, startServer, wordhall } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import { beginGame, gameFolder, openWordo, scoreLine, winGame } from '../support/whole-game.ts';
import { fuzzing } from '../support/fuzz.ts';

const SYSOPS_FILES = {
  'wordhall.toml': '[board]\nname = "Night Owl"\n',
  'dictionaries/birds.txt': 'wren\nrook\n',
  'dictionaries/expert.txt': 'ledge\n',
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

type File = { name: string; mode: number; content: Buffer; bytes?: number };
const FIRST_LINE = Buffer.from('wordhall backup 1\n');
const framed = (body: Buffer) => Buffer.concat([FIRST_LINE, gzipSync(body)]);

/** A backup as docs/formats.md describes it, made without the product's code. */
function packed(files: File[]) {
  const listed = files.map(({ name, mode, content, bytes = content.length }) => ({ name, mode, bytes }));
  const listing = `${JSON.stringify({ made: '2026-03-01T12:00:00.000Z', files: listed })}\n`;
  return framed(Buffer.concat([Buffer.from(listing), ...files.map(({ content }) => content)]));
}

function filesIn(backup: Buffer): File[] {
  const body = gunzipSync(backup.subarray(FIRST_LINE.length));
  let offset = body.indexOf('\n') + 1;
  return JSON.parse(body.toString('utf8', 0, offset)).files.map(({ name, mode, bytes }) => ({
    name,
    mode,
    content: body.subarray(offset, (offset += bytes)),
  }));
}

/** A board with the account Lexi, and a backup of it. */
async function backedUpBoard() {
  const folder = await usedBoard(gameFolder(), 'Lexi');
  const file = join(dataFolder(), "owl's.backup");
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
    for (const name of [
      ...Object.keys(SYSOPS_FILES),
      'dict.txt',
      'ssh_host_ed25519_key',
      'ssh_host_ecdsa_key',
    ]) {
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
    put(folder, 'wordhall.db', '');
    expect(await refusal(folder, ['backup', file])).toContain('there is no database');
    rmSync(join(folder, 'wordhall.db'));
    expect(await refusal(folder, ['backup', file])).toContain('there is no database');

    expect(readFileSync(file).equals(good)).toBe(true);
    expect(readdirSync(dirname(file))).toHaveLength(1);
    await command(folder, ['restore', file]);
    expect(await command(folder, ['user', 'list'])).toContain('Rook');
  });

  test('holds the database of one moment, though it is written to while it is read', async () => {
    const folder = dataFolder();
    const store = await openStore(folder);
    onTestFinished(() => store.close());
    const add = () =>
      Promise.all(Array.from({ length: 300 }, () => store.results.add(result({ share: 'x'.repeat(4000) }))));
    await add();
    const snapshot = new Snapshot(databaseFile(folder));
    const copy = dataFolder();
    await Promise.all([
      snapshot.copyTo(databaseFile(copy), () => undefined),
      store.scores.removeAll('wordo'),
      add(),
    ]);
    snapshot.close();
    const ask = copyOfDatabase(copy);
    expect(ask('PRAGMA integrity_check')).toEqual(['ok']);
    expect(ask('SELECT count(*), sum(listed) FROM results')).toEqual([300, 300]);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('leaves no copy behind after %s', async (signal) => {
    const { folder, file } = await backedUpBoard();
    const good = readFileSync(file);
    // A file of holes takes no room, and far longer to compress than this test waits.
    put(folder, 'ansi/huge.ans', '');
    truncateSync(join(folder, 'ansi/huge.ans'), 2 ** 34);
    const temp = dataFolder();
    const env = { ...process.env, TMPDIR: temp };
    const child = spawn(process.execPath, [BIN, 'backup', file, '--data', folder], { env });
    onTestFinished(() => void child.kill('SIGKILL'));
    await vi.waitFor(() => expect(readdirSync(dirname(file))).toHaveLength(3), PATIENCE_MS);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);

    expect(readdirSync(temp)).toEqual([]);
    expect(readFileSync(file).equals(good)).toBe(true);
    rmSync(join(folder, 'ansi/huge.ans'));
    // A killed process can clear nothing away, so the next backup does.
    if (signal === 'SIGKILL') await command(folder, ['backup', file]);
    expect(readdirSync(dirname(file))).toHaveLength(1);
  });

  test.each(
    [
      ['has a bad line', 'ledge\tnown\tcommon\n', 'line 2'],
      [
        'has one far down',
        `${'# A comment.\n'.repeat(30_000)}wren\tnoun\tcommon\nledge\tnown\tcommon\n`,
        'line 30003',
      ],
      ['has been emptied', '', 'no words'],
    ].map(([kind, lines, cause]) => ({ kind, lines, cause })),
  )('warns of a dictionary that $kind, and still makes a backup that restores', async ({ lines, cause }) => {
    const { folder, file } = await backedUpBoard();
    rmSync(file);
    put(folder, 'dict.txt', `# wordhall dictionary 1\n${lines}`);
    const { status, stderr } = await wordhall(['backup', file, '--data', folder]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(`${cause}.*dict.unreadable.txt\n$`)]);
    const elsewhere = dataFolder(['wren']);
    await command(elsewhere, ['restore', file]);
    expect(contentOf(elsewhere, 'dict.unreadable.txt')).toBe(contentOf(folder, 'dict.txt'));
    expect(await command(elsewhere, ['user', 'list'])).toContain('Lexi');
  });

  test.each([
    ['emptied', truncateSync],
    ['deleted', rmSync],
  ])('does not replace a backup with one whose dictionary has been %s', async (_, lose) => {
    const { folder, file } = await backedUpBoard();
    const good = readFileSync(file);
    lose(join(folder, 'dict.txt'));
    const { status, stderr } = await wordhall(['backup', file, '--data', folder]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('is left as it is')]);
    expect(readFileSync(file).equals(good)).toBe(true);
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

  test('ends every browser login and invitation, since some have been revoked since the backup', async () => {
    const { folder, file } = await backedUpBoard();
    async function withStore(use) {
      const store = await openStoreInThread(folder);
      return use(store).finally(() => store.close());
    }
    await withStore(({ loginTokens }) => loginTokens.add('stolen', 2, 0, 10));
    await command(folder, ['user', 'invite']);
    await command(folder, ['backup', file]);
    await command(folder, ['user', 'ban', 'Lexi']);
    await command(folder, ['restore', file]);
    expect(await withStore(({ loginTokens }) => loginTokens.accountOf('stolen', 0))).toBeUndefined();
    expect(await withStore(({ signUpCodes }) => signUpCodes.open(0))).toEqual([]);
  });

  test('works over a damaged database, dictionary and wordhall.toml', async () => {
    const folder = gameFolder('[limits]\ncallers = 9');
    const file = join(dataFolder(), 'board.backup');
    await usedBoard(folder, 'Lexi');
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
    const files = filesIn(good);
    const [database] = files;
    const changing = (name: string, change: Partial<File>) =>
      packed(files.map((one) => (one.name === name ? { ...one, ...change } : one)));
    const newer = Buffer.from(database.content);
    newer.writeUInt32BE(99, 60);
    const cases: [string | Buffer, string][] = [
      ['', 'is not a Wordhall backup'],
      [database.content, 'is not a Wordhall backup'],
      ['wordhall backup 2\nanything', 'is from a newer Wordhall'],
      [good.subarray(0, -1), 'is damaged or cut short'],
      [changing('dict.txt', { name: '../dict.txt' }), 'is damaged'],
      [changing('dict.txt', { name: 'ansi/../../dict.txt' }), 'is damaged'],
      [changing('dict.txt', { name: 'wordhall.db' }), 'is damaged'],
      [changing('dict.txt', { bytes: 5 }), 'is damaged'],
      [changing('dict.txt', { bytes: 2 ** 20 }), 'is damaged'],
      [changing('dict.txt', { bytes: 2 ** 30 }), 'dict.txt is over the limit of 256 MB'],
      [changing('wordhall.db', { bytes: 2 ** 52 }), 'MB, and the disk has'],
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

  test('refuses a backup that inflates without end, having read only its start', async () => {
    const { folder, file } = await backedUpBoard();
    // Gzip streams can be joined, and these 4 MB inflate to 4 GB.
    const zeros = Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(2 ** 24))));
    for (const start of [FIRST_LINE, readFileSync(file)]) {
      writeFileSync(file, Buffer.concat([start, zeros]));
      const probe = 'data:text/javascript,process.on("exit",()=>console.log(process.memoryUsage().rss))';
      const { stdout, stderr } = await run([
        process.execPath,
        '--import',
        probe,
        BIN,
        'restore',
        file,
        '--data',
        folder,
      ]);
      expect(stderr).toBe(`wordhall: ${file} is damaged or cut short\n`);
      expect(Number(stdout) / 2 ** 20).toBeLessThan(200);
    }
  });

  test.each([
    ['empty', ''],
    ['binary', '\0\x01\x02'],
  ])('sets a dictionary that is %s aside, and restores the rest', async (_kind, content) => {
    const { file } = await backedUpBoard();
    const [database, dictionary] = filesIn(readFileSync(file));
    writeFileSync(file, packed([database, { ...dictionary, content: Buffer.from(content) }]));
    const elsewhere = dataFolder(['wren']);
    const { status, stderr } = await wordhall(['restore', file, '--data', elsewhere]);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/in the backup, dict\.txt.*unreadable\.txt\n$/),
    ]);
    expect(contentOf(elsewhere, 'dict.txt')).toContain('wren');
    expect(contentOf(elsewhere, 'dict.unreadable.txt')).toBe(content);
    expect(await command(elsewhere, ['user', 'list'])).toContain('Lexi');
  });

  test('never misreads a backup with a byte changed', async () => {
    const file = join(dataFolder(), 'board.backup');
    const files = [{ name: 'dict.txt', mode: 0o644, content: Buffer.from('ledge\nwedge\n') }];
    const good = packed(files);
    async function read() {
      const found: File[] = [];
      await unpackBackup(
        file,
        async ({ name, mode, content }) => {
          found.push({ name, mode, content: await buffer(content as AsyncIterable<Buffer>) });
        },
        () => undefined,
      );
      return found;
    }
    const property = fc.asyncProperty(fc.nat(good.length - 1), fc.nat(255), async (at, byte) => {
      writeFileSync(file, Buffer.from(good).fill(byte, at, at + 1));
      await read().then(
        (found) => expect(found).toEqual(files),
        (error) => expect(error).toBeInstanceOf(Problem),
      );
    });
    await fc.assert(property, fuzzing(300));
    writeFileSync(file, good);
    expect(await read()).toEqual(files);
  });
});
