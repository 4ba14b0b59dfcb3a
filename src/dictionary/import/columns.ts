import { quoted } from '../fields.ts';
import { FormatError } from '../format.ts';
import { fieldNamed, isBlank, isHeader, isTypeOrTier, tierNamed, typeNamed } from './headings.ts';
import type { FileRow } from './rows.ts';
import { TITLE_ROWS } from './table.ts';

/** Where each field stands in a row; -1 where the table lacks it. */
export interface Columns {
  readonly word: number;
  readonly type: number;
  readonly tier: number;
  readonly definitions: readonly number[];
  /** Cells beyond this many are further definitions. */
  readonly width: number;
  readonly header?: FileRow;
  /** The headings of columns that mean nothing to us. */
  readonly unknown?: readonly string[];
}

export const OWN_COLUMNS: Columns = { word: 0, type: 1, tier: 2, definitions: [], width: 3 };
export const NUMBER = /^[-+(]?\d[\d ,.']*(e[-+]?\d+)?[%)]?$/i;

const ONE_WORD = /^\p{L}+$/u;
/** One word, perhaps in quotes or brackets, as in `['ledge', 'regal']`. */
const WRAPPED_WORD = /^[\s"'[({]*\p{L}+[\s"'\])}]*$/u;
const SAMPLE_ROWS = 1000;
const SAMPLE_COLUMNS = 50;

/** Finds the columns from the header if there is one, and otherwise from what the cells hold. */
export function findColumns(rows: readonly FileRow[]): Columns {
  const top = rows.slice(0, TITLE_ROWS);
  const header = top.find((row) => isHeader(row.cells)) ?? wordOnlyHeader(top);
  if (!header) return guessColumns(rows);
  if (header.cells.length > 1) return headedColumns(header);
  return { ...guessColumns(rows.filter(({ line }) => line > header.line)), header };
}

function headedColumns(header: FileRow): Columns {
  const { cells, line } = header;
  const fields = cells.map(fieldNamed);
  for (const field of ['word', 'type', 'tier'] as const) {
    if (fields.indexOf(field) !== fields.lastIndexOf(field))
      throw new FormatError(`two columns are headed as the ${field}`, line);
  }
  if (!fields.includes('word')) throw new FormatError('no column is headed "Word"', line);
  const numberOf = (column: number): number => Number(/\d+/.exec(cells[column] ?? '')?.[0] ?? 0);
  return {
    word: fields.indexOf('word'),
    type: fields.indexOf('type'),
    tier: fields.indexOf('tier'),
    definitions: [...fields.keys()]
      .filter((column) => fields[column] === 'definition')
      .sort((a, b) => numberOf(a) - numberOf(b)),
    width: cells.length,
    header,
    unknown: cells.filter((_, column) => fields[column] === undefined),
  };
}

/** A header whose only familiar heading is "Word" must be the first row that is not a title. */
function wordOnlyHeader(top: readonly FileRow[]): FileRow | undefined {
  const namesWord = (cell: string): boolean => fieldNamed(cell) === 'word';
  const [first, ...rest] = top.filter(({ cells }) =>
    cells.some((cell) => ONE_WORD.test(cell) || namesWord(cell)),
  );
  if (!first?.cells.some(namesWord) || rest.length === 0) return undefined;
  if (first.cells.length === 1) return standsApart(first.cells[0] ?? '', rest) ? first : undefined;
  const isHeading = (cell: string): boolean =>
    /^(\p{Lu}.{0,20}|\S*)$/u.test(cell) && !NUMBER.test(cell) && !isTypeOrTier(cell);
  return first.cells.every(isHeading) && first.cells.some((cell) => /^(head)?words?$/i.test(cell))
    ? first
    : undefined;
}

/** WORD may be a list's first entry. It counts as a heading if its case differs, or if only it is out of order. */
function standsApart(first: string, rest: readonly FileRow[]): boolean {
  const [next = '', ...others] = rest.map(({ cells }) => cells[0] ?? '');
  if (letterCase(first) !== letterCase(next)) return true;
  const isSorted = others.every((word, at) => word >= (others[at - 1] ?? next));
  return /^words?$/i.test(first) && others.length >= 2 && isSorted && first > next;
}

export function letterCase(text: string): 'lower' | 'upper' | 'mixed' {
  if (text === text.toLowerCase()) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

function guessColumns(rows: readonly FileRow[]): Columns {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  // In what is mostly a plain list, a title with a comma in it says nothing about columns.
  const telling =
    wide.length * 2 > rows.length ? wide : wide.filter(({ cells }) => ONE_WORD.test(cells[0] ?? ''));
  const sample = telling.slice(0, SAMPLE_ROWS);
  const width = Math.min(SAMPLE_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  const kinds = Array.from({ length: width }, (_, column) =>
    kindOf(sample.map(({ cells }) => cells[column] ?? '')),
  );
  if (hasOwnLayout(kinds)) return OWN_COLUMNS;

  const filled = [...kinds.keys()].filter(
    (column) => kinds[column] !== 'numbers' && kinds[column] !== 'empty',
  );
  const word = filled.find((column) => kinds[column] === 'words') ?? filled[0] ?? 0;
  const type = kinds.findIndex((kind, column) => kind === 'type' && column !== word);
  const tier = kinds.findIndex((kind, column) => kind === 'tier' && column !== word);
  const definitions = filled.filter((column) => ![word, type, tier].includes(column));
  const doubtful = definitions.find((column) => kinds[column] === 'words');
  if (doubtful !== undefined) {
    const row = sample.find(({ cells }) => cells[doubtful]);
    const advice = 'put one word on each line, or add a header such as Word,Type,Definition';
    throw new FormatError(`cannot tell what ${quoted(row?.cells[doubtful] ?? '')} is; ${advice}`, row?.line);
  }
  return { word, type, tier, definitions, width };
}

type Kind = 'empty' | 'numbers' | 'type' | 'tier' | 'words' | 'text';

function kindOf(column: readonly string[]): Kind {
  const cells = column.filter((cell) => !isBlank(cell));
  const share = (test: (cell: string) => unknown): number => cells.filter(test).length / cells.length;
  if (cells.length === 0) return 'empty';
  if (share((cell) => NUMBER.test(cell)) > 0.5) return 'numbers';
  if (share(typeNamed) >= 0.5) return 'type';
  if (share(tierNamed) >= 0.5) return 'tier';
  return share((cell) => WRAPPED_WORD.test(cell)) > 0.5 ? 'words' : 'text';
}

/** Whether the columns are word, type and tier. One misspelt column still matches, so that the error can name it. */
function hasOwnLayout([word, type = 'empty', tier = 'empty', ...rest]: readonly Kind[]): boolean {
  if (word === undefined) return true;
  if (word === 'numbers' || word === 'empty' || (word === 'text' && rest.includes('words'))) return false;
  if (tier === 'empty' && (rest.includes('type') || rest.includes('tier'))) return false;
  if (type === 'words') return word === 'words' && tier === 'tier';
  if (tier === 'words') return word === 'words' && type === 'type';
  return (type === 'type' || type === 'empty') && (tier === 'tier' || tier === 'empty');
}
