import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dictionaryFault, replaceDictionaryFile, UNREADABLE } from '../dictionary/backup.ts';
import { DRAFTS, MAIN, PREVIOUS } from '../dictionary/places.ts';
import { IN_USE_LOCK, RESTORE_STAGING, RESTORING } from '../store/connect.ts';
import { RESTORE_ADVICE } from '../store/database.ts';
import { withLock } from '../store/lock.ts';
import { DATABASE, openStoreInThread } from '../store/store.ts';
import { giveToFolderOwner, makeFolder, syncFolder } from '../system/folders.ts';
import { causeOf, explained, Problem } from '../system/problem.ts';
import { StagedFile } from '../system/staged-file.ts';
import { type BoardFile, type ManifestFile, manifestOf, totalBytes, unpackBackup } from './backup-file.ts';
import { MEGABYTE, megabytes, requireRoom } from './disk-room.ts';
import { cleaningUp } from './interruption.ts';
import { logCommand } from './log-command.ts';
import { print } from './print.ts';
import { type ReportProgress, withProgress } from './progress.ts';

/** These belong to the old database, and would spoil the new one. */
const OF_OLD_DATABASE = [`${DATABASE}-wal`, `${DATABASE}-shm`, `${DATABASE}-journal`, DRAFTS];
/** The dictionary alone is read whole, to check it. */
const LARGEST_DICTIONARY_BYTES = 256 * MEGABYTE;
const WHILE_IN_USE = {
  patienceMs: 1000,
  refusal: 'the board is open; stop the server, let door callers leave, and try again',
};

function checkManifest(file: string, files: readonly ManifestFile[]): void {
  const bytesOf = (name: string): number => files.find((listed) => listed.name === name)?.bytes ?? 0;
  if (bytesOf(DATABASE) === 0) throw new Problem(`${file} holds no database`);
  if (bytesOf(MAIN) > LARGEST_DICTIONARY_BYTES) {
    throw new Problem(`in the backup, ${MAIN} is over the limit of ${megabytes(LARGEST_DICTIONARY_BYTES)}`);
  }
}

async function stage(folder: string, { name, mode, content }: BoardFile): Promise<void> {
  const path = join(folder, name);
  makeFolder(dirname(path));
  await new StagedFile(path, { isPrivate: true, isShared: true }).replaceFrom(content);
  chmodSync(path, mode);
  giveToFolderOwner(path);
}

/** Opens it as a server would, which reads every page and upgrades an older format. */
async function prepareDatabase(folder: string): Promise<void> {
  try {
    const store = await openStoreInThread(folder);
    // The backup cannot know which browser logins and invitations have been revoked since.
    await Promise.all([store.loginTokens.removeAll(), store.signUpCodes.removeAll()]).finally(() =>
      store.close(),
    );
  } catch (error) {
    const cause = causeOf(error).replace(RESTORE_ADVICE, 'try another backup');
    throw new Problem(`in the backup, ${cause}`);
  }
}

function move(name: string, from: string, to: string): void {
  if (!lstatSync(join(from, name), { throwIfNoEntry: false })) return;
  // One level at a time, so that each new folder gets the data folder's owner.
  for (const folder of [to, dirname(join(to, name))]) makeFolder(folder);
  renameSync(join(from, name), join(to, name));
  for (const folder of [to, from]) syncFolder(dirname(join(folder, name)));
}

/** The dictionary is replaced under its own lock, so the old one is copied rather than moved. */
async function replaceDictionary(dataFolder: string, content: Buffer, kept: string): Promise<void> {
  try {
    for (const name of [MAIN, PREVIOUS].filter((other) => existsSync(join(dataFolder, other)))) {
      makeFolder(kept);
      copyFileSync(join(dataFolder, name), join(kept, name));
      giveToFolderOwner(join(kept, name));
    }
    await replaceDictionaryFile(dataFolder, content);
  } catch (error) {
    rmSync(kept, { recursive: true, force: true });
    throw error;
  }
}

/** Only renames files, so it needs no disk space. While the `RESTORING` marker exists, the board refuses to open. */
function swap(dataFolder: string, names: readonly string[], kept: string): void {
  const restoring = join(dataFolder, RESTORING);
  makeFolder(restoring);
  syncFolder(dataFolder);
  for (const name of [...OF_OLD_DATABASE, ...names]) move(name, dataFolder, kept);
  for (const name of names) move(name, join(dataFolder, RESTORE_STAGING), dataFolder);
  rmSync(restoring, { recursive: true });
  syncFolder(dataFolder);
}

/** Everything that can be refused, or can run out of room, comes before the first change. Returns a warning, if any. */
async function putInPlace(
  dataFolder: string,
  file: string,
  kept: string,
  report: ReportProgress,
): Promise<string | undefined> {
  const staging = join(dataFolder, RESTORE_STAGING);
  const names = new Set<string>();
  makeFolder(staging);
  await unpackBackup(
    file,
    (one) => {
      names.add(one.name);
      return stage(staging, one);
    },
    (done) => report('Unpacking', done),
  );
  report('Checking the database');
  await prepareDatabase(staging);
  const dictionary = names.has(MAIN) ? readFileSync(join(staging, MAIN)) : undefined;
  const fault = dictionary && dictionaryFault(dictionary);
  if (fault) {
    // An older backup may hold an unusable dictionary. Its accounts and scores are still restored.
    renameSync(join(staging, MAIN), join(staging, UNREADABLE));
    names.add(UNREADABLE);
    names.delete(MAIN);
  } else if (dictionary && existsSync(join(dataFolder, MAIN))) {
    // A folder with no dict.txt skips this, which would copy in the shipped dictionaries. `swap` moves the file in.
    await replaceDictionary(dataFolder, dictionary, kept);
    names.delete(MAIN);
  }
  swap(dataFolder, [...names], kept);
  return fault && `in the backup, ${fault.message}; it is restored as ${UNREADABLE}`;
}

export async function restore(dataFolder: string, file: string): Promise<void> {
  const { made, files } = await manifestOf(file);
  checkManifest(file, files);
  const kept = join(dataFolder, `replaced-${new Date().toISOString().replace(/[-:]/g, '')}`);
  try {
    mkdirSync(dataFolder, { recursive: true });
    const staging = join(dataFolder, RESTORE_STAGING);
    const clear = (): void => rmSync(staging, { recursive: true, force: true });
    const work = (report: ReportProgress): Promise<string | undefined> => {
      clear();
      // A small backup can inflate to any size.
      requireRoom(dataFolder, totalBytes(files), 'the backup unpacks to');
      return cleaningUp(() => putInPlace(dataFolder, file, kept, report), clear);
    };
    const warning = await withLock(join(dataFolder, IN_USE_LOCK), () => withProgress(work), WHILE_IN_USE);
    if (warning) console.error(`wordhall: ${warning}`);
  } catch (error) {
    throw explained(error, `restore into ${dataFolder}`);
  }
  await logCommand(dataFolder, `restored ${resolve(file)}`);
  await print([
    `Restored ${dataFolder} as it was on ${made.slice(0, 10)} at ${made.slice(11, 16)} UTC.`,
    ...(existsSync(kept) ? [`What it replaced is in ${kept}`] : []),
  ]);
}
