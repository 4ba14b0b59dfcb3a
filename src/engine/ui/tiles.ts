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
  const { face, bevel, marks } = look;
  const style = on(look.letter, face);
  const label = marks ? marks[0] + letters + marks[1] : letters;
  canvas.repeat(x, y, '▄', width, bevel?.[0] ?? face);
  canvas.repeat(x, y + 1, ' ', width, style);
  canvas.text(x + Math.floor((width - label.length) / 2), y + 1, label, style);
  canvas.repeat(x, y + 2, '▀', width, bevel?.[1] ?? face);
}
