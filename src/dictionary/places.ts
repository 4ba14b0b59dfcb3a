import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeFolder } from '../system/folders.ts';
import { installed } from '../system/install.ts';
import { explaining } from '../system/problem.ts';

/** Names within the data folder. */
export const MAIN = 'dict.txt';
export const PREVIOUS = 'dict.previous.txt';
export const ALTERNATIVES = 'dictionaries';
export const HISTORY = 'history';
export const CACHE = 'cache';
export const DRAFTS = 'drafts';

/** Earlier versions of `dict.txt`, the previous one among them. */
export const KEPT_VERSIONS = 10;

/** What Load calls the dictionary that ships with Wordhall. */
export const SHIPPED = 'the shipped dictionary';

const DICTIONARY_NAME = /^[^.~].*\.(txt|csv|tsv|lst|dic|json)$/i;
const HISTORY_NAME = /^dict-(\d+)\.txt$/;
const SHIPPED_ALTERNATIVES = ['everyday.txt', 'expert.txt'].map((name) => `${ALTERNATIVES}/${name}`);

export interface LoadableFile {
  readonly name: string;
  readonly bytes: number;
  readonly written: number;
}

/** A failure names the subfolder, so that it is not blamed on the file that was being saved. */
export function makeSubfolder(dataFolder: string, name: string): void {
  explaining(`make the folder ${name}`, () => makeFolder(join(dataFolder, name)));
}

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    // Whoever goes on to read the file will report why it cannot be reached.
    return undefined;
  }
}

/** A string that changes whenever the file is written or replaced, even if it keeps its date. Undefined if it is absent. */
export function stampOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}

export function isShippedAlternative(name: string): boolean {
  return SHIPPED_ALTERNATIVES.includes(name);
}

/** One stamp for every file that an index is built from. A shipped alternative also depends on `dict.txt`. */
export function sourceStamp(folder: string, name: string): string | undefined {
  const own = stampOf(join(folder, name));
  if (!isShippedAlternative(name)) return own;
  return [own, stampOf(join(folder, MAIN)), stampOf(installed('data', name))].join();
}

/** The versions before the previous one, newest first. */
export function historyOf(dataFolder: string): (LoadableFile & { readonly number: number })[] {
  return dictionariesIn(join(dataFolder, HISTORY))
    .filter(({ name }) => HISTORY_NAME.test(name))
    .map((file) => ({
      ...file,
      name: `${HISTORY}/${file.name}`,
      number: Number(HISTORY_NAME.exec(file.name)?.[1]),
    }))
    .sort((a, b) => b.number - a.number);
}

/** Whether a name within the data folder is that of `dict.txt` or of an earlier version of it. */
export function isKeptVersion(name: string): boolean {
  return (
    name === MAIN || name === PREVIOUS || (dirname(name) === HISTORY && HISTORY_NAME.test(basename(name)))
  );
}

/** The files of one folder that may be dictionaries, in alphabetical order. */
export function dictionariesIn(folder: string): LoadableFile[] {
  if (!statsOf(folder)?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => DICTIONARY_NAME.test(name))
    .sort()
    .flatMap((name) => {
      const stats = statsOf(join(folder, name));
      return stats?.isFile() ? [{ name, bytes: Number(stats.size), written: Number(stats.mtimeMs) }] : [];
    });
}

/** Where the index of the data folder's dictionary `name` is kept. */
export function indexPath(dataFolder: string, name: string): string {
  return join(dataFolder, CACHE, `${name.replaceAll('/', '-')}.index`);
}
