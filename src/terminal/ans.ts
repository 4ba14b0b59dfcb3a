import { isUtf8 } from 'node:buffer';
import xterm, { type IBuffer, type Terminal } from '@xterm/headless';
import escapes from 'ansi-escapes';
import { cellLike, withAnsiColours } from './art-colours.ts';
import { BLANK, Canvas, SPACE } from './canvas.ts';
import { CP437, glyphOf } from './cp437.ts';

const DOS_SCREEN = { columns: 80, rows: 25 };
/** These two bound the emulator's memory. Only the top left of a picture is ever shown. */
const MOST_COLUMNS = 320;
const MOST_SCROLLED_ROWS = 500;

/** Where a SAUCE record keeps what matters here. */
const SAUCE = { bytes: 128, dataType: 94, width: 96, commentCount: 104, flags: 105 };
const COMMENT_BYTES = 64;
const CHARACTER_ART = 1;
const ICE_FLAG = 1;

/** ANSI, Synchronet, Renegade and PCBoard each have a code that clears the screen and, as in DOS, homes the cursor. */
const CLEAR_SCREEN = /\x1b\[2J|\f|\x01[Ll]|\|CL|@CLS@/g;
/** The emulator would take minutes to insert a billion lines, so counts are cut to three digits. */
const HUGE_COUNT = /\x1b\[0*[1-9]\d{3,}/g;
/** The bytes that a PC showed as pictures: all but bell, backspace, tab, the line ends, Esc and printable ASCII. */
const PICTURES = /[^\x07-\x0a\r\x1b -~\u0100-\uffff]/g;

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
    width: Math.min(statedWidth || DOS_SCREEN.columns, MOST_COLUMNS),
    hasIceColours: !sauce || ((sauce[SAUCE.flags] ?? 0) & ICE_FLAG) !== 0,
  };
}

/** The top left 79x24 of an art file, and the size of the whole. */
export interface Drawing {
  readonly canvas: Canvas;
  readonly columns: number;
  readonly rows: number;
}

/** The file as Unicode text whose only codes are ANSI's. */
function ansiOf({ text, isUnicode }: ArtFile): string {
  const cleared = text.replace(CLEAR_SCREEN, '\x1b[2J\x1b[3J\x1b[H').replace(HUGE_COUNT, '\x1b[999');
  return withAnsiColours(cleared).replace(PICTURES, (character) =>
    isUnicode && character >= '\x80' ? character : CP437.charAt(character.charCodeAt(0)),
  );
}

/**
 * The file in pieces, each of which must be drawn before the next is asked for. That allows for the two ways in
 * which DOS's cursor differs from xterm's: restoring it leaves the colours alone, and it wraps at once.
 */
function* piecesOf(file: ArtFile, terminal: Terminal): Generator<string> {
  const screen = terminal.buffer.normal;
  let restore = escapes.cursorTo(0, 0);
  for (const piece of ansiOf(file).split(/(?=[\0-\x1f])/)) {
    if (screen.baseY >= MOST_SCROLLED_ROWS) return;
    if (piece.startsWith('\x1b[s')) restore = escapes.cursorTo(screen.cursorX, screen.cursorY);
    yield piece.replace('\x1b[u', restore);
    // Art in UTF-8 is made for terminals that wrap as xterm does.
    if (screen.cursorX === terminal.cols && terminal.modes.wraparoundMode && !file.isUnicode) yield '\r\n';
  }
}

function glyphFor(character: string): number {
  if (character === '') return SPACE;
  return CP437.includes(character) ? CP437.lastIndexOf(character) : glyphOf(character.charCodeAt(0));
}

function drawingOf(screen: IBuffer, file: ArtFile): Drawing {
  const drawing = { canvas: new Canvas(), columns: 0, rows: 0 };
  for (let y = 0; y < screen.length; y++) {
    const line = screen.getLine(y);
    for (let x = 0; x < file.width; x++) {
      const drawn = line?.getCell(x);
      const value = drawn ? cellLike(drawn, glyphFor(drawn.getChars()), file.hasIceColours) : BLANK;
      if (value === BLANK) continue;
      drawing.canvas.put(x, y, value);
      drawing.columns = Math.max(drawing.columns, x + 1);
      drawing.rows = y + 1;
    }
  }
  return drawing;
}

/**
 * Has a terminal emulator draw art in CP437 or UTF-8, coloured by ANSI, Ctrl-A, pipe or @X codes. Any bytes at all
 * make a picture.
 */
export async function readAns(bytes: Uint8Array): Promise<Drawing> {
  const file = unpack(Buffer.from(bytes));
  const terminal = new xterm.Terminal({
    cols: file.width,
    rows: DOS_SCREEN.rows,
    // One piece with no line ends may fill the screen many times over.
    scrollback: MOST_SCROLLED_ROWS + Math.ceil(file.text.length / file.width),
    convertEol: true,
    allowProposedApi: true,
    logLevel: 'off',
  });
  const pieces = piecesOf(file, terminal);
  // A write made from the last one's callback is drawn at once. After an await, each would wait for a timer.
  await new Promise<void>(function drawNext(resolve): void {
    const piece = pieces.next();
    if (piece.done) resolve();
    else terminal.write(piece.value, () => drawNext(resolve));
  });
  const drawing = drawingOf(terminal.buffer.active, file);
  terminal.dispose();
  return drawing;
}
