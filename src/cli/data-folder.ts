import { accessSync, constants, existsSync, mkdtempSync, readdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { causeOf, errorCode, Problem } from '../system/problem.ts';

const DATABASE = 'wordhall.db';
const DICTIONARY = 'dict.txt';
/** What no call can do without. */
const MUST_BE_WRITABLE = [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`, 'wordhall.lock'];
const SETGID = 0o2000;
const GROUP_WRITE = 0o020;
const GROUP = 0o070;

function hasAny(folder: string, ...names: readonly string[]): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}

/**
 * The data folder of a command that is given none. Root sets a board up outside its own home, which the service
 * could not enter, and its later commands must then find that board.
 */
export function defaultDataFolder({
  isSettingUp = false,
  isRoot = process.getuid?.() === 0,
  service = '/var/lib/wordhall',
} = {}): string {
  return isRoot && (isSettingUp || hasAny(service, 'setup'))
    ? service
    : envPaths('wordhall', { suffix: '' }).data;
}

/** Synchronet's umask is 077, which would shut a server out of what a door makes in a folder that they share. */
export function shareWithGroup(dataFolder: string): void {
  if (!existsSync(dataFolder)) return;
  const { mode, gid } = statSync(dataFolder);
  const filesGetItsGroup = (mode & SETGID) !== 0 || gid === process.getegid?.();
  if (filesGetItsGroup && (mode & GROUP_WRITE) !== 0) process.umask(process.umask(0o077) & ~GROUP);
}

/** Whether the folder is empty, or has some part of a board. */
export function looksMeant(dataFolder: string): boolean {
  try {
    return (
      hasAny(dataFolder, DATABASE, DICTIONARY, 'wordhall.toml', 'ansi', 'setup') ||
      readdirSync(dataFolder).length === 0
    );
  } catch {
    return false;
  }
}

/** Call it before a command, and what it returns after: that tells of a board made where none was prepared. */
export function watchForNewBoard(dataFolder: string): () => void {
  const wasMeant = looksMeant(dataFolder);
  return () => {
    if (wasMeant || !hasAny(dataFolder, DATABASE, DICTIONARY)) return;
    process.stderr.write(`wordhall: made a new board in ${dataFolder}; for another board, give --data\n`);
  };
}

/** Only trying tells: a disk can be read-only or full whatever the permissions say. */
function tryWritingIn(folder: string): void {
  rmdirSync(mkdtempSync(join(folder, '.wordhall-check-')));
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

function isClosed(folder: string): boolean {
  try {
    accessSync(`${folder}/`, constants.X_OK);
    return false;
  } catch (error) {
    return errorCode(error) === 'EACCES';
  }
}

/** What is wrong with the data folder, and the cure. `nearest` is the last part of its path that can be seen. */
function faultOf(dataFolder: string, nearest: string, error: unknown): string {
  const cause = causeOf(error);
  if (nearest !== dataFolder) {
    return isClosed(nearest)
      ? `cannot be reached: ${cause}; let this user enter ${nearest}`
      : `cannot be made: ${cause}; make it for this user`;
  }
  // Taking a folder from any other owner could shut out a server that uses it.
  return errorCode(error) === 'EACCES' && statSync(dataFolder).uid === 0 && process.getuid
    ? `cannot be written: ${cause}; run "chown ${process.getuid()} ${dataFolder}" as root`
    : `cannot be written: ${cause}; let this user write to it`;
}

function checkFolder(dataFolder: string, isThorough: boolean): void {
  const nearest = nearestExisting(dataFolder);
  try {
    if (nearest !== dataFolder || isThorough) tryWritingIn(nearest);
    else accessSync(`${dataFolder}/`, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw new Problem(
      `the data folder ${dataFolder} ${faultOf(dataFolder, nearest, error)}, or give another with --data`,
    );
  }
}

/** Refuses, with the cause and the cure, a data folder in which this user cannot run a board. It leaves nothing. */
export function checkAccess(dataFolder: string, { isThorough = false } = {}): void {
  checkFolder(dataFolder, isThorough);
  for (const name of MUST_BE_WRITABLE) {
    try {
      accessSync(join(dataFolder, name), constants.R_OK | constants.W_OK);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') continue;
      throw new Problem(
        `${name} cannot be written: ${causeOf(error)}; run as its owner, or join its group and run "chmod -R g+rwX ${dataFolder}" as root`,
      );
    }
  }
}
