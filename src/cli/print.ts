import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** A reader such as `head` may stop early, but output cut short by a full disk must not pass for whole. */
export async function printText(text: string): Promise<void> {
  const failure = await new Promise((resolve) => process.stdout.once('error', resolve).write(text, resolve));
  if (failure && errorCode(failure) !== 'EPIPE')
    throw new Problem(`cannot write the output: ${causeOf(failure)}`);
}

export function print(lines: readonly string[]): Promise<void> {
  return printText(lines.map((line) => `${line}\n`).join(''));
}

/** Rows of cells as lines, in columns. Numbers stand to the right. */
export function inColumns(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, String(cell).length)));
  }
  const padded = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? String(cell).padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
