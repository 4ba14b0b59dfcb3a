import { type Area, type Canvas, WIDTH } from '../../terminal/canvas.ts';
import { COLOUR } from '../../terminal/style.ts';
import { wrap } from '../../terminal/wrap.ts';
import type { Note } from '../view.ts';

const TONES = { good: COLOUR.brightGreen, bad: COLOUR.brightRed, plain: COLOUR.white };
const BOTTOM_ROW: Area = { left: 0, top: 22, width: WIDTH, height: 1 };

/** Without an area it goes on row 22, or on as many rows ending there as it needs. */
export function drawNote(canvas: Canvas, note: Note, area?: Area): void {
  const style = TONES[note.tone];
  if (area) {
    const { left, top, width, height } = area;
    wrap(note.text, width)
      .slice(0, height)
      .forEach((line, row) => {
        canvas.repeat(left, top + row, ' ', width, COLOUR.grey);
        canvas.text(left, top + row, line, style, width);
      });
  } else {
    const lines = wrap(note.text, WIDTH - 4);
    lines.forEach((line, row) => canvas.centre(BOTTOM_ROW, row + 1 - lines.length, ` ${line} `, style));
  }
}
