import { mapOfWords, sameEntry } from '../edit/changes.ts';
import type { Entry } from '../entry.ts';

export interface Merge {
  readonly entries: readonly Entry[];
  /** How many words the sysop has added, changed or deleted. The merge keeps all of these. */
  readonly own: Readonly<Record<'added' | 'changed' | 'deleted', number>>;
}

/** The type and the definitions go together, so that a verb never gets a noun's meaning. */
function sameMeaning(a: Entry, b: Entry): boolean {
  return sameEntry(a, { ...b, tier: a.tier });
}

/** `base` is undefined for a word that the sysop added before it was shipped. */
function mergedEntry(base: Entry | undefined, mine: Entry, theirs: Entry): Entry {
  const hasOwnMeaning = !sameMeaning(mine, base ?? { ...mine, type: 'none', definitions: [] });
  const meaning = hasOwnMeaning ? mine : theirs;
  const tier = mine.tier === base?.tier ? theirs.tier : mine.tier;
  return meaning.tier === tier ? meaning : { ...meaning, tier };
}

/** A three-way merge: applies to `mine` the changes from `base` to `theirs`. Where both changed, `mine` wins. */
export function mergeUpdate(base: readonly Entry[], mine: readonly Entry[], theirs: readonly Entry[]): Merge {
  const [inBase, inMine, inTheirs] = [mapOfWords(base), mapOfWords(mine), mapOfWords(theirs)];

  // A new word goes behind the word that it follows in `theirs`, which keeps a sorted dictionary sorted.
  const newBehind = new Map<string, Entry[]>();
  let previous = '';
  for (const entry of theirs) {
    if (inMine.has(entry.word)) previous = entry.word;
    else if (!inBase.has(entry.word)) {
      const run = newBehind.get(previous) ?? [];
      run.push(entry);
      newBehind.set(previous, run);
    }
  }

  const own = { added: 0, changed: 0, deleted: base.filter(({ word }) => !inMine.has(word)).length };
  const kept = mine.flatMap((entry) => {
    const [before, after] = [inBase.get(entry.word), inTheirs.get(entry.word)];
    const isOwn = !sameEntry(before, entry);
    if (isOwn) own[before ? 'changed' : 'added']++;
    if (!after) return isOwn ? [entry] : [];
    return [mergedEntry(before, entry, after), ...(newBehind.get(entry.word) ?? [])];
  });
  return { entries: [...(newBehind.get('') ?? []), ...kept], own };
}

/**
 * Applies the sysop's changes, from `base` to `main`, to a shipped alternative: deleted words go, and added words
 * and changed tiers are taken. An alternative that has no rare words gains none.
 */
export function followMain(
  alternative: readonly Entry[],
  base: readonly Entry[],
  main: readonly Entry[],
): Entry[] {
  const [listed, inBase] = [mapOfWords(alternative), mapOfWords(base)];
  const hasRare = alternative.some(({ tier }) => tier === 'rare');
  return main.flatMap((entry) => {
    const isOwn = inBase.get(entry.word)?.tier !== entry.tier;
    if (!isOwn && listed.has(entry.word)) return listed.get(entry.word) ?? [];
    return hasRare || (isOwn && entry.tier !== 'rare') ? { ...entry, definitions: [] } : [];
  });
}
