import { fork } from 'node:child_process';
import { scryptSync } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { keyOf } from '../../../src/hall/members/names.ts';
import { openStore } from '../../../src/store/store.ts';
import { installed } from '../../../src/system/install.ts';
import { indexDictionary } from '../support.ts';

export const PASSWORD = 'secret';

/** A server in a process of its own, on loopback. */
export interface Target {
  readonly port: number;
  /** What it printed as it opened. */
  readonly greeting: string;
  usage(): Promise<{ cpuMicroseconds: number; peakMb: number }>;
  stop(): Promise<void>;
}

const here = (file: string) => installed('test', 'bench', 'load', file);

async function start(program: string, args: readonly string[], cleanUp?: () => void): Promise<Target> {
  const execArgv = ['--import', pathToFileURL(here('probe.js')).href];
  const child = fork(program, args, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const [greeting] = await once(child.stdout!, 'data');
  return {
    port: Number(/listening on \S+:(\d+)/.exec(greeting)![1]),
    greeting: String(greeting),
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      cleanUp?.();
    },
  };
}

export function startBlessed(): Promise<Target> {
  return start(here('blessed-server.js'), []);
}

/** Logging in is not what is measured, so these passwords are hashed at the lowest cost. */
export async function addAccounts(folder: string, handles: readonly string[]): Promise<void> {
  const passwordHash = `scrypt$16$1$1$$${scryptSync(PASSWORD, '', 32, { N: 16, r: 1, p: 1 }).toString('base64')}`;
  const store = await openStore(folder);
  await Promise.all(
    handles.map((handle) =>
      store.accounts.create({ handle, key: keyOf(handle), passwordHash, isSysop: false }, 0),
    ),
  );
  await store.close();
}

/** The built server, with its limits on callers lifted. */
export function serve(folder: string, flags: readonly string[] = [], cleanUp?: () => void): Promise<Target> {
  const unlimited = ['--max-callers', '100000', '--max-per-address', '100000'];
  return start(
    installed('dist', 'wordhall.js'),
    ['serve', '--data', folder, '--port', '0', ...unlimited, ...flags],
    cleanUp,
  );
}

/** Serves a new board that has these accounts, and deletes it afterwards. */
export async function startWordhall(
  handles: readonly string[],
  flags: readonly string[] = [],
): Promise<Target> {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-'));
  await indexDictionary(folder);
  await addAccounts(folder, handles);
  return serve(folder, flags, () => rmSync(folder, { recursive: true }));
}
