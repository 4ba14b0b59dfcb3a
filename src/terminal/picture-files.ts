import { BLANK, Canvas, type Cell, cell, glyphIn, SPACE, styleIn, WIDTH } from './canvas.ts';
import { encode, ENCODINGS } from './charset.ts';
import type { ByteString } from './link.ts';
import { changeStyle, OWN_COLOURS } from './sgr.ts';
import { backgroundOf, BOLD, COLOUR, on, type Style } from './style.ts';

/** Synchronet's letters for the eight colours, in ANSI order. */
export const CTRL_A_COLOURS = 'KRGYBMCW';

/** BBS packages obey codes such as |04 and @HANGUP@ in the files they display, and a caller's text may be anything. */
function withoutBbsCodes(bytes: ByteString): ByteString {
  // A lone @ inside a word is the one in handle@bbs.
  const named = bytes.replace(/(?<=[^\s@])@(?=[^\s@]+(\s|$))/g, '/');
  return named.replace(/[|@%^~`$&]/g, '_');
}

function byteOf(value: Cell): number {
  return ENCODINGS.cp437[glyphIn(value)]?.charCodeAt(0) ?? SPACE;
}

/** Colours and line ends, with no cursor moves. */
function writeRows(picture: Canvas, start: string, change: (from: Style, to: Style) => string): Buffer {
  let file = start;
  for (let y = 0; y < picture.height; y++) {
    const whole = picture.cells.subarray(y * WIDTH, (y + 1) * WIDTH);
    const row = whole.subarray(0, whole.findLastIndex((other) => other !== BLANK) + 1);
    const glyphs = withoutBbsCodes(Buffer.from(row.map(byteOf)).toString('latin1'));
    let style: Style = COLOUR.grey;
    let written = 0;
    row.forEach((value, x) => {
      if (styleIn(value) === style) return;
      file += glyphs.slice(written, x) + change(style, styleIn(value));
      style = styleIn(value);
      written = x;
    });
    file += `${glyphs.slice(written)}${change(style, COLOUR.grey)}\r\n`;
  }
  return Buffer.from(file, 'latin1');
}

function changeByCtrlA(from: Style, to: Style): string {
  // Only a reset turns off bold.
  if ((from & BOLD) > (to & BOLD)) return `\x01N${changeByCtrlA(COLOUR.grey, to)}`;
  return (
    ((to & BOLD) > (from & BOLD) ? '\x01H' : '') +
    ((to & 7) === (from & 7) ? '' : `\x01${CTRL_A_COLOURS.charAt(to & 7)}`) +
    (backgroundOf(to) === backgroundOf(from) ? '' : `\x01${backgroundOf(to)}`)
  );
}

/** A picture as an .ANS file for a BBS to display. */
export function writeAns(picture: Canvas): Buffer {
  return writeRows(picture, OWN_COLOURS, changeStyle);
}

/** A picture as a .MSG file, in Synchronet's own colour codes. */
export function writeMsg(picture: Canvas): Buffer {
  return writeRows(picture, '\x01N', changeByCtrlA);
}

/** Lines as an ASCII file. They are made safe after they are encoded, which can turn a box's edge into a pipe. */
export function writeTxt(lines: readonly string[]): Buffer {
  return Buffer.from(lines.map((line) => `${withoutBbsCodes(encode(line.trimEnd(), 'ascii'))}\r\n`).join(''));
}

function styleAfter(style: Style, code: number): Style {
  if (code >= 40) return on(style, code - 40);
  if (code >= 30) return (style & ~7) | (code - 30);
  return code === 1 ? style | BOLD : COLOUR.grey;
}

/**
 * Reads one of the .ANS files that we ship, which have only the 16 colours, moves to the right and line ends.
 * This spares a door's start the terminal emulator that `readAns` needs for anyone else's.
 */
export function readShippedAns(file: Buffer): Canvas {
  const picture = new Canvas();
  const [art = ''] = file.toString('latin1').split('\x1a');
  let style: Style = COLOUR.grey;
  art.split('\r\n').forEach((row, y) => {
    let x = 0;
    for (const [token, numbers = '', command] of row.matchAll(/\x1b\[([\d;]*)([mC])|[^]/g)) {
      if (command === 'm') style = numbers.split(';').map(Number).reduce(styleAfter, style);
      else if (command === 'C') x += Number(numbers) || 1;
      else picture.put(x++, y, cell(token.charCodeAt(0), style));
    }
  });
  return picture;
}
