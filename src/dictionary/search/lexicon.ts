import type { Entry, Tier } from '../entry.ts';

/** A puzzle's answers, each list in alphabetical order. Puzzle words count as common. */
export interface WordSet {
  readonly common: readonly string[];
  readonly rare: readonly string[];
}

export interface Lengths {
  readonly min: number;
  readonly max: number;
}

/** One version of a dictionary, indexed for play. It never changes; a save makes a new one. */
export interface Lexicon {
  readonly size: number;
  entry(word: string): Entry | undefined;
  /** Words of one length, of the given tier or a more familiar one, in alphabetical order. Cached. */
  wordsOfLength(length: number, lowestTier: Tier): readonly string[];
  /** Words that the letters can form, each letter used at most once. */
  wordsInRack(letters: string, minLength: number): WordSet;
  /** Words along touching tiles of a 16-letter board, where a `q` tile is Q or QU. */
  wordsOnBoard(board: string, lengths: Lengths): WordSet;
}

/** Binary search of `count` words in alphabetical order: the index of the first that is not before `text`. */
export function placeOf(text: string, count: number, wordAt: (place: number) => string): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (wordAt(middle) < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
