import { CsvError, parse } from 'csv-parse/sync';
import { tidy } from './fields.ts';
import { FormatError } from './format.ts';
import { fieldNamed, isHeader } from './headings.ts';

export interface Row {
  readonly line: number;
  /** Tidied, and never ending in an empty cell. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: string;
  /** Without comments and empty rows. */
  readonly rows: readonly Row[];
}

/** A header is looked for this far down, below any title. */
export const TITLE_ROWS = 30;

const SEPARATORS = ['\t', ';', ',', '|'];
const MAX_LINE_LENGTH = 10_000;
/** A lone # before a separator is the heading of a column of numbers. */
const COMMENT = /^\s*#(?![\t;,|]\s*"?[a-z])/i;
/** Excel's hint is not needed, since the rows show their separator. */
const SEPARATOR_HINT = /^"?sep=.*/i;

interface Header {
  readonly separator: string;
  readonly cells: readonly string[];
}

export function splitTable(text: string): Table {
  const allLines = text.replace(SEPARATOR_HINT, '').split('\n');
  const overlong = allLines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (overlong >= 0) throw new FormatError('it is too long; put one word on each line', overlong + 1);

  const header = findHeader(allLines.slice(0, TITLE_ROWS).filter((line) => !COMMENT.test(line)));
  const lines = allLines.map((line) => (isComment(line, header) ? '' : line));
  const separator = header?.separator ?? commonestSeparator(lines);
  const rows: Row[] = [];
  function keep(raw: readonly string[], line: number): void {
    const cells = raw.map(tidy);
    while (cells.at(-1) === '') cells.pop();
    const isQuotedComment = cells.length === 1 && cells[0]?.startsWith('#');
    if (cells.length > 0 && !isQuotedComment) rows.push({ line, cells });
  }

  const quotedCell = new RegExp(`(^|[${separator}]) *"`);
  if (lines.some((line) => quotedCell.test(line))) splitQuoted(lines, separator, keep);
  else lines.forEach((line, index) => keep(line.split(separator), index + 1));
  return { separator, rows };
}

function findHeader(lines: readonly string[]): Header | undefined {
  return lines
    .flatMap((line) => {
      const separators = line.trim().includes('\t') ? ['\t'] : SEPARATORS;
      return separators.map((separator) => ({ separator, cells: line.split(separator).map(tidy) }));
    })
    .find(({ cells }) => isHeader(cells));
}

/** Where the word is not in the first column, a full row may begin with a # of its own. */
function isComment(line: string, header: Header | undefined): boolean {
  if (!COMMENT.test(line)) return false;
  if (!header || fieldNamed(header.cells[0] ?? '') === 'word') return true;
  return line.split(header.separator).length < header.cells.length;
}

/** A line votes for a tab if it has one, else for its first separator: later ones may be punctuation. */
function commonestSeparator(lines: readonly string[]): string {
  const votes = new Map(SEPARATORS.map((separator) => [separator, 0]));
  for (const line of lines) {
    const vote = line.trim().includes('\t')
      ? '\t'
      : /[\t;,|]/.exec(line.trimStart().replace(/^"[^"]*"/, ''))?.[0];
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  const most = Math.max(...votes.values());
  return SEPARATORS.find((separator) => votes.get(separator) === most) ?? '\t';
}

function splitQuoted(
  lines: readonly string[],
  separator: string,
  keep: (cells: readonly string[], line: number) => void,
): void {
  // Spaces outside a cell's quotes would make the quotes part of its text.
  const paddedCell = new RegExp(`(^|[${separator}]) *("(?:[^"]|"")*") *(?=[${separator}]|$)`, 'g');
  const text = lines.map((line) => line.replace(paddedCell, '$1$2')).join('\n');
  const unclosed = 'a cell opens with a quote that is never closed';
  let line = 1;

  function takeRecord(cells: string[]): null {
    const broken = cells.filter((cell) => cell.includes('\n'));
    // A stray quote takes in the following lines, as far as the next quote.
    if (broken.some((cell) => cell.startsWith('"') || cell.includes('\t')))
      throw new FormatError(unclosed, line);
    keep(cells, line);
    line += broken.join('').split('\n').length;
    return null;
  }

  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: takeRecord,
    });
  } catch (error) {
    throw error instanceof CsvError ? new FormatError(unclosed, line) : error;
  }
}
