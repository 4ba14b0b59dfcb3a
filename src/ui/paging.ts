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

/** Sets the page number into the box's bottom border. A tap on it turns the page, or from the last goes back one. */
export function drawPageNumber(
  canvas: Canvas,
  area: Area,
  context: DrawContext,
  page: number,
  pages: number,
): void {
  context.countPages(pages);
  for (const label of pageLabel(page, pages)) {
    const width = label.length + 2;
    const place = { left: area.left + area.width - width, top: area.top + area.height, width, height: 1 };
    context.onBorder(() => canvas.text(place.left, place.top, ` ${label} `, context.theme.bright));
    context.target(place, page + 1 < pages ? 'pageDown' : 'pageUp');
  }
}
