import { chmodSync, copyFileSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { replaceDictionaryFile } from '../library/backup.ts';
import { explained } from '../library/explained.ts';
import { prepareIndex } from '../library/indexing.ts';
import { DRAFTS, MAIN, PREVIOUS } from '../library/places.ts';
import { IN_USE_LOCK, RESTORING } from '../store/connect.ts';
import { RESTORE_ADVICE } from '../store/database.ts';
import { withLock } from '../store/lock.ts';
import { databaseFile, openStoreInThread } from '../store/store.ts';
import { giveToFolderOwner, makeFolder, syncFolder, writeNewFile } from '../system/folders.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { type BoardFile, readBackup } from './backup-file.ts';
import { logCommand } from './log-command.ts';
import { print } from './print.ts';

const DATABASE = basename(databaseFile(''));
/** These belong to the old database, and would spoil the new one. */
const OF_OLD_DATABASE = [`${DATABASE}-wal`, `${DATABASE}-shm`, `${DATABASE}-journal`, DRAFTS];
const STAGING = 'restore.tmp';
const WHILE_IN_USE = {
  patienceMs: 1000,
  refusal: 'the board is open; stop the server, let door callers leave, and try again',
};

function stage(folder: string, files: readonly BoardFile[]): void {
  rmSync(folder, { recursive: true, force: true });
  makeFolder(folder);
  for (const { name, mode, content } of files) {
    const path = join(folder, name);
    makeFolder(dirname(path));
    writeNewFile(path, content, mode);
    chmodSync(path, mode);
    giveToFolderOwner(path);
  }
}

/** Opens it as a server would, which reads every page and upgrades an older format. */
async function checkDatabase(folder: string): Promise<void> {
  try {
    await (await openStoreInThread(folder)).close();
  } catch (error) {
    const cause = causeOf(error).replace(RESTORE_ADVICE, 'try another backup');
    throw new Problem(`in the backup, ${cause}`);
  }
}

function move(name: string, from: string, to: string): void {
  if (!lstatSync(join(from, name), { throwIfNoEntry: false })) return;
  makeFolder(dirname(join(to, name)));
  renameSync(join(from, name), join(to, name));
  for (const folder of [to, from]) syncFolder(dirname(join(folder, name)));
}

/** The dictionary is replaced under its own lock, so the old one is copied rather than moved. */
async function replaceDictionary(dataFolder: string, content: Buffer, kept: string): Promise<void> {
  try {
    for (const name of [MAIN, PREVIOUS].filter((other) => existsSync(join(dataFolder, other)))) {
      makeFolder(kept);
      copyFileSync(join(dataFolder, name), join(kept, name));
    }
    await replaceDictionaryFile(dataFolder, content);
  } catch (error) {
    rmSync(kept, { recursive: true, force: true });
    throw error;
  }
}

/** Only renames, so it needs no room. Until the last is done, the board refuses to open. */
function swap(dataFolder: string, files: readonly BoardFile[], kept: string): void {
  const names = files.map(({ name }) => name);
  const restoring = join(dataFolder, RESTORING);
  makeFolder(restoring);
  syncFolder(dataFolder);
  for (const name of [...OF_OLD_DATABASE, ...names]) move(name, dataFolder, kept);
  for (const name of names) move(name, join(dataFolder, STAGING), dataFolder);
  rmSync(restoring, { recursive: true });
  syncFolder(dataFolder);
}

/** Everything that can be refused, or can run out of room, comes before the first change. */
async function putInPlace(dataFolder: string, files: readonly BoardFile[], kept: string): Promise<void> {
  const staging = join(dataFolder, STAGING);
  const dictionary = files.find(({ name }) => name === MAIN);
  const others = files.filter((file) => file !== dictionary);
  try {
    stage(staging, others);
    await checkDatabase(staging);
    if (dictionary) await replaceDictionary(dataFolder, dictionary.content, kept);
    swap(dataFolder, others, kept);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

export async function restore(dataFolder: string, file: string): Promise<void> {
  const { made, files } = readBackup(file);
  if (!files.some(({ name, content }) => name === DATABASE && content.length > 0))
    throw new Problem(`${file} holds no database`);
  const kept = join(dataFolder, `replaced-${new Date().toISOString().replace(/[-:]/g, '')}`);
  try {
    mkdirSync(dataFolder, { recursive: true });
    await withLock(join(dataFolder, IN_USE_LOCK), () => putInPlace(dataFolder, files, kept), WHILE_IN_USE);
  } catch (error) {
    throw explained(error, `restore into ${dataFolder}`);
  }
  await logCommand(dataFolder, `restored ${resolve(file)}`);
  await print([
    `Restored ${dataFolder} as it was on ${made.slice(0, 10)} at ${made.slice(11, 16)} UTC.`,
    ...(existsSync(kept) ? [`What it replaced is in ${kept}`] : []),
  ]);
  await prepareIndex(dataFolder);
}
