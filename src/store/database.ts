import {
  backup,
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import { causeOf, Problem } from '../system/problem.ts';

export type SqlValue = string | number | null;

/** Some rows of a list, and the length of the whole list. */
export interface Page<Row> {
  readonly total: number;
  readonly rows: Row[];
}

/** How long to wait for another program's lock. Callers are promised an answer within 15 seconds. */
export const LOCK_PATIENCE_MS = 14_000;
const LONGEST_PAUSE_MS = 50;
const PAGES_PER_COPY_STEP = 1024;
const LOCKED = /is locked/;
export const LOCK_REFUSAL = 'the database is locked by another program';
export const RESTORE_ADVICE = 'put a backup in its place with "wordhall restore FILE"';

/** Matched by SQLite's messages, because the binding gives some errors no code. */
const FAILURES: readonly (readonly [RegExp, string])[] = [
  [/disk is full/, 'the database cannot be written: the disk is full'],
  [/readonly/, 'the database cannot be written: it is read-only'],
  [/disk I\/O/, 'the database cannot be written: the disk is full or failing'],
  [/unable to open/, 'the database cannot be opened: its folder must be writable'],
  [LOCKED, LOCK_REFUSAL],
  [/malformed|not a database/, `the database is damaged; ${RESTORE_ADVICE}`],
];

/** A failure of the disk or the file as a `Problem`. Any other error is a fault of ours, and stays as it is. */
export function asProblem(error: unknown): unknown {
  if (error instanceof Problem) return error;
  const failure = FAILURES.find(([pattern]) => pattern.test(causeOf(error)));
  return failure ? new Problem(failure[1]) : error;
}

export function isLocked(error: unknown): boolean {
  return LOCKED.test(causeOf(error));
}

/** The pause before another try at the lock. It is uneven, so that waiting processes do not keep colliding. */
export function pauseAfter(tries: number): number {
  return Math.min(tries, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

/** Waits for other writers. Not by SQLite's `busy_timeout`: a thread that waits in there cannot be stopped. */
function patiently<Result>(action: () => Result): Result {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (let tries = 1; ; tries++) {
    try {
      return action();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(tries));
    }
  }
}

/** The binding cuts text off at a NUL, which would make "sysop\0x" find the sysop. */
function bindable(values: readonly SqlValue[]): SqlValue[] {
  return values.map((value) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value));
}

/** One SQLite connection. Writes collect in a transaction until `commit`, so that many share one fsync. */
export class Database {
  /** Whether a statement that finds the database locked blocks the thread, or throws at once so that it can be retried. */
  waitsForLocks = true;
  /** While set, a write fails as if it had met the lock, so that it cannot pass others that are waiting. */
  isYielding = false;
  private readonly connection: DatabaseSyncInstance;
  private readonly statements = new Map<string, StatementSyncInstance>();

  constructor(
    file: string,
    private readonly onClose?: () => void,
  ) {
    this.connection = new DatabaseSync(file);
  }

  get isWriting(): boolean {
    return this.connection.isTransaction;
  }

  execute(sql: string): void {
    this.attempt(() => this.connection.exec(sql));
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.attempt(() => this.prepared(sql).all(...bindable(values)) as Row[]);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the SQL knows the row
  first<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.attempt(() => this.prepared(sql).get(...bindable(values)) as Row | undefined);
  }

  /** The single number that a query gives. */
  count(sql: string, ...values: SqlValue[]): number {
    return Object.values(this.first<Record<string, number | null>>(sql, ...values) ?? {})[0] ?? 0;
  }

  /** Runs one changing statement, and returns how many rows it changed. */
  change(sql: string, ...values: SqlValue[]): number {
    this.begin();
    return this.prepared(sql).run(...bindable(values)).changes;
  }

  /** Runs a statement that adds a row. Returns its id, or `undefined` if the statement chose to add none. */
  insert(sql: string, ...values: SqlValue[]): number | undefined {
    this.begin();
    const { changes, lastInsertRowid } = this.prepared(sql).run(...bindable(values));
    return changes > 0 ? Number(lastInsertRowid) : undefined;
  }

  /** Runs several steps with no other writer in between. If one throws, none of them happened. */
  atomically<Result>(steps: () => Result): Result {
    this.begin();
    this.execute('SAVEPOINT steps');
    try {
      const result = steps();
      this.execute('RELEASE steps');
      return result;
    } catch (error) {
      if (this.isWriting) this.execute('ROLLBACK TO steps; RELEASE steps');
      throw error;
    }
  }

  commit(): void {
    try {
      this.execute('COMMIT');
    } finally {
      if (this.isWriting) this.execute('ROLLBACK');
    }
  }

  /** Copies the database page for page into a new file, telling `onProgress` the fraction done. */
  async copyTo(file: string, onProgress: (done: number) => void): Promise<void> {
    await backup(this.connection, file, {
      rate: PAGES_PER_COPY_STEP,
      progress: ({ totalPages, remainingPages }) => onProgress(1 - remainingPages / totalPages),
    });
  }

  close(): void {
    // The files stay open until every statement is garbage collected, and so would a transaction's locks.
    if (this.isWriting) this.execute('ROLLBACK');
    this.statements.clear();
    this.connection.close();
    this.onClose?.();
  }

  private attempt<Result>(action: () => Result): Result {
    return this.waitsForLocks ? patiently(action) : action();
  }

  private begin(): void {
    if (this.isYielding) throw new Error(LOCK_REFUSAL);
    if (!this.isWriting) this.execute('BEGIN IMMEDIATE');
  }

  private prepared(sql: string): StatementSyncInstance {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.connection.prepare(sql)));
    return statement;
  }
}
