import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLock } from '../../store/lock.ts';
import { makeFolder } from '../../system/folders.ts';
import { installed } from '../../system/install.ts';
import { errorCode, explaining, Problem } from '../../system/problem.ts';
import { replaceFile } from '../../system/staged-file.ts';
import { DictionaryFile } from '../edit/dictionary-file.ts';
import { editionEntries, firstEditionEntries, isUnchangedCopy, shippedBytes } from '../edit/editions.ts';
import type { Entry } from '../entry.ts';
import { parseDictionary } from '../format.ts';
import { followMain } from '../import/merge.ts';
import { readBounded, readWithWords } from '../import/read-file.ts';
import { readDictionary } from '../import/read.ts';
import { CACHE, indexPath, isShippedAlternative, MAIN, sourceStamp } from '../places.ts';
import { cachedIndex } from './lexicon-cache.ts';
import { type PackedIndex, packIndex } from './pack.ts';
import { buildIndex } from './word-index.ts';

/** File times are coarse, so a second write within this long may not change a stamp. Indexing waits it out. */
const TICK_MS = 20;

/** Where the dictionaries are read from: the data folder, or the install if that folder cannot be set up. */
export async function sourceFolder(dataFolder: string): Promise<string> {
  try {
    await new DictionaryFile(dataFolder).ensure();
    return dataFolder;
  } catch (error) {
    if (error instanceof Problem && isAbsent(join(dataFolder, MAIN)) && existsSync(installed('data', MAIN))) {
      return installed('data');
    }
    throw error;
  }
}

/** False for a file that we lack permission to see: the shipped words must not silently replace that. */
function isAbsent(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch (error) {
    return errorCode(error) === 'ENOTDIR';
  }
}

/** Brings a dictionary's index up to date. If several processes ask at once, only one builds it. */
export async function refreshIndex(dataFolder: string, name: string): Promise<PackedIndex> {
  const folder = await sourceFolder(dataFolder);
  const path = join(folder, name);
  if (Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0)) < TICK_MS)
    await sleep(TICK_MS);
  let built: PackedIndex | undefined;
  try {
    makeFolder(join(dataFolder, CACHE));
    return await withLock(join(dataFolder, CACHE, 'build.lock'), () => {
      const cached = cachedIndex(dataFolder, name);
      if (cached && cached.stamp === sourceStamp(folder, name)) return cached;
      built = indexFile(folder, name);
      replaceFile(indexPath(dataFolder, name), packIndex(built));
      return built;
    });
  } catch {
    // A cache that cannot be written only costs time. If the dictionary is at fault, this throws again.
    return built ?? indexFile(folder, name);
  }
}

/** After a save, so that no caller has to wait for the index. The save stands even if this fails. */
export async function prepareIndex(dataFolder: string): Promise<void> {
  await refreshIndex(dataFolder, MAIN).catch(() => undefined);
}

function indexFile(folder: string, name: string): PackedIndex {
  // Taken first: should the file change while it is read, the index will count as out of date.
  const stamp = sourceStamp(folder, name) ?? '';
  const entries = explaining(`read ${name}`, () =>
    name === MAIN ? new DictionaryFile(folder).entries() : alternativeEntries(folder, name),
  );
  return { stamp, index: buildIndex(entries) };
}

/** A shipped alternative that the sysop has not edited is read from this release, with their changes to `dict.txt`. */
function alternativeEntries(folder: string, name: string): readonly Entry[] {
  const bytes = readBounded(join(folder, name), name);
  if (!isShippedAlternative(name) || !isUnchangedCopy(bytes))
    return readWithWords(name, bytes, readDictionary).entries;
  const main = new DictionaryFile(folder);
  const base = editionEntries(folder, main.edition()) ?? firstEditionEntries();
  return followMain(parseDictionary(shippedBytes(name).toString()), base, main.entries());
}
