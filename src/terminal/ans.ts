import { BLANK, Canvas, cell, HEIGHT, WIDTH } from './canvas.ts';
import { ENCODINGS } from './charset.ts';
import { changeStyle, OWN_COLOURS } from './sgr.ts';
import { backgroundOf, BOLD, COLOUR, on, type Style } from './style.ts';

const ART_WIDTH = 80;
const SAUCE_BYTES = 128;
const SAUCE_COMMENT_COUNT = 104;
const COMMENT_BYTES = 64;
/** A control sequence, or any one byte. */
const TOKEN = /\x1b\[([0-?]{0,64})[ -/]?([@-~])|[^]/g;

/** The record's own size field is often wrong, and the end-of-file mark before it is often missing. */
function withoutMetadata(file: string): string {
  let end = file.length - SAUCE_BYTES;
  if (end >= 0 && file.startsWith('SAUCE', end)) {
    const comments = end - 'COMNT'.length - COMMENT_BYTES * file.charCodeAt(end + SAUCE_COMMENT_COUNT);
    if (comments >= 0 && file.startsWith('COMNT', comments)) end = comments;
  } else {
    end = file.length;
  }
  return file.slice(0, end).split('\x1a', 1)[0] ?? '';
}

function restyle(style: Style, code: number): Style {
  if (code === 0) return COLOUR.grey;
  if (code === 1) return style | BOLD;
  if (code === 22) return style & ~BOLD;
  if (code === 7) return on(backgroundOf(style) | (style & BOLD), style);
  if (code >= 30 && code <= 37) return (style & ~7) | (code - 30);
  if (code === 39) return style | COLOUR.grey;
  if (code >= 40 && code <= 47) return on(style, code - 40);
  return code === 49 ? on(style, COLOUR.black) : style;
}

/** Follows a file's codes as a DOS terminal would. */
class Pen {
  readonly canvas = new Canvas();
  private x = 0;
  private y = 0;
  private saved = { x: 0, y: 0 };
  private style: Style = COLOUR.grey;

  type(byte: number): void {
    if (byte === 0x0d) {
      this.x = 0;
    } else if (byte === 0x0a) {
      this.moveTo(0, this.y + 1);
    } else if (byte === 0x09) {
      this.moveTo((this.x | 7) + 1, this.y);
    } else {
      this.canvas.put(this.x, this.y, cell(byte < 0x20 || byte === 0x7f ? 0x20 : byte, this.style));
      if (++this.x === ART_WIDTH) this.moveTo(0, this.y + 1);
    }
  }

  obey(command: string, numbers: readonly number[]): void {
    const [count = 1, column = 1] = numbers.map((number) => number || 1);
    switch (command) {
      case 'm':
        this.style = numbers.reduce(restyle, this.style);
        break;
      case 'A':
        return this.moveTo(this.x, this.y - count);
      case 'B':
        return this.moveTo(this.x, this.y + count);
      case 'C':
        return this.moveTo(this.x + count, this.y);
      case 'D':
        return this.moveTo(this.x - count, this.y);
      case 'H':
      case 'f':
        return this.moveTo(column - 1, count - 1);
      case 'J':
        this.canvas.clear();
        return this.moveTo(0, 0);
      case 'K':
        return this.canvas.fill({ left: this.x, top: this.y, width: WIDTH, height: 1 }, ' ', this.style);
      case 's':
        this.saved = { x: this.x, y: this.y };
        break;
      case 'u':
        return this.moveTo(this.saved.x, this.saved.y);
    }
  }

  private moveTo(x: number, y: number): void {
    this.x = Math.max(0, Math.min(x, ART_WIDTH - 1));
    this.y = Math.max(0, Math.min(y, 1000 * HEIGHT));
  }
}

/** Reads the top left 79x24 of an .ANS file. Any bytes at all make a picture. */
export function readAns(file: Uint8Array): Canvas {
  const pen = new Pen();
  for (const [token, parameters = '', command] of withoutMetadata(
    Buffer.from(file).toString('latin1'),
  ).matchAll(TOKEN)) {
    if (command === undefined) pen.type(token.charCodeAt(0));
    else if (/^[\d;]*$/.test(parameters)) pen.obey(command, parameters.split(';').map(Number));
  }
  return pen.canvas;
}

/** A picture as an .ANS file for a BBS to display: colours and line ends, with no cursor moves. */
export function writeAns(picture: Canvas): Buffer {
  let file = OWN_COLOURS;
  for (let y = 0; y < picture.height; y++) {
    const row = picture.cells.subarray(y * WIDTH, (y + 1) * WIDTH);
    let style: Style = COLOUR.grey;
    for (const value of row.subarray(0, row.findLastIndex((other) => other !== BLANK) + 1)) {
      file += changeStyle(style, value >> 8) + (ENCODINGS.cp437[value & 0xff] ?? ' ');
      style = value >> 8;
    }
    file += `${changeStyle(style, COLOUR.grey)}\r\n`;
  }
  return Buffer.from(file, 'latin1');
}
