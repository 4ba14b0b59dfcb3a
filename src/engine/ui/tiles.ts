import { type Area, type Canvas, rowsIn } from '../../terminal/canvas.ts';
import type { Key } from '../../terminal/keys.ts';
import { on, type Style } from '../../terminal/style.ts';
import type { DrawContext, Widget } from '../view.ts';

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

/** A tile's middle row. */
function drawFace(canvas: Canvas, x: number, y: number, width: number, tile: Tile): void {
  const { letters, look, tag, figure } = tile;
  const { face, marks } = look;
  const style = on(look.letter, face);
  const label = marks ? marks[0] + letters + marks[1] : letters;
  canvas.repeat(x, y, ' ', width, style);
  canvas.text(x + Math.floor((width - label.length) / 2), y, label, style);
  if (tag) canvas.textBefore(x + 2, y, tag.text, on(tag.colour, face));
  if (figure) canvas.textBefore(x + width, y, figure.text, on(figure.colour, face));
}

/** A letter tile three rows high. Its top and bottom are half blocks, so rows of tiles need no gap. */
export function drawTile(canvas: Canvas, x: number, y: number, width: number, tile: Tile): void {
  const { face, bevel } = tile.look;
  canvas.repeat(x, y, '▄', width, bevel?.[0] ?? face);
  drawFace(canvas, x, y + 1, width, tile);
  canvas.repeat(x, y + 2, '▀', width, bevel?.[1] ?? face);
}

export interface TilesSpec {
  /** Changes whenever any tile does. */
  readonly key?: string | number;
  readonly count: number;
  readonly perRow: number;
  /** A narrower box gets narrower tiles. */
  readonly widest: number;
  tile(index: number): Tile;
  /** Whether the last letter typed can have changed a tile. Only the faces of those are then drawn again. */
  followsTyping?(index: number): boolean;
  lines(): readonly string[];
}

class Tiles implements Widget {
  constructor(private readonly spec: TilesSpec) {}

  get key(): Widget['key'] {
    return this.spec.key;
  }

  rows(): number {
    return Math.ceil(this.spec.count / this.spec.perRow) * TILE_HEIGHT;
  }

  draw(canvas: Canvas, area: Area, context: DrawContext): void {
    for (let index = 0; index < this.spec.count; index++) {
      const tile = this.spec.tile(index);
      const place = this.placeOf(index, area);
      drawTile(canvas, place.left, place.top, place.width, tile);
      context.target?.(place, tile.presses ?? index);
    }
  }

  drawTyped(canvas: Canvas, area: Area): Area[] | undefined {
    const { spec } = this;
    if (!spec.followsTyping) return undefined;
    const faces: Area[] = [];
    for (let index = 0; index < spec.count; index++) {
      if (!spec.followsTyping(index)) continue;
      const face = rowsIn(this.placeOf(index, area), 1);
      drawFace(canvas, face.left, face.top, face.width, spec.tile(index));
      faces.push(face);
    }
    return faces;
  }

  lines(): readonly string[] {
    return this.spec.lines();
  }

  private placeOf(index: number, area: Area): Area {
    const { perRow, widest } = this.spec;
    const step = Math.min(widest + 1, Math.floor((area.width + 1) / perRow));
    const left = area.left + ((area.width + 1 - perRow * step) >> 1) + (index % perRow) * step;
    const top = area.top + Math.floor(index / perRow) * TILE_HEIGHT;
    return { left, top, width: step - 1, height: TILE_HEIGHT };
  }
}

/** Rows of tiles in the middle of their box. A tap or a drag gives a tile's index. */
export function tiles(spec: TilesSpec): Widget {
  return new Tiles(spec);
}
