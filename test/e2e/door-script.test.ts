import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { doorArguments } from '../support/bbs.ts';
import { logOf } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';
import { onPipes, textOf } from '../support/programs.ts';
import { copyOfProgram } from '../support/small-install.ts';
import { gameFolder } from '../support/whole-game.ts';

const TELLS_WHAT_LOADED = `process.on('exit', () => console.error(Object.keys(require.cache).join()));`;

/** A board, and a copy of the built program that has a temp folder of its own. */
function install() {
  const [root, temporary, folder] = [copyOfProgram(), dataFolder(), gameFolder()];
  writeFileSync(join(root, 'probe.cjs'), TELLS_WHAT_LOADED);

  async function call(TMPDIR = temporary) {
    const program = ['--require', join(root, 'probe.cjs'), join(root, 'dist', 'wordhall')];
    const child = spawn(process.execPath, [...program, ...doorArguments(folder, {}).slice(1)], {
      env: { TMPDIR },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const [caller, stderr, exit] = [
      onPipes(child, { charset: 'cp437' }),
      textOf(child.stderr),
      once(child, 'exit'),
    ];
    const screen = await caller.sees('Goodbye');
    async function hangUp() {
      child.stdin.end();
      expect(await exit).toEqual([0, null]);
      return { screen, loadedBlessed: (await stderr).includes('/blessed/') };
    }
    return { caller, hangUp };
  }

  function cacheFile() {
    const [cache] = readdirSync(temporary).map((name) => join(temporary, name));
    return join(cache, readdirSync(cache)[0]);
  }

  return { root, folder, call, cacheFile, visit: async (TMPDIR?: string) => (await call(TMPDIR)).hangUp() };
}

describe("a door's start cache", () => {
  it('gives later calls the same screen without blessed, and is then left alone', async () => {
    const { visit, cacheFile } = install();
    await visit();
    const uncached = await visit(dataFolder());
    expect(uncached.loadedBlessed).toBe(true);
    expect(await visit()).toEqual({ ...uncached, loadedBlessed: false });
    // Code that V8 had rejected would be written again.
    const { ino } = statSync(cacheFile());
    await visit();
    expect(statSync(cacheFile()).ino).toBe(ino);
  });

  it('is made again when it is damaged', async () => {
    const { visit, cacheFile } = install();
    await visit();
    writeFileSync(cacheFile(), readFileSync(cacheFile()).fill(0xff, 5000, 9000));
    expect([(await visit()).loadedBlessed, (await visit()).loadedBlessed]).toEqual([true, false]);
  });

  it('never stands in for a changed script of the same length', async () => {
    const { root, visit } = install();
    await visit();
    const script = join(root, 'dist', 'door-script.js');
    writeFileSync(script, readFileSync(script, 'utf8').replaceAll('Main menu', 'Main MENU'));
    expect((await visit()).screen).toContain('Main MENU');
  });

  it('is done without when there is no temp folder', async () => {
    const { root, visit } = install();
    expect((await visit(join(root, 'none'))).screen).toContain('Main menu');
  });
});

describe('an upgrade under an open door', () => {
  it('lets the call go on', async () => {
    const { root, call } = install();
    // The first game builds the dictionary's index, in a worker.
    const first = await call();
    await first.caller.press('wpn1', 'Your guess?');
    await first.hangUp();

    const { caller, hangUp } = await call();
    rmSync(join(root, 'dist'), { recursive: true });
    await caller.press('wr', 'Your guess?');
    await hangUp();
  });

  it('is told to the caller, and logged, if it has taken away a library that the call needs', async () => {
    const { root, folder, call, visit } = install();
    await visit();
    const { caller } = await call();
    rmSync(join(root, 'node_modules'));
    await caller.press('t', 'Wordhall has just been upgraded');
    await expect.poll(() => logOf(folder)).toContain('Cannot find module');
  });
});

it('has the licence of every library in the script', () => {
  const script = readFileSync(installed('dist', 'door-script.js'), 'utf8');
  const libraries = new Set(script.match(/(?<=^\/\/ .*node_modules\/)[^/]+/gm));
  const notice = readFileSync(installed('NOTICE'), 'utf8');
  expect(libraries).toContain('commander');
  expect([...libraries].filter((name) => !notice.includes(name))).toEqual([]);
});
