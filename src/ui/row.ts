import { COLOUR, type Style } from '../terminal/style.ts';
import { shortened } from '../terminal/wrap.ts';
import type { Target, Widget } from './view.ts';

/** A piece of a row. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  /**
   * The columns that it takes, if not its text's. One span of a row may be flexible, and is shortened to the
   * columns that the others leave: `fill` takes them all, and `shrink` only those that it needs.
   */
  readonly width?: number | 'fill' | 'shrink';
  readonly align?: 'right';
  /** What a tap on it means. */
  readonly target?: Target;
}

/** Spans side by side on one row. Plain mode says their texts in order. */
export function row(...spans: readonly Span[]): Widget {
  const fixedWidth = ({ text, width = text.length }: Span): number => (typeof width === 'number' ? width : 0);
  return {
    rows: () => 1,
    draw(canvas, area, context) {
      const room = spans.reduce((rest, span) => rest - fixedWidth(span), area.width);
      let { left } = area;
      for (const span of spans) {
        const text = typeof span.width === 'string' ? shortened(span.text, room) : span.text;
        const width = span.width === 'fill' ? room : span.width === 'shrink' ? text.length : fixedWidth(span);
        canvas.text(
          span.align ? left + width - text.length : left,
          area.top,
          text,
          span.style ?? COLOUR.grey,
        );
        if (span.target !== undefined) context.target({ left, top: area.top, width, height: 1 }, span.target);
        left += width;
      }
    },
    lines: () => [spans.flatMap(({ text }) => text.trim() || []).join(' ')],
  };
}

/** A name at the left of a row and its value at the right. */
export function figure(name: string, value: string, style: Style = COLOUR.white): Widget {
  return row({ text: name, width: 'fill' }, { text: ` ${value}`, style });
}
