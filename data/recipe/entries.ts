import type { Entry, Tier, WordType } from '../../src/dictionary/entry.ts';
import { TYPE_OF_INFLECTION } from '../../src/dictionary/search/meaning.ts';
import type { Reading } from './forms.ts';
import { isMeaning, refuse } from './overrides.ts';
import { chooseSenses, textOf, typeOf, type Sense } from './senses.ts';
import { isMarkedRare, levelOf, usesOf, type Sources } from './sources.ts';
import { LEVEL, mayOffend } from './word-lists.ts';

/** Wordo's secrets and Text Twist's racks. */
const PUZZLE_LENGTHS = [5, 7];
const PUZZLE_TYPES: readonly WordType[] = ['noun', 'verb', 'adjective'];

function isDefinedAsCommon(word: string, { overrides }: Sources): boolean {
  const override = overrides.get(word);
  return override !== undefined && override.senses.length > 0 && !override.glossOnly;
}

/** Whether SCOWL ranks the word as common, or we cared to define it. */
function isWellKnown(word: string, sources: Sources): boolean {
  if (sources.overrides.get(word)?.mark === 'rare') return false;
  return levelOf(word, sources) <= LEVEL.common || isDefinedAsCommon(word, sources);
}

/** SCOWL inflects freely (DINNERED, SAUNAING), so a form must earn its place through its base. */
function isCommonForm(word: string, { base, inflection }: Reading, sources: Sources): boolean {
  if (!isWellKnown(base, sources)) return false;
  const level = levelOf(word, sources);
  if (level <= LEVEL.familiar || isDefinedAsCommon(word, sources)) return true;
  if (level > Math.max(LEVEL.common, Math.min(levelOf(base, sources), LEVEL.expert))) return false;
  const written = sources.overrides.get(base)?.senses.filter(isMeaning) ?? [];
  return written.length === 0 || written.some(({ type }) => type === TYPE_OF_INFLECTION[inflection]);
}

/** Whether a common word that is no inflection would be a fair secret or rack. */
function suitsPuzzles(word: string, type: WordType, sources: Sources): boolean {
  if (!PUZZLE_LENGTHS.includes(word.length)) return false;
  const mark = sources.overrides.get(word)?.mark;
  if (mark) return mark === 'puzzle';
  const isFamiliar = levelOf(word, sources) <= LEVEL.familiar || usesOf(word, sources) > 0;
  return isFamiliar && !mayOffend(word) && PUZZLE_TYPES.includes(type);
}

function tierOf(word: string, senses: readonly Sense[], sources: Sources): Tier {
  const [first] = senses;
  if (!first || isMarkedRare(word, sources)) return 'rare';
  if (!isMeaning(first)) {
    return senses.some((sense) => !isMeaning(sense) && isCommonForm(word, sense, sources))
      ? 'common'
      : 'rare';
  }
  if (!isWellKnown(word, sources)) return 'rare';
  const isBaseForm = sources.overrides.get(word)?.mark === 'puzzle' || senses.every(isMeaning);
  return isBaseForm && suitsPuzzles(word, first.type, sources) ? 'puzzle' : 'common';
}

/** Stops the build where a familiar word would become rare only for want of a definition. */
export function refuseUndefined(entries: readonly Entry[], sources: Sources): void {
  refuse(
    entries
      .filter(({ definitions }) => definitions.length === 0)
      .filter(({ word }) => levelOf(word, sources) <= LEVEL.common && !isMarkedRare(word, sources))
      .map(({ word }) => `"${word}" is familiar but has no definition; define it, or demote it by name`),
  );
}

/** The main dictionary, in alphabetical order. */
export function makeEntries(sources: Sources): Entry[] {
  const sensesByWord = chooseSenses(sources);
  return [...sensesByWord.keys()].sort().map((word) => {
    const senses = sensesByWord.get(word) ?? [];
    return {
      word,
      type: typeOf(senses[0]),
      tier: tierOf(word, senses, sources),
      definitions: senses.map(textOf),
    };
  });
}
