import { type Area, type Canvas, columnsIn, rowsIn } from '../terminal/canvas.ts';
import { COLOUR, on, type Style } from '../terminal/style.ts';
import { foldInto, shortened } from '../terminal/wrap.ts';
import type { Picture } from './gallery.ts';
import type { Theme } from './theme.ts';
import type { KeyHint, Widget } from './view.ts';
import { targetHint } from './bars.ts';
import { drawMarkup, withoutMarkup, wrapMarkup } from './markup.ts';

// The small widgets. Menus, tables, tiles and word columns have files of their own.

/** For what plain mode leaves out. */
const NO_LINES = (): string[] => [];

const isList: (held: unknown) => held is readonly Widget[] = Array.isArray;

/** Widgets one under another. Those that do not say how many rows they take share what is left. */
export function stacked(held: Widget | readonly Widget[]): Widget {
  if (!isList(held)) return held;
  const areasIn = (area: Area): Area[] => {
    const wanted = held.map((widget) => widget.rows?.(area.width));
    const spare = wanted.reduce((rows: number, taken) => rows - (taken ?? 0), area.height);
    const share = Math.max(0, Math.floor(spare / wanted.filter((rows) => rows === undefined).length));
    let row = 0;
    return wanted.map((rows = share) => rowsIn(area, (row += rows) - rows, rows));
  };
  const paged = held.findIndex((widget) => widget.paging);
  const paging = held[paged]?.paging;
  return {
    paging: paging && {
      ...paging,
      move: (key, from, area) => paging.move(key, from, areasIn(area)[paged] ?? area),
    },
    draw: (canvas, area, context) =>
      areasIn(area).forEach((place, index) => held[index]?.draw(canvas, place, context)),
    lines: () => held.flatMap((widget) => widget.lines()),
  };
}

/** The same widget or stack, with other words for plain mode. */
export function spokenAs(lines: readonly string[], held: Widget | readonly Widget[]): Widget {
  return { ...stacked(held), lines: () => lines };
}

type Variant = Widget | readonly Widget[] | (() => Widget | readonly Widget[]);

/** One widget or stack for each width of screen. One given as a function is built only if shown. Plain mode says the wide one. */
export function byWidth(wide: Variant, narrow: Variant): Widget {
  const built = (variant: Variant): Widget => stacked(typeof variant === 'function' ? variant() : variant);
  return {
    draw: (canvas, area, context) =>
      built(context.width === 'wide' ? wide : narrow).draw(canvas, area, context),
    lines: () => built(wide).lines(),
  };
}

/** Two widgets side by side. `columns` is the width of the left one. */
export function beside(left: Widget, columns: number, right: Widget): Widget {
  return {
    rows: (width) => Math.max(left.rows?.(columns) ?? 1, right.rows?.(width - columns) ?? 1),
    draw(canvas, area, context) {
      left.draw(canvas, columnsIn(area, 0, columns), context);
      right.draw(canvas, columnsIn(area, columns, area.width - columns), context);
    },
    lines: () => [...left.lines(), ...right.lines()],
  };
}

/** Sets text into the border of a widget's box. Unlike the box's own label, it may be a caller's text. */
export function captioned(
  held: Widget | readonly Widget[],
  { head, foot, footStyle = COLOUR.white }: { head: string; foot?: string | undefined; footStyle?: Style },
): Widget {
  const widget = stacked(held);
  return {
    ...widget,
    draw(canvas, area, context) {
      const { left, top, width, height } = area;
      context.onBorder(() => {
        canvas.text(left, top - 1, ` ${shortened(head, width - 2)} `, context.theme.bright);
        if (foot !== undefined) canvas.textBefore(left + width, top + height, ` ${foot} `, footStyle);
      });
      widget.draw(canvas, area, context);
    },
  };
}

/** A line across its box, with a remark set into it. It can lie over another box's border. */
export function rule(remark = ''): Widget {
  return {
    rows: () => 1,
    draw(canvas, { left, top, width }, { theme }) {
      canvas.repeat(left, top, '─', width, theme.dim);
      if (remark !== '') canvas.text(left, top, ` ${remark} `, COLOUR.cyan);
    },
    lines: () => (remark === '' ? [] : [remark]),
  };
}

/** Blank rows in a stack. */
export function gap(rows = 1): Widget {
  return { rows: () => rows, draw: () => undefined, lines: NO_LINES };
}

/** A picture from the gallery, in the size for the width. Its box should span the screen. */
export function art(picture: Picture): Widget {
  return {
    draw: (canvas, area, { width }) => canvas.paste(width === 'wide' ? picture : picture.compact, area.top),
    lines: NO_LINES,
  };
}

