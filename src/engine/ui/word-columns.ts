import type { Area, Point } from '../../terminal/canvas.ts';

/** Where a word stands in a paged window. */
export interface Place extends Point {
  readonly page: number;
}

export const COLUMN_GAP = 2;

/**
 * Runs words down the columns of a window, each column as wide as its longest word, and on to further pages.
 * Takes the words' widths and gives their places. It is worth keeping for as long as the words stay the same.
 */
export function placeInColumns(widths: readonly number[], window: Area): Place[] {
  const places: Place[] = [];
  let page = 0;
  let left = 0;
  for (let first = 0; first < widths.length; first += window.height) {
    const column = widths.slice(first, first + window.height);
    const width = Math.max(...column);
    if (left > 0 && left + width > window.width) {
      page++;
      left = 0;
    }
    places.push(...column.map((_, row) => ({ page, x: window.left + left, y: window.top + row })));
    left += width + COLUMN_GAP;
  }
  return places;
}
