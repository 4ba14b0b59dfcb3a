import { BOARD_SIDE, NEIGHBOURS } from '../../src/engine/index.ts';

export const BOARD_TILES = BOARD_SIDE * BOARD_SIDE;

/** Tiles are numbered in reading order. */
export const TILES = [...NEIGHBOURS.keys()];

/** The tile that stands at a place once the board has had some quarter turns clockwise. */
export function tileAt(place: number, turns: number): number {
  const before = (BOARD_SIDE - 1 - (place % BOARD_SIDE)) * BOARD_SIDE + Math.floor(place / BOARD_SIDE);
  return turns > 0 ? tileAt(before, turns - 1) : place;
}

/** For each tile, itself and the tiles that touch it. */
const WITHIN_A_STEP = NEIGHBOURS.map((tiles, tile) => [tile, ...tiles]);

/** Far more than any word needs. A made-up board of one repeated letter has millions of paths. */
const MAX_STEPS = 20_000;
const Q = 'q'.charCodeAt(0);

export interface Trace {
  /** `reused`: the letters are there, but only by using a tile twice. */
  readonly kind: 'path' | 'reused' | 'off-board';
  /** The whole path, or else the path of the longest prefix that can be traced. */
  readonly tiles: readonly number[];
}

/** Follows a word, or the start of one, across the board. A `q` tile stands for Q or QU. */
export function tracePath(board: string, typed: string): Trace {
  const letters = typed.toLowerCase();
  const strict = new PathSearch(board.toLowerCase(), letters, false);
  if (strict.run()) return { kind: 'path', tiles: strict.best };
  const isReused = new PathSearch(board.toLowerCase(), letters, true).run();
  return { kind: isReused ? 'reused' : 'off-board', tiles: strict.best };
}

class PathSearch {
  /** The path that spells the most letters so far. */
  best: readonly number[] = [];
  private mostSpelled = 0;
  private readonly tiles: number[] = [];
  private readonly deadEnds = new Set<number>();

  constructor(
    private readonly board: string,
    private readonly letters: string,
    private readonly mayReuse: boolean,
  ) {}

  /** True if a path spells all the letters. */
  run(): boolean {
    return this.extend(TILES, 0, 0);
  }

  private extend(choices: readonly number[], used: number, spelled: number): boolean {
    const { board, letters } = this;
    if (spelled === letters.length) {
      this.best = this.tiles;
      return true;
    }
    const wanted = letters.charCodeAt(spelled);
    for (const tile of choices) {
      if (board.charCodeAt(tile) !== wanted || (used & (1 << tile)) !== 0) continue;
      if (wanted === Q && letters[spelled + 1] === 'u' && this.step(tile, used, spelled + 2)) return true;
      if (this.step(tile, used, spelled + 1)) return true;
    }
    if (spelled > this.mostSpelled) [this.best, this.mostSpelled] = [[...this.tiles], spelled];
    return false;
  }

  private step(tile: number, usedBefore: number, spelled: number): boolean {
    const used = this.mayReuse ? 0 : usedBefore | (1 << tile);
    const state = ((spelled * BOARD_TILES + tile) << BOARD_TILES) | used;
    if (this.deadEnds.has(state) || this.deadEnds.size >= MAX_STEPS) return false;
    this.tiles.push(tile);
    if (this.extend(WITHIN_A_STEP[tile] ?? [], used, spelled)) return true;
    this.tiles.pop();
    this.deadEnds.add(state);
    return false;
  }
}

// prettier-ignore
export const DICE: readonly string[] = [
  'aaeegn', 'abbjoo', 'achops', 'affkps', 'aoottw', 'cimotu', 'deilrx', 'delrvy',
  'distty', 'eeghnw', 'eeinsu', 'ehrtvw', 'eiosst', 'elrtty', 'himnqu', 'hlnnrz',
];

/** Sixteen letters in reading order. `pick` gives a whole number from 0 up to, but not including, `bound`. */
export function rollBoard(pick: (bound: number) => number): string {
  const cup = [...DICE];
  let board = '';
  while (cup.length > 0) {
    const [die = ''] = cup.splice(pick(cup.length), 1);
    board += die.charAt(pick(die.length));
  }
  return board;
}
