import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Readable } from 'node:stream';
import { onTestFinished, type TestContext } from 'vitest';
import { Emulator, type EmulatorOptions } from './emulator.ts';
import { PATIENCE_MS } from './patience.ts';

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function lacks(context: TestContext, what: string): never {
  if (process.env.CI) throw new Error(`CI must install ${what}.`);
  context.skip(`${what} is not installed`);
}

/** Skips the test unless the system has these programs. In CI it fails instead. */
export function needs(context: TestContext, ...names: string[]) {
  for (const name of names) if (!findProgram(name)) lacks(context, name);
}

/** As `needs`, for a test that calls `onPty`. The BSDs' `script` takes other flags. */
export function needsPty(context: TestContext, ...names: string[]) {
  if (process.platform !== 'linux') lacks(context, "util-linux's script");
  needs(context, 'script', ...names);
}

/** Runs a system program to its end, with nothing on its input. */
export function run([program, ...args]: readonly string[]) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(program, args, { timeout: PATIENCE_MS }, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin!.end();
  });
}

/** An emulator at the far end of a process's standard input and output. The process ends with the test. */
export function onPipes(child: ChildProcess, options?: EmulatorOptions) {
  const emulator = new Emulator((bytes) => child.stdin!.write(bytes), options);
  child.stdin!.on('error', () => undefined);
  child.stdout!.on('data', (bytes) => emulator.receive(bytes)).on('close', () => emulator.closed());
  onTestFinished(() => void child.kill('SIGKILL'));
  return emulator;
}

export async function textOf(stream: Readable): Promise<string> {
  return Buffer.concat(await stream.toArray()).toString();
}

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Runs a command on a pseudo-terminal, with an emulator for its screen. A shell stays behind it to report the
 * exit status, which `script` cannot do once it has been killed to hang the terminal up.
 */
export function onPty(command: readonly string[], options: EmulatorOptions & { env?: object } = {}) {
  const { columns = 80, rows = 24, env } = options;
  const steps = [
    `stty cols ${columns} rows ${rows}`,
    'trap : HUP INT',
    'echo "$(tty) $(stty -g)" >&4',
    `(${command.map(quoted).join(' ')} 2>&3)`,
    'echo "$? $(stty -g 2>/dev/null)" >&4',
  ];
  const child = spawn('script', ['--quiet', '--command', steps.join('; '), '/dev/null'], {
    env: { ...process.env, SHELL: '/bin/sh', TERM: 'xterm', ...env },
    stdio: Array(5).fill('pipe'),
  });
  const [stderr, reports] = child.stdio.slice(3) as Readable[];
  let reported = '';
  reports.on('data', (bytes) => (reported += bytes));
  const report = (line: number) => reported.split('\n')[line].split(' ');

  return Object.assign(onPipes(child, options), {
    /** Closes the terminal's far side, as a lost carrier does. */
    hangUp: () => void child.kill('SIGKILL'),
    async resize(newColumns: number, newRows: number) {
      await run(['stty', '-F', report(0)[0], 'cols', `${newColumns}`, 'rows', `${newRows}`]);
    },
    /** Whether the command, now ended, left the terminal's modes as it found them. */
    modesAreRestored: () => report(0)[1] === report(1)[1],
    exited: Promise.all([textOf(stderr), once(reports, 'end')]).then(([text]) => ({
      status: parseInt(reported.split('\n')[1]),
      stderr: text,
    })),
  });
}
