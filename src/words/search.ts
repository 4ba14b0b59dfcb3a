import { BOARD_TILES, NEIGHBOURS } from './board.ts';
import { child, childLetters, letterAt, lowestBit, NO_WORD, ROOT, wordNumber, type Trie } from './trie.ts';

const Q = letterAt('q', 0);
const U = letterAt('u', 0);
const ALL_TILES = (1 << BOARD_TILES) - 1;
const TOUCHING = Int32Array.from(NEIGHBOURS, (tiles) => tiles.reduce((mask, tile) => mask | (1 << tile), 0));

/** The numbers of the words that the letters can form. */
export function searchRack(trie: Trie, rack: string): number[] {
  const left = new Int32Array(26);
  for (const letter of rack.match(/[a-z]/g) ?? []) adjust(letterAt(letter, 0), 1);
  const found: number[] = [];

  function adjust(letter: number, change: number): void {
    left[letter] = (left[letter] ?? 0) + change;
  }

  function visit(node: number): void {
    if (wordNumber(trie, node) !== NO_WORD) found.push(wordNumber(trie, node));
    for (let letters = childLetters(trie, node); letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      if (left[letter] === 0) continue;
      adjust(letter, -1);
      visit(child(trie, node, letter));
      adjust(letter, 1);
    }
  }

  visit(ROOT);
  return found;
}

/** The numbers of the words on a board, in rising order. */
export function searchBoard(trie: Trie, board: string): number[] {
  if (!/^[a-z]{16}$/.test(board)) throw new RangeError('A board is sixteen letters, a to z.');
  const tilesWith = new Int32Array(26);
  for (let tile = 0; tile < BOARD_TILES; tile++) {
    const letter = letterAt(board, tile);
    tilesWith[letter] = (tilesWith[letter] ?? 0) | (1 << tile);
  }
  const found = new Set<number>();

  function visit(node: number, reachable: number, unused: number): void {
    if (wordNumber(trie, node) !== NO_WORD) found.add(wordNumber(trie, node));
    for (let letters = childLetters(trie, node); letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      for (let tiles = (tilesWith[letter] ?? 0) & reachable; tiles !== 0; tiles &= tiles - 1) {
        const tile = lowestBit(tiles);
        const next = child(trie, node, letter);
        const rest = unused & ~(1 << tile);
        const around = (TOUCHING[tile] ?? 0) & rest;
        visit(next, around, rest);
        if (letter === Q && childLetters(trie, next) & (1 << U)) visit(child(trie, next, U), around, rest);
      }
    }
  }

  visit(ROOT, ALL_TILES, ALL_TILES);
  return [...found].sort((a, b) => a - b);
}
