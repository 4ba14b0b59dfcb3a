import type { Entry } from '../entry.ts';

/** One word's entry before and after; a new word has no `before`, and a deleted one no `after`. */
export interface EntryChange {
  readonly word: string;
  readonly before?: Entry | undefined;
  readonly after?: Entry | undefined;
}

export function sameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  return (
    a.word === b.word &&
    a.type === b.type &&
    a.tier === b.tier &&
    a.definitions.length === b.definitions.length &&
    a.definitions.every((definition, at) => definition === b.definitions[at])
  );
}

export type EntriesByWord = ReadonlyMap<string, Entry>;

export function mapOfWords(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.word, entry]));
}

/** The changes that turn one dictionary into another, ignoring the order of the words. */
export function changesBetween(old: readonly Entry[], next: readonly Entry[]): EntryChange[] {
  const unmatched = mapOfWords(old);
  const changes: EntryChange[] = [];
  for (const after of next) {
    const before = unmatched.get(after.word);
    unmatched.delete(after.word);
    if (!sameEntry(before, after)) changes.push({ word: after.word, before, after });
  }
  for (const [word, before] of unmatched) changes.push({ word, before });
  return changes;
}
