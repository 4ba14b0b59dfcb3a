import { join } from 'node:path';
import { IndexedLexicon } from '../words/create-lexicon.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { cachedIndex } from './lexicon-cache.ts';
import { MAIN, stampOf } from './places.ts';

/** For a command: it needs no worker, and would rather hear of a fault in `dict.txt` than get older words. */
export async function currentLexicon(dataFolder: string): Promise<Lexicon> {
  const cached = cachedIndex(dataFolder, MAIN);
  if (cached && cached.stamp === stampOf(join(dataFolder, MAIN))) return new IndexedLexicon(cached.index);
  const { refreshIndex } = await import('./indexing.ts');
  return new IndexedLexicon((await refreshIndex(dataFolder, MAIN)).index);
}
