import { type Place, placeInColumns } from '../../src/engine/ui/word-columns.ts';
import type { Area } from '../../src/terminal/canvas.ts';
import { type Rack, slotsByLength } from './rules.ts';

/** The columns that the words of one length take on one page. */
export interface Group {
  readonly page: number;
  readonly length: number;
  readonly left: number;
  readonly width: number;
  readonly slots: readonly (Place & { readonly word: string })[];
}

/** Room for "3 letters". */
const HEADING_WIDTH = 9;
/** Between one group and the next, at the most. */
const WIDEST_GAP = 6;

function groupOf(page: number, length: number, slots: Group['slots']): Group {
  const left = slots[0]?.x ?? 0;
  return { page, length, left, width: (slots.at(-1)?.x ?? left) + length - left, slots };
}

/** Each length starts a column of its own, and the groups are packed from the left. */
function packed(rack: Rack, window: Area): Group[] {
  const lengths = slotsByLength(rack);
  const cells = lengths.flatMap(({ length, words }) => {
    const columns = Math.ceil(words.length / window.height);
    const width = Math.max(length, Math.ceil(HEADING_WIDTH / columns) - (columns > 1 ? 1 : 0));
    return Array.from({ length: columns * window.height }, (_, index) => ({ word: words[index], width }));
  });
  const widths = cells.map((cell) => cell.width);
  const slots = placeInColumns(widths, window).flatMap((place, index) => {
    const word = cells[index]?.word;
    return word === undefined ? [] : [{ ...place, word }];
  });
  return lengths.flatMap(({ length }) => {
    const alike = slots.filter((slot) => slot.word.length === length);
    const pages = [...new Set(alike.map((slot) => slot.page))];
    return pages.map((page) =>
      groupOf(
        page,
        length,
        alike.filter((slot) => slot.page === page),
      ),
    );
  });
}

/** Moves a page's groups apart and to the middle, and widens each to hold its heading where there is room. */
function spread(groups: readonly Group[], window: Area): Group[] {
  const total = (widths: readonly number[]): number => widths.reduce((sum, width) => sum + width, 0);
  const roomy = groups.map((group) => Math.max(group.width, HEADING_WIDTH));
  const widths =
    total(roomy) + groups.length - 1 <= window.width ? roomy : groups.map((group) => group.width);
  const slack = window.width - total(widths);
  const gap = Math.min(WIDEST_GAP, Math.floor(slack / Math.max(1, groups.length - 1)));
  const margin = Math.floor((slack - gap * (groups.length - 1)) / 2);
  return groups.map((group, index) => {
    const left = window.left + margin + total(widths.slice(0, index)) + gap * index;
    const width = widths[index] ?? group.width;
    const shift = left + Math.floor((width - group.width) / 2) - group.left;
    return { ...group, left, width, slots: group.slots.map((slot) => ({ ...slot, x: slot.x + shift })) };
  });
}

/** Lays out a rack's slots by length, as the groups on each page. There is always a page. */
export function pagesOf(rack: Rack, window: Area): Group[][] {
  const groups = packed(rack, window);
  return Array.from({ length: (groups.at(-1)?.page ?? 0) + 1 }, (_, page) =>
    spread(
      groups.filter((group) => group.page === page),
      window,
    ),
  );
}
