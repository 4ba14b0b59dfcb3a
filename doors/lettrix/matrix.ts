import { drawTile, TILE_HEIGHT, type TileLook } from '../../src/engine/ui/tiles.ts';
import { BOARD_SIDE, BOARD_TILES, type Trace } from '../../src/words/board.ts';
import type { Area, Canvas, Point } from '../../src/terminal/canvas.ts';
import { COLOUR, on } from '../../src/terminal/style.ts';

const TILE_WIDTH = 7;
const TILE: TileLook = { face: COLOUR.grey, letter: COLOUR.black, bevel: [COLOUR.white, COLOUR.darkGrey] };
const EMPTY_TILE: TileLook = { face: COLOUR.green, letter: COLOUR.brightGreen };

function faceOf(letter: string): string {
  return letter === 'q' ? 'Qu' : letter.toUpperCase();
}

function cornerOf(area: Area, tile: number): Point {
  return {
    x: area.left + (tile % BOARD_SIDE) * (TILE_WIDTH + 1),
    y: area.top + Math.floor(tile / BOARD_SIDE) * TILE_HEIGHT,
  };
}

/** A board that is still being typed has empty tiles after its last letter. */
export function drawMatrix(canvas: Canvas, area: Area, board: string): void {
  for (let tile = 0; tile < BOARD_TILES; tile++) {
    const { x, y } = cornerOf(area, tile);
    const letter = board[tile];
    drawTile(canvas, x, y, TILE_WIDTH, letter ? faceOf(letter) : '·', letter ? TILE : EMPTY_TILE);
  }
}

/**
 * Lights and numbers the tiles of a path. Only a tile's face changes: repainting its bevel too would
 * take a typed letter over 100 bytes.
 */
export function drawPath(canvas: Canvas, area: Area, board: string, { kind, tiles }: Trace): void {
  const lamp = kind === 'path' ? COLOUR.blue : COLOUR.red;
  tiles.forEach((tile, step) => {
    const { x, y } = cornerOf(area, tile);
    const face = faceOf(board.charAt(tile));
    canvas.repeat(x, y + 1, ' ', TILE_WIDTH, on(COLOUR.grey, lamp));
    canvas.textBefore(x + 2, y + 1, String(step + 1), on(COLOUR.brightCyan, lamp));
    canvas.text(x + 3, y + 1, face, on(COLOUR.yellow, lamp));
  });
}

export function matrixLines(board: string): string[] {
  return Array.from({ length: BOARD_SIDE }, (_, row) => {
    const letters = [...board.slice(row * BOARD_SIDE, (row + 1) * BOARD_SIDE)];
    return `Row ${row + 1}: ${letters.map(faceOf).join(' ')}`;
  });
}

/** Each tile as its row and column. */
export function pathText({ tiles }: Trace): string {
  return tiles.map((tile) => `${Math.floor(tile / BOARD_SIDE) + 1},${(tile % BOARD_SIDE) + 1}`).join(' ');
}
