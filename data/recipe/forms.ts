import lemmatizer from 'wink-lemmatizer';
import { INFLECTIONS, type Inflection } from '../../src/dictionary/entry.ts';

/** One way to read a word as a form of another. */
export interface Reading {
  readonly inflection: Inflection;
  readonly base: string;
}

const ENDINGS: readonly (readonly [string, Inflection])[] = [
  ['s', 'plural of'],
  ['s', 'present tense of'],
  ['ed', 'past tense of'],
  ['ing', 'present participle of'],
  ['er', 'comparative of'],
  ['est', 'superlative of'],
];
/** The present tenses of these verbs are IS, HAS, DOES and GOES. */
const NO_PRESENT_TENSE = ['bes', 'haves', 'dos', 'gos'];
const IRREGULAR_PARTICIPLE = /(?:[erw]n|ain|[dg]one|borne|begun|swum|[rs]ung|drunk|shrunk|sunk|stunk)$/;

/** The reading that a definition such as "plural of ledge" states. */
export function statedReading(definition: string): Reading | undefined {
  const inflection = INFLECTIONS.find((form) => definition.startsWith(`${form} `));
  return inflection && { inflection, base: definition.slice(inflection.length + 1) };
}

function spellingsWithS(base: string): string[] {
  if (/(?:[^aeiou]|qu)y$/.test(base)) return [`${base.slice(0, -1)}ies`];
  if (/[sz]$/.test(base)) return [`${base}es`, `${base}${base.slice(-1)}es`];
  if (/(?:x|sh)$/.test(base)) return [`${base}es`];
  return /(?:ch|o)$/.test(base) ? [`${base}es`, `${base}s`] : [`${base}s`];
}

/** The ways that English spelling allows an ending to join a base: HOPE gives HOPING, and HOP only HOPPING. */
function spellings(base: string, ending: string): string[] {
  if (ending === 's') return spellingsWithS(base);
  const stem = base.slice(0, -1);
  const plain = base + ending;
  if (base.endsWith('e')) {
    if (ending !== 'ing') return [stem + ending];
    if (base.endsWith('ie')) return [`${base.slice(0, -2)}ying`];
    return /(?:^b|[eoy])e$/.test(base) ? [plain] : [stem + ending, plain];
  }
  if (/[^aeiou]y$/.test(base) && ending !== 'ing') return [`${stem}i${ending}`, plain];
  if (base.endsWith('c')) return [`${base}k${ending}`, plain];
  const doubled = base + base.slice(-1) + ending;
  if (/^(?:[^aeiouy]*|s?qu)[aeiou][^aeiouwxy]$/.test(base))
    return base.endsWith('s') ? [doubled, plain] : [doubled];
  return /(?:[^aeiou]|qu)[aeiouy][^aeiouwxy]$|[iu][ae]l$/.test(base) ? [plain, doubled] : [plain];
}

function regularReadings(word: string, isBase: (word: string) => boolean): Reading[] {
  return ENDINGS.filter(([ending]) => word.endsWith(ending)).flatMap(([ending, inflection]) => {
    const stem = word.slice(0, -ending.length);
    const shorter = stem.slice(0, -1);
    return [`${stem}e`, stem, shorter, `${shorter}y`, `${shorter}ie`, `${stem.slice(0, -2)}y`]
      .filter((base) => isBase(base) && spellings(base, ending).includes(word))
      .map((base) => ({ inflection, base }));
  });
}

/** The lemmatizer knows WENT and GEESE, but takes RATED for a form of RAT, so it gets no regular endings. */
function irregularReadings(word: string): Reading[] {
  const readings: Reading[] = [];
  if (!word.endsWith('s') || /[sv]es$|ices$/.test(word)) {
    readings.push({ inflection: 'plural of', base: lemmatizer.noun(word) });
  }
  if (!/(?:s|ing|...ed)$/.test(word)) {
    const inflection = IRREGULAR_PARTICIPLE.test(word) ? 'past participle of' : 'past tense of';
    readings.push({ inflection, base: lemmatizer.verb(word) });
  }
  return readings;
}

/** Every reading that spelling allows. Whether the base is that part of speech is for the caller to judge. */
export function possibleReadings(word: string, isBase: (word: string) => boolean): Reading[] {
  const regular = regularReadings(word, isBase).filter(
    ({ inflection }) => inflection !== 'present tense of' || !NO_PRESENT_TENSE.includes(word),
  );
  const irregular = irregularReadings(word).filter(
    ({ base }) => base !== word && isBase(base) && !regular.some((reading) => reading.base === base),
  );
  return [...regular, ...irregular];
}
