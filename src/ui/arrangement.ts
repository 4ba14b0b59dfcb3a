import { type Area, HEIGHT, rowsIn } from '../terminal/canvas.ts';
import { type Box, type Frame, layOutOnce } from '../terminal/layout.ts';
import type { Field } from '../terminal/printer.ts';
import type { Theme } from './theme.ts';
import type { Content, KeyHint, Layout, LayoutBox, View, Widget, Width } from './view.ts';
import { COLUMNS, keyRowsFor } from './bars.ts';
import { stacked } from './widgets.ts';

/** A view, laid out for one width. */
export interface Arrangement {
  readonly view: View;
  readonly width: Width;
  readonly frame: Frame<string>;
  readonly keys: readonly KeyHint[];
  readonly keyRows: number;
}

function themed(box: LayoutBox<string>, theme: Theme): Box<string> {
  const { border = box.label !== undefined, children = [], ...rest } = box;
  const edge = border ? { border: theme.dim, style: theme.bright, padding: 1 } : {};
  return { ...edge, ...rest, children: children.map((child) => themed(child, theme)) };
}

/** Cached by layout. Most layouts are constants, so their frames need not be worked out again for every key. */
const frames = new WeakMap<Layout, Record<string, Frame<string>>>();

export function frameOf(layout: Layout, theme: Theme, width: Width, keyRows = 1): Frame<string> {
  const known = frames.get(layout) ?? {};
  frames.set(layout, known);
  return (known[`${width} ${keyRows} ${theme.dim} ${theme.bright}`] ??= layOutOnce([
    {
      width: COLUMNS[width],
      height: HEIGHT + 1 - keyRows,
      children: (layout[width] ?? []).map((box) => themed(box, theme)),
    },
  ]));
}

/** A view that has no narrow form is laid out wide. */
export function arrange(view: View, wanted: Width): Arrangement {
  const { layout, question } = view;
  const width = wanted === 'narrow' && layout.narrow ? 'narrow' : 'wide';
  const ownKeys = (width === 'narrow' ? view.narrowKeys : undefined) ?? view.keys;
  const keys = question?.keys ?? ownKeys;
  const keyRows =
    width === 'wide' ? 1 : Math.max(layout.keyRows ?? 1, keyRowsFor(ownKeys, width), keyRowsFor(keys, width));
  return { view, width, keys, keyRows, frame: frameOf(layout, view.theme, width, keyRows) };
}

/** All that lies between the title bar and the key bar. */
export function bodyOf({ width, keyRows }: Arrangement): Area {
  return rowsIn({ left: 0, top: 0, width: COLUMNS[width], height: HEIGHT }, 1, HEIGHT - 1 - keyRows);
}

export function widgetIn(content: Content, slot: string): Widget | undefined {
  const held = content[slot];
  return held && stacked(held);
}

export function widgetsOf({ content }: View): Widget[] {
  return Object.values(content).flatMap((held) => held ?? []);
}

export function fieldOf(view: View): Field | undefined {
  const { question } = view;
  if (!question) return widgetsOf(view).find((widget) => widget.field)?.field;
  return question.answer && { label: question.text.split('\n').at(-1) ?? '', text: question.answer.shown };
}

/** The view's text for plain mode, in reading order, without its title, note, field and keys. */
export function linesOf(view: View): string[] {
  const asked = view.question?.text.split('\n').slice(0, view.question.answer ? -1 : undefined) ?? [];
  return [...widgetsOf(view).flatMap((widget) => widget.lines()), ...asked];
}
