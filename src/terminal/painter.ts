import escapes from 'ansi-escapes';
import { BLANK, type Canvas, type Cell, HEIGHT, type Point, WIDTH } from './canvas.ts';
import { type Charset, ENCODINGS, PROBE } from './charset.ts';
import type { ByteString } from './link.ts';
import { changeStyle, RESET_STYLE } from './sgr.ts';
import { backgroundOf, COLOUR, type Style } from './style.ts';

const HOME = escapes.cursorTo(0, 0);
// Erasing homes the cursor on some terminals only.
export const CLEAR: ByteString = RESET_STYLE + escapes.eraseScreen + HOME;
export const ASK_CHARSET: ByteString = HOME + PROBE + escapes.cursorGetPosition + CLEAR;
export const CLEAR_FOR_LINES: ByteString = CLEAR + escapes.cursorShow;
export const RESTORE: ByteString = `${RESET_STYLE}${escapes.cursorTo(0, HEIGHT - 1)}${escapes.cursorShow}\r\n`;

/** Up to this many unchanged cells cost less to write again than to jump over. */
const SHORT_GAP = 3;
/** From this many cells on, one code erases the rest of a row more cheaply than blanks. */
const LONG_TAIL = 4;

/** Cells are compared four at a time, each four read as one 64-bit number. */
const RUN = 4;

const MOVES: (ByteString | undefined)[] = new Array<undefined>(WIDTH * HEIGHT).fill(undefined);

/** Every painting is gathered here in its turn. It has room for a move and a colour before each cell. */
const output = Buffer.allocUnsafe(WIDTH * HEIGHT * 32);
let outputLength = 0;

function send(bytes: ByteString): void {
  for (let index = 0; index < bytes.length; index++) output[outputLength++] = bytes.charCodeAt(index);
}

/** Remembers what one terminal shows, and finds the bytes that turn it into the next screen. */
export class Painter {
  private readonly shown = new Uint16Array(WIDTH * HEIGHT);
  private readonly shownRuns = new Float64Array(this.shown.buffer);
  private isKnown = false;
  private style: Style = COLOUR.grey;
  private x = 0;
  private y = 0;
  private showsCursor: boolean | undefined;
  private encoding = ENCODINGS.ascii;

  /** Makes the next paint a whole one. */
  forget(): void {
    this.isKnown = false;
  }

  paint(canvas: Canvas, charset: Charset): ByteString {
    outputLength = 0;
    if (!this.isKnown || this.encoding !== ENCODINGS[charset]) this.startAfresh(charset);

    const { cells } = canvas;
    const { shownRuns } = this;
    const runs = new Float64Array(cells.buffer);
    for (let run = 0; run < shownRuns.length; run++) {
      if (runs[run] !== shownRuns[run]) this.paintRun(cells, run * RUN);
    }
    this.placeCursor(canvas.cursor);
    return output.toString('latin1', 0, outputLength);
  }

  private paintRun(cells: Uint16Array, first: number): void {
    for (let index = first; index < first + RUN; index++) {
      if (cells[index] !== this.shown[index]) this.paintCell(cells, index);
    }
  }

  private startAfresh(charset: Charset): void {
    send(CLEAR);
    this.encoding = ENCODINGS[charset];
    this.shown.fill(BLANK);
    this.isKnown = true;
    this.style = COLOUR.grey;
    this.x = this.y = 0;
    this.showsCursor = undefined;
  }

  private paintCell(cells: Uint16Array, index: number): void {
    const value = cells[index] ?? BLANK;
    const x = index % WIDTH;
    const rowEnd = index - x + WIDTH;
    this.moveTo(x, (index - x) / WIDTH);
    if (value === BLANK && this.isWorthErasing(cells, index, rowEnd)) {
      this.adopt(BLANK);
      send(escapes.eraseEndLine);
      this.shown.fill(BLANK, index, rowEnd);
    } else {
      this.write(value);
      this.shown[index] = value;
    }
  }

  private isWorthErasing(cells: Uint16Array, from: number, rowEnd: number): boolean {
    let stale = 0;
    for (let index = from; index < rowEnd; index++) {
      if (cells[index] !== BLANK) return false;
      if (this.shown[index] !== BLANK) stale++;
    }
    return stale >= LONG_TAIL;
  }

  private write(value: Cell): void {
    this.adopt(value);
    send(this.encoding[value & 0xff] ?? ' ');
    this.x++;
  }

  private suitsStyle(value: Cell): boolean {
    const isBlank = (value & 0xff) === 0x20;
    return isBlank ? backgroundOf(value >> 8) === backgroundOf(this.style) : value >> 8 === this.style;
  }

  private adopt(value: Cell): void {
    if (this.suitsStyle(value)) return;
    send(changeStyle(this.style, value >> 8));
    this.style = value >> 8;
  }

  private moveTo(x: number, y: number): void {
    if (y === this.y && x >= this.x) {
      if (x - this.x <= SHORT_GAP) this.writeAgainUpTo(x);
      if (x > this.x) send(escapes.cursorForward(x - this.x));
    } else {
      send(MOVES[y * WIDTH + x] ??= escapes.cursorTo(x, y));
    }
    this.x = x;
    this.y = y;
  }

  private writeAgainUpTo(x: number): void {
    while (this.x < x) {
      const value = this.shown[this.y * WIDTH + this.x] ?? BLANK;
      if (!this.suitsStyle(value)) return;
      this.write(value);
    }
  }

  private placeCursor(cursor: Point | undefined): void {
    if (cursor) this.moveTo(Math.min(cursor.x, WIDTH - 1), Math.min(cursor.y, HEIGHT - 1));
    const isWanted = cursor !== undefined;
    if (isWanted !== this.showsCursor) send(isWanted ? escapes.cursorShow : escapes.cursorHide);
    this.showsCursor = isWanted;
  }
}
