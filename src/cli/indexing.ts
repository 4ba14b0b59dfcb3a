import { INDEXING, type Library } from '../dictionary/library.ts';
import { currentLexicon } from '../dictionary/open.ts';
import type { Lexicon } from '../dictionary/search/lexicon.ts';
import { withProgress } from './progress.ts';

// Indexing takes seconds, so a terminal is told what it is waiting for.

/** Indexes the dictionary if it is new or has changed, so that no caller has to wait for that. */
export async function indexAhead(library: Library): Promise<void> {
  await withProgress((report) => {
    library.onIndexWait = () => report(INDEXING);
    return library.main().finally(() => delete library.onIndexWait);
  });
}

/** For a command that looks up words, and opens no hall. */
export function lexiconIn(dataFolder: string): Promise<Lexicon> {
  return withProgress((report) => currentLexicon(dataFolder, () => report(INDEXING)));
}
