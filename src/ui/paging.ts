import type { Area, Canvas } from '../terminal/canvas.ts';
import { hotkey, type Key } from '../terminal/keys.ts';
import type { DrawContext, KeyHint } from './view.ts';

export const PAGE_KEYS: KeyHint = ['+ -', 'Page'];
export const BACK_KEY: KeyHint = ['Q', 'Back'];
export const GO_ON_KEY: KeyHint = ['Enter', 'Go on'];

export function withoutPageKeys(keys: readonly KeyHint[]): KeyHint[] {
  return keys.filter(([names]) => names !== PAGE_KEYS[0]);
}

export function goesBack(key: Key): boolean {
  return key === 'escape' || hotkey(key) === 'Q';
}

/** For a screen that is only to be read. */
export function goesOn(key: Key): boolean {
  return key === 'enter' || goesBack(key);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

export function pageCount(items: number, perPage: number): number {
  return Math.max(1, Math.ceil(items / perPage));
}

/** As a line for plain mode; none when there is one page. `page` counts from 0. */
export function pageLabel(page: number, pages: number): string[] {
  return pages > 1 ? [`Page ${page + 1} of ${pages}`] : [];
}

/** The columns that a drawn page number takes besides its label. */
export const PAGE_NUMBER_MARGINS = 4;

/** Sets the page number into the box's bottom border. Between two arrows, a tap on its left half turns back. */
export function drawPageNumber(
  canvas: Canvas,
  area: Area,
  context: DrawContext,
  page: number,
  pages: number,
): void {
  context.countPages(pages);
  for (const label of pageLabel(page, pages)) {
    const width = label.length + PAGE_NUMBER_MARGINS;
    const place = { left: area.left + area.width - width, top: area.top + area.height, width, height: 1 };
    const text = `${page > 0 ? '< ' : ' '}${label}${page + 1 < pages ? ' >' : ' '}`;
    context.onBorder(() => canvas.textBefore(place.left + width, place.top, text, context.theme.bright));
    context.target(place, page + 1 < pages ? 'pageDown' : 'pageUp');
    if (page > 0) context.target({ ...place, width: Math.floor(width / 2) }, 'pageUp');
  }
}
