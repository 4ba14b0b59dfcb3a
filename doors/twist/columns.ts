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

function groupOf(page: number, length: number, slots: Group['slots']): Group {
  const left = slots[0]?.x ?? 0;
  return { page, length, left, width: (slots.at(-1)?.x ?? left) + length - left, slots };
}

/** Each length starts a column of its own, and the groups are packed from the left. */
function packed(rack: Rack, window: Area): Group[] {
  const lengths = slotsByLength(rack);
  const cells = lengths.flatMap(({ length, words }) => {
    const filler = (window.height - (words.length % window.height)) % window.height;
    return [...words, ...Array<undefined>(filler)].map((word) => ({ word, width: length }));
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

/** Widens a page's groups until they fill the window, a column apart, with their slots in the middle. */
function spread(groups: readonly Group[], window: Area): Group[] {
  const widths = groups.map((group) => group.width + 1);
  const slack = widths.reduce((room, width) => room - width - 1, window.width + 1);
  // The narrowest gains first, as its heading needs the room most.
  for (let spare = slack; spare > 0; spare--) {
    const narrowest = Math.min(...widths);
    widths[widths.indexOf(narrowest)] = narrowest + 1;
  }
  return groups.map((group, index) => {
    const left = widths.slice(0, index).reduce((edge, width) => edge + width + 1, window.left);
    const width = widths[index] ?? group.width;
    const shift = left + Math.floor((width - group.width) / 2) - group.left;
    return { ...group, left, width, slots: group.slots.map((slot) => ({ ...slot, x: slot.x + shift })) };
  });
}

/** Lays out a rack's slots by length, as the groups on each page. There is always a page. */
export function pagesOf(rack: Rack, window: Area): Group[][] {
  // Spare a column, so that the last group has a margin like the others.
  const groups = packed(rack, { ...window, width: window.width - 1 });
  return Array.from({ length: (groups.at(-1)?.page ?? 0) + 1 }, (_, page) =>
    spread(
      groups.filter((group) => group.page === page),
      window,
    ),
  );
}
