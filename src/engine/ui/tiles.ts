import type { Canvas } from '../../terminal/canvas.ts';
import { on, type Style } from '../../terminal/style.ts';

export const TILE_HEIGHT = 3;

export interface TileLook {
  /** One of the eight dim colours. */
  readonly face: Style;
  readonly letter: Style;
  /** Colours for the top and bottom edges, in place of the face's. */
  readonly bevel?: readonly [top: Style, bottom: Style];
  /** Stands either side of the letter, so that a tile's state does not rest on colour alone. */
  readonly marks?: readonly [before: string, after: string];
}

/** A letter tile three rows high. Its top and bottom are half blocks, so rows of tiles need no gap. */
export function drawTile(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  letters: string,
  look: TileLook,
): void {
  const [before, after] = look.marks ?? [' ', ' '];
  const [top, bottom] = look.bevel ?? [look.face, look.face];
  const label = before + letters + after;
  const face = label.padStart(Math.ceil((width + label.length - 1) / 2)).padEnd(width);
  canvas.text(x, y, '▄'.repeat(width), top);
  canvas.text(x, y + 1, face, on(look.letter, look.face));
  canvas.text(x, y + 2, '▀'.repeat(width), bottom);
}
