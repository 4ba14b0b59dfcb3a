import {
  createReadStream,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { dictionaryFault, readDictionaryFile, UNREADABLE } from '../dictionary/backup.ts';
import { ALTERNATIVES, DRAFTS, MAIN } from '../dictionary/places.ts';
import { Snapshot } from '../store/backup.ts';
import { DATABASE, databaseFile } from '../store/store.ts';
import { causeOf, explained, explaining, Problem } from '../system/problem.ts';
import { StagedFile } from '../system/staged-file.ts';
import { counted, grouped } from '../system/text.ts';
import {
  BOARD_FILE,
  type BoardFile,
  isBackup,
  manifestOf,
  packBackup,
  totalBytes,
  unpackBackup,
} from './backup-file.ts';
import { requireRoom } from './disk-room.ts';
import { cleaningUp } from './interruption.ts';
import { logCommand } from './log-command.ts';
import { print } from './print.ts';
import { type ReportProgress, withProgress } from './progress.ts';

const FOLDERS = [ALTERNATIVES, 'ansi', DRAFTS];
/** Disk needed for each byte of the database: one for its copy, and under a half for the compressed backup. */
const ROOM_PER_BYTE = 1.5;

/** One run of the command. */
interface Job {
  readonly dataFolder: string;
  readonly file: string;
  readonly report: ReportProgress;
  /** To print once the progress line is gone. */
  readonly warnings: string[];
}

function modeOf(path: string): number {
  return statSync(path).mode & 0o777;
}

function hasContent(path: string): boolean {
  return Boolean(statSync(path, { throwIfNoEntry: false })?.size);
}

/** Opened at once, so that it is read as it was listed even if a save replaces it meanwhile. */
function openedFile(dataFolder: string, name: string): BoardFile {
  const path = join(dataFolder, name);
  return explaining(`read ${path}`, () => {
    const fd = openSync(path, 'r');
    const { size } = fstatSync(fd);
    const content = size === 0 ? [] : createReadStream(path, { fd, end: size - 1 });
    return { name, mode: modeOf(path), bytes: size, content };
  });
}

/** A mistake in a hand-edited dictionary must not stop a backup, nor make it one that `restore` refuses. */
async function dictionaryOf({ dataFolder, file, warnings }: Job): Promise<BoardFile> {
  const bytes = await readDictionaryFile(dataFolder);
  const fault = dictionaryFault(bytes);
  // The earlier backup may hold the last copy of the words.
  if (fault?.isLost && hasContent(file))
    throw new Problem(
      `${fault.message}, so ${file} is left as it is; run "wordhall dict revert", or back up to a new file`,
    );
  if (fault) warnings.push(`${fault.message}; the backup holds it as ${UNREADABLE}`);
  const name = fault ? UNREADABLE : MAIN;
  return { name, mode: modeOf(join(dataFolder, MAIN)), bytes: bytes.length, content: [bytes] };
}

function namesIn(dataFolder: string): string[] {
  const inFolders = FOLDERS.filter((folder) => existsSync(join(dataFolder, folder))).flatMap((folder) =>
    readdirSync(join(dataFolder, folder)).map((name) => `${folder}/${name}`),
  );
  return [...readdirSync(dataFolder), ...inFolders].filter(
    (name) => BOARD_FILE.test(name) && statSync(join(dataFolder, name), { throwIfNoEntry: false })?.isFile(),
  );
}

async function filesOf(job: Job, scratch: string): Promise<BoardFile[]> {
  const { dataFolder } = job;
  const database = { ...openedFile(scratch, DATABASE), mode: modeOf(databaseFile(dataFolder)) };
  const live = [database, await dictionaryOf(job)];
  const others = namesIn(dataFolder).filter(
    (name) => name !== MAIN && !live.some((taken) => taken.name === name),
  );
  return [...live, ...others.map((name) => openedFile(dataFolder, name))];
}

/** Refuses to overwrite a file that is not a backup, or to replace a good backup from a folder that lacks its data. */
function refuseMistakes(dataFolder: string, file: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && !(old.isFile() && (old.size === 0 || isBackup(file))))
    throw new Problem(`${file} exists and is not a backup; choose another name`);
  const hasDictionary = existsSync(join(dataFolder, MAIN));
  const isNewBoard = hasDictionary && !old?.size;
  // SQLite would take a file that has been emptied for a new database.
  if (!hasContent(databaseFile(dataFolder)) && !isNewBoard)
    throw new Problem(`there is no database to back up in ${dataFolder}`);
  // The new backup would have the shipped dictionary, and overwrite the only copy of the sysop's.
  if (!hasDictionary && old?.size)
    throw new Problem(
      `there is no ${MAIN} in ${dataFolder}, so ${file} is left as it is; back up to a new file`,
    );
}

