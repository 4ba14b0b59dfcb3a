import { glyphOf } from './cp437.ts';
import { COLOUR, on, backgroundOf, type Style } from './style.ts';

/** SyncTERM wraps as soon as column 80 is written, and keeps row 25 for itself. */
export const WIDTH = 79;
export const HEIGHT = 24;
/** The same rule for a window of 40 columns. */
export const NARROW_WIDTH = 39;

export const SPACE = 0x20;
const STYLE_SHIFT = 8;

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
  return glyph | ((glyph === SPACE ? on(COLOUR.grey, backgroundOf(style)) : style) << STYLE_SHIFT);
}

export const glyphIn = (value: Cell): number => value & 0xff;
export const styleIn = (value: Cell): Style => value >> STYLE_SHIFT;

export const BLANK: Cell = cell(SPACE, COLOUR.grey);

export const SCREEN: Area = { left: 0, top: 0, width: WIDTH, height: HEIGHT };

/** Some rows of an area. A negative `first` counts from the bottom. */
export function rowsIn(area: Area, first: number, height = 1): Area {
  const top = area.top + (first < 0 ? area.height + first : first);
  return { left: area.left, top, width: area.width, height };
}

export function columnsIn(area: Area, first: number, width: number): Area {
  return { left: area.left + first, top: area.top, width, height: area.height };
}

export function contains({ left, top, width, height }: Area, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** Full-width rows of cells. Text is never interpreted. */
export class Canvas {
  readonly cells: Uint16Array;
  /** Where typing appears. Without it the cursor is hidden. */
  cursor: Point | undefined;
  /** Whatever is drawn outside is cut off. */
  bounds: Area;
  /** The first text that was cut off. */
  clipped: string | undefined;

  constructor(readonly height = HEIGHT) {
    this.cells = new Uint16Array(WIDTH * height).fill(BLANK);
    this.bounds = rowsIn(SCREEN, 0, height);
  }

  clear(): void {
    this.cells.fill(BLANK);
  }

  put(x: number, y: number, value: Cell): void {
    if (contains(this.bounds, { x, y })) this.cells[y * WIDTH + x] = value;
  }

  /** Writes at most `width` characters, and returns the column after the last. */
  text(x: number, y: number, text: string, style: Style, width = WIDTH): number {
    const { cells, bounds } = this;
    const length = Math.min(text.length, Math.max(0, width));
    const start = Math.max(0, bounds.left - x);
    const end = this.hasRow(y) ? Math.min(length, bounds.left + bounds.width - x) : 0;
    const first = y * WIDTH + x;
    for (let index = start; index < end; index++)
      cells[first + index] = cell(glyphOf(text.charCodeAt(index)), style);
    if (start > 0 || end < text.length) this.noteClipping(text, start, end);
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
    if (!this.hasRow(y)) return;
    const { cells, bounds } = this;
    const value = cell(glyphOf(character.charCodeAt(0)), style);
    const start = y * WIDTH + Math.max(bounds.left, x);
    const end = y * WIDTH + Math.min(bounds.left + bounds.width, x + count);
    if (start < end) cells.fill(value, start, end);
  }

  fill({ left, top, width, height }: Area, character = ' ', style: Style = COLOUR.grey): void {
    for (let y = top; y < top + height; y++) this.repeat(left, y, character, width, style);
  }

  /** Copies a picture to row `top` and below. */
  paste(picture: Canvas, top = 0): void {
    this.copy(picture, rowsIn(SCREEN, top, picture.height), top);
  }

  /** Copies one area of a picture to the same place here. */
  pasteArea(picture: Canvas, area: Area): void {
    this.copy(picture, area, 0);
  }

  /** Fills an area from a picture that stands `drop` rows down. */
  private copy(picture: Canvas, area: Area, drop: number): void {
    const { cells, bounds } = this;
    const left = Math.max(area.left, bounds.left);
    const right = Math.min(area.left + area.width, bounds.left + bounds.width);
    for (let y = area.top; y < area.top + area.height; y++) {
      const row = (y - drop) * WIDTH;
      if (this.hasRow(y)) cells.set(picture.cells.subarray(row + left, row + right), y * WIDTH + left);
    }
  }

  private noteClipping(text: string, start: number, end: number): void {
    const lost = text.slice(0, start) + text.slice(Math.max(start, end));
    if (lost.trim() !== '') this.clipped ??= text;
  }

  private hasRow(y: number): boolean {
    return y >= this.bounds.top && y < this.bounds.top + this.bounds.height;
  }
}
