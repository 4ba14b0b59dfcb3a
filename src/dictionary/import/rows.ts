import { CsvError, parse } from 'csv-parse/sync';
import { tidy } from '../fields.ts';
import { FormatError } from '../format.ts';

export interface FileRow {
  readonly line: number;
  /** Tidied, and never ending in an empty cell. */
  readonly cells: readonly string[];
}

interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

const UNCLOSED = 'a cell opens with a quote that is never closed';

/** Leaves out empty rows, and comments that a spreadsheet has put in quotes. */
export function splitRows(lines: readonly string[], separator: string): FileRow[] {
  const opening = new RegExp(`(^|[${separator}]) *"`);
  const wholeCell = new RegExp(`(^|[${separator}]) *("(?:[^"]|"")*") *(?=[${separator}]|$)`, 'g');
  // The parser is five times slower than a split, so it gets only the lines with quotes, unless a cell may span lines.
  const maySpanLines = lines.some(
    (text) => opening.test(text) && opening.test(text.replace(wholeCell, '$1')),
  );
  const rows: FileRow[] = [];
  const forParser: NumberedLine[] = [];

  function keep(raw: readonly string[], line: number): void {
    const cells = raw.map(tidy);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 1 || cells[0]?.startsWith('#') === false) rows.push({ line, cells });
  }

  lines.forEach((text, index) => {
    // Spaces outside a cell's quotes would make the quotes part of its text.
    if (maySpanLines || opening.test(text))
      forParser.push({ number: index + 1, text: text.replace(wholeCell, '$1$2') });
    else keep(text.split(separator), index + 1);
  });
  parseQuoted(forParser, separator, keep);
  return rows.sort((a, b) => a.line - b.line);
}

function parseQuoted(
  lines: readonly NumberedLine[],
  separator: string,
  keep: (cells: readonly string[], line: number) => void,
): void {
  let linesRead = 0;

  function takeRecord(cells: string[]): null {
    const line = lines[linesRead]?.number ?? 0;
    const spanning = cells.filter((cell) => cell.includes('\n'));
    // A stray quote takes in the following lines, as far as the next quote.
    if (spanning.some((cell) => cell.startsWith('"') || cell.includes('\t')))
      throw new FormatError(UNCLOSED, line);
    keep(cells, line);
    linesRead += spanning.join('').split('\n').length;
    return null;
  }

  try {
    parse(lines.map(({ text }) => text).join('\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      on_record: takeRecord,
    });
  } catch (error) {
    throw error instanceof CsvError ? new FormatError(UNCLOSED, lines[linesRead]?.number) : error;
  }
}
