import type { View } from '../../src/engine/view.ts';
import { type Frame, frameFor } from '../../src/terminal/layout.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { wrap } from '../../src/terminal/wrap.ts';
import { THEME } from './theme.ts';

export type Fact = readonly [label: string, text: string];

const LABEL_WIDTH = 12;

/** Labelled values in a large box, with a small one under it for what the sysop is asked. */
export function factsFrame(): Frame<'labels' | 'values' | 'prompt'> {
  return frameFor('sysop facts', () => [
    {
      top: 1,
      height: 16,
      border: THEME.dim,
      padding: 2,
      children: [
        { name: 'labels', top: 1, bottom: 0, left: 0, width: LABEL_WIDTH },
        { name: 'values', top: 1, bottom: 0, left: LABEL_WIDTH + 2, right: 0 },
      ],
    },
    { name: 'prompt', top: 17, height: 6, border: THEME.dim, padding: 2 },
  ]);
}

export function factLine([label, text]: Fact): string {
  return label === '' ? text : `${label}: ${text}`;
}

/** Facts for the sysop to read, with a question to follow. What does not fit the box is cut off. */
export function factsView(title: string, facts: readonly Fact[]): View {
  const { picture, areas } = factsFrame();
  const { labels, values, prompt } = areas;
  return {
    title,
    theme: THEME,
    keys: [],
    promptArea: prompt,
    noteArea: prompt,
    draw(canvas) {
      canvas.paste(picture);
      const rows = facts.flatMap(([label, text]) =>
        wrap(text, values.width).map((line, index): Fact => [index === 0 ? label : '', line]),
      );
      rows.slice(0, values.height).forEach(([label, line], row) => {
        canvas.textBefore(labels.left + labels.width, labels.top + row, label, THEME.bright);
        canvas.text(values.left, values.top + row, line, COLOUR.white, values.width);
      });
    },
    lines: () => facts.map(factLine),
  };
}
