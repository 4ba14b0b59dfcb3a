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

export interface Trace {
  /** `reused`: the letters are there, but only by using a tile twice. */
  readonly kind: 'path' | 'reused' | 'off-board';
  /** The whole path, or else the longest good start of one. */
  readonly tiles: readonly number[];
}

/** Follows a word, or the start of one, across the board. A `q` tile stands for Q or QU. */
export function tracePath(board: string, typed: string): Trace {
  const letters = typed.toLowerCase();
  const tiles = board.toLowerCase();
  let best = { tiles: [] as readonly number[], spelled: 0 };

  function extend(path: readonly number[], spelled: number): boolean {
    if (spelled > best.spelled) best = { tiles: path, spelled };
    if (spelled === letters.length) return true;
    return steps(tiles, letters, path.at(-1), spelled).some(
      (step) => !path.includes(step.tile) && extend([...path, step.tile], step.spelled),
    );
  }

  // Without this, a board of one repeated letter has millions of paths to try before the last letter fails.
  const walkable = walkableLetters(tiles, letters);
  if (walkable < letters.length) {
    return { kind: 'off-board', tiles: tracePath(tiles, letters.slice(0, walkable)).tiles };
  }
  return { kind: extend([], 0) ? 'path' : 'reused', tiles: best.tiles };
}

interface Step {
  readonly tile: number;
  /** How many letters are spelled once this tile is taken. */
  readonly spelled: number;
}

function steps(board: string, letters: string, from: number | undefined, spelled: number): Step[] {
  const reachable = from === undefined ? TILES : (NEIGHBOURS[from] ?? []);
  const spans = letters.startsWith('qu', spelled) ? [2, 1] : [1];
  return reachable
    .filter((tile) => board[tile] === letters[spelled])
    .flatMap((tile) => spans.map((span) => ({ tile, spelled: spelled + span })));
}

/** How many of the letters could be spelled if tiles could be used again, even twice running. */
function walkableLetters(board: string, letters: string): number {
  const tilesAfter: (Set<number | undefined> | undefined)[] = [new Set([undefined])];
  for (let spelled = 0; spelled < tilesAfter.length; spelled++) {
    for (const from of tilesAfter[spelled] ?? []) {
      const next = steps(board, letters, from, spelled);
      if (from !== undefined && board[from] === letters[spelled])
        next.push({ tile: from, spelled: spelled + 1 });
      for (const step of next) (tilesAfter[step.spelled] ??= new Set()).add(step.tile);
    }
  }
  return tilesAfter.length - 1;
}
