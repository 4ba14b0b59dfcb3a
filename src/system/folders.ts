import { closeSync, fsyncSync, lchownSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './problem.ts';

/** A command run with sudo must not leave files that the server's own account cannot replace. */
export function giveToFolderOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  try {
    lchownSync(path, uid, gid);
  } catch {
    // Some file systems have no owners.
  }
}

export function makeFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true }) !== undefined) giveToFolderOwner(folder);
}

/** Never opens a file that exists, since closing it would drop this process's locks on it. */
export function createIfAbsent(file: string, mode = 0o666): void {
  try {
    closeSync(openSync(file, 'wx', mode));
    giveToFolderOwner(file);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** The content is on disk when it returns. `writeFileSync` can promise that only from Node 20.10. */
export function writeNewFile(file: string, content: Uint8Array | string, mode: number): void {
  const descriptor = openSync(file, 'wx', mode);
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a new name last through a power cut, where the system lets a folder be synced. */
export function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, 'r');
    fsyncSync(descriptor);
  } catch {
    // Windows and some network file systems do not.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
