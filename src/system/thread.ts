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

/** How long to gather messages for. At 0 it is one turn of the event loop. */
export type GatherMs = () => number;

/** Gathers messages, because waking another thread costs more than a message does. */
class Outbox<Message> {
  private readonly batch: Message[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly post: (batch: Message[]) => void,
    private readonly gatherMs?: GatherMs,
  ) {}

  add(message: Message): void {
    if (this.batch.push(message) > 1) return;
    const wait = this.gatherMs?.() ?? 0;
    if (wait > 0) this.timer = setTimeout(() => this.flush(), wait);
    else setImmediate(() => this.flush());
  }

  flush(): void {
    clearTimeout(this.timer);
    if (this.batch.length > 0) this.post(this.batch.splice(0));
  }
}

/** A worker thread that answers requests. A `Problem` thrown there is a `Problem` here. */
export class Thread {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly outbox: Outbox<Numbered<Request>>;

  /** `name` is a worker's entry point in scripts/build.js. The worker starts when first asked. */
  constructor(
    private readonly name: string,
    private readonly options: WorkerOptions,
    gatherMs?: GatherMs,
  ) {
    this.outbox = new Outbox((batch) => this.send(batch), gatherMs);
  }

  /** Give this to `remote` to call the worker's objects. */
  async ask(body: Request): Promise<unknown> {
    const id = ++this.lastId;
    const reply = await new Promise<Reply>((resolve) => {
      this.worker ??= this.start();
      this.outbox.add({ id, body });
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

  private send(batch: readonly Numbered<Request>[]): void {
    // A request whose worker has gone was failed then, and must not be carried out by the next.
    this.worker?.postMessage(batch.filter(({ id }) => this.waiting.has(id)));
  }

  private receive(replies: readonly Numbered<Reply>[]): void {
    for (const { id, body } of replies) {
      this.waiting.get(id)?.(body);
      this.waiting.delete(id);
    }
    // A key may need several answers in turn, and should sit through only one gathering.
    const { lastId } = this;
    setImmediate(() => {
      if (this.lastId > lastId) this.outbox.flush();
    });
  }

  private start(): Worker {
    const worker = new Worker(installed('dist', `${this.name}.mjs`), this.options);
    worker.on('message', (replies: Numbered<Reply>[]) => this.receive(replies));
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

  const outbox = new Outbox<Numbered<Reply>>((replies) => parentPort?.postMessage(replies));
  parentPort?.on('message', (requests: Numbered<Request>[]) => {
    for (const { id, body } of requests) void replyTo(body).then((reply) => outbox.add({ id, body: reply }));
  });
}
