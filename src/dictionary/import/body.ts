import { letterCase, NUMBER, type Columns } from './columns.ts';
import { tierNamed, typeNamed } from './headings.ts';
import type { Skipped } from './skipped.ts';
import type { FileRow } from './rows.ts';

/** The rows that are entries. Leaves out titles, a total, the header, and repeats of it where files were joined. */
export function bodyOf(rows: readonly FileRow[], columns: Columns, skipped: Skipped): FileRow[] {
  const { header } = columns;
  const repeatsHeader = ({ cells }: FileRow): boolean =>
    cells.length === header?.cells.length &&
    cells.length > 1 &&
    cells.every((cell, at) => cell === header.cells[at]);

  function isTitle(row: FileRow): boolean {
    // Entries may stand above the header, when a spreadsheet has sorted it in among them.
    if (header) return row.line <= header.line && !isClassified(row, columns);
    return row === rows[0] && isLoneCapitalised(row, rows.slice(1, 4));
  }

  return rows.filter((row) => {
    if (repeatsHeader(row)) return false;
    const isEntry = !isTitle(row) && !(row === rows.at(-1) && isTotal(row, rows.at(-2), columns));
    if (!isEntry) skipped.add('title', row.line, row.cells.join(' ').trim());
    return isEntry;
  });
}

function isClassified({ cells }: FileRow, { type, tier }: Columns): boolean {
  return (typeNamed(cells[type] ?? '') ?? tierNamed(cells[tier] ?? '')) !== undefined;
}

/** A one-word title such as "Glossary", above rows that have several cells and begin in lower case. */
function isLoneCapitalised({ cells }: FileRow, following: readonly FileRow[]): boolean {
  const isFullRow = (row: FileRow): boolean =>
    row.cells.length > 1 && letterCase(row.cells[0] ?? '') === 'lower';
  return (
    cells.length === 1 &&
    letterCase(cells[0] ?? '') === 'mixed' &&
    following.length > 0 &&
    following.every(isFullRow)
  );
}

function isTotal({ cells }: FileRow, before: FileRow | undefined, { word }: Columns): boolean {
  const [label = '', ...figures] = cells.filter((cell) => cell !== '');
  const isSum = figures.length > 0 && figures.every((cell) => NUMBER.test(cell));
  // In a list of words and their frequencies, TOTAL is written like any other word.
  const standsOut =
    label !== cells[word] ||
    letterCase(label) !== letterCase(before?.cells[word] ?? '') ||
    before?.cells.length !== cells.length;
  return /^(grand )?(totals?|sum|count):?$/i.test(label) && isSum && standsOut;
}
