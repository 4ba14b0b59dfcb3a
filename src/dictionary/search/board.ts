export const BOARD_SIDE = 4;
export const BOARD_TILES = BOARD_SIDE * BOARD_SIDE;

/** Tiles are numbered in reading order. */
const TILES = Array.from({ length: BOARD_TILES }, (_, tile) => tile);

function touching(a: number, b: number): boolean {
  const across = Math.abs((a % BOARD_SIDE) - (b % BOARD_SIDE));
  const down = Math.abs(Math.floor(a / BOARD_SIDE) - Math.floor(b / BOARD_SIDE));
  return Math.max(across, down) === 1;
}

/** For each tile, the tiles that touch it. */
export const NEIGHBOURS: readonly (readonly number[])[] = TILES.map((tile) =>
  TILES.filter((other) => touching(tile, other)),
);

/** The same, as bit masks. */
export const TOUCHING = Int32Array.from(NEIGHBOURS, (tiles) =>
  tiles.reduce((mask, tile) => mask | (1 << tile), 0),
);
