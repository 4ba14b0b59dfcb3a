import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createIfAbsent } from '../system/folders.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { asProblem, Database, RESTORE_ADVICE } from './database.ts';
import { shareLock } from './lock.ts';
import { MIGRATIONS } from './migrations.ts';

/** "WdHl": marks a SQLite file as ours. */
const APPLICATION_ID = 0x5764486c;

/** Beside the database. Every connection shares this lock, and a restore holds it alone. */
export const IN_USE_LOCK = 'wordhall.lock';
/** Beside the database, from when a restore starts to move files until it has moved the last. */
export const RESTORING = 'restoring';

const CUT_SHORT = 'a restore was cut short; run "wordhall restore FILE" again';

export interface ConnectOptions {
  /** Reads every page for damage first, which a server can afford and a door cannot. */
  readonly checkWhole?: boolean | undefined;
  /** Leaves an earlier release's format as it is. Only for a connection that uses no table. */
  readonly keepFormat?: boolean;
}

/** It holds password hashes, and SQLite gives its side files the same permissions. */
function createPrivately(file: string): void {
  try {
    createIfAbsent(file, 0o660);
  } catch (error) {
    throw new Problem(`the database cannot be made: ${causeOf(error)}`);
  }
}

/** Keeps a restore out until the returned function is called. */
function markInUse(folder: string): () => void {
  const release = shareLock(join(folder, IN_USE_LOCK));
  if (!existsSync(join(folder, RESTORING))) return release;
  release();
  throw new Problem(CUT_SHORT);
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

/** Throws unless the file is a database that this release may use. Writes nothing to it. */
function inspect(file: string, { checkWhole }: ConnectOptions): void {
  // With no log beside it, reading in the ordinary way would make one.
  const mode = existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1';
  const db = new Database(`${pathToFileURL(file).href}?${mode}`);
  try {
    usableVersion(db);
    if (checkWhole) refuseDamage(db);
  } finally {
    db.close();
  }
}

/** Refuses what `connect` would refuse after reading every page, and changes nothing. */
export function checkDatabase(file: string): void {
  if (existsSync(join(dirname(file), RESTORING))) throw new Problem(CUT_SHORT);
  try {
    if (existsSync(file)) inspect(file, { checkWhole: true });
  } catch (error) {
    throw asProblem(error);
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
  let release: (() => void) | undefined;
  let db: Database | undefined;
  try {
    release = markInUse(dirname(file));
    createPrivately(file);
    // A connection that may write moves the write-ahead log into the file as it closes, even to refuse it.
    const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
    if (hasLog) inspect(file, options);
    db = new Database(file, release);
    const version = usableVersion(db);
    if (options.checkWhole && !hasLog) refuseDamage(db);
    db.execute('PRAGMA journal_mode = WAL');
    db.execute('PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8000000');
    if (version === 0 || (version < MIGRATIONS.length && !options.keepFormat)) migrate(db);
    return db;
  } catch (error) {
    if (db) db.close();
    else release?.();
    throw asProblem(error);
  }
}
