// Runs each command as a sysop would, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { installed } from '../../../src/system/install.ts';
import { dropFile } from '../support.ts';
import { NOW, VETERANS_HANDLE } from './history.ts';

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMb: number;
}

/** A command that would run on is timed until it prints `shows`, and is then stopped. */
type Command = readonly [line: string, shows?: string];

/** These never open the database, so one board is enough for them. */
export const WORD_COMMANDS: readonly Command[] = [
  ['--help'],
  ['solve regosauatwlvbooe'],
  ['dict show ledge'],
  ['dict export'],
  ['dict check words.txt'],
  ['dict import words.txt'],
  ['dict revert'],
  ['dict update --yes'],
];

/** In an order that works. The last two remove the account with the most games. */
export const BOARD_COMMANDS: readonly Command[] = [
  ['setup --name Bench --time-zone UTC --address bench.example --open'],
  ['serve --port 0', 'The data folder is'],
  ['door --bbs bench', 'Goodbye'],
  ['door --bbs bench --logon', 'Press a key'],
  ['door --bbs bench --check'],
  ['bulletins'],
  ['scores'],
  ['scores --json'],
  ['backup ../board.backup'],
  ['restore ../board.backup'],
  ['user list'],
  ['user invite'],
  ['user add Wren'],
  ['user passwd Wren'],
  ['user promote Wren'],
  ['user demote Wren'],
  ['user ban Wren --delete-lines'],
  ['user unban Wren'],
  ['user rename Wren Lark'],
  [`user merge ${VETERANS_HANDLE} Lark`],
  ['user delete Lark'],
];

/** The data folder is also the command's working folder. Its standard input is a password. */
export async function run(folder: string, [line, shows]: Command): Promise<Cost> {
  const probe = pathToFileURL(installed('test', 'bench', 'old-board', 'probe.js')).href;
  const start = performance.now();
  const child = spawn(
    process.execPath,
    ['--import', probe, installed('dist', 'wordhall.js'), ...line.split(' ')],
    {
      cwd: folder,
      env: { WORDHALL_DATA: folder, BENCH_NOW: String(NOW) },
      stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
    },
  );
  const usage = text(child.stdio[3] as Readable);
  let shownAt: number | undefined;
  child.stdout!.on('data', (bytes: Buffer) => {
    if (shows === undefined || !bytes.includes(shows)) return;
    shownAt ??= performance.now();
    child.kill();
  });
  if (shows === undefined) child.stdin!.on('error', () => undefined).end('open sesame');
  const [status] = await once(child, 'close');
  if (shows === undefined ? status !== 0 : shownAt === undefined)
    throw new Error(`"wordhall ${line}" failed.`);
  const { cpuMicroseconds, peakMb } = JSON.parse(await usage);
  return {
    seconds: ((shownAt ?? performance.now()) - start) / 1000,
    cpuSeconds: cpuMicroseconds / 1e6,
    peakMb,
  };
}

/** Writes the files that the commands name. The word list is as long as the dictionary, and all of it is new. */
export function writeInputs(folder: string): void {
  const words = readFileSync(installed('data', 'dict.txt'), 'utf8').match(/^[a-z]+/gm)!;
  writeFileSync(join(folder, 'words.txt'), words.map((word) => `${word}q\n`).join(''));
  writeFileSync(join(folder, 'DOOR32.SYS'), dropFile('Rook'));
  rmSync(join(folder, '..', 'board.backup'), { force: true });
}
