import { glyphOf } from './cp437.ts';
import { COLOUR, on, backgroundOf, type Style } from './style.ts';

/** SyncTERM wraps as soon as column 80 is written, and keeps row 25 for itself. */
export const WIDTH = 79;
export const HEIGHT = 24;

const SPACE = 0x20;

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A CP437 glyph in the low byte and its style in the high byte. */
export type Cell = number;

export function cell(glyph: number, style: Style): Cell {
  // Blanks that look the same are the same, whatever their text colour.
  return glyph | ((glyph === SPACE ? on(COLOUR.grey, backgroundOf(style)) : style) << 8);
}

export const BLANK: Cell = cell(SPACE, COLOUR.grey);

export const RUN = 4;

/** The same cells, each `RUN` of them read as one 64-bit number, which is quicker to compare. */
export function runsOf(cells: Uint16Array): Float64Array {
  return new Float64Array(cells.buffer, 0, Math.floor(cells.length / RUN));
}

/** Full-width rows of cells. Whatever is drawn past an edge is cut off, and text is never interpreted. */
export class Canvas {
  readonly cells: Uint16Array;
  readonly runs: Float64Array;
  /** Where typing appears. Without it the cursor is hidden. */
  cursor: Point | undefined;

  constructor(readonly height = HEIGHT) {
    this.cells = new Uint16Array(WIDTH * height).fill(BLANK);
    this.runs = runsOf(this.cells);
  }

  /** Starts again from blanks, or from a picture of the same size. */
  clear(picture?: Canvas): void {
    if (picture) this.cells.set(picture.cells);
    else this.cells.fill(BLANK);
    this.cursor = undefined;
  }

  put(x: number, y: number, value: Cell): void {
    if (x >= 0 && x < WIDTH && y >= 0 && y < this.height) this.cells[y * WIDTH + x] = value;
  }

  /** Writes at most `width` characters, and returns the column after the last. */
  text(x: number, y: number, text: string, style: Style, width = WIDTH): number {
    const length = Math.min(text.length, width);
    if (y >= 0 && y < this.height) {
      const { cells } = this;
      const end = Math.min(length, WIDTH - x);
      for (let index = Math.max(0, -x); index < end; index++) {
        cells[y * WIDTH + x + index] = cell(glyphOf(text.charCodeAt(index)), style);
      }
    }
    return x + length;
  }

  /** Writes text in the middle of one of the area's rows. */
  centre(area: Area, row: number, text: string, style: Style): void {
    const margin = Math.max(0, Math.floor((area.width - text.length) / 2));
    this.text(area.left + margin, area.top + row, text, style, area.width);
  }

  /** Writes text that ends just before column `end`. */
  textBefore(end: number, y: number, text: string, style: Style): void {
    this.text(end - text.length, y, text, style);
  }

  /** Writes one character `count` times along a row. */
  repeat(x: number, y: number, character: string, count: number, style: Style): void {
    if (y < 0 || y >= this.height) return;
    const { cells } = this;
    const value = cell(glyphOf(character.charCodeAt(0)), style);
    const end = y * WIDTH + Math.min(WIDTH, x + count);
    for (let index = y * WIDTH + Math.max(0, x); index < end; index++) cells[index] = value;
  }

  fill({ left, top, width, height }: Area, character = ' ', style: Style = COLOUR.grey): void {
    for (let y = top; y < top + height; y++) this.repeat(left, y, character, width, style);
  }

  /** Copies a picture's first `rows` rows to row `top` and below. */
  paste(picture: Canvas, top = 0, rows = picture.height): void {
    const fitting = Math.min(rows, picture.height, this.height - top);
    const cells = fitting === picture.height ? picture.cells : picture.cells.subarray(0, fitting * WIDTH);
    this.cells.set(cells, top * WIDTH);
  }

  /** Copies one area of a picture to the same place here. */
  pasteArea(picture: Canvas, area: Area): void {
    for (let y = area.top; y < area.top + area.height; y++) {
      for (let x = area.left; x < area.left + area.width; x++) {
        this.put(x, y, picture.cells[y * WIDTH + x] ?? BLANK);
      }
    }
  }
}

export const SCREEN: Area = { left: 0, top: 0, width: WIDTH, height: HEIGHT };
