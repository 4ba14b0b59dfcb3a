import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { vi } from 'vitest';
import * as install from '../../src/system/install.ts';
import { dataFolder } from './folders.ts';

const DICTIONARIES = ['dict.txt', 'dictionaries/everyday.txt', 'dictionaries/expert.txt'];

/** A copy of the built program that lasts for the running test. It has no `data` folder. */
export function copyOfProgram(): string {
  const root = dataFolder();
  for (const name of ['dist', 'ansi', 'package.json'])
    cpSync(install.installed(name), join(root, name), { recursive: true });
  symlinkSync(install.installed('node_modules'), join(root, 'node_modules'));
  return root;
}

/**
 * For the running test, Wordhall ships only its words that begin with LE: in this process, in its workers, and in
 * the commands of `wordhall` and `startServer`. Each reading of the whole dictionary takes seconds.
 */
export function shipFewWords(): void {
  const root = copyOfProgram();
  const data = (name: string) => join(root, 'data', name);
  for (const name of ['dictionaries', 'releases']) mkdirSync(data(name), { recursive: true });
  symlinkSync(install.installed('data', 'words'), data('words'));
  for (const name of DICTIONARIES) {
    const lines = readFileSync(install.installed('data', name), 'utf8').match(/^(#|le).*\n/gm)!;
    writeFileSync(data(name), lines.join(''));
  }
  writeFileSync(data('releases/1.0.0.txt.br'), brotliCompressSync('# wordhall dictionary 1\nledge\n'));
  vi.spyOn(install, 'installed').mockImplementation((...path) => join(root, ...path));
}