/**
 * Whether the backup that is about to be replaced is of this board. If the ids differ, accounts are compared:
 * backups of 1.1.0 and before have no id, and each restore of one gives the board a new id.
 */
async function isOfThisBoard({ file, report }: Job, snapshot: Snapshot, scratch: string): Promise<boolean> {
  const { board, files } = await manifestOf(file);
  if (board !== undefined && board === snapshot.boardId()) return true;
  requireRoom(scratch, totalBytes(files), 'it unpacks to');
  const [database, otherFile] = [join(scratch, 'earlier.db'), join(scratch, 'earlier.other')];
  await unpackBackup(
    file,
    ({ name, content }) => writeFile(name === DATABASE ? database : otherFile, content),
    (done) => report('Reading the earlier backup', done),
  );
  const { total, shared } = snapshot.compareAccounts(database);
  rmSync(database);
  return shared > 0 || (total === 0 && board === undefined);
}

async function refuseOtherBoard(job: Job, snapshot: Snapshot, scratch: string): Promise<void> {
  const advice = 'so it is left as it is; back up to a new file';
  const isOurs = await isOfThisBoard(job, snapshot, scratch).catch((error: unknown) => {
    throw new Problem(`cannot tell which board ${job.file} is of (${causeOf(error)}), ${advice}`);
  });
  if (!isOurs) throw new Problem(`${job.file} is a backup of another board, ${advice}`);
}

/** Copies the database into `scratch`, and returns its board's id. */
async function copyDatabase(job: Job, scratch: string): Promise<string | undefined> {
  job.report('Checking the database');
  const snapshot = new Snapshot(databaseFile(job.dataFolder));
  try {
    if (hasContent(job.file)) await refuseOtherBoard(job, snapshot, scratch);
    requireRoom(scratch, snapshot.bytes() * ROOM_PER_BYTE, 'while it is made, the backup needs');
    const board = snapshot.boardId();
    await snapshot.copyTo(databaseFile(scratch), (done) => job.report('Copying the database', done));
    return board;
  } finally {
    snapshot.close();
  }
}

/** Returns the number of files in the backup. An earlier backup stays until this one is whole. */
async function writeBackup(job: Job): Promise<number> {
  const { file, report } = job;
  const target = existsSync(file) ? realpathSync(file) : file;
  // Private, because it holds password hashes.
  const staged = new StagedFile(target, { isShared: true, isPrivate: true });
  // Beside the backup, so that a board whose own disk is full can still be backed up.
  const scratch = new StagedFile(target, { isShared: true }).path;

  async function write(): Promise<number> {
    staged.discardAbandoned();
    mkdirSync(scratch, 0o700);
    const made = new Date().toISOString();
    const board = await copyDatabase(job, scratch);
    const files = await filesOf(job, scratch);
    await staged.replaceFrom(packBackup({ made, board, files }, (done) => report('Packing', done)));
    return files.length;
  }

  return cleaningUp(write, () => {
    staged.discard();
    rmSync(scratch, { recursive: true, force: true });
  });
}

export async function backUp(dataFolder: string, file: string): Promise<void> {
  const warnings: string[] = [];
  let summary: string;
  try {
    refuseMistakes(dataFolder, file);
    const files = await withProgress((report) => writeBackup({ dataFolder, file, report, warnings }));
    summary = `${counted(files, 'file')}, ${grouped(Math.ceil(statSync(file).size / 1024))} KB`;
  } catch (error) {
    throw explained(error, `back up to ${file}`);
  }
  for (const warning of warnings) console.error(`wordhall: ${warning}`);
  await logCommand(dataFolder, `backed up to ${resolve(file)}`);
  await print([`Backed up ${dataFolder} to ${file} (${summary}).`]);
}
