import { tidy } from '../fields.ts';
import { fieldNamed, isHeader, isTypeOrTier } from './headings.ts';
import { splitRows, type FileRow } from './rows.ts';

/** A header is looked for this far down, below any title. */
export const TITLE_ROWS = 30;

const SEPARATORS = ['\t', ';', ',', '|'];
/** A lone # before a separator is the heading of a column of numbers. */
const COMMENT = /^\s*#(?![\t;,|]\s*"?[a-z])/i;
/** Excel's hint is not needed, since the rows show their separator. */
const SEPARATOR_HINT = /^"?sep=.*/i;

interface Header {
  readonly separator: string;
  readonly cells: readonly string[];
}

export function splitTable(text: string): { separator: string; rows: readonly FileRow[] } {
  const allLines = text.replace(SEPARATOR_HINT, '').split('\n');
  const header = findHeader(allLines.slice(0, TITLE_ROWS).filter((line) => !COMMENT.test(line)));
  const lines = allLines.map((line) => (isComment(line, header) ? '' : line));
  const separator = header?.separator ?? commonestSeparator(lines);
  const rows = splitRows(lines, separator);
  return { separator, rows: header || separator === '\t' ? rows : withPhrasesWhole(rows, separator) };
}

/** In a long plain list, the odd "rock, paper, scissors" is a phrase, not a word with two definitions. */
function withPhrasesWhole(rows: readonly FileRow[], separator: string): readonly FileRow[] {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const isPlainList =
    wide.length * 4 < rows.length && !wide.some(({ cells }) => cells.slice(1).some(isField));
  if (!isPlainList || wide.length === 0) return rows;
  return rows.map((row) =>
    row.cells.length > 1 ? { ...row, cells: [row.cells.join(`${separator} `)] } : row,
  );
}

/** Whether a cell is clearly a type, a tier, a count, or a definition (it begins "a", "the" or "to"). */
function isField(cell: string): boolean {
  return isTypeOrTier(cell) || /^(\d|(an?|the|to) )/i.test(cell);
}

function findHeader(lines: readonly string[]): Header | undefined {
  return lines
    .flatMap((line) => {
      const separators = line.trim().includes('\t') ? ['\t'] : SEPARATORS;
      return separators.map((separator) => ({ separator, cells: line.split(separator).map(tidy) }));
    })
    .find(({ cells }) => isHeader(cells));
}

/** If the first column is not the word, a full row that begins with # is data, such as "#1". */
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
