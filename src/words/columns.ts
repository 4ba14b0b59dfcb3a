import { quoted } from './fields.ts';
import { FormatError } from './format.ts';
import { fieldNamed, isBlank, isHeader, tierNamed, typeNamed, type Field } from './headings.ts';
import { TITLE_ROWS, type Row } from './table.ts';

export interface Columns {
  readonly fields: readonly Field[];
  /** The header's position among the rows, when there is one. */
  readonly header?: number;
  /** The headings of columns that mean nothing to us. */
  readonly unknown: readonly string[];
}

export const OWN_COLUMNS: Columns = { fields: ['word', 'type', 'tier'], unknown: [] };

const SAMPLE_ROWS = 1000;
const NUMBER = /^[-+]?\d[\d ,.']*%?$/;
const ONE_WORD = /^\p{L}+$/u;

/** By the header if there is one, else by what the cells hold. */
export function findColumns(rows: readonly Row[]): Columns {
  const top = rows.slice(0, TITLE_ROWS);
  const full = top.findIndex((row) => isHeader(row.cells));
  const header = full >= 0 ? full : wordOnlyHeader(top);
  const headerRow = rows[header];
  if (!headerRow) return { fields: guessFields(rows), unknown: [] };
  if (headerRow.cells.length === 1)
    return { fields: guessFields(rows.slice(header + 1)), header, unknown: [] };

  const named = headerRow.cells.map(fieldNamed);
  for (const field of ['word', 'type', 'tier']) {
    if (named.filter((other) => other === field).length > 1) {
      throw new FormatError(`two columns are headed as the ${field}`, headerRow.line);
    }
  }
  if (!named.includes('word')) throw new FormatError('no column is headed "Word"', headerRow.line);
  const unknown = headerRow.cells.filter((_, column) => named[column] === undefined);
  return { fields: named.map((field) => field ?? 'ignored'), header, unknown };
}

/** A header whose only familiar heading is "Word" must be the first row that is not a title. */
function wordOnlyHeader(top: readonly Row[]): number {
  const first = top.findIndex(({ cells }) =>
    cells.some((cell) => ONE_WORD.test(cell) || fieldNamed(cell) === 'word'),
  );
  const [cells = [], next = []] = top.slice(first, first + 2).map((row) => row.cells);
  if (first < 0 || next.length === 0 || !cells.some((cell) => fieldNamed(cell) === 'word')) return -1;
  if (cells.length > 1) {
    const isHeading = (cell: string): boolean =>
      cell.split(' ').length <= 2 && !NUMBER.test(cell) && !typeNamed(cell) && !tierNamed(cell);
    return cells.every(isHeading) ? first : -1;
  }
  // A list may simply begin with TERM or WORD. It does if it goes on in the same case and, for WORD, in order.
  const [heading = '', following = ''] = [cells[0], next[0]];
  const sameCase = letterCase(heading) === letterCase(following);
  return sameCase && (heading.toLowerCase() !== 'word' || heading < following) ? -1 : first;
}

function letterCase(text: string): string {
  if (text === text.toLowerCase()) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'mixed';
}

function guessFields(rows: readonly Row[]): readonly Field[] {
  const sample = rows.filter((row) => row.cells.length > 1).slice(0, SAMPLE_ROWS);
  const width = Math.min(50, Math.max(0, ...sample.map((row) => row.cells.length)));
  const columns = Array.from({ length: width }, (_, column) =>
    sample.map((row) => row.cells[column] ?? '').filter((cell) => !isBlank(cell)),
  );
  const kinds = columns.map(kindOf);
  if (hasOwnLayout(kinds)) return OWN_COLUMNS.fields;

  const word = kinds.includes('words')
    ? kinds.indexOf('words')
    : kinds.findIndex((kind) => kind !== 'numbers' && kind !== 'empty');
  const fields = kinds.map((kind, column): Field => {
    if (column === Math.max(word, 0)) return 'word';
    if (kind === 'numbers' || kind === 'empty') return 'ignored';
    return (kind === 'type' || kind === 'tier') && kinds.indexOf(kind) === column ? kind : 'definition';
  });
  const texts = kinds.filter((_, column) => fields[column] === 'definition');
  if (texts[0] === 'words') {
    const column = fields.indexOf('definition');
    const row = sample.find(({ cells }) => cells[column]);
    const cell = quoted(row?.cells[column] ?? '');
    throw new FormatError(
      `cannot tell what ${cell} is; put one word on each line, or add a header such as Word,Type,Definition`,
      row?.line,
    );
  }
  return fields;
}

type Kind = 'empty' | 'numbers' | 'type' | 'tier' | 'words' | 'text';

function kindOf(cells: readonly string[]): Kind {
  const mostly = (test: (cell: string) => unknown): boolean => cells.filter(test).length * 2 >= cells.length;
  if (cells.length === 0) return 'empty';
  if (mostly((cell) => NUMBER.test(cell))) return 'numbers';
  if (mostly(typeNamed)) return 'type';
  if (mostly(tierNamed)) return 'tier';
  return cells.filter((cell) => ONE_WORD.test(cell)).length * 2 > cells.length ? 'words' : 'text';
}

/** Also with the type or the tier misspelt, so that the message can name the mistake. */
function hasOwnLayout([word, type = 'empty', tier = 'empty']: readonly Kind[]): boolean {
  if (word === undefined) return true;
  if (word === 'numbers' || word === 'empty') return false;
  if (type === 'words') return word === 'words' && tier === 'tier';
  if (tier === 'words') return word === 'words' && type === 'type';
  return (type === 'type' || type === 'empty') && (tier === 'tier' || tier === 'empty');
}
