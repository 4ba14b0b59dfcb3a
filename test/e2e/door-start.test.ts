import { spawn } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import {
  doorArguments,
  type DoorCall,
  doorConnectingBack,
  doorOnLentSocket,
  doorOnPipes,
  doorOnPty,
} from '../support/bbs.ts';
import { addUser, logOf } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { needs, needsPty, onPipes, run } from '../support/programs.ts';
import { BIN, wordhall } from '../support/server.ts';
import { gameFolder } from '../support/whole-game.ts';

const CANNOT_OPEN = 'Wordhall cannot open';
const CUT_OFF: DoorCall = { file: ['DOOR32.SYS', [0, -1, 38400]] };
const dorinfo = (name: string, minutes = 60): DoorCall => ({
  file: [name, ['BBS', 'Ada', 'Ada', 'COM1', 57600, 0, 'Night', 'Night', '', 1, 30, minutes, -1]],
});
const check = (folder: string, call: DoorCall = {}) =>
  wordhall([...doorArguments(folder, call).slice(1), '--check']);

const LINES = {
  'a pty': doorOnPty,
  pipes: doorOnPipes,
  'an inherited socket': doorOnLentSocket,
  'a connect-back port': doorConnectingBack,
};

describe("a door's last words", () => {
  it.for<[DoorCall, string]>([
    [CUT_OFF, 'DOOR32.SYS is cut off: line 4 is missing'],
    [
      { file: ['DOOR32.SYS', [2, 99, 0, 'BBS', 7, 'A', 'A', 1, 1, 1, 1]] },
      'socket 99, which the BBS did not pass on',
    ],
    [{ flags: ['--game', 'sysop'] }, 'there is no game "sysop"'],
    [{ flags: ['--bbs', 'rlogin:OWL'] }, '--bbs needs a name with no colon'],
    [{ flags: ['--sysop', '90'] }, 'unknown option'],
    [{ flags: ['--charset', 'latin1'] }, "'latin1' is invalid"],
  ])('reach the caller, the log and stderr: %#', async ([call, cause]) => {
    const folder = gameFolder();
    const caller = doorOnPipes(folder, call);
    expect(await caller.sees('Press a key')).toContain(cause);
    caller.child.stdin!.end();
    const { status, stderr } = await caller.exited;
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^wordhall: .*\n$/) });
    expect(stderr).toContain(cause);
    expect(JSON.parse(logOf(folder)).cause).toContain(cause);
  });

  it.for(Object.keys(LINES))('wait for a key on %s', async (line, context) => {
    if (line === 'a pty') needsPty(context);
    const callers = [
      [await LINES[line](gameFolder('[board]\ncolour = 1')), 'colour', 1],
      [await LINES[line](gameFolder(), { flags: ['--sysop-level', 'high'] }), "'high' is invalid", 1],
      [await LINES[line](gameFolder(), { minutes: 0 }), 'Your time is up', 0],
    ] as const;
    const leaving = callers.map(async ([caller, words, status]) => {
      await caller.sees(words);
      caller.type(' ');
      expect((await caller.exited).status).toBe(status);
    });
    await Promise.all(leaving);
  });

  it('stay five seconds for a caller who presses nothing after them', async () => {
    const started = performance.now();
    const callers = [doorOnPipes(gameFolder(), CUT_OFF), doorOnPipes(gameFolder(), { minutes: 0 })];
    callers[0].type('{enter}');
    const ends = await Promise.all(callers.map((caller) => caller.exited.then(() => performance.now())));
    expect(Math.min(...ends) - started).toBeGreaterThan(5000);
    await callers[0].sees(CANNOT_OPEN);
  });
});

describe('wordhall door --check', () => {
  it('fails on a folder that cannot be made, with its JSON and the cure', async () => {
    const folder = gameFolder();
    const { status, stdout, stderr } = await check(folder, {
      flags: ['--data', join(folder, 'dict.txt', 'board')],
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(/cannot be made: part of the path is not a folder; make it/);
    expect(JSON.parse(stdout)).toMatchObject({
      handle: 'Lexi',
      io: 'stdio',
      problem: expect.stringContaining('made'),
    });
  });

  it('passes a sound board and leaves nothing in it, and fails once a page is damaged', async () => {
    const [folder, nodes] = [gameFolder(), dataFolder()];
    await addUser(folder, 'Lexi');
    const before = readdirSync(folder);
    expect(await check(nodes, { flags: ['--data', folder] })).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(folder)).toEqual(before);

    const file = join(folder, 'wordhall.db');
    writeFileSync(file, readFileSync(file).fill(0xff, 8192, 12288));
    for (const side of ['-wal', '-shm']) rmSync(file + side, { force: true });
    expect(await check(folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/damaged.*wordhall restore/),
    });
  });

  it('gives its JSON for a bad setting too', async () => {
    const { status, stdout } = await check(gameFolder('[limits]\ncallers = "many"'));
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      handle: 'Lexi',
      problem: expect.stringMatching(/toml.*callers/),
    });
  });

  it('reads a node in hex, and -1 minutes as no limit', async () => {
    const { stdout } = await check(gameFolder(), dorinfo('DORINFO1A.DEF', -1));
    expect(JSON.parse(stdout)).toMatchObject({ node: 26, minutes: null });
  });
});

it("warns in the log of ENiGMA½'s one-word handles, and sets no limit for -1 minutes", async () => {
  const folder = gameFolder();
  const caller = doorOnPipes(folder, dorinfo('DORINFO1.DEF', -1));
  expect(await caller.sees('Good to see you')).not.toContain('min left');
  caller.child.stdin!.end();
  await caller.exited;
  expect(logOf(folder)).toContain('share one account; use DOOR32.SYS');
});

