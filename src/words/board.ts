export const BOARD_SIDE = 4;
export const BOARD_TILES = BOARD_SIDE * BOARD_SIDE;

/** Tiles are numbered in reading order. */
export const TILES = Array.from({ length: BOARD_TILES }, (_, tile) => tile);

function touching(a: number, b: number): boolean {
  const across = Math.abs((a % BOARD_SIDE) - (b % BOARD_SIDE));
  const down = Math.abs(Math.floor(a / BOARD_SIDE) - Math.floor(b / BOARD_SIDE));
  return Math.max(across, down) === 1;
}

/** For each tile, the tiles that touch it. */
export const NEIGHBOURS: readonly (readonly number[])[] = TILES.map((tile) =>
  TILES.filter((other) => touching(tile, other)),
);

/** The same, as masks. */
export const TOUCHING = Int32Array.from(NEIGHBOURS, (tiles) =>
  tiles.reduce((mask, tile) => mask | (1 << tile), 0),
);

/** For each tile, itself and the tiles that touch it. */
const WITHIN_A_STEP = NEIGHBOURS.map((tiles, tile) => [tile, ...tiles]);

/** Far more than any word needs. A made-up board of one repeated letter has millions of paths. */
const MAX_STEPS = 20_000;

export interface Trace {
  /** `reused`: the letters are there, but only by using a tile twice. */
  readonly kind: 'path' | 'reused' | 'off-board';
  /** The whole path, or else the longest good start of one. */
  readonly tiles: readonly number[];
}

/** Follows a word, or the start of one, across the board. A `q` tile stands for Q or QU. */
export function tracePath(board: string, typed: string): Trace {
  const [tiles, letters] = [board.toLowerCase(), typed.toLowerCase()];
  const strict = longestPath(tiles, letters, false);
  if (strict.spelled === letters.length) return { kind: 'path', tiles: strict.tiles };
  const reused = longestPath(tiles, letters, true).spelled === letters.length;
  return { kind: reused ? 'reused' : 'off-board', tiles: strict.tiles };
}

interface Path {
  readonly tiles: readonly number[];
  /** How many letters the tiles spell. */
  readonly spelled: number;
}

function longestPath(board: string, letters: string, mayReuse: boolean): Path {
  const tiles: number[] = [];
  const deadEnds = new Set<number>();
  let best: Path = { tiles: [], spelled: 0 };

  function extend(choices: readonly number[], used: number, spelled: number): boolean {
    if (spelled > best.spelled) best = { tiles: [...tiles], spelled };
    if (spelled === letters.length) return true;
    for (const tile of choices) {
      if (board.charCodeAt(tile) !== letters.charCodeAt(spelled) || (used & (1 << tile)) !== 0) continue;
      if (letters.startsWith('qu', spelled) && step(tile, used, spelled + 2)) return true;
      if (step(tile, used, spelled + 1)) return true;
    }
    return false;
  }

  function step(tile: number, usedBefore: number, spelled: number): boolean {
    const used = mayReuse ? 0 : usedBefore | (1 << tile);
    const state = ((spelled * BOARD_TILES + tile) << BOARD_TILES) | used;
    if (deadEnds.has(state) || deadEnds.size >= MAX_STEPS) return false;
    tiles.push(tile);
    if (extend(WITHIN_A_STEP[tile] ?? [], used, spelled)) return true;
    tiles.pop();
    deadEnds.add(state);
    return false;
  }

  extend(TILES, 0, 0);
  return best;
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
