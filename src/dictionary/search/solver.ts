import { BOARD_TILES, TOUCHING } from './board.ts';
import type { Lengths, WordSet } from './lexicon.ts';
import { child, childLetters, letterAt, lowestBit, ROOT, spell, tierAt, type Trie } from './trie.ts';

const Q = letterAt('q', 0);
const U = letterAt('u', 0);
const ALL_TILES = (1 << BOARD_TILES) - 1;
const HALF = BOARD_TILES / 2;
const HALF_MASK = (1 << HALF) - 1;

/** A path as one number: a bit mask of its unused tiles, above a mask of those that it can take next. */
function pathOf(unused: number, nextTiles: number): number {
  return (unused << BOARD_TILES) | nextTiles;
}

/**
 * Finds a board's words by walking the trie, following only letters that are on an unused neighbouring tile.
 * All paths that spell one prefix advance together, so each word turns up once and in alphabetical order.
 */
export class BoardSolver {
  /** For each letter, a mask of the tiles that show it. */
  private readonly tilesWith = new Int32Array(26);
  /** For each set of tiles in one half of the board, a mask of their letters. */
  private readonly topLetters = new Int32Array(1 << HALF);
  private readonly bottomLetters = new Int32Array(1 << HALF);
  /** A stack: the paths of each prefix lie above those of the prefix before it. */
  private readonly paths = [pathOf(ALL_TILES, ALL_TILES)];
  private minLength = 0;
  private maxLength = 0;
  private common: string[] = [];
  private rare: string[] = [];

  constructor(private readonly trie: Trie) {}

  solve(board: string, { min, max }: Lengths): WordSet {
    if (!/^[a-z]{16}$/.test(board)) throw new RangeError('A board is sixteen letters, a to z.');
    this.layOut(board);
    this.minLength = min;
    this.maxLength = max;
    this.common = [];
    this.rare = [];
    this.visit(ROOT, '', childLetters(this.trie, ROOT) & this.lettersOn(ALL_TILES), 0, 1, 0);
    return { common: this.common, rare: this.rare };
  }

  private layOut(board: string): void {
    const { tilesWith, topLetters, bottomLetters } = this;
    tilesWith.fill(0);
    for (let tile = 0; tile < BOARD_TILES; tile++) {
      const letter = letterAt(board, tile);
      tilesWith[letter] = (tilesWith[letter] ?? 0) | (1 << tile);
      const half = tile < HALF ? topLetters : bottomLetters;
      const bit = 1 << (tile % HALF);
      for (let earlier = 0; earlier < bit; earlier++)
        half[bit | earlier] = (half[earlier] ?? 0) | (1 << letter);
    }
  }

  private lettersOn(tiles: number): number {
    return (this.topLetters[tiles & HALF_MASK] ?? 0) | (this.bottomLetters[tiles >> HALF] ?? 0);
  }

  /**
   * Tries each of `letters` after `prefix`, whose paths lie in the stack from `start` up to `end`.
   * After a Q, `free` is the mask of the letter U, which needs no tile of its own. Otherwise it is 0.
   */
  private visit(
    node: number,
    prefix: string,
    letters: number,
    start: number,
    end: number,
    free: number,
  ): void {
    const { trie, paths } = this;
    for (; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const next = child(trie, node, letter);
      const bearers = this.tilesWith[letter] ?? 0;
      let top = end;
      let reach = 0;
      for (let at = start; at < end; at++) {
        const path = paths[at] ?? 0;
        if (free === 1 << letter) reach |= paths[top++] = path;
        for (let tiles = path & bearers; tiles !== 0; tiles &= tiles - 1) {
          const tile = lowestBit(tiles);
          const unused = (path >>> BOARD_TILES) & ~(1 << tile);
          reach |= paths[top++] = pathOf(unused, unused & (TOUCHING[tile] ?? 0));
        }
      }

      const tier = tierAt(trie, next);
      const nextFree = letter === Q ? 1 << U : 0;
      const onward = childLetters(trie, next) & (this.lettersOn(reach & ALL_TILES) | nextFree);
      if (tier === undefined && onward === 0) continue;
      const word = prefix + spell(letter);
      if (tier !== undefined && word.length >= this.minLength && word.length <= this.maxLength)
        (tier === 'rare' ? this.rare : this.common).push(word);
      if (onward !== 0) this.visit(next, word, onward, end, top, nextFree);
    }
  }
}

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
