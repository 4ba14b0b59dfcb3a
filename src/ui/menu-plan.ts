import { type Area, HEIGHT, NARROW_WIDTH } from '../terminal/canvas.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import type { Picture } from './gallery.ts';
import type { Theme } from './theme.ts';
import type { LayoutBox, Note, Width } from './view.ts';
import { looseNoteLines } from './bars.ts';

export interface MenuItem {
  /** A capital, a digit or a sign. */
  readonly key: string;
  readonly label: string;
  /** A few words, or a setting's value, in a column after the labels. */
  readonly about?: string;
  /** For an item that leads somewhere with a colour of its own. */
  readonly theme?: Theme;
}

/** A box of items, and lines of text under them. Its label is ours, never a caller's text. */
export interface Panel<Item extends MenuItem = MenuItem> {
  readonly label: string;
  /** On a wide screen. */
  readonly width: number;
  readonly items?: readonly Item[];
  readonly text?: readonly string[];
  /** The text is a shared result, whose picture is drawn in colour. */
  readonly hasSquares?: boolean;
  /** The items' `about` may be left out where a narrow screen is short of room. */
  readonly isAboutOptional?: boolean;
}

export interface Menu<Item extends MenuItem = MenuItem> {
  readonly title: string;
  readonly theme: Theme;
  /** Shown at the top. Without it the panels stand in the middle of the screen. */
  readonly art?: Picture | undefined;
  /** Leaves the blank rows out of wide panels, since their borders take time to send on a slow line. */
  readonly isCompact?: boolean;
  /** Side by side, and together no wider than the screen. On a narrow screen they stand one under another. */
  readonly panels: readonly Panel<Item>[];
  /** The item that Esc stands for. */
  readonly back?: string;
  /** Keys that work without an item of their own. */
  readonly alsoKeys?: readonly string[];
  readonly note?: Note | undefined;
  /** Sentences under the panels, most important first. Those that do not fit are left out. */
  readonly status?: readonly string[] | undefined;
  /** The time at which the menu is out of date, and must be built again. */
  readonly staleAt?: number | undefined;
}

const LAST_ROW = 21;
/** A row below the title bar, which the art would otherwise touch. */
const ART_TOP = 2;
/** The columns of an item's key and the blank after it. */
export const KEY_WIDTH = 4;
/** A narrow panel has no padding, so that two short items fit side by side. */
const NARROW_INSIDE = NARROW_WIDTH - 2;
const HALF_WIDTH = (NARROW_INSIDE - 1) / 2;
const STATUS_ROOM = {
  wide: { columns: 75, rows: 3 },
  narrow: { columns: NARROW_INSIDE - 2, rows: 7 },
};

/** An item's place within its panel, and its text there. */
export interface PlacedItem extends Area {
  readonly item: MenuItem;
  readonly label: readonly string[];
  readonly about: readonly string[];
  /** Where `about` starts, counted from the label's start. */
  readonly aboutAt: { readonly left: number; readonly top: number };
}

interface PlacedPanel {
  readonly items: readonly PlacedItem[];
  readonly text: readonly string[];
  readonly textAt: { readonly left: number; readonly top: number };
  readonly height: number;
}

export interface MenuPlan {
  readonly boxes: readonly LayoutBox<string>[];
  readonly panels: readonly PlacedPanel[];
}

function labelWidthOf(items: readonly MenuItem[]): number {
  return Math.max(0, ...items.map((item) => (item.about === undefined ? 0 : item.label.length)));
}

/** A sentence joins the line before if all of it fits there. Short of room, they run on as one paragraph. */
export function statusLines({ status = [] }: Menu, width: Width): string[] {
  const { columns, rows } = STATUS_ROOM[width];
  let lines: string[] = [];
  for (const sentence of status) {
    const joined = `${lines.at(-1) ?? ''}  ${sentence}`;
    if (lines.length > 0 && joined.length <= columns) lines.splice(-1, 1, joined);
    else lines.push(...fold(sentence, columns));
  }
  for (let count = status.length; lines.length > rows; count--)
    lines = fold(status.slice(0, count).join(' '), columns);
  return lines;
}

/** Rows are spread out, and then given a margin, as far as there is room. */
export function planWide(menu: Menu): MenuPlan {
  const firstRow = menu.art ? ART_TOP + menu.art.height : 1;
  const statusRows = menu.status ? STATUS_ROOM.wide.rows : 0;
  const lastRow = LAST_ROW - statusRows;
  const room = menu.isCompact ? 0 : lastRow - firstRow - 1;
  const rowsAt = (step: number): number =>
    Math.max(
      ...menu.panels.map(({ items = [], text = [] }) => items.length * step + (text.length || 1 - step)),
    );
  const step = rowsAt(2) <= room ? 2 : 1;
  const margin = rowsAt(step) + 2 <= room ? 1 : 0;
  const height = rowsAt(step) + 2 * margin + 2;
  const top = firstRow + Math.max(0, Math.ceil((lastRow + 1 - firstRow - height) / 2));

  let left = 0;
  const children = menu.panels.map(({ label, width }, index) => {
    left += width + 1;
    return { name: `panel ${index}`, label, left: left - width - 1, width };
  });
  const boxes: LayoutBox<string>[] = [{ left: 'center', top, width: left - 1, height, children }];
  if (menu.art) boxes.push({ name: 'art', top: ART_TOP, height: menu.art.height });
  if (menu.status) boxes.push({ name: 'status', top: lastRow + 1, height: statusRows });
  const panels = menu.panels.map(({ items = [], text = [], width }) => ({
    items: items.map((item, index) => ({
      left: 0,
      top: margin + index * step,
      width: width - 4,
      height: step,
      item,
      label: [item.label],
      about: [item.about ?? ''],
      aboutAt: { left: labelWidthOf(items) + 2, top: 0 },
    })),
    text,
    textAt: { left: 0, top: margin + items.length * step },
    height,
  }));
  return { boxes, panels };
}

