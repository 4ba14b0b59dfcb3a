import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { installed } from '../../src/system/install.ts';
import type { EmulatorOptions } from './emulator.ts';
import { dial } from './telnet.ts';

/** Asked each time, because `shipFewWords` moves it. */
const bin = () => installed('dist', 'wordhall.js');

export const BIN = bin();

/** The command line of a server on a free loopback port. */
export function serveCommand(folder: string, flags: readonly string[] = []): string[] {
  return [process.execPath, bin(), 'serve', '--data', folder, '--port', '0', ...flags];
}

/** Runs a command of the built program to its end. */
export function wordhall(args: readonly string[], input = '') {
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [bin(), ...args],
      { maxBuffer: 2 ** 27 },
      (_error, stdout, stderr) => resolve({ status: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin!.on('error', () => undefined).end(input);
  });
}

/** Waits for a server to say that it is open. Resolves to what it printed, and its port for each way in. */
export async function whenOpen(child: ChildProcess) {
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on('data', (bytes) => {
        output += bytes;
        if (output.includes('The data folder is')) resolve();
      });
    }
    child.once('close', () => reject(new Error(`The server ended: ${output}`)));
  });
  const listening = [...output.matchAll(/^(\w+) listening on \S+:(\d+)/gm)];
  return { output, ports: Object.fromEntries(listening.map(([, via, port]) => [via, Number(port)])) };
}

/** The built server as a process of its own, on a free loopback port. It ends with the test. `launcher` is a command that runs it. */
export async function startServer(
  folder: string,
  flags: readonly string[] = [],
  launcher: readonly string[] = [],
) {
  const [program, ...args] = [...launcher, ...serveCommand(folder, flags)];
  const child = spawn(program, args);
  const exited = once(child, 'exit');
  /** Resolves to the exit code. */
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(async () => void (await stop('SIGKILL')));

  const { output, ports } = await whenOpen(child);
  return {
    child,
    output,
    ports,
    stop,
    sysopPassword: () => readFileSync(join(folder, 'sysop-password.txt'), 'utf8').trim(),
    dial: (options?: EmulatorOptions & { type?: string }) => dial(ports.telnet, options),
  };
}
