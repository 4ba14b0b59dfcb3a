import { chownSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addUser, callDoor, command, logOf, PASSWORD, refusal } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { openTestHall } from '../support/hall.ts';
import { logIn } from '../support/lobby.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { BIN, startServer } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';

const newBoard = () => dataFolder(['ledge']);
const printedPassword = (output: string) => /^Password: (\w{16})$/m.exec(output)![1];

async function accountOpenedBy(folder: string, handle: string, password: string) {
  const { hall } = await openTestHall({ folder });
  return hall.members.logIn(handle, password, '192.0.2.1');
}

describe('a password', () => {
  test.each([
    ['with no line end', PASSWORD],
    ['before other lines', `${PASSWORD}\nmore\n`],
    ['from a file saved by Notepad', `\ufeff${PASSWORD}\r\n`],
  ])('is read from a pipe %s, and neither printed nor logged', async (_how, input) => {
    const folder = newBoard();
    expect(await command(folder, ['user', 'add', 'Lexi'], input)).toBe('Added Lexi.\n');
    expect(await accountOpenedBy(folder, 'lexi', PASSWORD)).toMatchObject({ handle: 'Lexi', isSysop: false });
    expect(logOf(folder)).toContain('added Lexi');
    expect(logOf(folder)).not.toContain(PASSWORD);
  });

  test('is made up and printed when none is given, and the old one stops working', async () => {
    const folder = newBoard();
    await addUser(folder, 'Lexi');
    const password = printedPassword(await command(folder, ['user', 'passwd', 'LEXI']));
    await expect(accountOpenedBy(folder, 'Lexi', password)).resolves.toBeDefined();
    await expect(accountOpenedBy(folder, 'Lexi', PASSWORD)).rejects.toThrow('Wrong password');
    expect(logOf(folder)).toContain('reset the password of Lexi');
    expect(logOf(folder)).not.toContain(password);
  });

  test("is the sysop's when no handle is given, and takes the place of the first one", async () => {
    const folder = newBoard();
    const server = await startServer(folder);
    const password = printedPassword(await command(folder, ['user', 'passwd']));
    await logIn(server.dial(), 'sysop', password);
    expect(existsSync(join(folder, 'sysop-password.txt'))).toBe(false);
  });

  test('makes the account sysop on a board that has never been served', async () => {
    const folder = newBoard();
    await command(folder, ['user', 'passwd'], PASSWORD);
    expect(await accountOpenedBy(folder, 'sysop', PASSWORD)).toMatchObject({ isSysop: true });
  });

  describe('at a terminal', () => {
    async function asked(folder: string) {
      // The prompts are on stderr, which `onPty` keeps off the screen.
      const words = [process.execPath, BIN, 'user', 'add', 'Lexi', '--data', folder];
      const terminal = onPty(['sh', '-c', 'exec "$@" 2>&1', 'sh', ...words]);
      await terminal.sees('New password for Lexi');
      return terminal;
    }

    test('is asked for twice, and never shown', async (context) => {
      needsPty(context);
      const folder = newBoard();
      const terminal = await asked(folder);
      await terminal.press(`${PASSWORD}x{backspace}{enter}`, 'Once more');
      await terminal.press(`${PASSWORD}{enter}`, 'Added Lexi.');
      expect((await terminal.exited).status).toBe(0);
      expect(terminal.received).not.toContain('sesame');
      await expect(accountOpenedBy(folder, 'Lexi', PASSWORD)).resolves.toBeDefined();
    });

    test('is asked for again after a slip, and changes nothing if that is cancelled', async (context) => {
      needsPty(context);
      const folder = newBoard();
      const terminal = await asked(folder);
      await terminal.press('short{enter}', /at least 6 characters\.\nNew password/);
      await terminal.press(`${PASSWORD}{enter}open barley{enter}`, /passwords differ\.\nNew password/);
      await terminal.press('open\x03', 'cancelled');
      expect((await terminal.exited).status).toBe(1);
      expect(terminal.modesAreRestored()).toBe(true);
      expect(await command(folder, ['user', 'list'])).toBe('No accounts yet.\n');
    });
  });
});

