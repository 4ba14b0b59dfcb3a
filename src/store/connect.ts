import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createIfAbsent } from '../system/folders.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { StagedFile } from '../system/staged-file.ts';
import { asProblem, Database, RESTORE_ADVICE } from './database.ts';
import { shareLock, tryLock } from './lock.ts';
import { MIGRATIONS } from './migrations.ts';

/** "WdHl": marks a SQLite file as ours. */
const APPLICATION_ID = 0x5764486c;
/** Where SQLite's file header has `user_version`. */
const VERSION_OFFSET = 60;
/** The database holds password hashes. SQLite gives its side files the same permissions. */
const PRIVATE = 0o660;

/**
 * Beside the database. Every connection of every release shares this lock, and a restore or an upgrade holds it
 * alone. The file is made after the database and never removed, so it also shows that a folder has had a board.
 */
export const IN_USE_LOCK = 'wordhall.lock';
/** Beside the database, from when a restore starts to move files until it has moved the last. */
export const RESTORING = 'restoring';
/** The folder in which a restore unpacks a backup and upgrades its database. */
export const RESTORE_STAGING = 'restore.tmp';
const BEFORE_UPGRADE = 'wordhall.before-upgrade.db';

/** Other processes of this release hold the lock only long enough to see that an upgrade is due. */
const UPGRADE_TRIES = 10;
const UPGRADE_WAIT_MS = 200;
const HELD_BY_OLDER =
  'the database needs an upgrade, but an older Wordhall or a backup is using it; stop the server, let door callers leave, and try again';

export interface ConnectOptions {
  /** Reads every page for damage first, which a server can afford and a door cannot. */
  readonly checkWhole?: boolean | undefined;
  /** Leaves an earlier release's format as it is, for a backup. */
  readonly keepFormat?: boolean;
}

function beside(file: string, name: string): string {
  return join(dirname(file), name);
}

function isEmpty(file: string): boolean {
  return !statSync(file, { throwIfNoEntry: false })?.size;
}

function lostDatabase(file: string): Problem {
  return new Problem(
    `this folder has had a board, but its database is missing or empty; ${RESTORE_ADVICE}, or delete ${beside(file, IN_USE_LOCK)} to start afresh`,
  );
}

/** Comes before SQLite opens the file, since it would delete the write-ahead log of an empty one. */
function refuseIncomplete(file: string): void {
  if (existsSync(beside(file, RESTORING)))
    throw new Problem('a restore was cut short; run "wordhall restore FILE" again');
  if (existsSync(beside(file, IN_USE_LOCK)) && isEmpty(file)) throw lostDatabase(file);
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

/** Throws unless this release may use the database. */
function verify(db: Database, { checkWhole, keepFormat }: ConnectOptions): void {
  // An upgrade makes its own check, and a long one here would keep it from getting the lock.
  const willUpgrade = usableVersion(db) < MIGRATIONS.length && !keepFormat;
  if (!checkWhole || willUpgrade) return;
  const verdict = db.first<{ quick_check: string }>('PRAGMA quick_check(1)');
  if (verdict?.quick_check !== 'ok') throw new Problem(`the database is damaged; ${RESTORE_ADVICE}`);
}

function closingAfter(db: Database, use: (db: Database) => void): void {
  try {
    use(db);
  } finally {
    db.close();
  }
}

/** As `verify`, through a connection that cannot write. */
function inspect(file: string, options: ConnectOptions): void {
  // With no log beside it, reading in the ordinary way would make one.
  const mode = existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1';
  closingAfter(new Database(`${pathToFileURL(file).href}?${mode}`), (db) => verify(db, options));
}

/** Refuses what `connect` would refuse after reading every page, and changes nothing. */
export function checkDatabase(file: string): void {
  try {
    refuseIncomplete(file);
    if (existsSync(file)) inspect(file, { checkWhole: true, keepFormat: true });
  } catch (error) {
    throw asProblem(error);
  }
}

/** Opens the database as it is. `release` frees the lock that the caller has taken, and is called at the close. */
function open(file: string, options: ConnectOptions, release: () => void): Database {
  let db: Database | undefined;
  try {
    refuseIncomplete(file);
    // A connection that may write moves the write-ahead log into the file as it closes, even to refuse it.
    const hasLog = !isEmpty(`${file}-wal`);
    if (hasLog) inspect(file, options);
    db = new Database(file, release);
    if (!hasLog) verify(db, options);
    db.execute('PRAGMA journal_mode = WAL');
    db.execute('PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8000000');
    return db;
  } catch (error) {
    if (db) db.close();
    else release();
    throw error;
  }
}

function migrate(db: Database): void {
  db.atomically(() => {
    for (const step of MIGRATIONS.slice(usableVersion(db))) db.execute(step);
    db.execute(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
  });
  db.commit();
}

function create(file: string): void {
  try {
    createIfAbsent(file, PRIVATE);
  } catch (error) {
    throw new Problem(`the database cannot be made: ${causeOf(error)}`);
  }
  closingAfter(new Database(file), migrate);
}

function keepCopy(db: Database, target: string): void {
  const copy = new StagedFile(target);
  try {
    copy.discard();
    createIfAbsent(copy.path, PRIVATE);
    db.all('VACUUM INTO ?', copy.path);
    copy.commit();
  } catch (error) {
    copy.discard();
    throw new Problem(
      `the database is not upgraded, as no copy of it can be kept: ${causeOf(asProblem(error))}`,
    );
  }
}

/** Does nothing while another process has the database open, since an older one would fail on the new format. */
function upgradeIfAlone(file: string): void {
  const release = tryLock(beside(file, IN_USE_LOCK), UPGRADE_WAIT_MS);
  if (!release) return;
  closingAfter(open(file, { checkWhole: true, keepFormat: true }, release), (db) => {
    const version = usableVersion(db);
    if (version === MIGRATIONS.length) return;
    const isFromBackup = basename(dirname(file)) === RESTORE_STAGING;
    if (version > 0 && !isFromBackup) keepCopy(db, beside(file, BEFORE_UPGRADE));
    migrate(db);
    db.execute('PRAGMA wal_checkpoint(TRUNCATE)');
  });
}

/** Opens a database, making or upgrading it as needed. A lost, damaged or newer one is refused untouched. */
export function connect(file: string, options: ConnectOptions = {}): Database {
  const lock = beside(file, IN_USE_LOCK);
  try {
    const hadBoard = existsSync(lock);
    if (!hadBoard && isEmpty(file)) create(file);
    for (let tries = 0; ; tries++) {
      const db = open(file, options, shareLock(lock));
      const version = db.count('PRAGMA user_version');
      if (version === MIGRATIONS.length || (version > 0 && options.keepFormat)) return db;
      db.close();
      if (version === 0 && hadBoard) throw lostDatabase(file);
      if (tries === UPGRADE_TRIES) throw new Problem(HELD_BY_OLDER);
      upgradeIfAlone(file);
    }
  } catch (error) {
    throw asProblem(error);
  }
}

/**
 * Whether `connect` is going to upgrade the database, judged by its header alone. Call it before this process has
 * connected: closing any descriptor of a file drops all of the process's locks on it.
 */
export function isUpgradeDue(file: string): boolean {
  if (isEmpty(file)) return false;
  const field = Buffer.alloc(4);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, field, { position: VERSION_OFFSET });
  } finally {
    closeSync(descriptor);
  }
  return field.readUInt32BE() < MIGRATIONS.length;
}
