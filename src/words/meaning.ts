import { type Entry, type Inflection, INFLECTIONS } from './entry.ts';
import type { Lexicon } from './lexicon.ts';

const INFLECTED = new RegExp(`^(${INFLECTIONS.join('|')}) ([a-z]+)$`);
const VERB_SENSE = /^to /;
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

function suitedSense(base: Entry, inflection: Inflection): string | undefined {
  // FOUNDED comes from FOUND, "to set up", and not from the past tense of FIND.
  const senses = base.definitions.filter((sense) => !INFLECTED.test(sense));
  const verb = senses.find((sense) => VERB_SENSE.test(sense));
  const noun = senses.find((sense) => NOUN_SENSE.test(sense));
  const other = senses.find((sense) => !VERB_SENSE.test(sense) && !NOUN_SENSE.test(sense));
  const first = senses[0] ?? base.definitions[0];
  if (inflection === 'plural of')
    return base.type === 'noun' && first !== verb ? first : (noun ?? other ?? first);
  if (inflection === 'comparative of' || inflection === 'superlative of') return other ?? first;
  return verb ?? first;
}
