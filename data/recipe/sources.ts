import { mergeOverrides, type Override } from './overrides.ts';
import { LEVEL, readLevels } from './word-lists.ts';
import { readWordNet, type WordNetSense } from './wordnet.ts';

/** Everything that the dictionary is made from. */
export interface Sources {
  /** Every accepted word, with its SCOWL level. */
  readonly levels: ReadonlyMap<string, number>;
  readonly wordNet: ReadonlyMap<string, readonly WordNetSense[]>;
  readonly overrides: ReadonlyMap<string, Override>;
}

/** The public lists, less the words that we block, plus those that only we define. */
export function acceptedWords(
  listed: Sources['levels'],
  overrides: Sources['overrides'],
): Map<string, number> {
  const levels = new Map(listed);
  for (const { word, mark, senses } of overrides.values()) {
    if (mark === 'blocked') levels.delete(word);
    else if (senses.length > 0 && !levels.has(word)) levels.set(word, LEVEL.unranked);
  }
  return levels;
}

export function readSources(written: readonly Override[]): Sources {
  const overrides = mergeOverrides(written);
  const levels = acceptedWords(readLevels(), overrides);
  return { levels, overrides, wordNet: readWordNet((word) => levels.has(word)) };
}

export function levelOf(word: string, { levels }: Sources): number {
  return levels.get(word) ?? LEVEL.unranked;
}

/** How often WordNet's tagged texts use the word, in any sense. */
export function usesOf(word: string, { wordNet }: Sources): number {
  return (wordNet.get(word) ?? []).reduce((sum, sense) => sum + sense.uses, 0);
}
