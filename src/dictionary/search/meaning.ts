import { type Entry, type Inflection, INFLECTIONS, type WordType } from '../entry.ts';
import type { Lexicon } from './lexicon.ts';

export const TYPE_OF_INFLECTION: Readonly<Record<Inflection, WordType>> = {
  'plural of': 'noun',
  'present tense of': 'verb',
  'past tense of': 'verb',
  'past participle of': 'verb',
  'present participle of': 'verb',
  'comparative of': 'adjective',
  'superlative of': 'adjective',
};

const INFLECTED = new RegExp(`^(${INFLECTIONS.join('|')}) ([a-z]+)$`);
const VERB_SENSE = /^to (?!an? |the )/;
const NOUN_SENSE = /^(an?|the|one|some\w*) /;

/**
 * Lines of at most 50 characters: the word's first definition and, when that names an inflection, the
 * meaning of its base. Empty when the dictionary gives none.
 */
export function meaningOf(lexicon: Lexicon, word: string): readonly string[] {
  const lines: string[] = [];
  const followed = new Set([word]);
  let sense = lexicon.entry(word)?.definitions[0];
  while (sense !== undefined) {
    lines.push(sense);
    const [, inflection, baseWord = word] = INFLECTED.exec(sense) ?? [];
    // "findings" may lead through "finding" to "find", but a screen has no room for a longer chain.
    const base = followed.has(baseWord) || lines.length > 2 ? undefined : lexicon.entry(baseWord);
    followed.add(baseWord);
    sense = base && suitedSense(base, inflection as Inflection);
  }
  return lines;
}

/**
 * The sense of `base` that an inflection belongs to, or nothing: GOODS is not the plural of "of high quality".
 * Only the first sense has a stated type, so the others' types are guessed from their first words.
 */
export function suitedSense(base: Entry, inflection: Inflection): string | undefined {
  const wanted = TYPE_OF_INFLECTION[inflection];
  // FOUNDED comes from FOUND, "to set up", and not from the past tense of FIND.
  const senses = base.definitions.filter((sense) => !INFLECTED.test(sense));
  const [first] = base.definitions;
  if (senses.length === 0) return first;
  if (base.type === wanted && senses[0] === first) {
    // CANNING does not come from "used to say what is possible", but from a later verb.
    return wanted === 'verb' ? (senses.find((sense) => VERB_SENSE.test(sense)) ?? first) : first;
  }

  const isTyped = base.type !== 'none';
  const open = senses.filter((sense) => !isTyped || sense !== first);
  const verb = open.find((sense) => VERB_SENSE.test(sense));
  const noun = open.find((sense) => NOUN_SENSE.test(sense));
  const other = open.find((sense) => !VERB_SENSE.test(sense) && !NOUN_SENSE.test(sense));
  const suited = wanted === 'verb' ? verb : wanted === 'noun' ? (noun ?? other) : other;
  return suited ?? (isTyped ? undefined : senses[0]);
}
