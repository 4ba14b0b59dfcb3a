import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { doorArguments, type DoorCall, doorOnPipes, doorOnPty } from '../support/bbs.ts';
import { logIn, signUp } from '../support/lobby.ts';
import { needsPty } from '../support/programs.ts';
import { startServer, wordhall } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import {
  beginGame,
  gameFolder,
  openWordo,
  playWholeGame,
  scoreLine,
  winGame,
} from '../support/whole-game.ts';
import { BBSDEV, DROP_FILES } from '../transport/harness.ts';

const SYSOP_ITEM = /\bS\W+Sysop/;
const QUIET_EXIT = { status: 0, stderr: '' };

/** A sample drop file, with some of its lines replaced. */
function sample(path: string, changes = {}): DoorCall['file'] {
  const lines =
    path === 'BBSDEV.DRP' ? BBSDEV : readFileSync(join(DROP_FILES, path), 'latin1').split(/\r?\n/);
  return [path.split('/').at(-1)!, lines.map((line, index) => changes[index + 1] ?? line)];
}

describe('wordhall door --check', () => {
  const expected = JSON.parse(readFileSync(join(DROP_FILES, 'expected.json'), 'utf8'));

  it.each(Object.keys(expected))('reports %s, and writes nothing', async (path) => {
    const folder = gameFolder();
    const { stdout, ...ending } = await wordhall([
      'door',
      join(DROP_FILES, path),
      '--data',
      folder,
      '--check',
    ]);
    const stderr = path.includes('DORINFO') ? expect.stringContaining('share one account') : '';
    expect(ending).toEqual({ status: 0, stderr });
    expect(JSON.parse(stdout)).toMatchObject(expected[path]);
    expect(readdirSync(folder)).toEqual(['dict.txt']);
  });
});

