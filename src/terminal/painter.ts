import escapes from 'ansi-escapes';
import {
  BLANK,
  type Canvas,
  type Cell,
  glyphIn,
  HEIGHT,
  type Point,
  SPACE,
  styleIn,
  WIDTH,
} from './canvas.ts';
import { type Charset, ENCODINGS, PROBE } from './charset.ts';
import type { ByteString } from './link.ts';
import { changeStyle, GREY_ON_BLACK, OWN_COLOURS } from './sgr.ts';
import { backgroundOf, COLOUR, type Style } from './style.ts';

const HOME = escapes.cursorTo(0, 0);
// Erasing homes the cursor on some terminals only.
const ERASE = escapes.eraseScreen + HOME;
const CLEAR = GREY_ON_BLACK + ERASE;
export const ASK_CHARSET: ByteString = HOME + PROBE + escapes.cursorGetPosition + ERASE;
export const CLEAR_FOR_LINES: ByteString = OWN_COLOURS + ERASE + escapes.cursorShow;
/** Asks for presses, drags and releases, as SGR reports. */
export const POINTING_ON: ByteString = '\x1b[?1002h\x1b[?1006h';
export const POINTING_OFF: ByteString = '\x1b[?1002l\x1b[?1006l';
/** Asks the terminal to mark the start and end of a paste. */
export const BRACKETED_PASTE_ON: ByteString = '\x1b[?2004h';
export const BRACKETED_PASTE_OFF: ByteString = '\x1b[?2004l';
export const RESTORE: ByteString = `${OWN_COLOURS}${escapes.cursorTo(0, HEIGHT - 1)}${escapes.cursorShow}\r\n`;

/** Up to this many unchanged cells cost less to write again than to jump over. */
const SHORT_GAP = 3;
/** From this many cells on, one code erases the rest of a row more cheaply than blanks. */
const LONG_TAIL = 4;

function endOfRow(index: number): number {
  return index - (index % WIDTH) + WIDTH;
}

/** Remembers what one terminal shows, and finds the bytes that turn it into the next screen. */
export class Painter {
  /** For a terminal that erases in its own background colour: the part of it to black out with spaces instead. */
  filled: { readonly columns: number; readonly rows: number } | undefined;
  private readonly shown = new Uint16Array(WIDTH * HEIGHT);
  private isKnown = false;
  private style: Style = COLOUR.grey;
  /** The cell under the cursor; or -1 after the end of a row. */
  private at = 0;
  private showsCursor: boolean | undefined;
  private charset: Charset = 'ascii';
  private output: ByteString = '';

  /** Makes the next paint a whole one. */
  forget(): void {
    this.isKnown = false;
  }

  /** Changes charset without a full repaint. Only for a screen that shows nothing but ASCII so far. */
  continueIn(charset: Charset): void {
    this.charset = charset;
  }

  paint({ cells, cursor }: Canvas, charset: Charset): ByteString {
    this.output = '';
    if (!this.isKnown || this.charset !== charset) this.startAfresh(charset);
    const { shown } = this;
    for (let index = 0; index < shown.length; index++) {
      if (cells[index] !== shown[index]) this.paintCell(cells, index);
    }
    this.placeCursor(cursor);
    return this.output;
  }

  private startAfresh(charset: Charset): void {
    this.output += CLEAR;
    if (this.filled) {
      const spaces = ' '.repeat(this.filled.columns);
      for (let y = 0; y < this.filled.rows; y++) this.output += escapes.cursorTo(0, y) + spaces;
      this.output += HOME;
    }
    this.charset = charset;
    this.shown.fill(BLANK);
    this.isKnown = true;
    this.style = COLOUR.grey;
    this.at = 0;
    this.showsCursor = undefined;
  }

  private paintCell(cells: Uint16Array, index: number): void {
    const rowEnd = endOfRow(index);
    const value = cells[index] ?? BLANK;
    if (index !== this.at) this.moveTo(index);
    if (value === BLANK && !this.filled && this.isWorthErasing(cells, index)) {
      this.adopt(BLANK);
      this.output += escapes.eraseEndLine;
      this.shown.fill(BLANK, index, rowEnd);
    } else {
      this.write(value);
      this.shown[index] = value;
      this.at = index + 1 === rowEnd ? -1 : index + 1;
    }
  }

  /** True if the rest of the row is to be blank, and enough of it is not blank yet. */
  private isWorthErasing(cells: Uint16Array, from: number): boolean {
    let stale = 0;
    for (let index = from; index < endOfRow(from); index++) {
      if (cells[index] !== BLANK) return false;
      if (this.shown[index] !== BLANK) stale++;
    }
    return stale >= LONG_TAIL;
  }

  private write(value: Cell): void {
    this.adopt(value);
    this.output += ENCODINGS[this.charset][glyphIn(value)] ?? ' ';
  }

  private suitsStyle(value: Cell): boolean {
    const style = styleIn(value);
    return (
      style === this.style || (glyphIn(value) === SPACE && backgroundOf(style) === backgroundOf(this.style))
    );
  }

  private adopt(value: Cell): void {
    if (this.suitsStyle(value)) return;
    this.output += changeStyle(this.style, styleIn(value));
    this.style = styleIn(value);
  }

  private moveTo(index: number): void {
    if (this.at >= 0 && index >= this.at && index < endOfRow(this.at)) {
      if (index - this.at <= SHORT_GAP) this.writeAgainUpTo(index);
      if (index > this.at) this.output += escapes.cursorForward(index - this.at);
    } else {
      this.output += escapes.cursorTo(index % WIDTH, Math.floor(index / WIDTH));
    }
    this.at = index;
  }

  private writeAgainUpTo(index: number): void {
    for (; this.at < index; this.at++) {
      const value = this.shown[this.at] ?? BLANK;
      if (!this.suitsStyle(value)) return;
      this.write(value);
    }
  }

  private placeCursor(cursor: Point | undefined): void {
    if (cursor) this.moveTo(Math.min(cursor.y, HEIGHT - 1) * WIDTH + Math.min(cursor.x, WIDTH - 1));
    const isWanted = cursor !== undefined;
    if (isWanted !== this.showsCursor) this.output += isWanted ? escapes.cursorShow : escapes.cursorHide;
    this.showsCursor = isWanted;
  }
}
