import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from 'node:child_process';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect } from 'vitest';
import type { Result } from '../../src/store/results.ts';
import { dataFolder } from './folders.ts';
import { onPipes } from './programs.ts';
import { BIN, wordhall } from './server.ts';

// A data folder as its sysop sees it from a shell.

export const PASSWORD = 'open sesame';

/** Runs a command that must succeed, and returns what it printed. */
export async function command(folder: string, args: readonly string[], input = '') {
  const { status, stdout, stderr } = await wordhall([...args, '--data', folder], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** Runs a command that must fail in one line, and returns the line. */
export async function refusal(folder: string, args: readonly string[], input = '') {
  const { status, stdout, stderr } = await wordhall([...args, '--data', folder], input);
  expect({ status, stdout, stderr }).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^wordhall: .+\n$/),
  });
  return stderr;
}

export function addUser(folder: string, handle: string) {
  return command(folder, ['user', 'add', handle], PASSWORD);
}

/** The command line of a door call by "Night Owl", from the BBS "owl". */
export function doorCommand(folder: string, userNumber = 7): string[] {
  const dropFile = join(dataFolder(), 'door32.sys');
  writeFileSync(
    dropFile,
    [2, -1, 115200, 'Owl', userNumber, 'A Caller', 'Night Owl', 30, 60, 1, 1, ''].join('\r\n'),
  );
  return [process.execPath, BIN, 'door', dropFile, '--bbs', 'owl', '--data', folder];
}

export function callDoor(folder: string, userNumber?: number) {
  const [program, ...args] = doorCommand(folder, userNumber);
  const child = spawn(program, args);
  return Object.assign(onPipes(child, { charset: 'cp437' }), { child });
}

export function logOf(folder: string): string {
  return readFileSync(join(folder, 'logs', 'wordhall.log'), 'utf8');
}

/** Asks a copy of the database, so that recovering from a crash is still left to Wordhall. */
export function copyOfDatabase(folder: string) {
  const copy = dataFolder();
  for (const name of ['wordhall.db', 'wordhall.db-wal']) {
    if (existsSync(join(folder, name))) copyFileSync(join(folder, name), join(copy, name));
  }
  const database = new DatabaseSync(join(copy, 'wordhall.db'), { returnArrays: true });
  return (sql: string) => database.prepare(sql).all().flat();
}

export function result(fields: Partial<Result>): Result {
  const game = { door: 'wordo', mode: 'solo', game: 'a game', accountId: null, day: '2026-03-01' } as const;
  return { ...game, name: 'Lexi', score: 60, won: true, detail: '', share: '', isListed: true, ...fields };
}
