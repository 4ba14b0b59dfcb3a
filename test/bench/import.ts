import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installed } from '../../src/system/install.ts';
import type { Entry } from '../../src/dictionary/entry.ts';
import { formatDictionary, parseDictionary } from '../../src/dictionary/format.ts';

const SCALE = 10;
/** The scaled file has to stay under the import's limit of 64 MB. */
const MOST_BYTES = 63 * 2 ** 20;

/** Every letter moved along the alphabet, which makes new words of the same shape. */
function shifted(entry: Entry, places: number): Entry {
  const codes = [...entry.word].map((letter) => 97 + ((letter.charCodeAt(0) - 97 + places) % 26));
  return { ...entry, word: String.fromCharCode(...codes) };
}

/** The whole command, in a process of its own: reading, merging, saving and indexing. */
async function secondsToImport(text: string): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'wordhall-bench-'));
  try {
    await writeFile(join(folder, 'dict.txt'), 'ledge\n');
    await writeFile(join(folder, 'import.txt'), text);
    const args = [
      installed('dist', 'wordhall.js'),
      '--data',
      folder,
      'dict',
      'import',
      join(folder, 'import.txt'),
    ];
    const start = performance.now();
    await promisify(execFile)(process.execPath, args);
    return (performance.now() - start) / 1000;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function benchImport(): Promise<void> {
  let entries = parseDictionary(await readFile(installed('data', 'dict.txt'), 'utf8'));
  if (Buffer.byteLength(formatDictionary(entries)) * SCALE > MOST_BYTES) {
    entries = entries.map((entry) => ({
      ...entry,
      definitions: entry.definitions.slice(0, 1).map((text) => text.slice(0, 12)),
    }));
    console.log('Import: definitions are cut short in both files, to fit the size limit');
  }
  console.log(`Import: the shipped dictionary, and ${SCALE} times as many entries`);
  const times: number[] = [];
  for (const copies of [1, SCALE]) {
    const scaled = Array.from({ length: copies }, (_, places) =>
      entries.map((entry) => shifted(entry, places)),
    ).flat();
    const text = formatDictionary(scaled);
    const seconds = await secondsToImport(text);
    times.push(seconds);
    console.log(
      `  ${String(scaled.length).padStart(8)} entries ${(text.length / 2 ** 20).toFixed(1).padStart(5)} MB ${seconds.toFixed(1).padStart(5)} s`,
    );
  }
  console.log(`  ratio ${(times[1] / times[0]).toFixed(1)} (target about ${SCALE})`);
}
