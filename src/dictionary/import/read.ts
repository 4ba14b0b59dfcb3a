import { bodyOf } from './body.ts';
import { findColumns, NUMBER, OWN_COLUMNS, type Columns } from './columns.ts';
import { decodeText } from './decode.ts';
import { MAX_LETTERS, MIN_LETTERS, TIERS, type Entry, type Tier, type WordType } from '../entry.ts';
import { definitionsFault, quoted, withoutAccents } from '../fields.ts';
import { FormatError, hasVersionLine, parseDictionary } from '../format.ts';
import { isBlank, tierNamed, typeNamed } from './headings.ts';
import { isJson, knownLayout, type SplitFile, refuseLongLines, wordsOfAnyLayout } from './layouts.ts';
import { Skipped, type SkipReason } from './skipped.ts';
import type { FileRow } from './rows.ts';
import { splitTable } from './table.ts';

const A_TIER = `a tier (${TIERS.join(', ')})`;

/** An entry as a file gives it. A field that the file leaves blank is undefined. */
export interface GivenEntry {
  readonly word: string;
  readonly type: WordType | undefined;
  readonly tier: Tier | undefined;
  readonly definitions: readonly string[] | undefined;
}

export interface Reading<Item> {
  readonly entries: readonly Item[];
  /** A line for each reason, such as `3 duplicates (first on line 9: "rest")`. */
  readonly skipped: readonly string[];
  readonly skippedLines: readonly number[];
  /** How many of the entries had accents in the file. */
  readonly unaccented: number;
}

/** A reading in which nothing was skipped or respelt. */
export function cleanReading(entries: readonly Entry[]): Reading<Entry> {
  return { entries, skipped: [], skippedLines: [], unaccented: 0 };
}

/** Reads a word list or a table as people save them. Throws a `FormatError` where it would have to guess. */
export function readGiven(file: Uint8Array, encoding?: string): Reading<GivenEntry> {
  return readText(decodeText(file, encoding));
}

/** Reads only the words, from a file of any layout. */
export function readWords(file: Uint8Array, encoding?: string): Reading<GivenEntry> {
  const text = decodeText(file, encoding);
  try {
    return readText(text, true);
  } catch (error) {
    if (!(error instanceof FormatError) || isJson(text) || hasVersionLine(text)) throw error;
    return readRows(wordsOfAnyLayout(text), true, new Skipped('line'));
  }
}

/** As `readGiven`, with blank fields filled in as for new words. */
export function readDictionary(file: Uint8Array): Reading<Entry> {
  const text = decodeText(file);
  if (hasVersionLine(text)) {
    try {
      return cleanReading(parseDictionary(text));
    } catch (error) {
      // It was edited by hand. The slower reader accepts more, and gives better messages.
      if (!(error instanceof FormatError)) throw error;
    }
  }
  const reading = readText(text);
  return { ...reading, entries: reading.entries.map((given) => completed(given)) };
}

/** Fills each blank field from the word's old entry, or else with the default. */
export function completed(given: GivenEntry, old?: Entry): Entry {
  return {
    word: given.word,
    type: given.type ?? old?.type ?? 'none',
    tier: given.tier ?? old?.tier ?? 'common',
    definitions: given.definitions ?? old?.definitions ?? [],
  };
}

function readText(text: string, wordsOnly = false): Reading<GivenEntry> {
  const unit = isJson(text) ? 'item' : 'line';
  const skipped = new Skipped(unit);
  try {
    return readRows(layoutOf(text, skipped), wordsOnly, skipped);
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(error.fault, error.line, unit) : error;
  }
}

function layoutOf(text: string, skipped: Skipped): SplitFile {
  const isOurs = hasVersionLine(text);
  if (!isJson(text)) refuseLongLines(text);
  const known = isOurs ? undefined : knownLayout(text, skipped);
  if (known) return known;
  const table = splitTable(text);
  return { ...table, columns: isOurs && isOwnRow(table.rows[0]) ? 'own' : 'unknown' };
}

