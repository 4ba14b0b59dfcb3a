/** Names the step under way and, where it is known, how much of it is done, from 0 to 1. */
export type ReportProgress = (step: string, done?: number) => void;

type Output = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

const BAR_CELLS = 20;
const REDRAW_MS = 1000;

function describe(step: string, done: number | undefined, seconds: number): string {
  const time = seconds > 0 ? ` ${seconds} s` : '';
  if (done === undefined) return `${step}...${time}`;
  const bar = '#'.repeat(Math.floor(done * BAR_CELLS)).padEnd(BAR_CELLS, '.');
  return `${step} [${bar}] ${Math.floor(done * 100)}%${time}`;
}

/**
 * Runs `work`, showing what it reports on one line of a terminal, and erases that line when it ends. A pipe or a
 * file gets nothing. `work` should print nothing itself, or the two would mix.
 */
export async function withProgress<Result>(
  work: (report: ReportProgress) => Result | Promise<Result>,
  output: Output = process.stderr,
): Promise<Result> {
  if (!output.isTTY) return work(() => undefined);
  const started = performance.now();
  let shown = '';
  let redraw: NodeJS.Timeout | undefined;

  // Spaces erase the old text, since a door's terminal may know no escape codes.
  function show(text: string): void {
    const line = text.slice(0, (output.columns || 80) - 1);
    if (line !== shown) output.write(`\r${line.padEnd(shown.length)}\r`);
    shown = line;
  }

  function report(step: string, done?: number): void {
    show(describe(step, done, Math.floor((performance.now() - started) / 1000)));
    clearTimeout(redraw);
    redraw = setTimeout(report, REDRAW_MS, step, done);
  }

  try {
    return await work(report);
  } finally {
    clearTimeout(redraw);
    show('');
  }
}
