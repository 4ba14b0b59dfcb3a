import { isUtf8 } from 'node:buffer';
import {
  afterAnsiCode,
  afterAttribute,
  afterCtrlA,
  afterPipeCode,
  cellIn,
  type Ink,
  PLAIN_INK,
} from './art-colours.ts';
import { BLANK, Canvas, HEIGHT, SPACE, WIDTH } from './canvas.ts';
import { CP437, glyphOf } from './cp437.ts';

const USUAL_WIDTH = 80;
const LOWEST_ROW = 1000 * HEIGHT;

/** Where a SAUCE record keeps what matters here. */
const SAUCE = { bytes: 128, dataType: 94, width: 96, commentCount: 104, flags: 105 };
const COMMENT_BYTES = 64;
const CHARACTER_ART = 1;
const ICE_FLAG = 1;

/** A code, or any one character. */
const TOKEN = new RegExp(
  [
    /\x1b\[(?<numbers>[0-?]{0,64})[ -/]?(?<command>[@-~])/,
    /\x01(?<ctrlA>[A-Za-z0-7_>+-])/,
    /\|(?<pipe>[0-2]\d|3[01])/,
    /@X(?<attribute>[\dA-Fa-f]{2})/,
    /(?<clear>\|CL|@CLS@|\f)/,
    /[^]/,
  ]
    .map((kind) => kind.source)
    .join('|'),
  'gu',
);

interface ArtFile {
  /** Without the metadata. */
  readonly text: string;
  readonly isUnicode: boolean;
  /** The column after which a line wraps. */
  readonly width: number;
  readonly hasIceColours: boolean;
}

/** A SAUCE record's own size field is often wrong, and the end-of-file mark before it is often missing. */
function unpack(file: Buffer): ArtFile {
  const has = (mark: string, at: number): boolean =>
    at >= 0 && file.toString('latin1', at, at + mark.length) === mark;
  const sauce = has('SAUCE', file.length - SAUCE.bytes) ? file.subarray(-SAUCE.bytes) : undefined;
  let end = file.length - (sauce?.length ?? 0);
  const comments = end - 'COMNT'.length - COMMENT_BYTES * (sauce?.[SAUCE.commentCount] ?? 0);
  if (sauce && has('COMNT', comments)) end = comments;
  const mark = file.indexOf(0x1a);
  const body = file.subarray(0, mark < 0 ? end : Math.min(mark, end));

  // Two CP437 glyphs can spell a character by chance, but art in UTF-8 has a mark or some box or block.
  const isUnicode = isUtf8(body) && /^\ufeff|[\u2190-\u266f]/.test(body.toString());
  const statedWidth = sauce?.[SAUCE.dataType] === CHARACTER_ART ? sauce.readUInt16LE(SAUCE.width) : 0;
  return {
    text: isUnicode ? body.toString().replace(/^\ufeff/, '') : body.toString('latin1'),
    isUnicode,
    width: statedWidth || USUAL_WIDTH,
    hasIceColours: !sauce || ((sauce[SAUCE.flags] ?? 0) & ICE_FLAG) !== 0,
  };
}

/** The top left 79x24 of an art file, and the size of the whole. */
export interface Drawing {
  readonly canvas: Canvas;
  readonly columns: number;
  readonly rows: number;
}

/** Follows a file's codes as a DOS terminal would. */
class Pen implements Drawing {
  readonly canvas = new Canvas();
  columns = 0;
  rows = 0;
  private ink: Ink = PLAIN_INK;
  private x = 0;
  private y = 0;
  private saved = { x: 0, y: 0 };

  constructor(private readonly file: ArtFile) {}

  follow(token: RegExpMatchArray): void {
    const { numbers = '', command, ctrlA, pipe, attribute, clear } = token.groups ?? {};
    if (command !== undefined) {
      if (/^[\d;]*$/.test(numbers)) this.obey(command, numbers.split(';').map(Number));
    } else if (clear !== undefined || ctrlA?.toUpperCase() === 'L') this.obey('J', []);
    else if (ctrlA === '>') this.obey('K', []);
    else if (ctrlA !== undefined) this.ink = afterCtrlA(this.ink, ctrlA.toUpperCase());
    else if (pipe !== undefined) this.ink = afterPipeCode(this.ink, Number(pipe));
    else if (attribute !== undefined) this.ink = afterAttribute(parseInt(attribute, 16));
    else this.type(token[0]);
  }

  private type(character: string): void {
    if (character === '\r') return this.moveTo(0, this.y);
    if (character === '\n') return this.moveTo(0, this.y + 1);
    if (character === '\t') return this.moveTo((this.x | 7) + 1, this.y);
    if (character === '\b') return this.moveTo(this.x - 1, this.y);
    if (character === '\x07') return;

    if (this.x === this.file.width) this.moveTo(0, this.y + 1);
    const value = cellIn(this.ink, this.glyphFor(character), this.file.hasIceColours);
    this.canvas.put(this.x++, this.y, value);
    if (value !== BLANK) {
      this.columns = Math.max(this.columns, this.x);
      this.rows = Math.max(this.rows, this.y + 1);
    }
    // DOS wraps at once. The terminals that UTF-8 art is made for wait for another character.
    if (this.x === this.file.width && !this.file.isUnicode) this.moveTo(0, this.y + 1);
  }

  private glyphFor(character: string): number {
    const code = character.charCodeAt(0);
    if (code === 0 || code === 0x1b) return SPACE;
    if (!this.file.isUnicode || code < 0x80) return code;
    return CP437.includes(character) ? CP437.indexOf(character) : glyphOf(code);
  }

  private obey(command: string, numbers: readonly number[]): void {
    const [count = 1, column = 1] = numbers.map((number) => number || 1);
    switch (command) {
      case 'm':
        this.ink = afterAnsiCode(this.ink, numbers);
        break;
      case 'A':
        return this.moveTo(this.x, this.y - count);
      case 'B':
        return this.moveTo(this.x, this.y + count);
      case 'C':
        return this.moveTo(this.x + count, this.y);
      case 'D':
        return this.moveTo(this.x - count, this.y);
      case 'G':
        return this.moveTo(count - 1, this.y);
      case 'H':
      case 'f':
        return this.moveTo(column - 1, count - 1);
      case 'J':
        this.canvas.clear();
        this.columns = this.rows = 0;
        return this.moveTo(0, 0);
      case 'K':
        for (let x = this.x; x < WIDTH; x++)
          this.canvas.put(x, this.y, cellIn(this.ink, SPACE, this.file.hasIceColours));
        break;
      case 's':
        this.saved = { x: this.x, y: this.y };
        break;
      case 'u':
        return this.moveTo(this.saved.x, this.saved.y);
    }
  }

  private moveTo(x: number, y: number): void {
    this.x = Math.max(0, Math.min(x, this.file.width - 1));
    this.y = Math.max(0, Math.min(y, LOWEST_ROW));
  }
}

/** Reads art in CP437 or UTF-8, coloured by ANSI, Ctrl-A, pipe or @X codes. Any bytes at all make a picture. */
export function readAns(bytes: Uint8Array): Drawing {
  const file = unpack(Buffer.from(bytes));
  const pen = new Pen(file);
  for (const token of file.text.matchAll(TOKEN)) pen.follow(token);
  return pen;
}