function readRows(layout: SplitFile, wordsOnly: boolean, skipped: Skipped): Reading<GivenEntry> {
  const { rows, separator = '\t' } = layout;
  const columns = layout.columns === 'own' ? OWN_COLUMNS : findColumns(rows);
  if (wordsOnly) skipped.forget('definition');
  else for (const heading of columns.unknown ?? []) skipped.note(`the column ${quoted(heading)}`);
  const body = bodyOf(rows, columns, skipped);
  const skipsNames = isLowerCaseList(body, columns);
  const entries = new Map<string, GivenEntry>();
  let unaccented = 0;

  for (const row of body) {
    const spelling = spellingIn(row, columns.word);
    const lowerCase = spelling.toLowerCase();
    const word = withoutAccents(lowerCase);
    const isName = skipsNames && spelling !== lowerCase;
    const reason = flawOf(word) ?? (isName ? 'name' : entries.has(word) ? 'duplicate' : undefined);
    if (reason) skipped.add(reason, row.line, spelling);
    else entries.set(word, wordsOnly ? bareEntry(word) : givenEntry(word, row, columns));
    if (!reason && word !== lowerCase) unaccented++;
    if (reason === 'symbols' || reason === 'phrase') refuseOtherSeparator(spelling, row);
    if (!reason && !wordsOnly && separator !== '\t') refuseSpill(row, columns);
  }
  skipped.refuseIfUnreadable(body.length);
  return {
    entries: [...entries.values()],
    skipped: skipped.summary(),
    skippedLines: skipped.lineNumbers,
    unaccented,
  };
}

function bareEntry(word: string): GivenEntry {
  return { word, type: undefined, tier: undefined, definitions: undefined };
}

function isOwnRow(row: FileRow | undefined): boolean {
  const [, type = '', tier = ''] = row?.cells ?? [];
  return row?.cells.length === 1 || (typeNamed(type) !== undefined && tierNamed(tier) !== undefined);
}

/** A mostly lower-case list, perhaps with counts, such as /usr/share/dict/words. There a capital marks a name. */
function isLowerCaseList(rows: readonly FileRow[], { word }: Columns): boolean {
  const hasFields = ({ cells }: FileRow): boolean =>
    !cells[0]?.includes(' ') && cells.some((cell, at) => at !== word && cell !== '' && !NUMBER.test(cell));
  if (rows.some(hasFields)) return false;
  return rows.filter(({ cells }) => cells[word] === cells[word]?.toLowerCase()).length * 2 > rows.length;
}

function spellingIn({ cells }: FileRow, column: number): string {
  // In a plain list, a comment may follow the word.
  if (cells.length === 1 && column === 0) return cells[0]?.replace(/ #.*/, '') ?? '';
  return cells[column] ?? '';
}

function flawOf(word: string): SkipReason | undefined {
  if (word === '') return 'blank';
  if (/^[a-z]+$/.test(word)) {
    if (word.length < MIN_LETTERS) return 'short';
    return word.length > MAX_LETTERS ? 'long' : undefined;
  }
  if (/^\p{L}+['\u2019]s$/u.test(word)) return 'possessive';
  if (/^[\p{L}'\u2019.-]+$/u.test(word)) return 'marks';
  return word.includes(' ') ? 'phrase' : 'symbols';
}

function refuseOtherSeparator(spelling: string, { line, cells }: FileRow): void {
  const [word = '', type = '', tier = ''] = spelling.split(/ ?[,;| ] ?/);
  const isEntry = cells.length === 1 && /^[a-z]+$/i.test(word) && type.length > 1 && typeNamed(type);
  // With only a space between them, "definite article" is a phrase like any other.
  if (isEntry && (/^[a-z]+ ?[,;|]/i.test(spelling) || tierNamed(tier)))
    throw new FormatError(`${quoted(spelling)} is not separated into fields; use tabs on every line`, line);
}

/** An unquoted comma would otherwise cut a definition in two. */
function refuseSpill({ line, cells }: FileRow, { header, width }: Columns): void {
  if (header && header.cells.length > 1 && cells.length > width) {
    throw new FormatError(
      'it has more cells than the header; put quotes around text that holds the separator',
      line,
    );
  }
}

function givenEntry(word: string, { line, cells }: FileRow, columns: Columns): GivenEntry {
  function chosen<Value>(
    column: number,
    named: (cell: string) => Value | undefined,
    what: string,
  ): Value | undefined {
    const cell = cells[column] ?? '';
    const value = named(cell);
    if (value === undefined && !isBlank(cell)) throw new FormatError(`${quoted(cell)} is not ${what}`, line);
    return value;
  }

  const type = chosen(columns.type, typeNamed, 'a part of speech, such as noun or adj');
  const tier = chosen(columns.tier, tierNamed, A_TIER);
  const definitions = [
    ...columns.definitions.map((column) => cells[column] ?? ''),
    ...cells.slice(columns.width),
  ].filter((cell) => cell !== '');
  const fault = definitionsFault(definitions);
  if (fault !== undefined) throw new FormatError(`${quoted(word)}: ${fault}`, line);
  return { word, type, tier, definitions: definitions.length > 0 ? definitions : undefined };
}
