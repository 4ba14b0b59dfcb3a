import {
  isMeaning,
  mergeOverrides,
  readAddedWords,
  readOverrides,
  readRewordings,
  refuse,
  type Override,
} from './overrides.ts';
import { LEVEL, readLevels, readVariants } from './word-lists.ts';
import { readWordNet, type WordNetSense } from './wordnet.ts';

/** Everything that the dictionary is made from. */
export interface Sources {
  /** Every accepted word, with its SCOWL level. */
  readonly levels: ReadonlyMap<string, number>;
  /** The words that SCOWL knows to be British, Canadian or Australian, each with its level there. */
  readonly variants: ReadonlyMap<string, number>;
  readonly wordNet: ReadonlyMap<string, readonly WordNetSense[]>;
  readonly overrides: ReadonlyMap<string, Override>;
}

/** The listed words less the blocked ones. An override for any other word is taken for a misspelling. */
export function acceptedWords(
  listed: Sources['levels'],
  overrides: Sources['overrides'],
): Map<string, number> {
  const levels = new Map(listed);
  const faults: string[] = [];
  for (const { word, mark, place } of overrides.values()) {
    if (mark === 'blocked') levels.delete(word);
    else if (!levels.has(word))
      faults.push(`${place}: "${word}" is in no word list; if it is right, put it in added.txt`);
  }
  refuse(faults);
  return levels;
}

/** WordNet, with each of our glosses in place of the word's first sense of that part of speech. */
export function reworded(wordNet: Sources['wordNet'], rewordings: Sources['overrides']): Sources['wordNet'] {
  const result = new Map(wordNet);
  const faults: string[] = [];
  for (const { word, place, senses } of rewordings.values()) {
    for (const { type, text } of senses.filter(isMeaning)) {
      const known = result.get(word) ?? [];
      const first = known.find((sense) => sense.type === type);
      if (!first) faults.push(`${place}: WordNet has no ${type} "${word}"; define it in rare-definitions/`);
      result.set(
        word,
        known.map((sense) => (sense === first ? { ...sense, text } : sense)),
      );
    }
  }
  refuse(faults);
  return result;
}

/** The public data, and our own word files in `folder`. */
export function readSources(folder: string): Sources {
  const lines = readOverrides(folder);
  const glossed = lines.filter(({ glossOnly }) => glossOnly).map(({ word }) => word);
  const overrides = mergeOverrides(lines);
  const levels = acceptedWords(readLevels([...readAddedWords(folder), ...glossed]), overrides);
  const wordNet = reworded(
    readWordNet((word) => levels.has(word)),
    readRewordings(folder),
  );
  return { levels, variants: readVariants(), overrides, wordNet };
}

export function levelOf(word: string, { levels }: Sources): number {
  return levels.get(word) ?? LEVEL.unranked;
}

export function isMarkedRare(word: string, { overrides }: Sources): boolean {
  const mark = overrides.get(word)?.mark;
  return mark === 'rare' || mark === 'rare alone';
}

/** How often WordNet's tagged texts use the word, in any sense. */
export function usesOf(word: string, { wordNet }: Sources): number {
  return (wordNet.get(word) ?? []).reduce((sum, sense) => sum + sense.uses, 0);
}
