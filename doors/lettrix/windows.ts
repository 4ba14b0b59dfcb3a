import { COLOUR, type LayoutBox } from '../../src/engine/index.ts';

export const THEME = { dim: COLOUR.green, bright: COLOUR.brightGreen };

/** On a wide screen the matrix is at the left, other windows at its right, and the words below. */
export const MATRIX = { name: 'matrix', label: 'Matrix', top: 1, width: 33, height: 14, padding: 0 } as const;
export const WORDS = { name: 'words', label: 'Words', top: 15, bottom: 1 } as const;
export const LEFT_WORDS = { ...WORDS, width: MATRIX.width };
/** A narrow screen has room for tiles only in play. */
export const SMALL_MATRIX = { ...MATRIX, width: 18, height: 6 };

export function rightWindow(label: string, top: number, height: number): LayoutBox<string> {
  return { name: label.toLowerCase(), label, top, height, left: MATRIX.width };
}

/** Some rows inside the windows at the right. */
export function statusRows(name: string, top: number, height = 1): LayoutBox<string> {
  return { name, top, height, left: 35, width: 42 };
}

/** Some rows across a narrow screen. */
export function narrowRows(name: string, top: number, height = 1): LayoutBox<string> {
  return { name, top, height, left: 1, width: 37 };
}
