import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads';
import { installed } from './install.ts';
import { Problem } from './problem.ts';
import type { Request } from './remote.ts';

type Reply =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly isProblem: boolean; readonly message: string };

interface Numbered<Body> {
  readonly id: number;
  readonly body: Body;
}

/** A worker thread that answers requests. A `Problem` thrown there is a `Problem` here. */
export class Thread {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private worker: Worker | undefined;
  private lastId = 0;

  /** `name` is a worker's entry point in scripts/build.js. The worker starts when first asked. */
  constructor(
    private readonly name: string,
    private readonly options: WorkerOptions,
  ) {}

  /** Give this to `remote` to call the worker's objects. */
  async ask(body: Request): Promise<unknown> {
    const id = ++this.lastId;
    const reply = await new Promise<Reply>((resolve) => {
      this.worker ??= this.start();
      this.worker.postMessage({ id, body });
      this.waiting.set(id, resolve);
    });
    if (reply.ok) return reply.value;
    throw reply.isProblem ? new Problem(reply.message) : new Error(reply.message);
  }

  /** Frees the worker's memory. A later request starts a new one. */
  async stop(): Promise<void> {
    const { worker } = this;
    this.abandon(worker, 'it was stopped');
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(installed('dist', `${this.name}.js`), this.options);
    worker.on('message', ({ id, body }: Numbered<Reply>) => {
      this.waiting.get(id)?.(body);
      this.waiting.delete(id);
    });
    worker.on('error', (error) => this.abandon(worker, error.message));
    worker.on('exit', () => this.abandon(worker, 'it exited'));
    return worker;
  }

  private abandon(worker: Worker | undefined, cause: string): void {
    if (worker !== this.worker) return;
    this.worker = undefined;
    for (const resolve of this.waiting.values()) {
      resolve({ ok: false, isProblem: false, message: `${this.name} did not answer: ${cause}` });
    }
    this.waiting.clear();
  }
}

/** The worker's side of a `Thread`. */
export function answerRequests(answer: (request: Request) => unknown): void {
  async function replyTo(request: Request): Promise<Reply> {
    try {
      return { ok: true, value: await answer(request) };
    } catch (error) {
      if (error instanceof Problem) return { ok: false, isProblem: true, message: error.message };
      return { ok: false, isProblem: false, message: String(error instanceof Error ? error.stack : error) };
    }
  }

  parentPort?.on('message', ({ id, body }: Numbered<Request>) => {
    void replyTo(body).then((reply) => parentPort?.postMessage({ id, body: reply }));
  });
}
