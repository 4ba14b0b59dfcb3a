// Common kinds of word list that are not tables. Each is converted to rows, and then read like a table.
import { NUMBER } from './columns.ts';
import { type Inflection, MAX_DEFINITIONS, type WordType } from '../entry.ts';
import { definitionFault, tidy } from '../fields.ts';
import { FormatError } from '../format.ts';
import { fieldNamed, isTypeOrTier, typeNamed } from './headings.ts';
import type { FileRow } from './rows.ts';
import type { Skipped } from './skipped.ts';

/** A file split into rows of cells, without its comments and empty lines. */
export interface SplitFile {
  /** `own`: word, type, tier and definitions, in that order. Otherwise the columns have yet to be found. */
  readonly columns: 'own' | 'unknown';
  readonly rows: readonly FileRow[];
  /** The character between a table's cells. */
  readonly separator?: string;
}

const SAMPLE_CHARACTERS = 50_000;
// The memory that a file needs is estimated from its number of lines, which is too low when lines are long.
const MAX_LINE_LENGTH = 10_000;
/** For a whole file that has many words on each line. */
const MAX_LENGTH_ACROSS = 4_000_000;
const TOO_LONG = 'it is too long; put one word on each line';
const JSON_START = /^\s*(\[\s*["[{\]]|\{\s*["}])/;
/** Such as `ledge/SM`. Morphological fields may follow. */
const HUNSPELL_STEM = /^[^\s/]+\/\S+(\s+\w\w:.*)?$/;
/** The part of speech and the inflections, such as `[v STARED, STARING]`. */
const SCRABBLE_BRACKET = /\[(n|v|adj|adv|pron|prep|conj|interj|article)\b[^[\]]{0,200}\]/;
const CAPITALS_THEN_TEXT = /^\p{Lu}{2,}[#+$*]? +\(?\p{L}?\p{Ll}/u;

export function isJson(text: string): boolean {
  return JSON_START.test(text.slice(0, 1000));
}

export function refuseLongLines(text: string): void {
  const overlong = text.split('\n').findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (overlong >= 0) throw new FormatError(TOO_LONG, overlong + 1);
}

/** Reads JSON, and Hunspell, frequency and Scrabble lists. Undefined for a table or a plain list. */
export function knownLayout(text: string, skipped: Skipped): SplitFile | undefined {
  if (isJson(text)) return jsonLayout(text);
  const sample = text.slice(0, SAMPLE_CHARACTERS).split('\n').map(tidyLine).filter(Boolean);
  const mostly = (test: (line: string) => boolean): boolean => sample.filter(test).length * 2 > sample.length;
  const hasStems = /^\d+$/.test(sample[0] ?? '') && sample.some((line) => HUNSPELL_STEM.test(line));

  if (hasStems || mostly((line) => HUNSPELL_STEM.test(line))) {
    skipped.note('the inflections: a Hunspell list gives only stems');
    return byLine(text, (line, number) => (number === 1 && NUMBER.test(line) ? [] : [stemIn(line)]));
  }
  if (mostly(isCounted)) return byLine(text, (line) => [withoutNumbers(line).join(' ')]);
  if (mostly(isScrabbleEntry)) return byLine(text, (line, number) => scrabbleCells(line, number, skipped));
  return undefined;
}

/** For an unknown layout. Takes every cell if lines hold many words each, and otherwise each line's first word. */
export function wordsOfAnyLayout(text: string): SplitFile {
  const isLarge = text.length > MAX_LENGTH_ACROSS;
  if (isLarge) refuseLongLines(text);
  const lines = text.split('\n').map(tidyLine);
  const across = runsAcross(lines.filter(Boolean).slice(0, 100));
  if (across && isLarge) throw new FormatError(TOO_LONG);
  const rows = lines.flatMap((line, index): FileRow[] => {
    const words = across ? cellsAcross(line) : [firstWordIn(line)].filter(Boolean);
    return words.map((word) => ({ line: index + 1, cells: [word] }));
  });
  return { columns: 'own', rows };
}

function cellsAcross(line: string): string[] {
  return line
    .split(/[\t,;|]/.test(line) ? /[\t,;|]/ : ' ')
    .map((cell) => tidy(cell.replace(/["[\]]|'(?![a-z])|(?<![a-z])'/gi, '')))
    .filter(Boolean);
}

function runsAcross(sample: readonly string[]): boolean {
  const cells = sample.flatMap(cellsAcross);
  const words = cells.filter((cell) => /^\p{L}+$/u.test(cell) && !isTypeOrTier(cell));
  const isWide = sample.length === 1 || cells.length > sample.length * 2.5;
  // With only spaces between them, words in lower case may well be a definition.
  const areApart = sample.length === 1 || sample.every((line) => /[\t,;|]|^[^a-z]*$|^\S+$/.test(line));
  return isWide && areApart && words.length >= cells.length * 0.75;
}

function firstWordIn(line: string): string {
  const word = line.split(/[\s,;|:=/()[\]"]+/).find((part) => /\p{L}/u.test(part));
  return word?.replace(/^['*-]+|['*.]+$/g, '') ?? '';
}

/** Tidies each cell of a line, and turns a comment into an empty line. */
function tidyLine(line: string): string {
  return /^\s*#/.test(line) ? '' : line.split('\t').map(tidy).join('\t').trim();
}

function byLine(text: string, cellsOf: (line: string, number: number) => readonly string[]): SplitFile {
  const rows: FileRow[] = [];
  text.split('\n').forEach((raw, index) => {
    const line = tidyLine(raw);
    const cells = line === '' ? [] : cellsOf(line, index + 1);
    if (cells.length > 0) rows.push({ line: index + 1, cells });
  });
  return { columns: 'own', rows };
}

function stemIn(line: string): string {
  return line.split(/\/|\t| \w\w:/, 1)[0] ?? '';
}

function withoutNumbers(line: string): string[] {
  return line.split(/\s/).filter((part) => !NUMBER.test(part));
}

/** A word with its rank or count, and only spaces between them. Other separators make a table. */
function isCounted(line: string): boolean {
  const [word = '', ...others] = withoutNumbers(line);
  return word !== line && others.length === 0 && !line.includes('\t') && /^[^,;|]+$/.test(word);
}

function isScrabbleEntry(line: string): boolean {
  if (/^[^\s,;|"]+\s[^\t]*$/.test(line) && SCRABBLE_BRACKET.test(line)) return true;
  return CAPITALS_THEN_TEXT.test(line) && !line.includes('\t');
}

/** `WORD sense [n -S] / sense [v -ED]`. These lists are too long to mend, so a sense that does not fit is left out. */
function scrabbleCells(line: string, number: number, skipped: Skipped): string[] {
  // A mark after the word names the lexicon that it comes from.
  const [, word = '', rest = ''] = /^(\S+?)[#+$*]?(?:\s+(.*))?$/.exec(line) ?? [];
  const isTitle = /[A-Z]/.test(word) && /[a-z]/.test(word) && !SCRABBLE_BRACKET.test(rest);
  if (isTitle) return [line];
  const type = typeNamed(SCRABBLE_BRACKET.exec(rest)?.[1] ?? '');
  const senses = rest.split(' / ').flatMap((part) => {
    const sense = senseIn(part, word.toLowerCase());
    if (sense === '') return [];
    if (definitionFault(sense) === undefined) return [sense];
    skipped.add('definition', number, word);
    return [];
  });
  return [word, type ?? '', '', ...new Set(senses)].slice(0, 3 + MAX_DEFINITIONS);
}

/** `<stare=v>` marks an inflection, and `{ledge=n}` a word that has its own entry. */
function senseIn(part: string, word: string): string {
  const [text = ''] = part.split('[', 1);
  const [, base, type = ''] = /^<([a-z]+)=(\w+)>/i.exec(text) ?? [];
  if (base === undefined) return tidy(text.replace(/\{([a-z]+)=\w+\}/gi, '$1'));
  const inflection = inflectionOf(word, typeNamed(type));
  return inflection ? `${inflection} ${base.toLowerCase()}` : '';
}

function inflectionOf(word: string, type: WordType | undefined): Inflection | undefined {
  if (type === 'noun') return 'plural of';
  if (type === 'verb' && word.endsWith('ing')) return 'present participle of';
  if (type === 'verb' && word.endsWith('ed')) return 'past tense of';
  if (type === 'verb' && word.endsWith('s')) return 'present tense of';
  if (type === 'adjective' && word.endsWith('est')) return 'superlative of';
  return type === 'adjective' && word.endsWith('er') ? 'comparative of' : undefined;
}

/** A list of words, of rows or of records, or a map from each word to its count, definitions or record. */
function jsonLayout(text: string): SplitFile {
  const items = itemsOf(parseJson(text));
  const rows = (cellsOf: (item: unknown) => string[]): FileRow[] =>
    items.map((item, index) => ({ line: index + 1, cells: cellsOf(item) }));
  return items.some(isRecord)
    ? { columns: 'own', rows: rows(recordCells) }
    : { columns: 'unknown', rows: rows(textsIn) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      // One value to a line, as many programs export them.
      return JSON.parse(`[${text.split('\n').filter(Boolean).join(',')}]`);
    } catch {
      throw new FormatError('it begins like JSON, but is cut short or malformed');
    }
  }
}

function itemsOf(value: unknown): unknown[] {
  if (!isRecord(value)) return Array.isArray(value) ? value : [];
  const pairs = Object.entries(value);
  const lists = pairs.filter(([, inner]) => Array.isArray(inner));
  const wrapped = lists.find(([key]) => /^(words|word_?list|entries|list|data|dictionary)$/i.test(key));
  // A map with many lists is a dictionary, in which WORDS and LIST are ordinary entries.
  if (wrapped && lists.length === 1) return wrapped[1] as unknown[];
  return pairs.map(([word, inner]) => (isRecord(inner) ? { ...inner, word } : [word, inner]));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The strings in a value, down to a list of lists. Numbers and booleans are left out. */
function textsIn(value: unknown): string[] {
  return [value].flat(2).flatMap((part) => (typeof part === 'string' ? [tidy(part)] : []));
}

function recordCells(item: unknown): string[] {
  if (!isRecord(item)) return textsIn(item).slice(0, 1);
  const texts = (field: string): string[] =>
    Object.entries(item).flatMap(([key, value]) => (fieldNamed(key) === field ? textsIn(value) : []));
  return [...['word', 'type', 'tier'].map((field) => texts(field)[0] ?? ''), ...texts('definition')];
}
