import { invoke, type Request } from '../system/remote.ts';
import { connect, type ConnectOptions } from './connect.ts';
import { asProblem, type Database, isLocked } from './database.ts';
import { LOCKED_OUT, LockQueue } from './lock-queue.ts';
import { openTables, type Tables } from './tables.ts';

/** The requests of one transaction, waiting to hear that it is on disk. */
interface Batch {
  readonly committed: Promise<void>;
  /** Set when SQLite has undone the transaction by itself, as it may on a full disk. */
  failure?: unknown;
}

/** Runs requests against the tables, and answers none before what it wrote or saw is on disk. */
export class BatchingStore {
  private readonly db: Database;
  private readonly tables: Tables;
  private readonly queue = new LockQueue();
  private batch: Batch | undefined;
  private isClosed = false;

  constructor(file: string, options: ConnectOptions) {
    this.db = connect(file, options);
    this.db.waitsForLocks = false;
    this.tables = openTables(this.db);
  }

  run(request: Request): Promise<unknown> {
    if (this.isClosed) return Promise.reject(new Error('the store is closed'));
    return this.queue.run((mayWrite) => this.attempt(request, mayWrite));
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await this.queue.emptied();
    await this.batch?.committed.catch(() => undefined);
    this.db.close();
  }

  private attempt(request: Request, mayWrite: boolean): Promise<unknown> | typeof LOCKED_OUT {
    let answer: unknown;
    try {
      this.db.isYielding = !mayWrite;
      answer = invoke(this.tables[request[0] as keyof Tables], request);
    } catch (error) {
      if (this.batch && !this.db.isWriting) {
        this.batch.failure = error;
        this.batch = undefined;
      }
      // Outside a transaction it has changed nothing yet, so it can be run again.
      if (isLocked(error) && !this.db.isWriting) return LOCKED_OUT;
      return Promise.reject(asProblem(error) as Error);
    } finally {
      if (this.db.isWriting) this.batch ??= this.startBatch();
    }
    return this.batch ? this.batch.committed.then(() => answer) : Promise.resolve(answer);
  }

  private startBatch(): Batch {
    this.queue.noteWrite();
    const committed = new Promise(setImmediate).then(() => {
      try {
        if (batch !== this.batch) throw batch.failure;
        this.batch = undefined;
        this.db.commit();
      } catch (error) {
        throw asProblem(error);
      }
    });
    // Avoids an unhandled rejection when no request is left to await the commit. Each request gets the failure itself.
    committed.catch(() => undefined);
    const batch: Batch = { committed };
    return batch;
  }
}