describe("a ban's offer to delete lines", () => {
  async function boardWithLine() {
    const { hall, folder, account } = await openTestHall({ dictionary: ['ledge'] });
    const { id } = await account('Lexi');
    await hall.store.wall.write(id, { door: '', day: '' }, 'hello', 0);
    return { folder, linesLeft: () => hall.store.wall.countBy(id) };
  }

  test('is a flag for a script', async () => {
    const { folder, linesLeft } = await boardWithLine();
    expect(await command(folder, ['user', 'ban', 'Lexi'], 'y\n')).toContain('add --delete-lines');
    expect(await linesLeft()).toBe(1);
    expect(await command(folder, ['user', 'ban', 'Lexi', '--delete-lines'])).toContain('Deleted 1 line.');
    expect(await linesLeft()).toBe(0);
  });

  test.for([
    ['y', 0],
    ['', 1],
  ])('is a question at a terminal, answered %j', async ([answer, left], context) => {
    needsPty(context);
    const { folder, linesLeft } = await boardWithLine();
    const terminal = onPty([process.execPath, BIN, 'user', 'ban', 'Lexi', '--data', folder]);
    await terminal.sees('Lexi is banned.');
    terminal.type(`${answer}{enter}`);
    expect(await terminal.exited).toMatchObject({ status: 0, stderr: expect.stringContaining('1 line on') });
    expect(await linesLeft()).toBe(left);
  });
});

describe('wordhall user', () => {
  test('refuses what cannot be done, and changes nothing', async () => {
    const folder = await usedBoard(newBoard(), 'Lexi');
    const before = await command(folder, ['user', 'list']);
    const cases: [string[], string, string][] = [
      [['add', 'lexi'], '', 'It is taken'],
      [['add', 'Sys0p'], '', 'reserved'],
      [['add', 'a\x1b[2J'], '', '"a?[2J" cannot be a new handle'],
      [['add', 'Rook'], 'short', 'at least 6 characters'],
      [['add', 'Rook'], 'teapot🐢42', 'outside ASCII'],
      [['passwd', 'Lexi'], 'café au lait', 'outside ASCII'],
      [['add', 'Rookery'], 'rookery', 'cannot be the handle'],
      [['add', 'Rook'], 'x'.repeat(100_000), 'at most 64 characters'],
      [['add', 'Rook', PASSWORD], '', 'too many arguments'],
      [['passwd', 'Rook'], '', 'there is no account "Rook"'],
      [['ban', 'Rook'], '', 'there is no account "Rook"'],
    ];
    for (const [args, input, cause] of cases) {
      expect(await refusal(folder, ['user', ...args], input)).toContain(cause);
    }
    expect(await command(folder, ['user', 'list'])).toBe(before);
  });

  test('reaches a caller who is online with a promotion, a demotion and a ban', async () => {
    const folder = await usedBoard(newBoard(), 'Lexi');
    const server = await startServer(folder);
    const lexi = server.dial();
    await logIn(lexi, 'Lexi');

    await command(folder, ['user', 'promote', 'Lexi']);
    await lexi.sees(/S\W+Sysop/);
    expect(await command(folder, ['user', 'list'])).toMatch(/Lexi +[\d-]{10} +sysop$/m);
    await lexi.press('s', "Sysop's menu");
    await command(folder, ['user', 'demote', 'Lexi']);
    await lexi.sees('You are no longer a sysop.');

    await command(folder, ['user', 'ban', 'Lexi']);
    await lexi.sees('This account is banned.');
    await lexi.hungUp();
    expect(await command(folder, ['user', 'list'])).toMatch(/Lexi +[\d-]{10} +banned$/m);
    await command(folder, ['user', 'unban', 'Lexi']);
    await logIn(server.dial(), 'Lexi');
    expect(logOf(folder)).toMatch(/promoted Lexi[^]*demoted Lexi[^]*"banned Lexi[^]*unbanned Lexi/);
  });

  test("bans a BBS's caller in the middle of a door, by id where the name is not enough", async () => {
    const folder = newBoard();
    const first = callDoor(folder, 7);
    await first.sees('Main menu');
    expect(await refusal(folder, ['user', 'promote', 'night owl@owl'])).toContain('calls through a BBS');
    const second = callDoor(folder, 8);
    await second.sees('Main menu');

    expect(await refusal(folder, ['user', 'ban', 'Night Owl@owl'])).toContain('give id:1 or id:2');
    expect(await command(folder, ['user', 'ban', 'id:1'])).toBe('Night Owl@owl is banned.\n');
    await first.sees('This account is banned.');
    await second.press('w', 'Instructions');
  });

  test('leaves its files to the owner of the data folder, even under sudo', async () => {
    const folder = newBoard();
    if (process.getuid?.() === 0) chownSync(folder, 65534, 65534);
    await addUser(folder, 'Lexi');
    const owners = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name !== 'dict.txt')
      .map((name) => statSync(join(folder, name)).uid);
    expect(new Set(owners)).toEqual(new Set([statSync(folder).uid]));
  });
});
