export const MIN_LETTERS = 2;
export const MAX_LETTERS = 10;
export const MAX_DEFINITIONS = 5;
export const MAX_DEFINITION_LENGTH = 50;

/** From least to most familiar: accepted; may be required; may be a secret or a rack. */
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
