import { accessSync, constants, existsSync, mkdtempSync, readdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { MAIN as DICTIONARY } from '../dictionary/places.ts';
import { DATABASE } from '../store/store.ts';
import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** Every call writes to these. */
const MUST_BE_WRITABLE = [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`, 'wordhall.lock'];
const SETGID = 0o2000;
const GROUP_WRITE = 0o020;
const GROUP = 0o070;

function hasAny(folder: string, ...names: readonly string[]): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}

/**
 * The data folder when there is no --data. `setup` as root uses `service`, because the service's user cannot enter
 * root's home. Once a board is set up there, root's other commands use it too.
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

/** In a group-writable folder, lets the group use new files. Synchronet's umask of 077 would lock a server out. */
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

/** Returns a function to call after a command. It warns if the command made a new board, as after a mistyped --data. */
export function watchForNewBoard(dataFolder: string): () => void {
  const wasMeant = looksMeant(dataFolder);
  return () => {
    if (wasMeant || !hasAny(dataFolder, DATABASE, DICTIONARY)) return;
    process.stderr.write(`wordhall: made a new board in ${dataFolder}; for another board, give --data\n`);
  };
}

/** Really writes, because a disk can be read-only or full whatever the permissions say. */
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

/** What is wrong with the data folder, and the cure. `nearest` is the folder itself, or its nearest ancestor that exists. */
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

/** Throws a `Problem`, with the cause and the cure, if this user cannot run a board in the folder. */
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
