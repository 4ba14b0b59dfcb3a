import { type Area, type Canvas, columnsIn, rowsIn } from '../../terminal/canvas.ts';
import type { Field } from '../../terminal/printer.ts';
import { COLOUR, on, type Style } from '../../terminal/style.ts';
import { fold } from '../../terminal/wrap.ts';
import type { Picture } from '../art.ts';
import type { Theme } from '../theme.ts';
import type { DrawContext, KeyHint, Paging, Widget } from '../view.ts';
import { targetHint } from './bars.ts';
import { drawMarkup, withoutMarkup, wrapMarkup } from './markup.ts';

// The small widgets. Menus, tables, tiles and word columns have files of their own.

/** For what plain mode leaves out. */
export const NO_LINES = (): string[] => [];

/** Widgets one under another. Those that do not say how many rows they take share what is left. */
class Stack implements Widget {
  constructor(private readonly widgets: readonly Widget[]) {}

  get key(): string | undefined {
    const keys = this.widgets.map((widget) => widget.key);
    return keys.includes(undefined) ? undefined : keys.join('\n');
  }

  paging(): Paging | undefined {
    const index = this.widgets.findIndex((widget) => widget.paging?.());
    const paging = this.widgets[index]?.paging?.();
    return (
      paging && {
        ...paging,
        move: (key, from, area) => paging.move(key, from, this.areasIn(area)[index] ?? area),
      }
    );
  }

  draw(canvas: Canvas, area: Area, context: DrawContext): void {
    this.areasIn(area).forEach((place, index) => this.widgets[index]?.draw(canvas, place, context));
  }

  lines(): readonly string[] {
    return this.widgets.flatMap((widget) => widget.lines());
  }

  private areasIn(area: Area): Area[] {
    const wanted = this.widgets.map((widget) => widget.rows?.(area.width));
    const spare = wanted.reduce((rows: number, taken) => rows - (taken ?? 0), area.height);
    const share = Math.max(0, Math.floor(spare / wanted.filter((rows) => rows === undefined).length));
    let row = 0;
    return wanted.map((rows = share) => rowsIn(area, (row += rows) - rows, rows));
  }
}

const isList: (held: unknown) => held is readonly Widget[] = Array.isArray;

export function stacked(held: Widget | readonly Widget[]): Widget {
  return isList(held) ? new Stack(held) : held;
}

/** A class, because most are made for a key and never used, and each closure would cost as much as the whole. */
class Keyed implements Widget {
  private built: Widget | undefined;

  constructor(
    readonly key: string | number,
    private readonly build: () => Widget | readonly Widget[],
    private readonly plain: Widget['lines'] | undefined,
  ) {}

  paging(): Paging | undefined {
    return this.widget.paging?.();
  }

  draw(canvas: Canvas, area: Area, context: DrawContext): void {
    this.widget.draw(canvas, area, context);
  }

  lines(): readonly string[] {
    return this.plain?.() ?? this.widget.lines();
  }

  private get widget(): Widget {
    return (this.built ??= stacked(this.build()));
  }
}

/**
 * A widget, or a stack, that is built only when `key` has changed. It must not hold a field. `lines` is what plain
 * mode says instead.
 */
export function keyed(
  key: string | number,
  build: () => Widget | readonly Widget[],
  lines?: Widget['lines'],
): Widget {
  return new Keyed(key, build, lines);
}

/** Blank rows in a stack. */
export function gap(rows = 1): Widget {
  return { key: rows, rows: () => rows, draw: () => undefined, lines: NO_LINES };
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
  /** What plain mode says instead. */
  readonly plain?: readonly string[];
}

/** Paragraphs, wrapped to the box. */
export function text(paragraphs: string | readonly string[], look: TextLook = {}): Widget {
  const { style = COLOUR.grey, align, marked } = look;
  const whole = typeof paragraphs === 'string' ? paragraphs : paragraphs.join('\n');
  const wrapped = (columns: number): string[] =>
    marked === undefined ? fold(whole, columns) : wrapMarkup(whole, columns);
  const bare = (line: string): string => (marked === undefined ? line : withoutMarkup(line));
  return {
    key: `${style} ${marked ?? ''} ${align ?? ''} ${whole}`,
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
  readonly text: string;
  readonly longest: number;
  /** Centres the strip, with the label to its left, as far as there is room. */
  readonly align?: 'centre';
  /** Plain mode's prompt, if it is not the label. */
  readonly prompt?: string;
}

/** A class, like the other widgets that are made for every letter. */
class TypedField implements Widget {
  constructor(private readonly spec: FieldSpec) {}

  get key(): string {
    return `${this.spec.label}\n${this.spec.text}`;
  }

  get field(): Field {
    const { label, prompt = label, text: typed } = this.spec;
    return { label: prompt, text: typed };
  }

  rows(): number {
    return 1;
  }

  draw(canvas: Canvas, area: Area, { theme }: DrawContext): void {
    const { label, text: typed, longest, align } = this.spec;
    const least = label === '' ? 0 : label.length + 1;
    const margin = Math.max(least, align ? Math.floor((area.width - longest - 1) / 2) : 0);
    const strip = columnsIn(area, margin, Math.min(longest + 1, area.width - margin));
    canvas.textBefore(strip.left - 1, area.top, label, theme.bright);
    drawField(canvas, strip, typed, theme);
  }

  lines(): readonly string[] {
    return [];
  }
}

/** A label and the line being typed, on one row. */
export function field(spec: FieldSpec): Widget {
  return new TypedField(spec);
}

/** A name at the left of a row and its value at the right. */
export function figure(name: string, value: string, style: Style = COLOUR.white): Widget {
  return {
    key: `${style} ${name} ${value}`,
    rows: () => 1,
    draw(canvas, area) {
      canvas.text(area.left, area.top, name, COLOUR.grey, area.width - value.length - 1);
      canvas.textBefore(area.left + area.width, area.top, value, style);
    },
    lines: () => [`${name} ${value}`],
  };
}

/** A bar that fills its row as `value` nears `most`. Plain mode leaves it out, so give the figures beside it. */
export function meter(value: number, most: number): Widget {
  return {
    key: `${value}/${most}`,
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
    key: `${rowsEach} ${hints.join()}`,
    draw(canvas, area, context) {
      const perColumn = Math.max(1, Math.ceil(area.height / rowsEach));
      const width = Math.floor(area.width / Math.ceil(hints.length / perColumn));
      hints.forEach(([names, meaning], index) => {
        const left = area.left + Math.floor(index / perColumn) * width;
        const top = area.top + (index % perColumn) * rowsEach;
        const x = canvas.text(left, top, ` ${names} `, on(COLOUR.white, context.theme.dim)) + 1;
        canvas.text(x, top, meaning, COLOUR.grey, left + width - x);
        targetHint(context, { left, top, width, height: rowsEach }, left + 1, names);
      });
    },
    lines: NO_LINES,
  };
}
