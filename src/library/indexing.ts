import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withLock } from '../store/lock.ts';
import { makeFolder } from '../system/folders.ts';
import { installed } from '../system/install.ts';
import { errorCode, Problem } from '../system/problem.ts';
import { replaceFile } from '../system/staged-file.ts';
import { packIndex, type PackedIndex } from '../words/pack.ts';
import { readDictionary } from '../words/read.ts';
import { buildIndex } from '../words/word-index.ts';
import { cachedIndex } from './cached-index.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { explained } from './explained.ts';
import { CACHE, indexPath, MAIN, stampOf } from './places.ts';
import { readNamed, readOffered } from './read-file.ts';

/** File times move in ticks, so a second write within one could leave the stamp unchanged. */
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

/** As opposed to out of reach: the shipped words must not stand in for a dictionary that we may not read. */
function isAbsent(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch (error) {
    return errorCode(error) === 'ENOTDIR';
  }
}

/** Brings a dictionary's index up to date. Of many processes that ask at once, one does the work. */
export async function refreshIndex(dataFolder: string, name: string): Promise<PackedIndex> {
  const path = join(await sourceFolder(dataFolder), name);
  if (Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0)) < TICK_MS)
    await sleep(TICK_MS);
  let built: PackedIndex | undefined;
  try {
    makeFolder(join(dataFolder, CACHE));
    return await withLock(join(dataFolder, CACHE, 'build.lock'), () => {
      const cached = cachedIndex(dataFolder, name);
      if (cached && cached.stamp === stampOf(path)) return cached;
      built = indexFile(path, name);
      replaceFile(indexPath(dataFolder, name), packIndex(built));
      return built;
    });
  } catch {
    // A cache that cannot be written only costs time. A fault of the dictionary itself comes up again.
    return built ?? indexFile(path, name);
  }
}

/** After a save, so that no caller has to wait for the index. The save stands even if this fails. */
export async function prepareIndex(dataFolder: string): Promise<void> {
  await refreshIndex(dataFolder, MAIN).catch(() => undefined);
}

function indexFile(path: string, name: string): PackedIndex {
  // Taken first: should the file change while it is read, the index will count as out of date.
  const stamp = stampOf(path) ?? '';
  try {
    const { entries } =
      name === MAIN
        ? readNamed(name, readFileSync(path), readDictionary)
        : readOffered(path, name, readDictionary);
    return { stamp, index: buildIndex(entries) };
  } catch (error) {
    throw explained(error, `read ${name}`);
  }
}
