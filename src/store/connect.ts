import { closeSync, openSync } from 'node:fs';
import { causeOf, errorCode, Problem } from '../system/problem.ts';
import { Database, explained, RESTORE_ADVICE } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

/** "WdHl": marks a SQLite file as ours. */
const APPLICATION_ID = 0x5764486c;
const WAL_TRIES = 200;

export interface ConnectOptions {
  /** Reads every page for damage first, which a server can afford and a door cannot. */
  readonly checkWhole?: boolean | undefined;
}

/** It holds password hashes, and SQLite gives its side files the same permissions. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o660));
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw new Problem(`the database cannot be made: ${causeOf(error)}`);
  }
}

/** The database's version, once it is known to be one that this release may touch. */
function usableVersion(db: Database): number {
  // One query, because another process may be making the tables at this moment.
  const {
    version = 0,
    owner = 0,
    tables = 0,
  } = db.first<Record<'version' | 'owner' | 'tables', number>>(
    `SELECT user_version AS version, application_id AS owner, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_user_version, pragma_application_id`,
  ) ?? {};
  if (owner !== APPLICATION_ID && (tables > 0 || version > 0)) {
    throw new Problem(`the database is not Wordhall's; ${RESTORE_ADVICE}`);
  }
  if (version > MIGRATIONS.length) {
    throw new Problem(
      `the database is from a newer Wordhall (format ${version}, not ${MIGRATIONS.length}); upgrade, or ${RESTORE_ADVICE}`,
    );
  }
  return version;
}

function refuseDamage(db: Database): void {
  const verdict = db.first<{ quick_check: string }>('PRAGMA quick_check(1)');
  if (verdict?.quick_check !== 'ok') throw new Problem(`the database is damaged; ${RESTORE_ADVICE}`);
}

/** When several processes make the database at once, this step fails at once rather than wait its turn. */
function useWriteAheadLog(db: Database): void {
  for (let tries = 1; ; tries++) {
    try {
      return db.execute('PRAGMA journal_mode = WAL');
    } catch (error) {
      if (tries === WAL_TRIES || !errorCode(error)?.startsWith('SQLITE_BUSY')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 + Math.random() * 40);
    }
  }
}

function migrate(db: Database): void {
  db.atomically(() => {
    for (const step of MIGRATIONS.slice(usableVersion(db))) db.execute(step);
    db.execute(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
  });
  db.commit();
}

/** Opens a database, making or upgrading it as needed. A damaged or newer one is refused untouched. */
export function connect(file: string, options: ConnectOptions = {}): Database {
  let db: Database | undefined;
  try {
    createPrivately(file);
    db = new Database(file);
    const version = usableVersion(db);
    if (options.checkWhole) refuseDamage(db);
    useWriteAheadLog(db);
    db.execute('PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8000000');
    if (version < MIGRATIONS.length) migrate(db);
    return db;
  } catch (error) {
    db?.close();
    throw explained(error);
  }
}
