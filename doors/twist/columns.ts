import { COLUMN_GAP } from '../../src/engine/ui/word-columns.ts';
import type { Area, Point } from '../../src/terminal/canvas.ts';
import { type Rack, slotsByLength } from './level.ts';

export interface Slot extends Point {
  readonly word: string;
}

/** The columns that the words of one length take on one page. */
export interface Group {
  readonly length: number;
  readonly left: number;
  readonly width: number;
  readonly slots: readonly Slot[];
}

/** Words of one length that stand together. */
interface Run {
  readonly length: number;
  readonly words: readonly string[];
}

function widthOf({ length, words }: Run, rows: number): number {
  return Math.ceil(words.length / rows) * (length + COLUMN_GAP) - COLUMN_GAP;
}

/** Fills the pages from the left. Each length starts a column of its own, and may go on to the next page. */
function paginate(rack: Rack, { width, height }: Area): Run[][] {
  const pages: Run[][] = [[]];
  let room = width;
  for (const { length, words } of slotsByLength(rack)) {
    while (words.length > 0) {
      if (room < length) {
        pages.push([]);
        room = width;
      }
      const columns = Math.max(1, Math.floor((room + COLUMN_GAP) / (length + COLUMN_GAP)));
      const run = { length, words: words.splice(0, columns * height) };
      pages.at(-1)?.push(run);
      room -= widthOf(run, height) + COLUMN_GAP;
    }
  }
  return pages;
}

/** Widens a page's groups until they fill the window, a column apart, with their slots in the middle. */
function spread(runs: readonly Run[], window: Area): Group[] {
  const rows = window.height;
  const widths = runs.map((run) => widthOf(run, rows) + 1);
  const slack = widths.reduce((room, width) => room - width - 1, window.width + 1);
  // The narrowest gains first, as its heading needs the room most.
  for (let spare = slack; spare > 0; spare--) {
    const narrowest = Math.min(...widths);
    widths[widths.indexOf(narrowest)] = narrowest + 1;
  }
  return runs.map((run, index) => {
    const { length, words } = run;
    const left = widths.slice(0, index).reduce((edge, width) => edge + width + 1, window.left);
    const width = widths[index] ?? 0;
    const first = left + Math.floor((width - widthOf(run, rows)) / 2);
    const slots = words.map((word, place) => ({
      word,
      x: first + Math.floor(place / rows) * (length + COLUMN_GAP),
      y: window.top + (place % rows),
    }));
    return { length, left, width, slots };
  });
}

/** Lays out a rack's slots by length, as the groups on each page. There is always a page. */
export function pagesOf(rack: Rack, window: Area): Group[][] {
  // Spare a column, so that the last group has a margin like the others.
  return paginate(rack, { ...window, width: window.width - 1 }).map((runs) => spread(runs, window));
}
