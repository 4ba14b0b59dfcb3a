import type { Area, Canvas } from '../terminal/canvas.ts';
import type { Key } from '../terminal/keys.ts';
import { on, type Style } from '../terminal/style.ts';
import type { Widget } from './view.ts';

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

/** A letter tile three rows high. Its top and bottom are half blocks, so rows of tiles need no gap. */
function drawTile(canvas: Canvas, { left: x, top, width }: Area, tile: Tile): void {
  const y = top + 1;
  const { letters, look, tag, figure } = tile;
  const { face, marks, bevel } = look;
  const style = on(look.letter, face);
  const label = marks ? marks[0] + letters + marks[1] : letters;
  canvas.repeat(x, y - 1, '▄', width, bevel?.[0] ?? face);
  canvas.repeat(x, y, ' ', width, style);
  canvas.repeat(x, y + 1, '▀', width, bevel?.[1] ?? face);
  canvas.text(x + Math.floor((width - label.length) / 2), y, label, style);
  if (tag) canvas.textBefore(x + 2, y, tag.text, on(tag.colour, face));
  if (figure) canvas.textBefore(x + width, y, figure.text, on(figure.colour, face));
}

export interface TilesSpec {
  readonly perRow: number;
  /** A narrower box gets narrower tiles. */
  readonly widest: number;
  /** What plain mode says. */
  readonly plain?: readonly string[];
}

/** Rows of tiles in the middle of their box. A tap or a drag gives a tile's index. */
export function tiles(all: readonly Tile[], { perRow, widest, plain = [] }: TilesSpec): Widget {
  return {
    rows: () => Math.ceil(all.length / perRow) * TILE_HEIGHT,
    draw(canvas, area, context) {
      const step = Math.min(widest + 1, Math.floor((area.width + 1) / perRow));
      const margin = Math.floor((area.width + 1 - perRow * step) / 2);
      all.forEach((tile, index) => {
        const left = area.left + margin + (index % perRow) * step;
        const top = area.top + Math.floor(index / perRow) * TILE_HEIGHT;
        const place = { left, top, width: step - 1, height: TILE_HEIGHT };
        drawTile(canvas, place, tile);
        context.target(place, tile.presses ?? index);
      });
    },
    lines: () => plain,
  };
}
