// Large letters, drawn with half blocks so that a cell holds two pixels, one above the other.
import type { Area, Canvas } from '../terminal/canvas.ts';
import type { Charset } from '../terminal/charset.ts';
import { COLOUR, type Style } from '../terminal/style.ts';
import { wrap } from '../terminal/wrap.ts';

const LETTER_PIXELS = 5;

/** Some characters, and then their five rows of pixels, with a space between one character and the next. */
const FONT = [
  [
    'ABCDEFGHIJKLM',
    '.#. ##. .## ##. ### ### .##. #.# ### ..# #.# #.. #...#',
    '#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##',
    '### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#',
    '#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#',
    '#.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...#',
  ],
  [
    'NOPQRSTUVWXYZ',
    '#..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###',
    '##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#',
    '#.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.',
    '#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..',
    '#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###',
  ],
  [
    '0123456789',
    '### .#. ##. ##. #.# ### .## ### ### ###',
    '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#',
    '#.# .#. .#. .#. ### ##. ### .#. ### ###',
    '#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#',
    '### ### ### ##. ..# ##. ### .#. ### ##.',
  ],
  [
    " '.,:!?-+&/()",
    '. # . .. . # ##. .. ... .#.. ..# .# #.',
    '. # . .. # # ..# .. .#. #.#. ..# #. .#',
    '. . . .. . # .#. ## ### .#.# .#. #. .#',
    '. . . .# # . ... .. .#. #.#. #.. #. .#',
    '. . # #. . # .#. .. ... .#.# #.. .# #.',
  ],
];

const GLYPHS = new Map(
  FONT.flatMap(([characters = '', ...rows]) =>
    [...characters].map((character, index) => [character, rows.map((row) => row.split(' ')[index] ?? '')]),
  ),
);

/** The columns and the half rows that one of the font's pixels takes, largest first. */
const SCALES = [
  { across: 2, down: 3 },
  { across: 2, down: 2 },
  { across: 1, down: 2 },
  { across: 1, down: 1 },
];

/** The colours of a line of letters, from top to bottom. */
const COOL_SHADES = [COLOUR.white, COLOUR.brightCyan, COLOUR.brightCyan, COLOUR.cyan];

function pixelsOf(line: string): string[] {
  return Array.from({ length: LETTER_PIXELS }, (_, y) =>
    [...line].map((character) => GLYPHS.get(character)?.[y]).join('.'),
  );
}

/** One line of text as rows of blocks. */
function enlarged(line: string, across: number, down: number): string[] {
  const pixels = pixelsOf(line);
  const isSet = (x: number, halfRow: number): boolean => pixels[Math.floor(halfRow / down)]?.[x] === '#';
  return Array.from({ length: Math.ceil((LETTER_PIXELS * down) / 2) }, (_, y) =>
    Array.from(pixels[0] ?? '', (_pixel, x) =>
      ' ▀▄█'.charAt(Number(isSet(x, 2 * y)) + 2 * Number(isSet(x, 2 * y + 1))).repeat(across),
    ).join(''),
  );
}

/**
 * Draws text in the middle of an area, in capitals as large as will fit. Returns false, and draws nothing, if it
 * does not fit or the font lacks one of its characters.
 */
export function drawLettering(
  canvas: Canvas,
  area: Area,
  text: string,
  charset: Charset,
  shades: readonly Style[] = COOL_SHADES,
): boolean {
  const capitals = text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase().trim();
  if (![...capitals].every((character) => GLYPHS.has(character))) return false;
  // ASCII's stand-ins for half blocks cannot be read as letters.
  for (const { across, down } of SCALES.filter((scale) => charset !== 'ascii' || scale.down % 2 === 0)) {
    const widthOf = (line: string): number => across * (pixelsOf(line)[0]?.length ?? 0);
    const lines = wrap(capitals, area.width, widthOf);
    const blocks = lines.map((line) => enlarged(line, across, down));
    const spareRows = area.height - blocks.flat().length;
    if (spareRows < 0 || lines.some((line) => widthOf(line) > area.width)) continue;

    canvas.fill(area);
    let y = Math.floor(spareRows / 2);
    for (const rows of blocks) {
      rows.forEach((row, index) => {
        const shade = shades[Math.round((index * (shades.length - 1)) / (rows.length - 1))];
        canvas.centre(area, y++, row, shade ?? COLOUR.white);
      });
    }
    return true;
  }
  return false;
}
