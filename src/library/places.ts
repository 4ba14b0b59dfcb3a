import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { join } from 'node:path';

/** Names within the data folder. */
export const MAIN = 'dict.txt';
export const PREVIOUS = 'dict.previous.txt';
export const ALTERNATIVES = 'dictionaries';
export const CACHE = 'cache';
export const DRAFTS = 'drafts';

const DICTIONARY_NAME = /^[^.~].*\.(txt|csv|tsv|lst|dic)$/i;

export interface ListedFile {
  readonly name: string;
  readonly bytes: number;
}

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    // Whoever goes on to read the file will report why it cannot be reached.
    return undefined;
  }
}

/** Differs whenever the file has been written or replaced, even with its old date. Undefined if it is absent. */
export function stampOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}

/** The files of one folder that may be dictionaries, in alphabetical order. */
export function dictionariesIn(folder: string): ListedFile[] {
  if (!statsOf(folder)?.isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => DICTIONARY_NAME.test(name))
    .sort()
    .flatMap((name) => {
      const stats = statsOf(join(folder, name));
      return stats?.isFile() ? [{ name, bytes: Number(stats.size) }] : [];
    });
}

/** Where the index of the data folder's dictionary `name` is kept. */
export function indexPath(dataFolder: string, name: string): string {
  return join(dataFolder, CACHE, `${name.replaceAll('/', '-')}.index`);
}
