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