export interface TextLook {
  readonly style?: Style;
  readonly align?: 'centre';
  /** The colour of what *stars* mark. Only for our own text, never a caller's. */
  readonly marked?: Style;
  /** The last of these rows is shortened if more would follow. */
  readonly mostRows?: number;
  /** What plain mode says instead. */
  readonly plain?: readonly string[];
}

/** Paragraphs, wrapped to the box. */
export function text(paragraphs: string | readonly string[], look: TextLook = {}): Widget {
  const { style = COLOUR.grey, align, marked, mostRows = Infinity } = look;
  const whole = typeof paragraphs === 'string' ? paragraphs : paragraphs.join('\n');
  const wrapped = (columns: number): string[] =>
    marked === undefined ? foldInto([whole], columns, mostRows) : wrapMarkup(whole, columns);
  const bare = (line: string): string => (marked === undefined ? line : withoutMarkup(line));
  return {
    rows: (columns) => wrapped(columns).length,
    draw(canvas, area) {
      wrapped(area.width).forEach((line, row) => {
        const x = area.left + (align ? Math.max(0, Math.floor((area.width - bare(line).length) / 2)) : 0);
        if (marked === undefined) canvas.text(x, area.top + row, line, style);
        else drawMarkup(canvas, x, area.top + row, line, style, marked);
      });
    },
    lines: () => look.plain ?? (whole === '' ? [] : bare(whole).split('\n')),
  };
}

/** Draws a line being typed as a coloured strip, showing its end if it is too long, and puts the cursor there. */
export function drawField(canvas: Canvas, area: Area, typed: string, theme: Theme): void {
  const style = on(COLOUR.white, theme.dim);
  canvas.repeat(area.left, area.top, ' ', area.width, style);
  const x = canvas.text(area.left, area.top, typed.slice(1 - area.width), style);
  canvas.cursor = { x, y: area.top };
}

export interface FieldSpec {
  readonly label: string;
  readonly labelStyle?: Style;
  readonly text: string;
  /** 0 shows only the cursor, for a key that acts at once. */
  readonly longest: number;
  /** Centres the strip, with the label to its left, as far as there is room. */
  readonly align?: 'centre';
  /** Plain mode's prompt, if it is not the label. */
  readonly prompt?: string;
}

/** A label and the line being typed, on one row. */
export function field({ label, labelStyle, text: typed, longest, align, prompt = label }: FieldSpec): Widget {
  return {
    field: { label: prompt, text: typed },
    rows: () => 1,
    draw(canvas, area, { theme }) {
      const least = label === '' ? 0 : label.length + 1;
      const margin = Math.max(least, align ? Math.floor((area.width - longest - 1) / 2) : 0);
      const strip = columnsIn(area, margin, Math.min(longest + 1, area.width - margin));
      canvas.textBefore(strip.left - 1, area.top, label, labelStyle ?? theme.bright);
      if (longest > 0) drawField(canvas, strip, typed, theme);
      else canvas.cursor = { x: strip.left, y: strip.top };
    },
    lines: NO_LINES,
  };
}

/** A bar that fills its row as `value` nears `most`. Plain mode leaves it out, so give the figures beside it. */
export function meter(value: number, most: number): Widget {
  return {
    rows: () => 1,
    draw(canvas, { left, top, width }, { theme }) {
      const filled = most > 0 ? Math.floor((width * Math.min(value, most)) / most) : 0;
      canvas.repeat(left, top, '░', width, theme.dim);
      canvas.repeat(left, top, '█', filled, theme.bright);
    },
    lines: NO_LINES,
  };
}

/** Keys and their meanings as buttons, down equal columns. Plain mode has them in the key bar. */
export function buttons(hints: readonly KeyHint[], rowsEach = 1): Widget {
  return {
    draw(canvas, area, context) {
      const perColumn = Math.max(1, Math.ceil(area.height / rowsEach));
      const width = Math.floor(area.width / Math.ceil(hints.length / perColumn));
      hints.forEach((hint, index) => {
        const [names, meaning] = hint;
        const left = area.left + Math.floor(index / perColumn) * width;
        const top = area.top + (index % perColumn) * rowsEach;
        const x = canvas.text(left, top, ` ${names} `, on(COLOUR.white, context.theme.dim)) + 1;
        canvas.text(x, top, meaning, COLOUR.grey, left + width - x);
        targetHint(context, { left, top, width, height: rowsEach }, left + 1, hint);
      });
    },
    lines: NO_LINES,
  };
}
