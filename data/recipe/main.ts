// Builds the shipped dictionaries. scripts/build.js runs it from the project's root.
import { mkdirSync } from 'node:fs';
import { Problem } from '../../src/system/problem.ts';
import { replaceFile } from '../../src/system/staged-file.ts';
import type { Entry } from '../../src/dictionary/entry.ts';
import { formatDictionary } from '../../src/dictionary/format.ts';
import { everydayEntries, expertEntries } from './alternatives.ts';
import { makeEntries, refuseUndefined } from './entries.ts';
import { readSources } from './sources.ts';

function write(path: string, entries: readonly Entry[]): void {
  replaceFile(path, Buffer.from(formatDictionary(entries)), { isShared: true });
  const common = entries.filter(({ tier }) => tier !== 'rare').length;
  console.log(`${path}: ${entries.length} words, ${common} common`);
}

try {
  const sources = readSources('data/words');
  const entries = makeEntries(sources);
  refuseUndefined(entries, sources);
  mkdirSync('data/dictionaries', { recursive: true });
  write('data/dictionaries/everyday.txt', everydayEntries(entries, sources));
  write('data/dictionaries/expert.txt', expertEntries(entries, sources));
  // Last, because its date tells the next build that all three are up to date.
  write('data/dict.txt', entries);
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
