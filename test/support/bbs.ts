import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { onSocket } from './emulator.ts';
import { listen } from './ports.ts';
import { onPipes, onPty, textOf } from './programs.ts';
import { BIN } from './server.ts';
import { dial } from './telnet.ts';

// The part of a BBS: write a drop file, and start `wordhall door` on one kind of line.

const CP437 = { charset: 'cp437' } as const;

export interface DoorCall {
  handle?: string;
  number?: number;
  level?: number;
  minutes?: number;
  ansi?: boolean;
  software?: string;
  /** Another drop file's name and lines, in place of DOOR32.SYS. */
  file?: readonly [name: string, lines: readonly (string | number)[]];
  flags?: readonly string[];
}

/** Writes the drop file in a node's folder of its own, and gives the door's arguments. */
export function doorArguments(folder: string, call: DoorCall, socket = -1): string[] {
  const { handle = 'Lexi', number = 7, level = 30, minutes = 60, ansi = true, software = 'Test BBS' } = call;
  const door32 = [2, socket, 38400, software, number, 'Real Name', handle, level, minutes, Number(ansi), 1];
  const [name, lines] = call.file ?? ['DOOR32.SYS', door32];
  const path = join(mkdtempSync(join(folder, 'node-')), name);
  writeFileSync(path, lines.map((line) => `${line}\r\n`).join(''));
  return [BIN, 'door', path, '--data', folder, ...(call.flags ?? [])];
}

function watched(child: ChildProcess) {
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = Promise.all([once(child, 'exit'), textOf(child.stderr!)]).then(
    ([[code, signal], stderr]) => ({
      status: code ?? signal,
      stderr,
    }),
  );
  return { child, exited };
}

/** A loopback port, and the one connection that it will take. It is left unread, for the door to read. */
async function listenOnce() {
  const server = createServer({ pauseOnConnect: true });
  const port = await listen(server);
  const accepted = once(server, 'connection').then(([socket]: Socket[]) => {
    onTestFinished(() => void socket.destroy());
    return socket.on('error', () => undefined);
  });
  return { port, accepted };
}

export function doorOnPty(folder: string, call: DoorCall = {}, columns = 80) {
  return onPty([process.execPath, ...doorArguments(folder, call)], { ...CP437, columns });
}

export function doorOnPipes(folder: string, call: DoorCall = {}) {
  const child = spawn(process.execPath, doorArguments(folder, call));
  return Object.assign(onPipes(child, CP437), watched(child));
}

/** `lent` is the BBS's own hold on the socket. WWIV's has a telnet client at the far end. */
export async function doorOnLentSocket(folder: string, call: DoorCall = {}) {
  const { port, accepted } = await listenOnce();
  const caller = call.software?.startsWith('WWIV')
    ? dial(port, CP437)
    : onSocket(connect(port, '127.0.0.1'), CP437);
  const lent = await accepted;
  const child = spawn(process.execPath, doorArguments(folder, call, 3), {
    stdio: ['ignore', 'ignore', 'pipe', lent],
  });
  return Object.assign(caller, watched(child), { lent });
}

export async function doorConnectingBack(folder: string, call: DoorCall = {}) {
  const { port, accepted } = await listenOnce();
  const door = watched(spawn(process.execPath, [...doorArguments(folder, call), '--connect', `${port}`]));
  return Object.assign(onSocket((await accepted).resume(), CP437), door);
}
