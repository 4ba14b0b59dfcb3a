import { changesBetween, sortChanges } from '../words/changes.ts';
import type { Entry } from '../words/entry.ts';
import { Problem } from '../system/problem.ts';
import { completed, readGiven, type GivenEntry } from '../words/read.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { MAIN } from './places.ts';
import { readOffered } from './read-file.ts';
import { WordList } from './word-list.ts';

export interface ImportReport {
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  readonly removed: number;
  /** The dictionary's size afterwards. */
  readonly words: number;
  readonly skipped: readonly string[];
}

/** Merges the file at `path` into the dictionary, or replaces the dictionary with it. */
export async function importFile(dataFolder: string, path: string, replace: boolean): Promise<ImportReport> {
  const { entries: given, skipped } = readOffered(path, path, readGiven);
  const file = new DictionaryFile(dataFolder);
  return file.change(`save ${MAIN}`, () => {
    const old = replace ? entriesIfAny(file) : file.entries();
    const next = replace ? given.map((entry) => completed(entry)) : merged(old, given);
    const { added, changed, removed } = sortChanges(changesBetween(old, next));
    if (replace || added.length + changed.length > 0) file.write(next);
    return {
      added: added.length,
      changed: changed.length,
      unchanged: given.length - added.length - changed.length,
      removed: removed.length,
      words: next.length,
      skipped,
    };
  });
}

function merged(old: readonly Entry[], given: readonly GivenEntry[]): Entry[] {
  const list = new WordList(old);
  for (const entry of given) list.put(completed(entry, list.get(entry.word)));
  return list.entries();
}

/** Replacing is one way to mend a `dict.txt` that cannot be read. */
function entriesIfAny(file: DictionaryFile): readonly Entry[] {
  const bytes = file.bytes();
  try {
    return file.entries(bytes);
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}
