import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { BIN, wordhall as run } from '../../support/server.ts';

export const WORDHALL = [process.execPath, BIN];

/** Starts a program; `done` gives all that it printed. */
export function start([program, ...args]: string[]) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [status]]) => ({ stdout, stderr, status }),
  );
  return { child, done };
}

export function wordhall(dataFolder: string, ...args: string[]) {
  return run(['--data', dataFolder, ...args]);
}

/** As many different entries as a test needs, a line each. */
export function manyLines(count: number): string {
  const spell = (number: number) => [...String(number)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
  return Array.from(
    { length: count },
    (_, number) => `z${spell(number)}\tnoun\trare\tnumber ${number}\n`,
  ).join('');
}
