import { causeOf, errorCode, Problem } from '../system/problem.ts';

/** Resolves to false if the reader has closed the pipe, as `head` does. Any other failure throws. */
export async function printText(text: string): Promise<boolean> {
  const failure = await new Promise((resolve) => {
    process.stdout.once('error', resolve).write(text, (error) => {
      // A failed write also emits 'error', which would crash the process if nothing listened.
      if (!error) process.stdout.off('error', resolve);
      resolve(error);
    });
  });
  if (failure && errorCode(failure) !== 'EPIPE')
    throw new Problem(`cannot write the output: ${causeOf(failure)}`);
  return !failure;
}

export async function print(lines: readonly string[]): Promise<void> {
  await printText(asText(lines));
}

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

type Rows = readonly (readonly (string | number)[])[];

/** The width of each column, and no less than it has in `least`. */
export function widthsOf(rows: Rows, least: readonly number[] = []): number[] {
  const widths = [...least];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, String(cell).length)));
  }
  return widths;
}

/** Rows of cells as lines, in columns. Numbers are right-aligned. */
export function inColumns(rows: Rows, widths = widthsOf(rows)): string[] {
  const padded = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? String(cell).padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
