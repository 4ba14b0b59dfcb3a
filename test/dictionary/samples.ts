import fc from 'fast-check';
import { TIERS, WORD_TYPES, type Entry, type Tier } from '../../src/dictionary/entry.ts';
import { definitionFault, tidy } from '../../src/dictionary/fields.ts';
import { fuzzing } from '../support/fuzz.ts';

export const RUNS = fuzzing(300);

export function entry(word: string, tier: Tier = 'common', ...definitions: string[]): Entry {
  return { word, type: 'none', tier, definitions };
}

export function stringOf(units: string, minLength: number, maxLength: number) {
  return fc.string({ unit: fc.constantFrom(...units), minLength, maxLength });
}

const anyWord = fc.oneof(
  stringOf('abcdefghijklmnopqrstuvwxyz', 2, 10),
  fc.constantFrom('word', 'type', 'noun', 'rare', 'total', 'null', 'term'),
);

const anyDefinition = fc
  .oneof(
    stringOf('ab ,;|"\'=#\\-é€', 1, 12),
    fc.string({ unit: 'grapheme', maxLength: 20 }),
    fc.constantFrom('definition', 'common', '12', 'n/a', '"a" or "b"', 'x'.repeat(50)),
  )
  .map(tidy)
  .filter((text) => definitionFault(text) === undefined);

export const anyEntries = fc.uniqueArray(
  fc.record(
    {
      word: anyWord,
      type: fc.constantFrom(...WORD_TYPES),
      tier: fc.constantFrom(...TIERS),
      definitions: fc.array(anyDefinition, { maxLength: 5 }),
    },
    { noNullPrototype: true },
  ),
  { selector: ({ word }) => word, maxLength: 12 },
);
