import type { IBufferCell } from '@xterm/headless';
import { type Cell, cell } from './canvas.ts';
import { glyphOf } from './cp437.ts';
import { CTRL_A_COLOURS } from './picture-files.ts';
import { BOLD, COLOUR, on } from './style.ts';

type Rgb = readonly number[];

function vgaColour(colour: number): Rgb {
  if (colour === COLOUR.brown) return [170, 85, 0];
  return [1, 2, 4].map((bit) => (colour & bit ? 170 : 0) + (colour & BOLD ? 85 : 0));
}

const VGA = Array.from({ length: 16 }, (_, colour) => vgaColour(colour));

function nearestTo(wanted: Rgb): number {
  const distances = VGA.map((rgb) => Math.hypot(...rgb.map((part, index) => part - (wanted[index] ?? 0))));
  return distances.indexOf(Math.min(...distances));
}

/** xterm's 256 colours are our 16, then a cube of 6 by 6 by 6, then 24 greys. */
function nearestOf256(index: number): number {
  if (index < 16) return index;
  if (index >= 232) return nearestTo(new Array<number>(3).fill(8 + 10 * (index - 232)));
  const steps = [36, 6, 1].map((size) => Math.floor((index - 16) / size) % 6);
  return nearestTo(steps.map((step) => (step === 0 ? 0 : 55 + 40 * step)));
}

/** One of the emulator's colours as one of our sixteen. It gives -1 for the default. */
function colourOf(value: number, isRgb: boolean, usual: number): number {
  if (isRgb) return nearestTo([value >> 16, (value >> 8) & 0xff, value & 0xff]);
  return value < 0 ? usual : nearestOf256(value);
}

const sgr = (...codes: number[]): string => `\x1b[${codes.join(';')}m`;

/** E asks for a bright background, which in iCE colours is the same as blinking. */
const CTRL_A_ATTRIBUTES: Readonly<Record<string, number>> = { N: 0, '-': 0, _: 0, H: 1, I: 5, E: 5 };

function fromCtrlA(code: string): string {
  if (code === '>') return '\x1b[K';
  if (CTRL_A_COLOURS.includes(code)) return sgr(30 + CTRL_A_COLOURS.indexOf(code));
  if (/[0-7]/.test(code)) return sgr(40 + Number(code));
  const attribute = CTRL_A_ATTRIBUTES[code];
  return attribute === undefined ? '' : sgr(attribute);
}

/** DOS numbers its colours with red and blue the other way round. */
function fromDos(colour: number): number {
  return (colour & 0b1010) | ((colour & 1) << 2) | ((colour & 4) >> 2);
}

/** 0 to 15 are text colours, and 16 to 31 backgrounds. */
function fromPipeCode(code: number): string {
  return code >= 16 ? sgr(48, 5, fromDos(code - 16)) : sgr(code >= BOLD ? 1 : 22, 30 + fromDos(code & 7));
}

function fromDosAttribute(attribute: number): string {
  return (
    sgr(0, attribute >= 0x80 ? 5 : 25, 40 + fromDos((attribute >> 4) & 7)) + fromPipeCode(attribute & 15)
  );
}

/** Turns Synchronet's Ctrl-A codes, Renegade's pipe codes and PCBoard's @X codes into ANSI's. */
export function withAnsiColours(text: string): string {
  return text
    .replace(/\|([0-2]\d|3[01])/g, (_, code: string) => fromPipeCode(Number(code)))
    .replace(/@X([\dA-Fa-f]{2})/g, (_, code: string) => fromDosAttribute(parseInt(code, 16)))
    .replace(/\x01([A-Za-z0-7_>+-])/g, (_, code: string) => fromCtrlA(code.toUpperCase()));
}

/** Pairs of glyphs in which each is the other with its two colours changed over. */
const NEGATIVES = new Map(
  [' █', '█ ', '\u00a0█', '▀▄', '▄▀', '▌▐', '▐▌', '░▓', '▓░', '▒▒'].map((pair) => [
    glyphOf(pair.charCodeAt(0)),
    glyphOf(pair.charCodeAt(1)),
  ]),
);
const FULL_BLOCK = glyphOf('█'.charCodeAt(0));

/** The cell that looks most like one of the emulator's. With iCE colours, blinking means a bright background. */
export function cellLike(drawn: IBufferCell, glyph: number, hasIceColours: boolean): Cell {
  const front = colourOf(drawn.getFgColor(), drawn.isFgRGB(), COLOUR.grey);
  const back = colourOf(drawn.getBgColor(), drawn.isBgRGB(), COLOUR.black);
  const ground = (drawn.isInverse() ? front : back) | (drawn.isBlink() && hasIceColours ? BOLD : 0);
  const text = drawn.isInvisible()
    ? ground
    : (drawn.isInverse() ? back : front) | (drawn.isBold() ? BOLD : 0);
  const negative = NEGATIVES.get(glyph);
  // Only text can be bright, so a bright background is drawn as text where a block allows it.
  if (ground >= BOLD && negative === FULL_BLOCK) return cell(negative, ground);
  if (ground >= BOLD && negative !== undefined && text < BOLD) return cell(negative, on(ground, text));
  return cell(glyph, on(text, ground));
}
