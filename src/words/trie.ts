/**
 * Three numbers to a node. A node's children stand together in alphabetical order, so a mask of their
 * letters and the place of the first one are enough to find each. A node is known by its offset.
 */
export type Trie = Int32Array;

export const ROOT = 0;
export const NO_WORD = -1;

const CHILD_LETTERS = 0;
const FIRST_CHILD = 1;
const WORD_NUMBER = 2;
const NODE_SIZE = 3;

/** 0 for a, up to 25 for z. */
export function letterAt(text: string, position: number): number {
  return text.charCodeAt(position) - 97;
}

/** The position of a mask's lowest set bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A mask of the letters that can follow. */
export function childLetters(trie: Trie, node: number): number {
  return trie[node + CHILD_LETTERS] ?? 0;
}

/** `letter` must be among the node's `childLetters`. */
export function child(trie: Trie, node: number, letter: number): number {
  const elders = countBits(childLetters(trie, node) & ((1 << letter) - 1));
  return (trie[node + FIRST_CHILD] ?? 0) + elders * NODE_SIZE;
}

/** The alphabetical rank of the word that ends here, or `NO_WORD`. */
export function wordNumber(trie: Trie, node: number): number {
  return trie[node + WORD_NUMBER] ?? NO_WORD;
}

export function findWord(trie: Trie, word: string): number {
  if (!/^[a-z]+$/.test(word)) return NO_WORD;
  let node = ROOT;
  for (let position = 0; position < word.length; position++) {
    const letter = letterAt(word, position);
    if ((childLetters(trie, node) & (1 << letter)) === 0) return NO_WORD;
    node = child(trie, node, letter);
  }
  return wordNumber(trie, node);
}

/** `words` are distinct and in alphabetical order. */
export function buildTrie(words: readonly string[]): Trie {
  const mostNodes = words.reduce((sum, word) => sum + word.length, 1);
  const trie = new Int32Array(mostNodes * NODE_SIZE);
  let free = NODE_SIZE;

  /** The words from `start` up to `end` are those that begin with the node's `depth` letters. */
  function fill(node: number, depth: number, start: number, end: number): void {
    const endsHere = words[start]?.length === depth;
    const childStarts: number[] = [];
    let letters = 0;
    for (let number = endsHere ? start + 1 : start; number < end; number++) {
      const bit = 1 << letterAt(words[number] ?? '', depth);
      if ((letters & bit) === 0) childStarts.push(number);
      letters |= bit;
    }
    const firstChild = free;
    free += childStarts.length * NODE_SIZE;
    trie[node + CHILD_LETTERS] = letters;
    trie[node + FIRST_CHILD] = firstChild;
    trie[node + WORD_NUMBER] = endsHere ? start : NO_WORD;
    childStarts.forEach((childStart, rank) => {
      fill(firstChild + rank * NODE_SIZE, depth + 1, childStart, childStarts[rank + 1] ?? end);
    });
  }

  fill(ROOT, 0, 0, words.length);
  return trie.slice(0, free);
}
