import { Problem } from '../system/problem.ts';
import { Thread } from '../system/thread.ts';
import type { WorkingCopy } from './library.ts';

export type EditorMethod = Exclude<keyof WorkingCopy, 'close'>;

export type Request =
  | { readonly kind: 'source' }
  | { readonly kind: 'index'; readonly name: string }
  | { readonly kind: 'open'; readonly copy: number; readonly owner: number }
  | {
      readonly kind: 'edit';
      readonly copy: number;
      readonly method: EditorMethod;
      readonly args: readonly unknown[];
    }
  | { readonly kind: 'close'; readonly copy: number };

/** The library's worker, which runs only while a request is pending or a working copy is open. */
export class LibraryThread {
  private readonly thread: Thread<Request, unknown>;
  private readonly pending = new Set<Promise<unknown>>();
  private readonly openCopies = new Set<number>();
  private lastCopy = 0;

  constructor(dataFolder: string) {
    this.thread = new Thread('library-worker', dataFolder);
  }

  async ask<Value>(request: Request): Promise<Value> {
    const answer = this.thread.ask(request);
    this.pending.add(answer);
    try {
      return (await answer) as Value;
    } finally {
      this.pending.delete(answer);
      if (this.pending.size === 0 && this.openCopies.size === 0) void this.thread.stop();
    }
  }

  async workingCopy(owner: number): Promise<WorkingCopy> {
    const copy = ++this.lastCopy;
    const close = async (): Promise<void> => {
      if (this.openCopies.delete(copy)) await this.ask({ kind: 'close', copy });
    };
    const remote =
      <Value>(method: EditorMethod) =>
      (...args: readonly unknown[]): Promise<Value> =>
        this.openCopies.has(copy)
          ? this.ask({ kind: 'edit', copy, method, args })
          : Promise.reject(new Problem('the working copy is closed'));

    this.openCopies.add(copy);
    try {
      await this.ask({ kind: 'open', copy, owner });
    } catch (error) {
      await close();
      throw error;
    }
    return {
      status: remote('status'),
      find: remote('find'),
      list: remote('list'),
      positionOf: remote('positionOf'),
      add: remote('add'),
      remove: remote('remove'),
      modify: remote('modify'),
      sort: remote('sort'),
      loadable: remote('loadable'),
      previewLoad: remote('previewLoad'),
      load: remote('load'),
      save: remote('save'),
      discard: remote('discard'),
      close,
    };
  }

  /** Lets a save that is under way finish. */
  async close(): Promise<void> {
    this.openCopies.clear();
    await Promise.allSettled(this.pending);
    await this.thread.stop();
  }
}
