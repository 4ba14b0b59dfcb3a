// Dictionaries for Lettrix's D command. They leave definitions to the main dictionary, to stay small.
import type { Entry } from '../../src/dictionary/entry.ts';
import { statedReading } from './forms.ts';
import { isMarkedRare, levelOf, usesOf, type Sources } from './sources.ts';
import { LEVEL, mayOffend } from './word-lists.ts';

/** The word that an entry is a form of, or else the word itself. */
function headwordOf({ word, definitions: [first = ''] }: Entry): string {
  return statedReading(first)?.base ?? word;
}

/** Familiar words and their common forms, and nothing else. */
export function everydayEntries(entries: readonly Entry[], sources: Sources): Entry[] {
  const isFamiliar = (word: string): boolean =>
    levelOf(word, sources) <= LEVEL.familiar || usesOf(word, sources) > 1;
  return entries
    .filter((entry) => entry.tier !== 'rare' && isFamiliar(headwordOf(entry)))
    .map((entry) => ({ ...entry, definitions: [] }));
}

/** Every word, with all that a good spelling checker knows required, if it has a definition and is not rude. */
export function expertEntries(entries: readonly Entry[], sources: Sources): Entry[] {
  const isDemoted = (word: string): boolean => isMarkedRare(word, sources) || mayOffend(word);
  const isPromoted = (entry: Entry): boolean =>
    entry.tier === 'rare' &&
    entry.definitions.length > 0 &&
    levelOf(entry.word, sources) <= LEVEL.expert &&
    !isDemoted(entry.word) &&
    !isDemoted(headwordOf(entry));
  return entries.map((entry) => ({
    ...entry,
    tier: isPromoted(entry) ? 'common' : entry.tier,
    definitions: [],
  }));
}
