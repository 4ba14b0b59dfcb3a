import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { doorArguments } from '../support/bbs.ts';
import { onPipes } from '../support/programs.ts';
import { copyOfProgram } from '../support/small-install.ts';
import { gameFolder } from '../support/whole-game.ts';

/** A board, and a copy of the built program. */
function install() {
  const [root, folder] = [copyOfProgram(), gameFolder()];

  async function call() {
    const child = spawn(process.execPath, [
      join(root, 'dist', 'wordhall'),
      ...doorArguments(folder, {}).slice(1),
    ]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const [caller, exit] = [onPipes(child, { charset: 'cp437' }), once(child, 'exit')];
    await caller.sees('Goodbye');
    async function hangUp() {
      child.stdin.end();
      expect(await exit).toEqual([0, null]);
    }
    return { caller, hangUp };
  }
  return { root, call };
}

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
});

it('has the licence of every library that is bundled', () => {
  const bundles = readdirSync(installed('dist')).filter((name) => name.endsWith('.js'));
  const code = bundles.map((name) => readFileSync(installed('dist', name), 'utf8')).join('\n');
  const libraries = new Set(code.match(/(?<=^\/\/ .*node_modules\/)[^/]+/gm));
  const notice = readFileSync(installed('NOTICE'), 'utf8');
  expect(libraries).toContain('valibot');
  expect([...libraries].filter((name) => !notice.includes(name))).toEqual([]);
});
