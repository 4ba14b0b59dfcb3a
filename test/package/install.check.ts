import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { doorArguments } from '../support/bbs.ts';
import { dataFolder } from '../support/folders.ts';
import { onPipes } from '../support/programs.ts';
import { whenOpen } from '../support/server.ts';
import { dial } from '../support/telnet.ts';

const INSTALL_MS = 900_000;
/** From the main menu, the keys that deal each game, and what its board shows. */
const BOARDS = { wpn1: 'Your guess?', lp: 'Try word', tp: 'Recall' };
const scratch = mkdtempSync(join(tmpdir(), 'wordhall-'));
let tarball: string;

/** Without what `npm run` has said of this checkout. */
function npm(cwd: string, ...args: string[]): string {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  );
  return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function installLocally(folder: string, source: string): string {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  return join(folder, 'node_modules', '.bin', 'wordhall');
}

function installGlobally(folder: string): string {
  npm(folder, 'install', '--global', '--prefix', folder, tarball);
  return join(folder, 'bin', 'wordhall');
}

function lastChanges(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );
}

beforeAll(() => {
  const name = npm(installed(), 'pack', '--pack-destination', scratch).trim().split('\n').at(-1)!;
  tarball = join(scratch, name);
}, INSTALL_MS);
afterAll(() => rmSync(scratch, { recursive: true }));

it('refuses a git URL with -g by giving a command, and that command works', { timeout: INSTALL_MS }, () => {
  const folder = dataFolder();
  const url = `git+${pathToFileURL(installed()).href}`;
  expect(() => npm(folder, 'install', '--global', '--prefix', folder, url)).toThrow(
    `npm install -g "./$(npm pack --silent '${url}`,
  );
  npm(folder, 'install', '--global', '--prefix', folder, `./${npm(folder, 'pack', '--silent', url).trim()}`);
  expect(execFileSync(join(folder, 'bin', 'wordhall'), ['--version'], { encoding: 'utf8' })).toMatch(/^\d/);
});

describe('installed outside the checkout', { timeout: INSTALL_MS }, () => {
  it.each([
    ['from the tarball', (folder: string) => installLocally(folder, tarball)],
    ['from the tarball with -g', installGlobally],
    ['from a git URL', (folder: string) => installLocally(folder, `git+${pathToFileURL(installed()).href}`)],
  ])('%s, it serves each game, runs as a door, and writes nothing in its install', async (_, install) => {
    const [folder, home] = [dataFolder(), dataFolder()];
    const bin = install(folder);
    const before = lastChanges(folder);

    const env = { PATH: process.env.PATH, HOME: home };
    const server = spawn(bin, ['serve', '--port', '0', '--web-port', '0', '--ssh-port', '0'], {
      cwd: folder,
      env,
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    const { ports, output } = await whenOpen(server);
    for (const [keys, board] of Object.entries(BOARDS)) {
      const caller = dial(ports.telnet);
      await caller.sees('Your handle?');
      await caller.press('{enter}', 'Main menu');
      await caller.press(keys, board);
    }
    expect(await dial(ports.telnet).sees('Your handle?')).toContain('█');

    const site = `http://127.0.0.1:${ports.web}/`;
    const links = [...(await (await fetch(site)).text()).matchAll(/(?:src|href)="([^"]+)"/g)];
    const statuses = await Promise.all(
      links.map(async ([, link]) => (await fetch(new URL(link, site))).status),
    );
    expect(new Set(statuses)).toEqual(new Set([200]));

    server.kill('SIGTERM');
    await once(server, 'exit');
    const data = /The data folder is (.*)/.exec(output)![1];
    expect([data.startsWith(home), existsSync(join(data, 'wordhall.db'))]).toEqual([true, true]);

    const door = spawn(bin, doorArguments(data, {}).slice(1), { cwd: folder, env });
    onTestFinished(() => void door.kill('SIGKILL'));
    await onPipes(door, { charset: 'cp437' }).press('tp', BOARDS.tp);
    door.stdin.end();
    expect(await once(door, 'exit')).toEqual([0, null]);
    expect(lastChanges(folder)).toEqual(before);
  });
});
