import Libsql from 'libsql';
import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** libsql aborts the whole process on a boolean or a Buffer, so nothing else may be bound. */
export type SqlValue = string | number | null;

/** Some rows of a list, and the length of the whole list. */
export interface Page<Row> {
  readonly total: number;
  readonly rows: Row[];
}

/** How long to wait for another program's lock. Callers are promised an answer within 15 seconds. */
export const LOCK_PATIENCE_MS = 14_000;
const LONGEST_PAUSE_MS = 50;
const LOCKED = /SQLITE_BUSY|is locked/;
export const LOCK_REFUSAL = 'the database is locked by another program';
export const RESTORE_ADVICE = 'put a backup in its place with "wordhall restore FILE"';

const FAILURES: readonly (readonly [RegExp, string])[] = [
  [/SQLITE_FULL|disk is full/, 'the database cannot be written: the disk is full'],
  [/SQLITE_READONLY|readonly/, 'the database cannot be written: it is read-only'],
  [/SQLITE_IOERR|disk I\/O/, 'the database cannot be written: the disk is full or failing'],
  [/SQLITE_CANTOPEN|nable to open/, 'the database cannot be opened: its folder must be writable'],
  [LOCKED, LOCK_REFUSAL],
  [/SQLITE_CORRUPT|SQLITE_NOTADB|malformed|not a database/, `the database is damaged; ${RESTORE_ADVICE}`],
];

function textOf(error: unknown): string {
  return `${errorCode(error) ?? ''} ${causeOf(error)}`;
}

/** A failure of the disk or the file as a `Problem`. Any other error is a fault of ours, and stays as it is. */
export function asProblem(error: unknown): unknown {
  if (error instanceof Problem) return error;
  const failure = FAILURES.find(([pattern]) => pattern.test(textOf(error)));
  return failure ? new Problem(failure[1]) : error;
}

export function isLocked(error: unknown): boolean {
  return LOCKED.test(textOf(error));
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

/** One SQLite connection. Writes gather in a transaction until `commit`, so that many share one fsync. */
export class Database {
  /** Whether a statement that meets a lock holds up the thread, or throws at once for its owner to try again. */
  waitsForLocks = true;
  /** While set, a write fails as if it had met the lock, so that it cannot pass others that are waiting. */
  isYielding = false;
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  constructor(
    file: string,
    private readonly onClose?: () => void,
  ) {
    this.connection = new Libsql(file);
  }

  get isWriting(): boolean {
    return this.connection.inTransaction;
  }

  execute(sql: string): void {
    this.attempt(() => this.connection.exec(sql));
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.attempt(() => this.use(sql, (statement) => statement.all(values) as Row[]));
  }

  /** Not libsql's `get`, which adds a key of its own to the row. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the SQL knows the row
  first<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** The single number that a query gives. */
  count(sql: string, ...values: SqlValue[]): number {
    // Half the cost of `all`. The key that `get` adds comes last.
    const row = this.attempt(() => this.use(sql, (statement) => statement.get(values) as object | undefined));
    return (Object.values(row ?? {})[0] as number | null | undefined) ?? 0;
  }

  /** Runs one changing statement, and returns how many rows it changed. */
  change(sql: string, ...values: SqlValue[]): number {
    this.begin();
    return this.use(sql, (statement) => statement.run(values).changes);
  }

  /** Runs a statement that adds a row. Returns its id, or `undefined` if the statement chose to add none. */
  insert(sql: string, ...values: SqlValue[]): number | undefined {
    this.begin();
    const { changes, lastInsertRowid } = this.use(sql, (statement) => statement.run(values));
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

  close(): void {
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

  private use<Result>(sql: string, action: (statement: Libsql.Statement) => Result): Result {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.connection.prepare(sql)));
    try {
      return action(statement);
    } catch (error) {
      // A statement that has failed keeps its error, and would give it to the next user.
      this.statements.delete(sql);
      throw error;
    }
  }
}
