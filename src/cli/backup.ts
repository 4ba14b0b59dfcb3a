import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { readDictionaryFile } from '../library/backup.ts';
import { currentLexicon } from '../library/current.ts';
import { explained } from '../library/explained.ts';
import { ALTERNATIVES, DRAFTS, MAIN } from '../library/places.ts';
import { snapshotOf } from '../store/backup.ts';
import { databaseFile } from '../store/store.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { replaceFile } from '../system/staged-file.ts';
import { counted, grouped } from '../system/text.ts';
import { backupVersion, BOARD_FILE, type BoardFile, packBackup } from './backup-file.ts';
import { logCommand } from './log-command.ts';
import { print } from './print.ts';

const FOLDERS = [ALTERNATIVES, 'ansi', DRAFTS];
const UNREADABLE = 'dict.unreadable.txt';

function boardFile(dataFolder: string, name: string, content?: Buffer): BoardFile {
  const path = join(dataFolder, name);
  try {
    return { name, mode: statSync(path).mode & 0o777, content: content ?? readFileSync(path) };
  } catch (error) {
    throw explained(error, `read ${path}`);
  }
}

function databaseOf(dataFolder: string): BoardFile {
  const file = databaseFile(dataFolder);
  const snapshot = snapshotOf(file);
  return boardFile(dataFolder, basename(file), snapshot);
}

/** A slip in a hand-edited dictionary must not stop a backup, nor make it one that `restore` refuses. */
async function dictionaryOf(dataFolder: string): Promise<BoardFile> {
  const file = boardFile(dataFolder, MAIN, await readDictionaryFile(dataFolder));
  try {
    await currentLexicon(dataFolder);
    return file;
  } catch (error) {
    console.error(`wordhall: ${causeOf(error)}; the backup holds it as ${UNREADABLE}`);
    return { ...file, name: UNREADABLE };
  }
}

function namesIn(dataFolder: string): string[] {
  const inFolders = FOLDERS.filter((folder) => existsSync(join(dataFolder, folder))).flatMap((folder) =>
    readdirSync(join(dataFolder, folder)).map((name) => `${folder}/${name}`),
  );
  return [...readdirSync(dataFolder), ...inFolders].filter(
    (name) => BOARD_FILE.test(name) && statSync(join(dataFolder, name), { throwIfNoEntry: false })?.isFile(),
  );
}

async function filesOf(dataFolder: string): Promise<BoardFile[]> {
  const live = [databaseOf(dataFolder), await dictionaryOf(dataFolder)];
  const others = namesIn(dataFolder).filter(
    (name) => name !== MAIN && !live.some((file) => file.name === name),
  );
  return [...live, ...others.map((name) => boardFile(dataFolder, name))];
}

/** A wrong name must not cost a file, nor a wrong data folder the last good backup. */
function refuseMistakes(dataFolder: string, file: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && !(old.isFile() && (old.size === 0 || backupVersion(file) !== undefined)))
    throw new Problem(`${file} exists and is not a backup; choose another name`);
  const isNewBoard = existsSync(join(dataFolder, MAIN)) && !old?.size;
  if (!existsSync(databaseFile(dataFolder)) && !isNewBoard)
    throw new Problem(`there is no database to back up in ${dataFolder}`);
}

/** Private, for it holds password hashes. An earlier backup stays until this one is whole. */
function replacePrivately(file: string, content: Buffer): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  replaceFile(target, content, { isShared: true, isPrivate: true });
}

export async function backUp(dataFolder: string, file: string): Promise<void> {
  let summary: string;
  try {
    refuseMistakes(dataFolder, file);
    const files = await filesOf(dataFolder);
    const packed = packBackup({ made: new Date().toISOString(), files });
    replacePrivately(file, packed);
    summary = `${counted(files.length, 'file')}, ${grouped(Math.ceil(packed.length / 1024))} KB`;
  } catch (error) {
    throw explained(error, `back up to ${file}`);
  }
  await logCommand(dataFolder, `backed up to ${resolve(file)}`);
  await print([`Backed up ${dataFolder} to ${file} (${summary}).`]);
}
