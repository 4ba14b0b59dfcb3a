import { TIERS, WORD_TYPES, type Tier, type WordType } from '../entry.ts';

/** What a table's column holds. `ignored` is a count or a row number, which is dropped without a report. */
type ColumnRole = 'word' | 'type' | 'tier' | 'definition' | 'ignored';

const HEADINGS: readonly (readonly [ColumnRole, RegExp])[] = [
  ['word', /^(words?|headwords?|terms?|entry|entries|lemma|spelling|wordlist)$/],
  ['type', /^(types?|partsofspeech|partofspeech|pos|wordtype|wordclass|class)$/],
  ['tier', /^(tiers?|rarity)$/],
  [
    'definition',
    /^(st|nd|rd|th|first|second|third)?(definitions?|defn?s?|meanings?|gloss|senses?|description)$/,
  ],
  ['ignored', /^(no|nr|id|row|index|length|letters|(no|num|number)(of)?(letters|definitions))$/],
];

const TYPE_ABBREVIATIONS: Readonly<Record<WordType, readonly string[]>> = {
  noun: ['n', 'nn', 'npl', 'pluralnoun'],
  verb: ['v', 'vb', 'vt', 'vi', 'vtr', 'vintr', 'transitiveverb', 'intransitiveverb'],
  adjective: ['a', 'adj'],
  adverb: ['adv'],
  pronoun: ['pron'],
  preposition: ['prep'],
  conjunction: ['conj'],
  interjection: ['int', 'intj', 'interj', 'excl', 'exclamation'],
  determiner: ['det', 'art', 'article'],
  none: [],
};

const TYPE_NAMES = new Map(
  WORD_TYPES.flatMap((type) =>
    [type, `${type}s`, ...TYPE_ABBREVIATIONS[type]].map((name) => [name, type] as const),
  ),
);
const TIER_NAMES = new Map<string, Tier>(TIERS.map((tier) => [tier, tier]));

function lettersOf(cell: string): string {
  return cell.toLowerCase().replace(/\P{L}/gu, '');
}

export function fieldNamed(heading: string): ColumnRole | undefined {
  if (heading.length > 40) return undefined;
  const name = lettersOf(heading.replace(/^#\s*of/i, 'number of').replace(/\([^()]*\)$/, ''));
  return name === '' ? 'ignored' : HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
}

function named<Value>(names: ReadonlyMap<string, Value>, cell: string): Value | undefined {
  if (cell === '') return undefined;
  return (
    names.get(cell) ??
    names.get(
      cell
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[ .()[\]]/g, ''),
    )
  );
}

export function typeNamed(cell: string): WordType | undefined {
  return named(TYPE_NAMES, cell);
}

export function tierNamed(cell: string): Tier | undefined {
  return named(TIER_NAMES, cell);
}

export function isTypeOrTier(cell: string): boolean {
  return (typeNamed(cell) ?? tierNamed(cell)) !== undefined;
}

/** Spreadsheets and databases have their own ways to write "nothing here". */
export function isBlank(cell: string): boolean {
  return /^(|[-\u2013\u2014]+|#?n\/a|null|\\n)$/i.test(cell);
}

/** Whether the cells are column headings, as opposed to an entry for the word "word". */
export function isHeader(cells: readonly string[]): boolean {
  const fields = cells.map(fieldNamed);
  const known = new Set(fields.filter((field) => field !== undefined && field !== 'ignored'));
  const hasValues = cells.some((cell) => cell.length > 1 && isTypeOrTier(cell));
  return known.size >= 2 && !hasValues;
}
