// A shared result is stored with its picture in ASCII, as rows such as `[##..]`, where `#` is a full square.
import type { Canvas } from '../terminal/canvas.ts';
import { EMPTY_SQUARE, FULL_SQUARES } from '../terminal/charset.ts';
import { BOLD, COLOUR } from '../terminal/style.ts';
import type { Theme } from './theme.ts';

const ROW = /\[([#.]+)\]/g;

/** The line with its squares as emoji in the theme's colour, for pasting into a message. */
export function withEmojiSquares(line: string, theme: Theme): string {
  const full = FULL_SQUARES[theme.dim % BOLD] ?? '#';
  return line.replace(ROW, (_, cells: string) => cells.replaceAll('#', full).replaceAll('.', EMPTY_SQUARE));
}

/** Draws a line with its squares in colour. */
export function drawWithSquares(canvas: Canvas, x: number, y: number, line: string, theme: Theme): void {
  line.split(ROW).reduce((left, part, index) => {
    if (index % 2 === 0) return canvas.text(left, y, part, COLOUR.grey);
    for (const cell of part)
      left = cell === '#' ? canvas.text(left, y, '■', theme.bright) : canvas.text(left, y, '·', COLOUR.grey);
    return left;
  }, x);
}