/** How a narrow menu uses its rows. `tight` gives each item and each line of text one row, whatever is cut. */
type Spacing = 'roomy' | 'close' | 'tight';

function placeNarrowItem(item: MenuItem, labelWidth: number, width: number, spacing: Spacing): PlacedItem {
  const room = width - KEY_WIDTH;
  const { about = '' } = item;
  const label = spacing === 'tight' ? [shortened(item.label, room)] : fold(item.label, room);
  const after = (label.at(-1)?.length ?? 0) + 2;
  const column = Math.max(after, labelWidth + 2);
  const left = column + about.length <= room ? column : after;
  const place = { item, label, left: 0, top: 0, width };
  if (about === '' || left + about.length <= room || spacing === 'tight') {
    const shown = room - left > 1 ? [shortened(about, room - left)] : [];
    return { ...place, about: shown, aboutAt: { left, top: label.length - 1 }, height: label.length };
  }
  const lines = fold(about, room);
  return {
    ...place,
    about: lines,
    aboutAt: { left: 0, top: label.length },
    height: label.length + lines.length,
  };
}

function placeNarrowPanel({ items = [], text = [] }: Panel, spacing: Spacing): PlacedPanel {
  const isShort = ({ label, about }: MenuItem): boolean => !about && KEY_WIDTH + label.length <= HALF_WIDTH;
  const perRow = items.every(isShort) ? 2 : 1;
  const labelWidth = labelWidthOf(items);
  // If one item's words need a row of their own they all get one, which looks tidier and suits a thumb.
  const room = NARROW_INSIDE - KEY_WIDTH;
  const isTwoRows = items.some(
    ({ label, about = '' }) => label.length < room / 2 && label.length + 2 + about.length > room,
  );
  let [top, end] = [0, 0];
  const placed = items.map((item, index) => {
    let one = placeNarrowItem(item, labelWidth, perRow === 2 ? HALF_WIDTH : NARROW_INSIDE, spacing);
    if (spacing === 'roomy' && isTwoRows && one.height === 1 && item.about)
      one = { ...one, aboutAt: { left: 0, top: 1 }, height: 2 };
    const height = Math.max(one.height, spacing === 'roomy' ? 2 : 1);
    const place = { ...one, left: (index % perRow) * (HALF_WIDTH + 1), top, height };
    end = top + (text.length > 0 ? height : one.height);
    if (index % perRow === perRow - 1) top += height;
    return place;
  });
  const columns = NARROW_INSIDE - 2;
  const lines = text.flatMap((line) =>
    spacing === 'tight' ? shortened(line, columns) : fold(line, columns),
  );
  return { items: placed, text: lines, textAt: { left: 1, top: end }, height: end + lines.length + 2 };
}

function withoutOptionalAbout(panel: Panel): Panel {
  if (!panel.isAboutOptional || !panel.items) return panel;
  return { ...panel, items: panel.items.map((item) => ({ ...item, about: '' })) };
}

/** Stacks the panels, with shared borders. The art is dropped before the items are packed closer. */
export function planNarrow(menu: Menu): MenuPlan {
  const noteRows = menu.note ? looseNoteLines(menu.note, 'narrow').length : 1;
  // A note has a row of its own, and may cover the last border too.
  const room = HEIGHT - 3 - Math.max(0, noteRows - 2);
  const statusRows = menu.status ? statusLines(menu, 'narrow').length + 1 : 0;
  const heightOf = (panels: readonly PlacedPanel[]): number =>
    panels.reduce((sum, { height }) => sum + height - 1, 1 + statusRows);
  const placedAt = (some: readonly Panel[], spacing: Spacing, later = spacing): PlacedPanel[] =>
    some.map((panel, index) => placeNarrowPanel(panel, index === 0 ? spacing : later));
  const terse = menu.panels.map(withoutOptionalAbout);
  const tries = [
    placedAt(menu.panels, 'roomy'),
    placedAt(terse, 'roomy'),
    placedAt(terse, 'roomy', 'close'),
    placedAt(terse, 'close'),
  ];
  const panels = tries.find((placed) => heightOf(placed) <= room) ?? placedAt(terse, 'tight');

  const spare = Math.max(0, room - heightOf(panels));
  const artRows = menu.art && menu.art.compact.height <= spare ? menu.art.compact.height : 0;
  // Spare rows are left below the panels for a long note, so that it need not cover them.
  const free = spare - artRows;
  const above = Math.max(0, Math.min(Math.ceil(free / 2), free - noteRows + 1));
  const artTop = above > 0 ? 2 : 1;
  let top = 1 + artRows + above;
  const boxes = panels.map(({ height }, index): LayoutBox<string> => {
    top += height - 1;
    const label = menu.panels[index]?.label ?? '';
    return { name: `panel ${index}`, label, top: top - height + 1, height, padding: 0 };
  });
  if (menu.status) boxes.push({ name: 'status', border: true, top, height: statusRows + 1 });
  if (artRows > 0) boxes.push({ name: 'art', top: artTop, height: artRows });
  return { boxes, panels };
}
