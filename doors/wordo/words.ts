import { createHash } from 'node:crypto';
import type { Hall } from '../../src/engine/hall.ts';
import { Problem } from '../../src/system/problem.ts';
import type { Lexicon } from '../../src/words/lexicon.ts';
import { LETTERS } from './duel.ts';

/** The five-letter words of one version of the dictionary. A game keeps the set it began with. */
export interface Words {
  /** Saves name the set by this, since it is too large to write with each move. */
  readonly hash: string;
  /** In alphabetical order. */
  readonly common: readonly string[];
  readonly accepted: ReadonlySet<string>;
}

/** Enough for the dictionary in use and the few before it. */
const MOST_KEPT = 8;
const byHash = new Map<string, Words>();
const byLexicon = new WeakMap<Lexicon, Promise<Words>>();

/** `text` is the common words, a line break, and all the words. */
function remember(hash: string, text: string): Words {
  const [common = [], accepted = []] = text.split('\n').map((line) => line.split(' '));
  const words = { hash, common, accepted: new Set(accepted) };
  if (byHash.size >= MOST_KEPT) byHash.clear();
  byHash.set(hash, words);
  return words;
}

function textOf(lexicon: Lexicon): string {
  const common = lexicon.wordsOfLength(LETTERS, 'common');
  if (common.length === 0)
    throw new Problem('The dictionary has no common five-letter word, so Wordo cannot start.');
  return `${common.join(' ')}\n${lexicon.wordsOfLength(LETTERS, 'rare').join(' ')}`;
}

async function storeWords(hall: Hall, lexicon: Lexicon, text: string): Promise<Words> {
  const hash = createHash('sha256').update(text).digest('hex');
  try {
    await hall.store.saves.keepWordSet(hash, text);
  } catch (error) {
    byLexicon.delete(lexicon);
    throw error;
  }
  return remember(hash, text);
}

/** For a new game: the dictionary's words as they are now, and those that the computer may hold. */
export async function currentWords(hall: Hall): Promise<{ words: Words; secrets: readonly string[] }> {
  const lexicon = await hall.library.main();
  const stored = byLexicon.get(lexicon) ?? storeWords(hall, lexicon, textOf(lexicon));
  byLexicon.set(lexicon, stored);
  const words = await stored;
  const familiar = lexicon.wordsOfLength(LETTERS, 'puzzle');
  return { words, secrets: familiar.length > 0 ? familiar : words.common };
}

export async function wordsByHash(hall: Hall, hash: string): Promise<Words> {
  const kept = byHash.get(hash);
  if (kept) return kept;
  const text = await hall.store.saves.wordSet(hash);
  if (text === undefined) throw new Problem("This game's word list is missing from the database.");
  return remember(hash, text);
}
