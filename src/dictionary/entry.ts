export const MIN_LETTERS = 2;
export const MAX_LETTERS = 10;
export const MAX_DEFINITIONS = 5;
export const MAX_DEFINITION_LENGTH = 50;

/** A rare word is only accepted. A common one may be required. A puzzle word may also be a secret word or a rack. */
export const TIERS = ['rare', 'common', 'puzzle'] as const;
export type Tier = (typeof TIERS)[number];

export const WORD_TYPES = [
  'noun',
  'verb',
  'adjective',
  'adverb',
  'pronoun',
  'preposition',
  'conjunction',
  'interjection',
  'determiner',
  'none',
] as const;
export type WordType = (typeof WORD_TYPES)[number];

export interface Entry {
  /** Lower case, a to z. */
  readonly word: string;
  readonly type: WordType;
  readonly tier: Tier;
  readonly definitions: readonly string[];
}

/** An inflection's definition is one of these, a space and the base word: "plural of ledge". */
export const INFLECTIONS = [
  'plural of',
  'present tense of',
  'past tense of',
  'past participle of',
  'present participle of',
  'comparative of',
  'superlative of',
] as const;
export type Inflection = (typeof INFLECTIONS)[number];
