import type { WordSet } from './lexicon.ts';
import { child, childLetters, letterAt, lowestBit, ROOT, spell, tierAt, type Trie } from './trie.ts';

/** The words that the letters can form, each letter used at most once. */
export function solveRack(trie: Trie, rack: string, minLength: number): WordSet {
  const common: string[] = [];
  const rare: string[] = [];
  const held = new Array<number>(26).fill(0);

  /** `left` is a mask of the letters still held. Lowest first, so the words are found in alphabetical order. */
  function visit(node: number, word: string, left: number): void {
    const tier = tierAt(trie, node);
    if (tier && word.length >= minLength) (tier === 'rare' ? rare : common).push(word);
    for (let next = childLetters(trie, node) & left; next !== 0; next &= next - 1) {
      const letter = lowestBit(next);
      const count = held[letter] ?? 0;
      held[letter] = count - 1;
      visit(child(trie, node, letter), word + spell(letter), count > 1 ? left : left & ~(1 << letter));
      held[letter] = count;
    }
  }

  let all = 0;
  for (const tile of rack.match(/[a-z]/g) ?? []) {
    const letter = letterAt(tile, 0);
    held[letter] = (held[letter] ?? 0) + 1;
    all |= 1 << letter;
  }
  visit(ROOT, '', all);
  return { common, rare };
}
