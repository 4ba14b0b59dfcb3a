import escapes from 'ansi-escapes';
import { ByteWriter, CodeTable } from './byte-writer.ts';
import {
  type Area,
  BLANK,
  type Canvas,
  type Cell,
  glyphIn,
  HEIGHT,
  type Point,
  RUN_BITS,
  runsOf,
  SCREEN,
  SPACE,
  styleIn,
  WIDTH,
} from './canvas.ts';
import { type Charset, ENCODINGS, PROBE } from './charset.ts';
import type { ByteString } from './link.ts';
import { changeStyle, GREY_ON_BLACK, OWN_COLOURS } from './sgr.ts';
import { backgroundOf, COLOUR, type Style, STYLES } from './style.ts';

const HOME = escapes.cursorTo(0, 0);
// Erasing homes the cursor on some terminals only.
const ERASE = escapes.eraseScreen + HOME;
const CLEAR = GREY_ON_BLACK + ERASE;
export const ASK_CHARSET: ByteString = HOME + PROBE + escapes.cursorGetPosition + ERASE;
export const CLEAR_FOR_LINES: ByteString = OWN_COLOURS + ERASE + escapes.cursorShow;
/** Asks for presses, drags and releases, as SGR reports. */
export const POINTING_ON: ByteString = '\x1b[?1002h\x1b[?1006h';
export const POINTING_OFF: ByteString = '\x1b[?1002l\x1b[?1006l';
export const RESTORE: ByteString = `${OWN_COLOURS}${escapes.cursorTo(0, HEIGHT - 1)}${escapes.cursorShow}\r\n`;

/** Up to this many unchanged cells cost less to write again than to jump over. */
const SHORT_GAP = 3;
/** From this many cells on, one code erases the rest of a row more cheaply than blanks. */
const LONG_TAIL = 4;

const TILDE = 0x7e;

const FORWARD = new CodeTable(WIDTH, (count) => escapes.cursorForward(count));
const MOVES = new CodeTable(WIDTH * HEIGHT, (index) =>
  escapes.cursorTo(index % WIDTH, Math.floor(index / WIDTH)),
);
const STYLE_CHANGES = new CodeTable(STYLES * STYLES, (pair) =>
  changeStyle(Math.floor(pair / STYLES), pair % STYLES),
);
const glyphsIn = (charset: Charset): CodeTable =>
  new CodeTable(256, (glyph) => ENCODINGS[charset][glyph] ?? ' ');
const GLYPHS = { cp437: glyphsIn('cp437'), utf8: glyphsIn('utf8'), ascii: glyphsIn('ascii') };

/** Every painting is gathered here in its turn. It has room for a move and a colour before each cell. */
const output = new ByteWriter(WIDTH * HEIGHT * 32);

function endOfRow(index: number): number {
  return index - (index % WIDTH) + WIDTH;
}

/** Remembers what one terminal shows, and finds the bytes that turn it into the next screen. */
export class Painter {
  private readonly shown = new Uint16Array(WIDTH * HEIGHT);
  private readonly shownRuns = runsOf(this.shown);
  private isKnown = false;
  /** Part of the last canvas was held back, so what has not changed may differ too. */
  private isBehind = false;
  private style: Style = COLOUR.grey;
  /** The cell under the cursor; or -1 after the end of a row. */
  private at = 0;
  private showsCursor: boolean | undefined;
  private charset: Charset = 'ascii';
  private glyphs = GLYPHS.ascii;

  /** Makes the next paint a whole one. */
  forget(): void {
    this.isKnown = false;
  }

  /** Changes charset with no new start, for a screen that so far shows only ASCII. */
  continueIn(charset: Charset): void {
    this.charset = charset;
    this.glyphs = GLYPHS[charset];
    this.isBehind = true;
  }

  /** Whether it would be enough to paint what has changed since the last time. */
  isCurrent(charset: Charset): boolean {
    return this.isKnown && !this.isBehind && this.charset === charset;
  }

  /** While `isCurrent`, `areas` may name all that has changed. The rest of the canvas is then not looked at. */
  paint(canvas: Canvas, charset: Charset, areas: readonly Area[] = [SCREEN]): ByteString {
    if (!this.isKnown || this.charset !== charset) this.startAfresh(charset);
    for (const area of areas) this.paintArea(canvas, area);
    this.isBehind = false;
    this.placeCursor(canvas.cursor);
    return output.take();
  }

  private startAfresh(charset: Charset): void {
    output.text(CLEAR);
    this.continueIn(charset);
    this.shown.fill(BLANK);
    this.isKnown = true;
    this.style = COLOUR.grey;
    this.at = 0;
    this.showsCursor = undefined;
  }

  private paintArea({ cells, runs }: Canvas, { left, top, width, height }: Area): void {
    const { shown, shownRuns } = this;
    for (let row = top; row < top + height; row++) {
      const end = row * WIDTH + left + width;
      for (let index = end - width; index < end;) {
        const run = index >> RUN_BITS;
        if (runs[run] === shownRuns[run]) index = (run + 1) << RUN_BITS;
        else if (cells[index] === shown[index]) index++;
        else index = this.paintFrom(cells, index, end);
      }
    }
  }

  /** Paints cells until one is right already, and returns its index. `cells` holds this row as far as `end`. */
  private paintFrom(cells: Uint16Array, start: number, end: number): number {
    const { shown } = this;
    const rowEnd = endOfRow(start);
    if (start !== this.at) this.moveTo(start);
    let index = start;
    for (; index < end; index++) {
      const value = cells[index] ?? BLANK;
      if (value === shown[index]) break;
      if (value === BLANK && this.isWorthErasing(cells, index, end)) {
        this.adopt(BLANK);
        output.text(escapes.eraseEndLine);
        shown.fill(BLANK, index, rowEnd);
        break;
      }
      this.write(value);
      shown[index] = value;
    }
    this.at = index === rowEnd ? -1 : index;
    return index;
  }

  private isWorthErasing(cells: Uint16Array, from: number, end: number): boolean {
    const { shown } = this;
    const last = endOfRow(from) - 1;
    // A frame's edge gives the answer at once, and so does the next word of a text.
    if ((last < end ? cells : shown)[last] !== BLANK) return false;
    let stale = 0;
    for (let index = from; index <= last; index++) {
      if ((index < end ? cells : shown)[index] !== BLANK) return false;
      if (shown[index] !== BLANK) stale++;
    }
    return stale >= LONG_TAIL;
  }

  private write(value: Cell): void {
    if (styleIn(value) !== this.style) this.adopt(value);
    const glyph = glyphIn(value);
    // Every charset has ASCII as it is.
    if (glyph >= SPACE && glyph <= TILDE) output.byte(glyph);
    else output.code(this.glyphs, glyph);
  }

  private suitsStyle(value: Cell): boolean {
    const style = styleIn(value);
    return (
      style === this.style || (glyphIn(value) === SPACE && backgroundOf(style) === backgroundOf(this.style))
    );
  }

  private adopt(value: Cell): void {
    if (this.suitsStyle(value)) return;
    output.code(STYLE_CHANGES, this.style * STYLES + styleIn(value));
    this.style = styleIn(value);
  }

  private moveTo(index: number): void {
    if (this.at >= 0 && index >= this.at && index < endOfRow(this.at)) {
      if (index - this.at <= SHORT_GAP) this.writeAgainUpTo(index);
      if (index > this.at) output.code(FORWARD, index - this.at);
    } else {
      output.code(MOVES, index);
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
    if (isWanted !== this.showsCursor) output.text(isWanted ? escapes.cursorShow : escapes.cursorHide);
    this.showsCursor = isWanted;
  }
}
