import { Problem } from '../system/problem.ts';
import { remote, type Request, type Send } from '../system/remote.ts';
import { Thread } from '../system/thread.ts';
import type { WorkingCopy } from './library.ts';
import type { Tasks } from './worker.ts';

/** The library's worker, which runs only while a request is pending or a working copy is open. */
export class LibraryThread {
  readonly tasks = remote<Tasks>('tasks', (request) => this.ask(request));
  private readonly thread: Thread;
  private readonly pending = new Set<Promise<unknown>>();
  private readonly openCopies = new Set<string>();
  private lastCopy = 0;

  constructor(dataFolder: string) {
    this.thread = new Thread('library-worker', { workerData: dataFolder });
  }

  async workingCopy(owner: number): Promise<WorkingCopy> {
    const copy = `copy ${++this.lastCopy}`;
    const close = async (): Promise<void> => {
      if (this.openCopies.delete(copy)) await this.tasks.close(copy);
    };
    const send: Send = (request) =>
      this.openCopies.has(copy)
        ? this.ask(request)
        : Promise.reject(new Problem('the working copy is closed'));

    this.openCopies.add(copy);
    try {
      await this.tasks.open(copy, owner);
    } catch (error) {
      await close();
      throw error;
    }
    return remote<WorkingCopy>(copy, send, { close });
  }

  /** Lets a save that is under way finish. */
  async close(): Promise<void> {
    this.openCopies.clear();
    await Promise.allSettled(this.pending);
    await this.thread.stop();
  }

  private async ask(request: Request): Promise<unknown> {
    const answer = this.thread.ask(request);
    this.pending.add(answer);
    try {
      return await answer;
    } finally {
      this.pending.delete(answer);
      if (this.pending.size === 0 && this.openCopies.size === 0) void this.thread.stop();
    }
  }
}
