import { type Cell, cell } from './canvas.ts';
import { glyphOf } from './cp437.ts';
import { BOLD, COLOUR, on } from './style.ts';

/** The colours that an art file has asked for. Unlike a cell's, its ground can be bright. */
export interface Ink {
  readonly text: number;
  readonly ground: number;
  readonly isBold: boolean;
  readonly blinks: boolean;
  readonly isReversed: boolean;
}

export const PLAIN_INK: Ink = {
  text: COLOUR.grey,
  ground: COLOUR.black,
  isBold: false,
  blinks: false,
  isReversed: false,
};

/** Synchronet's letters for the eight colours, in ANSI order. */
export const CTRL_A_COLOURS = 'KRGYBMCW';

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

function changeOf(code: number): Partial<Ink> {
  if (code === 0) return PLAIN_INK;
  if (code === 1 || code === 22) return { isBold: code === 1 };
  if (code === 5 || code === 6 || code === 25) return { blinks: code !== 25 };
  if (code === 7 || code === 27) return { isReversed: code === 7 };
  if (code >= 30 && code <= 37) return { text: code - 30 };
  if (code >= 40 && code <= 47) return { ground: code - 40 };
  if (code >= 90 && code <= 97) return { text: code - 90 + BOLD };
  if (code >= 100 && code <= 107) return { ground: code - 100 + BOLD };
  if (code === 39) return { text: COLOUR.grey };
  return code === 49 ? { ground: COLOUR.black } : {};
}

/** After `ESC [ numbers m`. */
export function afterAnsiCode(before: Ink, numbers: readonly number[]): Ink {
  let ink = before;
  for (let index = 0; index < numbers.length; index++) {
    const code = numbers[index] ?? 0;
    if (code !== 38 && code !== 48) {
      ink = { ...ink, ...changeOf(code) };
      continue;
    }
    const isRgb = numbers[index + 1] === 2;
    const parts = numbers.slice(index + 2, index + (isRgb ? 5 : 3));
    const colour = isRgb ? nearestTo(parts) : nearestOf256(parts[0] ?? 0);
    ink = code === 38 ? { ...ink, text: colour } : { ...ink, ground: colour };
    index += 1 + parts.length;
  }
  return ink;
}

/** After Synchronet's Ctrl-A and one character. */
export function afterCtrlA(ink: Ink, code: string): Ink {
  if (CTRL_A_COLOURS.includes(code)) return { ...ink, text: CTRL_A_COLOURS.indexOf(code) };
  if (/[0-7]/.test(code)) return { ...ink, ground: Number(code) };
  if (code === 'H') return { ...ink, isBold: true };
  if (code === 'I') return { ...ink, blinks: true };
  if (code === 'E') return { ...ink, ground: ink.ground | BOLD };
  return 'N-_'.includes(code) ? PLAIN_INK : ink;
}

/** DOS numbers its colours with red and blue the other way round. */
function fromDos(colour: number): number {
  return (colour & 0b1010) | ((colour & 1) << 2) | ((colour & 4) >> 2);
}

/** After a pipe code: 0 to 15 are text colours, and 16 to 31 grounds. */
export function afterPipeCode(ink: Ink, code: number): Ink {
  if (code >= 16) return { ...ink, ground: fromDos(code - 16) };
  return { ...ink, text: fromDos(code & 7), isBold: code >= BOLD };
}

/** After PCBoard's @X and a DOS attribute. */
export function afterAttribute(attribute: number): Ink {
  const ground = fromDos((attribute >> 4) & 7);
  return afterPipeCode({ ...PLAIN_INK, ground, blinks: attribute >= 0x80 }, attribute & 15);
}

/** Pairs of glyphs in which each is the other with its two colours changed over. */
const NEGATIVES = new Map(
  [' █', '█ ', '\u00a0█', '▀▄', '▄▀', '▌▐', '▐▌', '░▓', '▓░', '▒▒'].map((pair) => [
    glyphOf(pair.charCodeAt(0)),
    glyphOf(pair.charCodeAt(1)),
  ]),
);
const FULL_BLOCK = glyphOf('█'.charCodeAt(0));

/** The cell that looks most like a glyph in this ink. With iCE colours, blinking means a bright ground. */
export function cellIn(ink: Ink, glyph: number, hasIceColours: boolean): Cell {
  const text = (ink.isReversed ? ink.ground : ink.text) | (ink.isBold ? BOLD : 0);
  const ground = (ink.isReversed ? ink.text : ink.ground) | (ink.blinks && hasIceColours ? BOLD : 0);
  const negative = NEGATIVES.get(glyph);
  // Only text can be bright, so a bright ground is drawn as text where a block allows it.
  if (ground >= BOLD && negative === FULL_BLOCK) return cell(negative, ground);
  if (ground >= BOLD && negative !== undefined && text < BOLD) return cell(negative, on(ground, text));
  return cell(glyph, on(text, ground));
}
