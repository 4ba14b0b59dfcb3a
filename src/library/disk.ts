import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { giveToFolderOwner, syncFolder } from '../system/folders.ts';

// Every write here happens under a lock. So a file's temporary name can be fixed, and crashes leave no pile.

export function stagedPath(path: string): string {
  return `${path}.tmp`;
}

/** Writes the next version of `path` beside it, with the permissions of `model`. Leaves nothing if it fails. */
export function stage(path: string, content: Uint8Array, model = path): void {
  const staged = stagedPath(path);
  const old = statSync(model, { throwIfNoEntry: false });
  rmSync(staged, { force: true });
  const descriptor = openSync(staged, 'wx');
  try {
    writeFileSync(descriptor, content);
    if (old) fchmodSync(descriptor, old.mode);
    giveToFolderOwner(staged);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(staged);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

export function commit(path: string): void {
  renameSync(stagedPath(path), path);
  syncFolder(dirname(path));
}

export function writeWhole(path: string, content: Uint8Array): void {
  stage(path, content);
  commit(path);
}
