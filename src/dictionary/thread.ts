import { getHeapStatistics } from 'node:v8';
import { Problem } from '../system/problem.ts';
import { remote, type Request, type Send } from '../system/remote.ts';
import { Thread } from '../system/thread.ts';
import type { Editor } from './edit/editor.ts';
import type { WorkingCopy } from './library.ts';
import type { Tasks } from './worker.ts';

// The larger its heap limit, the less often V8 collects garbage: with a large machine's defaults, a save takes about
// 100 MB more. A sysop's --max-old-space-size overrides MAX_HEAP_MB.
const MAX_HEAP_MB = 1024;
const YOUNG_HEAP_MB = 6;

/** The library's worker, which runs only while a request is pending or a working copy is open. */
export class LibraryThread {
  readonly tasks = remote<Tasks>('tasks', (request) => this.ask(request));
  private readonly thread: Thread;
  private readonly pending = new Set<Promise<unknown>>();
  private readonly openCopies = new Set<{ readonly owner: number }>();

  constructor(dataFolder: string) {
    const heapMb = Math.min(MAX_HEAP_MB, getHeapStatistics().heap_size_limit / 2 ** 20);
    const resourceLimits = { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
    this.thread = new Thread('library-worker', { workerData: dataFolder, resourceLimits });
  }

  async workingCopy(owner: number): Promise<WorkingCopy> {
    const copy = { owner };
    const close = async (): Promise<void> => {
      if (this.openCopies.delete(copy) && ![...this.openCopies].some((other) => other.owner === owner))
        await this.tasks.close(owner);
    };
    const send: Send = (request) =>
      this.openCopies.has(copy)
        ? this.ask(request)
        : Promise.reject(new Problem('the working copy is closed'));

    this.openCopies.add(copy);
    try {
      await this.tasks.open(owner);
    } catch (error) {
      await close();
      throw error;
    }
    return remote<Editor & Pick<WorkingCopy, 'close'>>(String(owner), send, { close });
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
