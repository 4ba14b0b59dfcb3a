import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { keepEdition, shippedBytes, withEdition } from '../../../src/dictionary/edit/editions.ts';
import { openLibrary } from '../../../src/dictionary/open.ts';
import type { Log } from '../../../src/system/log.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import { dataFolder as emptyFolder } from '../../support/folders.ts';

/** A data folder with the given files, and ways to look into it. */
export function dataFolder(files: Record<string, string | Uint8Array> = {}) {
  const root = emptyFolder();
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

/** The `dict.txt` of a board set up by some earlier release, which shipped all of today's words but LEDGE. */
export function olderDictionary(root: string): Buffer {
  const older = Buffer.from(String(shippedBytes()).replace(/^ledge\t.*\n/m, ''));
  return withEdition(older, keepEdition(root, older));
}

export function olderBoard() {
  const folder = dataFolder();
  folder.write('dict.txt', olderDictionary(folder.root));
  return folder;
}
