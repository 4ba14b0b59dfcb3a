import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openLibrary } from '../../src/dictionary/open.ts';

/** The value that `share` of the values are below: 0.5 gives the median. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];
}

/** Prints one row of the table in docs/performance.md. */
export function report(name: string, figure: number, unit: string, most?: number): void {
  const value = `${figure.toFixed(figure < 1 ? 2 : figure < 20 ? 1 : 0)} ${unit}`;
  const verdict = most === undefined ? '' : `target ${most}: ${figure <= most ? 'met' : 'MISSED'}`;
  console.log(`=> ${name.padEnd(60)} ${value.padEnd(12)} ${verdict}`.trimEnd());
}

export async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives a data folder the shipped dictionary and its index, so that no measurement includes making them. */
export async function indexDictionary(folder: string) {
  mkdirSync(folder, { recursive: true });
  const library = openLibrary(folder);
  const words = await library.main();
  await library.close();
  return words;
}

/** A DOOR32.SYS for a caller on standard I/O. */
export function dropFile(handle: string, userNumber = 1): string {
  return `0\n-1\n38400\nBench\n${userNumber}\n${handle}\n${handle}\n10\n60\n1\n1\n`;
}
