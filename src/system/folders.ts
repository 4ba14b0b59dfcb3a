import {
  closeSync,
  fsyncSync,
  lchownSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './problem.ts';

const CHUNK_BYTES = 64 * 1024;

/** Opens a file for as long as `use` runs. */
export function withOpenFile<Result>(
  path: string,
  flags: string,
  use: (descriptor: number) => Result,
): Result {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file or a pipe in chunks. They share one buffer, so copy any that you keep. */
export function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, 'r');
  const chunk = Buffer.alloc(CHUNK_BYTES);
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk))
      yield chunk.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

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

/** Returns once the content is on disk. The `flush` option of `writeFileSync` would need Node 20.10. */
export function writeNewFile(file: string, content: Uint8Array | string, mode: number): void {
  const descriptor = openSync(file, 'wx', mode);
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  giveToFolderOwner(file);
}

/** Makes a file's creation or renaming survive a power cut. */
export function syncFolder(folder: string): void {
  try {
    withOpenFile(folder, 'r', fsyncSync);
  } catch {
    // Windows and some network file systems cannot sync a folder.
  }
}
