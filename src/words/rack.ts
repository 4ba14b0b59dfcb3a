import type { WordSet } from './lexicon.ts';
import { child, childLetters, letterAt, ROOT, tierAt, type Trie } from './trie.ts';

/** The words that the letters can form, each letter used at most once. */
export function solveRack(trie: Trie, rack: string, minLength: number): WordSet {
  const common: string[] = [];
  const rare: string[] = [];

  /** `left` is in alphabetical order, and so the words are found in it. */
  function visit(node: number, word: string, left: readonly string[]): void {
    const tier = tierAt(trie, node);
    if (tier && word.length >= minLength) (tier === 'rare' ? rare : common).push(word);
    left.forEach((tile, at) => {
      const letter = letterAt(tile, 0);
      if (tile === left[at - 1] || (childLetters(trie, node) & (1 << letter)) === 0) return;
      visit(child(trie, node, letter), word + tile, left.toSpliced(at, 1));
    });
  }

  visit(ROOT, '', (rack.match(/[a-z]/g) ?? []).toSorted());
  return { common, rare };
}
