import { TIERS, type Entry, type Tier } from '../entry.ts';

/**
 * A trie whose equal subtrees are stored once (a DAWG), so that a whole dictionary fits in a processor's cache.
 * A node is two integers, and is identified by its offset. The first has a mask of its children's letters in the low
 * 26 bits, and above them the tier of any word that ends there. The second is the offset of its first child, and the
 * other children follow that one in alphabetical order.
 */
export type Trie = Int32Array;

export const ROOT = 0;

const NODE_SIZE = 2;
const LETTERS = 26;
const LETTER_MASK = (1 << LETTERS) - 1;
const CODE_OF_A = 97;

/** 0 for a, up to 25 for z. */
export function letterAt(text: string, position: number): number {
  return text.charCodeAt(position) - CODE_OF_A;
}

export function spell(letter: number): string {
  return String.fromCharCode(CODE_OF_A + letter);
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
  return (trie[node] ?? 0) & LETTER_MASK;
}

/** `letter` must be among the node's `childLetters`. */
export function child(trie: Trie, node: number, letter: number): number {
  const elders = countBits(childLetters(trie, node) & ((1 << letter) - 1));
  return (trie[node + 1] ?? 0) + elders * NODE_SIZE;
}

/** The tier of the word that ends at the node, if one does. */
export function tierAt(trie: Trie, node: number): Tier | undefined {
  const rank = (trie[node] ?? 0) >> LETTERS;
  return rank === 0 ? undefined : TIERS[rank - 1];
}

/** `entries` are distinct and in alphabetical order. */
export function buildTrie(entries: readonly Entry[]): Trie {
  const nodes = [0, 0];
  const families = new Map<string, number>();

  /** Stores a run of siblings, unless an equal run is there already. */
  function place(family: readonly number[]): number {
    const key = family.join();
    let offset = families.get(key);
    if (offset === undefined) {
      offset = nodes.length;
      families.set(key, offset);
      nodes.push(...family);
    }
    return offset;
  }

  /** The node for the entries from `start` up to `end`, which share their first `depth` letters. */
  function nodeFor(depth: number, start: number, end: number): [number, number] {
    const ending = entries[start]?.word.length === depth ? entries[start] : undefined;
    const letterOf = (at: number): number => letterAt(entries[at]?.word ?? '', depth);
    const family: number[] = [];
    let head = ending ? (TIERS.indexOf(ending.tier) + 1) << LETTERS : 0;
    for (let first = ending ? start + 1 : start, next = first; first < end; first = next) {
      const letter = letterOf(first);
      while (next < end && letterOf(next) === letter) next++;
      head |= 1 << letter;
      family.push(...nodeFor(depth + 1, first, next));
    }
    return [head, family.length === 0 ? 0 : place(family)];
  }

  [nodes[ROOT], nodes[ROOT + 1]] = nodeFor(0, 0, entries.length);
  return new Int32Array(nodes);
}