describe('what the drop file says', () => {
  it('shows the time left, and ends the call when it is gone, with the game saved', async () => {
    const folder = gameFolder();
    const flags = ['--game', 'wordo'];
    const first = doorOnPipes(folder, { file: sample('wwiv/CHAIN.TXT'), flags });
    await first.sees('Pip  60 min left');
    await beginGame(first);

    const hurried = doorOnPipes(folder, { file: sample('wwiv/CHAIN.TXT', { 16: '6.00' }), flags });
    await hurried.sees('Your time is up.');
    hurried.type(' ');
    expect(await hurried.exited).toEqual(QUIET_EXIT);
    expect(hurried.received).toContain('You have 1 minute left.');

    await doorOnPipes(folder, { file: sample('wwiv/CHAIN.TXT'), flags }).sees('at turn 2');
  });

  it('gives a caller without ANSI a whole game with no escape code', async () => {
    const caller = doorOnPipes(gameFolder(), { ansi: false });
    await caller.sees('Main menu');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
    caller.child.stdin!.end();
    await caller.hungUp();
    expect(caller.received).not.toContain('\x1b');
  });

  it('ends plain lines with one CR LF through a pty', async (context) => {
    needsPty(context);
    const caller = doorOnPty(gameFolder(), { ansi: false });
    await caller.sees('W: Wordo');
    expect(new Set(caller.received.match(/[\r\n]+/g).flatMap((ends) => ends.split(/(?<=\n)/)))).toEqual(
      new Set(['\r\n']),
    );
  });

  it.each([
    [23, 'Main menu'],
    [20, 'Your window is 80x20'],
  ])('with %i rows opens on "%s"', async (rows, opening) => {
    await doorOnPipes(gameFolder(), { file: sample('wwiv/CHAIN.TXT', { 10: rows }) }).sees(opening);
  });

  it('never shows or keeps the password in DOOR.SYS', async () => {
    const folder = gameFolder();
    const data = gameFolder();
    const file = sample('full/DOOR.SYS', { 14: 'HUNTER2' });
    const caller = doorOnPipes(folder, { file, flags: ['--data', data] });
    await caller.sees('Main menu');
    caller.type('g');
    expect(await caller.exited).toEqual(QUIET_EXIT);

    const check = await wordhall([...doorArguments(folder, { file }).slice(1), '--check']);
    const kept = readdirSync(data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
      .join();
    expect(kept).toContain(JSON.parse(check.stdout).handle);
    expect(kept + caller.received + check.stdout).not.toContain('HUNTER2');
  });
});

describe("a BBS's caller", () => {
  it('never takes over a local account of the same name', async () => {
    const folder = await usedBoard(gameFolder());
    const server = await startServer(folder);
    const local = server.dial();
    await signUp(local, 'Lexi');
    await openWordo(local);
    await beginGame(local);

    const namesake = doorOnPipes(folder, { handle: 'Lexi', number: 2, flags: ['--game', 'wordo'] });
    await namesake.sees('no game under way');
    await beginGame(namesake);
    await winGame(namesake);

    const again = server.dial();
    await logIn(again, 'Lexi');
    await openWordo(again);
    await again.sees('at turn 2');
    expect(await again.sees('Lexi@bbs')).toMatch(/66 +Lexi@bbs/);
  });

  it('is their BBS, their number and their handle together', async () => {
    const folder = gameFolder();
    const call = ({ bbs = 'owl', ...who }) =>
      doorOnPipes(folder, { ...who, flags: ['--game', 'wordo', '--bbs', bbs] });
    const first = call({});
    await first.sees('Instructions');
    await beginGame(first);
    for (const other of [{ bbs: 'rook' }, { number: 8 }, { handle: 'Pip' }])
      await call(other).sees('no game under way');
    await call({}).sees('at turn 2');
  });

  it.each<[string, DoorCall, boolean]>([
    ['the name sysop and any level', { handle: 'sysop', number: 1, level: 255 }, false],
    ['a level below --sysop-level', { level: 99, flags: ['--sysop-level', '100'] }, false],
    ['the --sysop-level', { level: 100, flags: ['--sysop-level', '100'] }, true],
    ["CHAIN.TXT's co-sysop flag", { file: sample('wwiv/CHAIN.TXT', { 12: 1 }) }, false],
    ["CHAIN.TXT's sysop flag", { file: sample('wwiv/CHAIN.TXT', { 13: 1 }) }, true],
    ["BBSDEV.DRP's cosysop", { file: sample('BBSDEV.DRP', { 11: '', 17: 'cosysop' }) }, false],
    ["BBSDEV.DRP's sysop", { file: sample('BBSDEV.DRP', { 11: '', 17: 'sysop' }) }, true],
  ])('with %s is a sysop or not', async (_, call, isSysop) => {
    const caller = doorOnPipes(gameFolder(), call);
    expect(SYSOP_ITEM.test(await caller.sees('Ctrl-L'))).toBe(isSysop);
  });

  it("holds the role of wordhall.toml's level for that call alone", async () => {
    const folder = gameFolder('[door]\nbbs = "owl"\nsysop_level = 90');
    expect(await doorOnPipes(folder, { level: 90 }).sees('Good to see you, Lexi.')).toMatch(SYSOP_ITEM);
    expect(await doorOnPipes(folder, { level: 89 }).sees('Good to see you')).not.toMatch(SYSOP_ITEM);
  });
});

describe('twenty doors and a server on one new folder', () => {
  it('lose no account, move or score', async () => {
    const folder = gameFolder();
    const handles = Array.from({ length: 20 }, (_, node) => `Node ${node + 1}`);
    const callAll = () =>
      handles.map((handle) => doorOnPipes(folder, { handle, flags: ['--game', 'wordo'] }));

    const starting = startServer(folder);
    await Promise.all(
      callAll().map(async (caller) => {
        await caller.sees('Instructions');
        await beginGame(caller);
        caller.child.kill('SIGKILL');
        expect((await caller.exited).stderr).toBe('');
      }),
    );

    const local = (await starting).dial();
    await signUp(local, 'Lexi');
    const finishing = callAll().map(async (caller) => {
      await caller.sees('at turn 2');
      await caller.press('r', 'HEDGE 4');
      await caller.press('ledge{enter}', 'You win!');
      caller.child.stdin!.end();
      expect(await caller.exited).toEqual(QUIET_EXIT);
    });
    await local.press('o', /callers? online/);
    await Promise.all(finishing);

    await local.press('{esc}', 'Main menu');
    const table = await local.press('h', /^(.*Node \d+.*\n){20}/m);
    for (const handle of handles) expect(table).toMatch(scoreLine(`${handle}`));
  });
});