it('writes UTF-8 with --charset', async () => {
  const child = spawn(process.execPath, doorArguments(gameFolder(), { flags: ['--charset', 'utf8'] }));
  await onPipes(child, { charset: 'utf8' }).sees(/┌─+/);
});

it("does not offer a BBS's caller the key for signing up", async () => {
  const caller = doorOnPipes(gameFolder());
  await caller.sees('Main menu');
  expect(await caller.press('?', 'hotkey')).not.toContain('sign up');
});

it('ends the earlier door of a caller who has called again', async () => {
  const folder = gameFolder();
  const earlier = doorOnPipes(folder);
  await earlier.sees('Main menu');
  const later = doorOnPipes(folder, { handle: 'LEXI' });
  await earlier.sees('on another line');
  earlier.type(' ');
  expect((await earlier.exited).status).toBe(0);
  expect(logOf(folder)).toContain('"event":"called again","name":"Lexi@bbs"');
  await later.press('w', 'Instructions');
});

it.for([['user', 'list'], ['scores'], ['user', 'ban', 'Lexi']])(
  'says on stderr that it made a new board, once: %#',
  async (args) => {
    const folder = join(dataFolder(), 'mistyped');
    const say = async () => (await wordhall([...args, '--data', folder])).stderr;
    expect(await say()).toContain(`made a new board in ${folder}`);
    expect(await say()).not.toContain('new board');
  },
);

it("is installed by Synchronet's script with names that it knows, and gives level 90 the sysop's mode", async () => {
  const value = (key: string) =>
    new RegExp(`^${key} = (.*)$`, 'm').exec(readFileSync(installed('install-xtrn.ini'), 'utf8'))![1];
  // From Synchronet's sbbsdefs.js. The installer evaluates the line, and cuts the command at 63 characters.
  const known = { XTRN_MULTIUSER: 1 << 0, XTRN_IO_INTS: 1 << 2, XTRN_NATIVE: 1 << 14, XTRN_NOECHO: 1 << 20 };
  expect(runInNewContext(value('settings'), { ...known })).toBe(
    Object.values(known).reduce((all, bit) => all | bit),
  );
  const folder = dataFolder();
  const [, , dropFile] = doorArguments(folder, { level: 90 });
  const [, ...args] = value('cmd')
    .slice(0, 63)
    .split(' ')
    .map((word) => word.replace('%f', dropFile).replace('%j', `${folder}/`));
  await onPipes(spawn(process.execPath, args, { cwd: installed() }), { charset: 'cp437' }).sees(
    /\bS\W+Sysop/,
  );
  expect(existsSync(join(folder, 'wordhall', 'wordhall.db'))).toBe(true);
});

describe('a folder shared by a group', () => {
  const withUmask077 = ['sh', '-c', 'umask 077; exec "$@"', 'sh', process.execPath];

  it.for([
    [0o2770, 0o060],
    [0o700, 0],
  ])('gives the group only its due of what a door with umask 077 makes: %#', async ([mode, share]) => {
    const folder = dataFolder();
    chmodSync(folder, mode);
    await run([...withUmask077, ...doorArguments(dataFolder(), { flags: ['--data', folder] })]);
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    expect(names).toEqual(
      expect.arrayContaining(['wordhall.db', 'logs/wordhall.log', 'bulletins/wordo.msg']),
    );
    expect(names.filter((name) => (statSync(join(folder, name)).mode & 0o066) !== share)).toEqual([]);
  });

  it.skipIf(process.getuid?.() !== 0)(
    'names what another user cannot write, and the cure',
    async (context) => {
      needs(context, 'setpriv');
      const asUser = (uid: number, ...args: string[]) =>
        run(['setpriv', `--reuid=${uid}`, '--regid=4000', '--clear-groups', ...withUmask077, BIN, ...args]);
      if ((await asUser(4001, '--version')).status !== 0)
        context.skip('other users cannot read this checkout');
      const parent = dataFolder();
      const folder = join(parent, 'board');
      writeFileSync(join(parent, 'DOOR.SYS'), 'Lexi\n1\n1\n60\nG\n', { mode: 0o644 });
      chmodSync(parent, 0o755);
      const checkAs = (uid: number) => asUser(uid, 'door', parent, '--data', folder, '--check');
      expect((await checkAs(4001)).stderr).toContain('cannot be made: permission denied');
      mkdirSync(folder, 0o755);
      expect((await checkAs(4001)).stderr).toContain('cannot be written: permission denied');

      chmodSync(folder, 0o700);
      const closed = `the data folder ${folder} cannot be written: permission denied; run "chown 4001 ${folder}" as root`;
      expect(JSON.parse((await checkAs(4001)).stdout).problem).toContain(closed);
      expect((await asUser(4001, 'door', parent, '--data', folder)).stderr).toContain(closed);
      expect((await asUser(4001, 'scores', '--data', folder)).stderr).toContain(closed);
      expect((await asUser(4001, 'scores', '--data', join(folder, 'inner'))).stderr).toContain(
        `let this user enter ${folder},`,
      );

      chownSync(folder, 0, 4000);
      chmodSync(folder, 0o2770);
      await asUser(4001, 'door', parent, '--data', folder);
      expect(await asUser(4002, 'user', 'ban', 'Lexi', '--data', folder)).toMatchObject({ status: 0 });
      const settings = join(folder, 'wordhall.toml');
      writeFileSync(settings, '', { mode: 0o600 });
      expect(JSON.parse((await checkAs(4002)).stdout).problem).toBe(
        `${settings} cannot be read: permission denied; let this user read it`,
      );
      rmSync(settings);
      chmodSync(join(folder, 'wordhall.db'), 0o600);
      expect(await checkAs(4002)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/wordhall.db cannot.*chmod -R g\+rwX/),
      });
    },
  );
});
