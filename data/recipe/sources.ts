import { mergeOverrides, readAddedWords, readOverrides, refuse, type Override } from './overrides.ts';
import { LEVEL, readLevels } from './word-lists.ts';
import { readWordNet, type WordNetSense } from './wordnet.ts';

/** Everything that the dictionary is made from. */
export interface Sources {
  /** Every accepted word, with its SCOWL level. */
  readonly levels: ReadonlyMap<string, number>;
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

/** The public data, and our own word files in `folder`. */
export function readSources(folder: string): Sources {
  const lines = readOverrides(folder);
  const glossed = lines.filter(({ glossOnly }) => glossOnly).map(({ word }) => word);
  const overrides = mergeOverrides(lines);
  const levels = acceptedWords(readLevels([...readAddedWords(folder), ...glossed]), overrides);
  return { levels, overrides, wordNet: readWordNet((word) => levels.has(word)) };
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
