import { readFileSync } from 'node:fs';
import { unpackIndex, type PackedIndex } from '../words/pack.ts';
import { indexPath } from './places.ts';

/** The index last built for a dictionary, which may be out of date. Undefined if it is absent or damaged. */
export function cachedIndex(dataFolder: string, name: string): PackedIndex | undefined {
  try {
    return unpackIndex(readFileSync(indexPath(dataFolder, name)));
  } catch {
    return undefined;
  }
}
