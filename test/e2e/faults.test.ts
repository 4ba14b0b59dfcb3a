import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { callDoor, command, copyOfDatabase, doorCommand, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { enterAsGuest, logIn } from '../support/lobby.ts';
import { PATIENCE_MS } from '../support/patience.ts';
import { needs, run } from '../support/programs.ts';
import { BIN, startServer } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import { beginGame, gameFolder, openWordo, scoreLine, winGame } from '../support/whole-game.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

async function lexiAtWordo(server: Server) {
  const lexi = server.dial();
  await logIn(lexi, 'Lexi');
  await openWordo(lexi);
  return lexi;
}

/** An open board on which Lexi has made one guess. */
async function gameUnderWay() {
  const folder = await usedBoard(gameFolder(), 'Lexi');
  const server = await startServer(folder);
  const lexi = await lexiAtWordo(server);
  await beginGame(lexi);
  return { folder, server, lexi };
}

async function expectGameToGoOn(folder: string) {
  const lexi = await lexiAtWordo(await startServer(folder));
  await lexi.press('r', 'HEDGE');
  expect(await winGame(lexi)).toMatch(scoreLine('Lexi'));
}

describe('SIGTERM', () => {
  test('tells every caller, and leaves their games in one whole file', async () => {
    const { folder, server, lexi } = await gameUnderWay();
    const [guest, newcomer] = [server.dial(), server.dial()];
    await enterAsGuest(guest);
    await newcomer.sees('Your handle?');

    expect(await server.stop('SIGTERM')).toBe(0);
    for (const caller of [lexi, guest, newcomer]) await caller.sees('The board is closing');
    expect(readdirSync(folder)).not.toContain('wordhall.db-wal');
    await expectGameToGoOn(folder);
  });

  test('does not wait for another program that has locked the database', async () => {
    const { folder, server, lexi } = await gameUnderWay();
    const other = new DatabaseSync(join(folder, 'wordhall.db'), { timeout: PATIENCE_MS });
    other.exec('BEGIN IMMEDIATE');
    await lexi.press('sedge', 'SEDGE');
    lexi.type('{enter}');
    await server.dial().sees('Your handle?');
    expect(await server.stop('SIGTERM')).toBe(0);
    other.close();
    await expectGameToGoOn(folder);
  });
});

test('a locked database holds up only the moves, which are made once it is free', async () => {
  const { folder, server, lexi } = await gameUnderWay();
  const door = callDoor(folder);
  await door.sees('Main menu');
  const other = new DatabaseSync(join(folder, 'wordhall.db'), { timeout: PATIENCE_MS });
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  await lexi.press('sedge', 'SEDGE');
  lexi.type('{enter}');

  const guest = server.dial();
  await enterAsGuest(guest);
  for (const reader of [door, guest]) {
    await openWordo(reader);
    await reader.press('h', 'Wordo high scores');
  }
  other.exec('ROLLBACK');
  await lexi.sees(/SEDGE,? 4/);
});

describe('a full disk', () => {
  // A limit on the size of files fails writes as a full disk does, and any user may set one.
  const limitFiles = (server: Server, bytes: number | 'unlimited') =>
    run(['prlimit', `--pid=${server.child.pid}`, `--fsize=${bytes}:`]);

  test('refuses a move with the cause, and takes it once there is room', async (context) => {
    needs(context, 'prlimit');
    const { folder, server, lexi } = await gameUnderWay();
    // Room for part of the next write.
    await limitFiles(server, statSync(join(folder, 'wordhall.db-wal')).size + 1000);
    await lexi.press('sedge{enter}', 'the disk is full');
    await lexi.press('h', 'Wordo high scores');
    await enterAsGuest(server.dial());

    await limitFiles(server, 'unlimited');
    await lexi.press('q', 'Instructions');
    expect(await lexi.press('r', 'HEDGE')).toContain('Turn 2 of');
    expect(await winGame(lexi)).toMatch(scoreLine('Lexi'));
    await server.stop('SIGKILL');
    expect(copyOfDatabase(folder)('SELECT * FROM pragma_integrity_check')).toEqual(['ok']);
    expect(await command(folder, ['scores', 'wordo'])).toMatch(scoreLine('Lexi'));
  });

  test('lets the server stop, and loses nothing', async (context) => {
    needs(context, 'prlimit');
    const { folder, server, lexi } = await gameUnderWay();
    await vi.waitUntil(() => existsSync(join(folder, 'bulletins', 'wordo.txt')), PATIENCE_MS);
    await limitFiles(server, 0);
    await lexi.press('ledge{enter}', 'the disk is full');
    expect(await server.stop()).toBe(0);
    await expectGameToGoOn(folder);
  });
});

describe('a data folder that cannot be written', () => {
  function readOnly(folder: string): string[] {
    for (const name of ['wordhall.db', 'wordhall.lock', '.'])
      chmodSync(join(folder, name), name === '.' ? 0o555 : 0o444);
    // Without this power, root is bound by permissions like anyone else.
    return process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  }

  test.for([
    ['full', () => ['prlimit', '--fsize=1000'], /disk is full|may not grow/],
    ['read-only', readOnly, /read-only|must be writable|permission denied/],
  ] as const)(
    'when %s, stops each command with the cause, and loses nothing',
    async ([, spoil, cause], context) => {
      needs(context, 'prlimit', 'setpriv');
      const { folder, server } = await gameUnderWay();
      await server.stop();
      const file = join(dataFolder(), 'board.backup');
      await command(folder, ['backup', file]);
      const backup = readFileSync(file);
      const mend = () =>
        ['wordhall.db', 'wordhall.lock', '.'].forEach((name) => chmodSync(join(folder, name), 0o700));
      onTestFinished(mend);

      const prefix = spoil(folder);
      const commands = [
        ['serve', '--port', '0'],
        ['user', 'ban', 'Lexi'],
        ['backup', file],
        ['restore', file],
      ];
      for (const args of commands) {
        const { status, stderr } = await run([...prefix, process.execPath, BIN, ...args, '--data', folder]);
        expect([status, stderr]).toEqual([1, expect.stringMatching(/^wordhall: .+\n$/)]);
        expect(stderr).toMatch(cause);
      }
      expect((await run([...prefix, ...doorCommand(folder)])).stdout).toMatch(cause);

      mend();
      expect(readFileSync(file).equals(backup)).toBe(true);
      await expectGameToGoOn(folder);
    },
  );
});

describe('a database that must not be used', () => {
  const PAGE = 4096;
  const USER_VERSION_AT = 60;
  const filesOf = (folder: string) =>
    readdirSync(folder)
      .filter((name) => /^wordhall\.db(-wal)?$/.test(name))
      .map((name) => readFileSync(join(folder, name), 'base64'))
      .filter((content) => content !== '');

  test.each([
    ['is not a database', 'SIGTERM', (bytes: Buffer) => bytes.fill('rubbish'), 'damaged'],
    ['is cut short', 'SIGTERM', (bytes: Buffer) => bytes.subarray(0, 5 * PAGE), 'damaged'],
    ['has one bad page', 'SIGTERM', (bytes: Buffer) => bytes.fill(0xff, 15 * PAGE, 16 * PAGE), 'damaged'],
    [
      'has one bad page after a crash',
      'SIGKILL',
      (bytes: Buffer) => bytes.fill(0xff, 15 * PAGE, 16 * PAGE),
      'damaged',
    ],
    [
      'is newer',
      'SIGTERM',
      (bytes: Buffer) => bytes.fill(1, USER_VERSION_AT + 2, USER_VERSION_AT + 3),
      'from a newer Wordhall',
    ],
  ] as const)('is refused untouched if it %s, and restore mends it', async (_how, signal, spoil, cause) => {
    const { folder, server } = await gameUnderWay();
    const file = join(dataFolder(), 'board.backup');
    await command(folder, ['backup', file]);
    await server.stop(signal);
    const database = join(folder, 'wordhall.db');
    writeFileSync(database, spoil(readFileSync(database)));
    const before = filesOf(folder);

    for (const args of [
      ['serve', '--port', '0'],
      ['user', 'ban', 'Lexi'],
    ]) {
      expect(await refusal(folder, args)).toMatch(
        new RegExp(`the database is ${cause}.*wordhall restore FILE`),
      );
    }
    expect(filesOf(folder)).toEqual(before);
    await command(folder, ['restore', file]);
    await expectGameToGoOn(folder);
  });

  test("is explained to a BBS's caller, whose BBS may not show stderr", async () => {
    const folder = gameFolder();
    writeFileSync(join(folder, 'wordhall.db'), 'rubbish'.repeat(100));
    const caller = callDoor(folder);
    expect(await caller.sees('Please tell the sysop')).toContain('the database is damaged');
    await caller.hungUp();
  });
});

test('the log stays within its limit however many call', async () => {
  const folder = gameFolder('[limits]\nlog_kb = 16');
  const server = await startServer(folder);
  async function callBriefly() {
    const caller = server.dial();
    await enterAsGuest(caller);
    caller.socket.end();
    await caller.hungUp();
  }
  for (let wave = 0; wave < 15; wave++) await Promise.all(Array.from({ length: 8 }, callBriefly));
  await server.stop();
  const sizes = readdirSync(join(folder, 'logs')).map((name) => statSync(join(folder, 'logs', name)).size);
  expect(sizes).toHaveLength(2);
  expect(sizes[0] + sizes[1]).toBeLessThanOrEqual(16 * 1024);
});
