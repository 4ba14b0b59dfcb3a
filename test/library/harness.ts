import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLibrary } from '../../src/library/open.ts';
import type { Log } from '../../src/system/log.ts';
import { parseDictionary } from '../../src/words/format.ts';

/** A data folder that lasts for one test. */
export function dataFolder(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'wordhall-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = {
    root,
    path: (name: string) => join(root, name),
    read: (name: string) => readFileSync(join(root, name), 'utf8'),
    words: (name = 'dict.txt') =>
      parseDictionary(folder.read(name))
        .map(({ word }) => word)
        .join(' '),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    },
    /** Each library has its own worker, and shares nothing with another but the disk. */
    library(log?: Log) {
      const library = openLibrary(root, log);
      onTestFinished(() => library.close());
      return library;
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}
