import type { Canvas } from '../../terminal/canvas.ts';
import type { Key } from '../../terminal/keys.ts';
import { on, type Style } from '../../terminal/style.ts';
import type { Widget } from '../view.ts';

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

export interface Tile {
  readonly letters: string;
  readonly look: TileLook;
  /** One or two characters at the tile's left, such as its step in a path. */
  readonly tag?: { readonly text: string; readonly colour: Style } | undefined;
  /** A figure at the tile's right, such as a count. */
  readonly figure?: Tile['tag'];
  /** Makes it a button: a tap presses this key. */
  readonly presses?: Key;
}

export interface TilesSpec {
  /** Changes whenever any tile does. */
  readonly key?: string | number;
  readonly count: number;
  readonly perRow: number;
  /** A narrower box gets narrower tiles. */
  readonly widest: number;
  tile(index: number): Tile;
  lines(): readonly string[];
}

/** Rows of tiles in the middle of their box. A tap or a drag gives a tile's index. */
export function tiles(spec: TilesSpec): Widget {
  const { key, count, perRow, widest } = spec;
  return {
    key,
    rows: () => Math.ceil(count / perRow) * TILE_HEIGHT,
    draw(canvas, area, context) {
      const step = Math.min(widest + 1, Math.floor((area.width + 1) / perRow));
      const first = area.left + Math.floor((area.width + 1 - perRow * step) / 2);
      for (let index = 0; index < count; index++) {
        const { letters, look, tag, figure, presses } = spec.tile(index);
        const left = first + (index % perRow) * step;
        const top = area.top + Math.floor(index / perRow) * TILE_HEIGHT;
        drawTile(canvas, left, top, step - 1, letters, look);
        if (tag) canvas.textBefore(left + 2, top + 1, tag.text, on(tag.colour, look.face));
        if (figure) canvas.textBefore(left + step - 1, top + 1, figure.text, on(figure.colour, look.face));
        context.target?.({ left, top, width: step - 1, height: TILE_HEIGHT }, presses ?? index);
      }
    },
    lines: () => spec.lines(),
  };
}
