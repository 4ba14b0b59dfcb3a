import { CP437, glyphOf } from './cp437.ts';
import type { ByteString } from './link.ts';

const CHARSETS = ['cp437', 'utf8', 'ascii'] as const;

export type Charset = (typeof CHARSETS)[number];

/** The charsets that a caller may choose. A BBS or a browser reads all output in one `fixed` charset, or ASCII. */
export function charsetsWithin(fixed: Charset | undefined): readonly Charset[] {
  return fixed ? CHARSETS.filter((charset) => charset === fixed || charset === 'ascii') : CHARSETS;
}

const ASCII_STAND_INS: Readonly<Record<string, string>> = {
  '█▓▌▐': '#',
  '▒': ':',
  '░·∙': '.',
  '▀': '"',
  '▄': 'o',
  '─': '-',
  '═≡': '=',
  '│║': '|',
  '┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╒╓╕╖╘╙╛╜╞╟╡╢╤╥╧╨╪╫': '+',
  '■°√♥♦♣♠•☼': '*',
  '»≥►→': '>',
  '«≤◄←': '<',
  '▲↑⌂': '^',
  '▼↓': 'v',
  '☺☻○◘◙♂♀': 'o',
  '↕↨‼♪♫¶§': '!',
  '▬↔∟': '-',
  '\u00a0': ' ',
};

function asciiFor(character: string): string {
  if (character <= '~') return character;
  const standIn = Object.entries(ASCII_STAND_INS).find(([glyphs]) => glyphs.includes(character));
  return standIn?.[1] ?? /^[ -~]/.exec(character.normalize('NFD'))?.[0] ?? '?';
}

/** For each charset, the bytes that show each glyph. */
export const ENCODINGS: Readonly<Record<Charset, readonly ByteString[]>> = {
  // Many terminals, and any BBS in between, would take the bytes of the suits and arrows as controls.
  cp437: [...CP437].map((character, byte) => (byte < 0x80 ? asciiFor(character) : String.fromCharCode(byte))),
  utf8: [...CP437].map((character) => Buffer.from(character).toString('latin1')),
  ascii: [...CP437].map(asciiFor),
};

/** The only emoji that are ever sent, in a shared result. The full ones are by the dim colours, in ANSI order. */
export const FULL_SQUARES = ['⬜', '🟥', '🟩', '🟨', '🟦', '🟪', '🟦', '⬜'];
export const EMPTY_SQUARE = '⬛';

function encodeCharacter(character: string, charset: Charset): ByteString | undefined {
  if (character !== EMPTY_SQUARE && !FULL_SQUARES.includes(character))
    return ENCODINGS[charset][glyphOf(character.charCodeAt(0))];
  if (charset === 'utf8') return Buffer.from(character).toString('latin1');
  return character === EMPTY_SQUARE ? '.' : '#';
}

/** Encodes text. Any other character is first mapped to a CP437 glyph, so no control character is ever sent. */
export function encode(text: string, charset: Charset): ByteString {
  if (/^[ -~]*$/.test(text)) return text;
  return [...text].map((character) => encodeCharacter(character, charset)).join('');
}

const BBS_TERMINALS = /^(ansi|pc-?ansi|syncterm|netrunner|magiterm|qodem|scoansi)/i;
const UNICODE_TERMINALS =
  /^(xterm|screen|tmux|linux|rxvt|putty|alacritty|kitty|foot|wezterm|konsole|gnome|vte|st-)|utf-?8/i;

export function charsetOfType(terminalType: string): Charset {
  if (UNICODE_TERMINALS.test(terminalType)) return 'utf8';
  return BBS_TERMINALS.test(terminalType) ? 'cp437' : 'ascii';
}

/** One character in UTF-8 and three in CP437, so the cursor's column afterwards tells them apart. */
export const PROBE: ByteString = Buffer.from('─').toString('latin1');

export function charsetOfProbe(column: number): Charset | undefined {
  if (column === 2) return 'utf8';
  if (column === 4) return 'cp437';
  // Latin-1 prints one of the bytes or two; any other answer is no answer to the probe.
  return column === 3 ? 'ascii' : undefined;
}
