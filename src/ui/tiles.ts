import type { Area, Canvas } from '../terminal/canvas.ts';
import type { Key } from '../terminal/keys.ts';
import { BOLD, on, type Style } from '../terminal/style.ts';
import type { Widget } from './view.ts';

const TILE_HEIGHT = 3;
/** A narrower tile has no room for a highlight down its left side. */
const BEVELLED_WIDTH = 4;

export interface TileLook {
  /** One of the eight dim colours. Its bright twin is the highlight. */
  readonly face: Style;
  readonly letter: Style;
  /** Stands either side of the letter, so that a tile's state does not rest on colour alone. */
  readonly marks?: readonly [before: string, after: string];
}

export interface Tile {
  readonly letters: string;
  readonly look: TileLook;
  /** One or two characters at the tile's left, such as its step in a path. */
  readonly tag?: string | undefined;
  /** A figure at the tile's right, such as a count. */
  readonly figure?: { readonly text: string; readonly colour: Style } | undefined;
  /** The index of a touching tile. A line is drawn to it, across the gap. */
  readonly linkedTo?: number | undefined;
  /** Makes it a button: a tap presses this key. */
  readonly presses?: Key;
}

/** A tile lit from the top left, as in the title art. Its top and bottom are half blocks, so rows need no gap. */
function drawTile(canvas: Canvas, { left, top, width }: Area, { letters, look, tag, figure }: Tile): void {
  const { face, marks } = look;
  const y = top + 1;
  const style = on(look.letter, face);
  const label = marks ? marks[0] + letters + marks[1] : letters;
  const edge = Number(width >= BEVELLED_WIDTH);
  canvas.repeat(left, top, '▄', width, face | BOLD);
  canvas.repeat(left, y, ' ', width, style);
  canvas.repeat(left, y, '█', edge, face | BOLD);
  canvas.repeat(left, y + 1, '▀', width, face);
  canvas.text(left + Math.floor((width + edge - label.length) / 2), y, label, style);
  if (tag) canvas.text(left + edge, y, tag, style);
  if (figure) canvas.textBefore(left + width, y, figure.text, on(figure.colour, face));
}

/** Joins two touching tiles that stand two columns apart. */
function drawLink(canvas: Canvas, one: Area, other: Area, { face }: TileLook): void {
  const style = face | BOLD;
  const gap = Math.min(one.left, other.left) + one.width;
  const y = Math.min(one.top, other.top) + TILE_HEIGHT - 1;
  if (one.top === other.top) {
    canvas.text(gap, one.top + 1, '■■', style);
  } else if (one.left === other.left) {
    const middle = one.left + Math.floor(one.width / 2);
    canvas.text(middle, y, '▄', on(style, face));
    canvas.text(middle, y + 1, '█', style);
  } else {
    const leans = Number(one.left < other.left !== one.top < other.top);
    canvas.text(gap + leans, y, '▄', style);
    canvas.text(gap + 1 - leans, y + 1, '▀', style);
  }
}

export interface TilesSpec {
  readonly perRow: number;
  /** A narrower box gets narrower tiles. */
  readonly widest: number;
  /** The columns between two tiles. Links need 2. */
  readonly gap?: 1 | 2;
  /** What plain mode says. */
  readonly plain?: readonly string[];
}

/** Rows of tiles in the middle of their box. A tap or a drag gives a tile's index. */
export function tiles(all: readonly Tile[], { perRow, widest, gap = 1, plain = [] }: TilesSpec): Widget {
  return {
    rows: () => Math.ceil(all.length / perRow) * TILE_HEIGHT,
    draw(canvas, area, context) {
      const step = Math.min(widest + gap, Math.floor((area.width + gap) / perRow));
      const margin = Math.floor((area.width + gap - perRow * step) / 2);
      const placeOf = (index: number): Area => ({
        left: area.left + margin + (index % perRow) * step,
        top: area.top + Math.floor(index / perRow) * TILE_HEIGHT,
        width: step - gap,
        height: TILE_HEIGHT,
      });
      all.forEach((tile, index) => {
        drawTile(canvas, placeOf(index), tile);
        context.target({ ...placeOf(index), width: step - 1 }, tile.presses ?? index);
      });
      all.forEach(({ linkedTo, look }, index) => {
        if (linkedTo !== undefined) drawLink(canvas, placeOf(index), placeOf(linkedTo), look);
      });
    },
    lines: () => plain,
  };
}
