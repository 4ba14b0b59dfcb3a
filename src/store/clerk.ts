import { Accounts } from './accounts.ts';
import { connect, type ConnectOptions } from './connect.ts';
import { type Database, explained } from './database.ts';
import { Presence } from './presence.ts';
import { Puzzles } from './puzzles.ts';
import { Results } from './results.ts';
import { Saves } from './saves.ts';
import { Scores } from './scores.ts';
import { Settings } from './settings.ts';
import { Suggestions } from './suggestions.ts';

export interface Tables {
  readonly accounts: Accounts;
  readonly saves: Saves;
  readonly results: Results;
  readonly scores: Scores;
  readonly puzzles: Puzzles;
  readonly settings: Settings;
  readonly suggestions: Suggestions;
  readonly presence: Presence;
}

export type Request = readonly [table: keyof Tables, method: string, args: readonly unknown[]];

function openTables(db: Database): Tables {
  const saves = new Saves(db);
  const results = new Results(db, saves);
  return {
    accounts: new Accounts(db),
    saves,
    results,
    scores: new Scores(db),
    puzzles: new Puzzles(db, saves, results),
    settings: new Settings(db),
    suggestions: new Suggestions(db),
    presence: new Presence(db),
  };
}

/** The requests of one transaction, waiting to hear that it is on disk. */
interface Batch {
  readonly committed: Promise<void>;
  /** Set when SQLite has undone the transaction by itself, as it may on a full disk. */
  failure?: unknown;
}

/** Runs requests against the tables, and answers none before what it wrote or saw is on disk. */
export class Clerk {
  private readonly db: Database;
  private readonly tables: Tables;
  private batch: Batch | undefined;
  private isClosed = false;

  constructor(file: string, options: ConnectOptions) {
    this.db = connect(file, options);
    this.tables = openTables(this.db);
  }

  async run([table, method, args]: Request): Promise<unknown> {
    // libsql aborts the process when a closed connection is used.
    if (this.isClosed) throw new Error('the store is closed');
    let answer: unknown;
    try {
      const target = this.tables[table];
      answer = Reflect.apply(Reflect.get(target, method) as () => unknown, target, args);
    } catch (error) {
      if (this.batch && !this.db.isWriting) {
        this.batch.failure = error;
        this.batch = undefined;
      }
      throw explained(error);
    } finally {
      if (this.db.isWriting) this.batch ??= this.startBatch();
    }
    await this.batch?.committed;
    return answer;
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await this.batch?.committed.catch(() => undefined);
    this.db.close();
  }

  private startBatch(): Batch {
    const committed = new Promise(setImmediate).then(() => {
      try {
        if (batch !== this.batch) throw batch.failure;
        this.batch = undefined;
        this.db.commit();
      } catch (error) {
        throw explained(error);
      }
    });
    // Each request hears of a failure itself; this is for a batch whose only request has thrown.
    committed.catch(() => undefined);
    const batch: Batch = { committed };
    return batch;
  }
}
