import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { giveToFolderOwner, syncFolder } from './folders.ts';
import { errorCode } from './problem.ts';

// Not write-file-atomic, whose signal handlers end the process at a limit on file size.

interface StagingOptions {
  /** No lock stops other processes from writing the file at the same time, so the temporary name must be unique. */
  readonly isShared?: boolean;
  /** Only its writer can read it. Otherwise it goes to the folder's owner, with the old file's permissions. */
  readonly isPrivate?: boolean;
  /** The file whose permissions it takes, if not the one that it replaces. */
  readonly permissionsOf?: string;
  /** False skips the fsync. */
  readonly isDurable?: boolean;
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** Empty for a folder that this user may write to but not list. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * The next version of a file. It is written beside the file and then renamed, so a reader sees one of them whole.
 * After any failure, call `discard`.
 */
export class StagedFile {
  readonly path: string;

  constructor(
    private readonly target: string,
    private readonly options: StagingOptions = {},
  ) {
    // Processes in different containers can have the same id.
    const writer = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    this.path = options.isShared ? `${target}.${writer}.tmp` : `${target}.tmp`;
  }

  write(content: Uint8Array): void {
    const descriptor = this.create();
    try {
      writeFileSync(descriptor, content);
      this.finish(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** `write` and `commit`, for content too large to hold. */
  async replaceFrom(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void> {
    const descriptor = this.create();
    try {
      for await (const chunk of chunks) writeFileSync(descriptor, chunk);
      this.finish(descriptor);
    } finally {
      closeSync(descriptor);
    }
    this.commit();
  }

  commit(): void {
    renameSync(this.path, this.target);
    if (this.options.isDurable ?? true) syncFolder(dirname(this.target));
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }

  /** Removes the temporary files that killed processes left for the same target. */
  discardAbandoned(): void {
    const folder = dirname(this.target);
    for (const name of namesIn(folder)) {
      const [, target, pid] = /^(.*)\.(\d+)-[a-z\d]+\.tmp$/.exec(name) ?? [];
      if (target === basename(this.target) && hasEnded(Number(pid)))
        rmSync(join(folder, name), { force: true, recursive: true });
    }
  }

  private create(): number {
    this.discard();
    return openSync(this.path, 'wx', this.options.isPrivate ? 0o600 : 0o666);
  }

  private finish(descriptor: number): void {
    const { isPrivate = false, isDurable = true, permissionsOf = this.target } = this.options;
    if (!isPrivate) {
      const old = statSync(permissionsOf, { throwIfNoEntry: false });
      if (old) fchmodSync(descriptor, old.mode);
      giveToFolderOwner(this.path);
    }
    if (isDurable) fsyncSync(descriptor);
  }
}

/** Replaces a file whole, or leaves it as it was. */
export function replaceFile(path: string, content: Uint8Array, options?: StagingOptions): void {
  const staged = new StagedFile(path, options);
  try {
    staged.write(content);
    staged.commit();
  } catch (error) {
    staged.discard();
    throw error;
  }
}
