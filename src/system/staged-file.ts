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

export interface StagingOptions {
  /** No lock keeps other processes off the file. With a lock one temporary name serves, and crashes leave no pile. */
  readonly isShared?: boolean;
  /** For its writer's eyes only. Otherwise it belongs to the folder's owner, and keeps its permissions. */
  readonly isPrivate?: boolean;
  /** The file whose permissions it takes, if not the one that it replaces. */
  readonly permissionsOf?: string;
  /** False to return before it is on disk. */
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

/** A drop folder can be written but not listed. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * The next version of a file. It is written beside the file and then renamed, so a reader sees one of them whole.
 * After any failure, its user must `discard` it.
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

  /** Removes what writers of the same shared file left when they were killed. */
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
