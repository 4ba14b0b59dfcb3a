import { clamp, drawPageNumber, pageCount } from '../ui/paging.ts';
import type { Layout, View, Widget } from '../ui/view.ts';
import type { Area, Canvas } from '../terminal/canvas.ts';
import { pageStep } from '../terminal/keys.ts';
import { COLOUR, type Style } from '../terminal/style.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import { THEME } from './menu.ts';

export type Fact = readonly [label: string, text: string];
type FactsSlot = 'facts' | 'advice';

const LABEL_WIDTH = 12;

/** Labelled values in a large box, with a small one under it for what the sysop is asked. */
export function factsLayout(noteRows: number): Layout<FactsSlot> {
  const inside = { left: 3, right: 3, bottom: 2 };
  return {
    wide: [
      { name: 'facts', top: 1, height: 16, border: true, padding: 2 },
      { name: 'advice', top: 17, height: 6, border: true, padding: 2 },
      { name: 'prompt', ...inside, height: 4 },
      { name: 'note', ...inside, height: noteRows },
    ],
  };
}

export const FACTS_LAYOUT = factsLayout(4);

/** The part of the large box that the values take. */
export function valuesIn({ left, top, width, height }: Area): Area {
  return { left: left + LABEL_WIDTH + 2, top: top + 1, width: width - LABEL_WIDTH - 2, height: height - 1 };
}

export function drawFact(canvas: Canvas, values: Area, row: number, [label, text]: Fact, style: Style): void {
  canvas.textBefore(values.left - 2, values.top + row, shortened(label, LABEL_WIDTH + 2), THEME.bright);
  canvas.text(values.left, values.top + row, shortened(text, values.width), style);
}

export function factLine([label, text]: Fact): string {
  return label === '' ? text : `${label}: ${text}`;
}

/** The facts, wrapped and split into pages. For paging, each page counts as one item. */
function factPages(facts: readonly Fact[]): Widget {
  const rowsIn = ({ width }: Area): Fact[] =>
    facts.flatMap(([label, text]) =>
      fold(text, width).map((line, index): Fact => [index === 0 ? label : '', line]),
    );
  const pagesIn = (values: Area): number => pageCount(rowsIn(values).length, values.height);
  return {
    paging: {
      focus: 0,
      move: (key, page, area) =>
        pageStep(key) === 0 ? undefined : clamp(page + pageStep(key), 0, pagesIn(valuesIn(area)) - 1),
    },
    draw(canvas, area, context) {
      const values = valuesIn(area);
      const page = Math.min(context.itemInView(0), pagesIn(values) - 1);
      rowsIn(values)
        .slice(page * values.height, (page + 1) * values.height)
        .forEach((fact, row) => drawFact(canvas, values, row, fact, COLOUR.white));
      drawPageNumber(canvas, area, context, page, pagesIn(values));
    },
    lines: () => facts.map(factLine),
  };
}

/** Facts for the sysop to read, with a question to follow. */
export function factsView(title: string, facts: readonly Fact[]): View<FactsSlot> {
  return {
    title,
    theme: THEME,
    keys: [],
    layout: FACTS_LAYOUT,
    content: { facts: factPages(facts) },
  };
}
