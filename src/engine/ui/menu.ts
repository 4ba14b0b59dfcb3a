import { type Area, type Canvas } from '../../terminal/canvas.ts';
import { hotkey, type Key } from '../../terminal/keys.ts';
import { type Frame, frameFor } from '../../terminal/layout.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import type { Call } from '../call.ts';
import type { Theme } from '../theme.ts';
import type { KeyHint, Note, View } from '../view.ts';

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
export interface Panel {
  readonly label: string;
  readonly width: number;
  readonly items?: readonly MenuItem[];
  readonly text?: readonly string[];
}

export interface Menu {
  readonly title: string;
  readonly theme: Theme;
  /** Shown at the top. Without it the panels stand in the middle of the screen. */
  readonly art?: Canvas;
  /** Side by side, and together no wider than the screen. */
  readonly panels: readonly Panel[];
  /** The item that Esc stands for. */
  readonly back?: string;
  /** Keys that work without an item of their own. */
  readonly alsoKeys?: readonly string[];
  readonly note?: Note | undefined;
}

const LAST_ROW = 21;
/** A row below the title bar, which the art would otherwise touch. */
export const ART_TOP = 2;

function itemsOf(menu: Menu): MenuItem[] {
  return menu.panels.flatMap((panel) => panel.items ?? []);
}

function firstRowOf(menu: Menu): number {
  return menu.art ? ART_TOP + menu.art.height : 1;
}

/** Rows are spread out, and then given a margin, as far as there is room. */
function spacingOf(menu: Menu): { readonly step: number; readonly margin: number; readonly height: number } {
  const room = LAST_ROW - firstRowOf(menu) - 1;
  const rowsAt = (step: number): number =>
    Math.max(
      ...menu.panels.map(({ items = [], text = [] }) => items.length * step + (text.length || 1 - step)),
    );
  const step = rowsAt(2) <= room ? 2 : 1;
  const margin = rowsAt(step) + 2 <= room ? 1 : 0;
  return { step, margin, height: rowsAt(step) + 2 * margin + 2 };
}

function frameOf(menu: Menu, height: number): Frame<string> {
  const { panels, theme } = menu;
  const firstRow = firstRowOf(menu);
  const top = firstRow + Math.max(0, Math.ceil((LAST_ROW + 1 - firstRow - height) / 2));
  const widths = panels.map((panel) => panel.width);
  const leftOf = (index: number): number => widths.slice(0, index).reduce((sum, width) => sum + width + 1, 0);
  const key = ['menu', theme.bright, top, height, ...widths, ...panels.map((panel) => panel.label)].join(' ');
  return frameFor(key, () => [
    {
      left: 'center',
      top,
      width: leftOf(panels.length) - 1,
      height,
      children: panels.map(({ label, width }, index) => {
        return {
          name: label,
          label,
          left: leftOf(index),
          width,
          border: theme.dim,
          style: theme.bright,
          padding: 1,
        };
      }),
    },
  ]);
}

function drawItem(
  canvas: Canvas,
  row: Area,
  item: MenuItem,
  labelWidth: number,
  theme: Theme,
  isLit: boolean,
): void {
  const { dim, bright } = item.theme ?? theme;
  const background = isLit ? dim : COLOUR.black;
  canvas.fill(row, ' ', on(bright, background));
  canvas.text(row.left, row.top, isLit ? `»${item.key}«` : ` ${item.key} `, on(COLOUR.white, dim));
  const x = row.left + 4;
  canvas.text(x, row.top, item.label, on(isLit ? COLOUR.white : bright, background), row.width - 4);
  canvas.text(
    x + labelWidth + 2,
    row.top,
    item.about ?? '',
    on(isLit ? COLOUR.white : COLOUR.grey, background),
    row.width - labelWidth - 6,
  );
}

/** `lit` is the item that the arrow keys have reached. */
function menuView(menu: Menu, lit?: MenuItem): View {
  const back: KeyHint[] = menu.back === undefined ? [] : [['Esc', 'Back']];
  return {
    title: menu.title,
    theme: menu.theme,
    note: menu.note,
    keys: [['Hotkey', 'Choose'], ['Arrows, Enter', 'Pick'], ...back, ['Ctrl-L', 'Redraw']],
    draw(canvas) {
      const { step, margin, height } = spacingOf(menu);
      const { picture, areas } = frameOf(menu, height);
      canvas.paste(picture);
      if (menu.art) canvas.paste(menu.art, ART_TOP);
      for (const { label, items = [], text = [] } of menu.panels) {
        const area = areas[label];
        if (!area) continue;
        const top = area.top + margin;
        const labelWidth = Math.max(
          ...items.map((item) => (item.about === undefined ? 0 : item.label.length)),
        );
        items.forEach((item, index) => {
          const row = { ...area, top: top + index * step, height: 1 };
          drawItem(canvas, row, item, labelWidth, menu.theme, item.key === lit?.key);
        });
        text.forEach((line, row) =>
          canvas.text(area.left, top + items.length * step + row, line, COLOUR.grey, area.width),
        );
      }
    },
    lines: () => [
      ...menu.panels.flatMap(({ label, items, text = [] }) => [
        ...(items?.map(({ key, label, about }) => `${key}: ${label}${about ? ` - ${about}` : ''}`) ?? [
          `${label}:`,
        ]),
        ...text,
      ]),
      ...(lit ? [`Selected: ${lit.label}`] : []),
    ],
  };
}

function litAfter(items: readonly MenuItem[], lit: MenuItem | undefined, key: Key): MenuItem | undefined {
  const index = items.findIndex((item) => item.key === lit?.key);
  if (key === 'down' || key === 'right') return items[(index + 1) % items.length];
  return key === 'up' || key === 'left' ? items.at(Math.max(index, 0) - 1) : items[index];
}

/**
 * Shows a menu until an item is chosen, and returns its key. A function is asked for the menu again after every
 * event, and can end the wait by giving none.
 */
export function chooseFrom(call: Call, source: Menu | (() => Menu)): Promise<string>;
export function chooseFrom(call: Call, source: () => Menu | undefined): Promise<string | undefined>;
export async function chooseFrom(
  call: Call,
  source: Menu | (() => Menu | undefined),
): Promise<string | undefined> {
  let lit: MenuItem | undefined;
  for (;;) {
    const menu = typeof source === 'function' ? source() : source;
    if (!menu) return undefined;
    call.show(menuView(menu, lit));
    const event = await call.next();
    if (event.kind !== 'key') continue;

    const key = hotkey(event.key);
    const items = itemsOf(menu);
    lit = litAfter(items, lit, key);
    if (key === 'enter' && lit) return lit.key;
    if (key === 'escape' && menu.back !== undefined) return menu.back;
    if (items.some((item) => item.key === key) || menu.alsoKeys?.includes(key)) return key;
  }
}
