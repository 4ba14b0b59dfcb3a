import { pageStep } from '../../terminal/keys.ts';
import { type Frame, frameFor } from '../../terminal/layout.ts';
import { COLOUR } from '../../terminal/style.ts';
import type { Call } from '../call.ts';
import type { Theme } from '../theme.ts';
import type { View } from '../view.ts';
import { drawMarkup, withoutMarkup, wrapMarkup } from './markup.ts';
import { BACK_KEY, drawPageLabel, goesBack, PAGE_KEYS, pageLabel } from './paging.ts';

/** Help text of our own. Each paragraph is one line of `text`, and *stars* mark what stands out. */
export interface Article {
  readonly title: string;
  readonly text: string;
}

function frameOf(theme: Theme): Frame<'box' | 'text'> {
  return frameFor(`reader ${theme.bright}`, () => [
    {
      name: 'box',
      top: 1,
      bottom: 1,
      border: theme.dim,
      padding: 1,
      children: [{ name: 'text', left: 2, right: 2, top: 1, bottom: 0 }],
    },
  ]);
}

/** Fills each page with whole paragraphs where it can. */
function paginate(text: string, width: number, height: number): string[][] {
  const pages: string[][] = [];
  for (const paragraph of text.trim().split('\n\n')) {
    const lines = wrapMarkup(paragraph, width);
    const page = pages.at(-1);
    if (page && page.length + 1 + lines.length <= height) page.push('', ...lines);
    else while (lines.length > 0) pages.push(lines.splice(0, height));
  }
  return pages;
}

function pageView(title: string, theme: Theme, pages: readonly string[][], page: number): View {
  const lines = pages[page] ?? [];
  return {
    title,
    theme,
    keys: pages.length > 1 ? [['Enter', 'Go on'], PAGE_KEYS, BACK_KEY] : [['Enter', 'Go on'], BACK_KEY],
    draw(canvas) {
      const { picture, areas } = frameOf(theme);
      const { left, top } = areas.text;
      canvas.paste(picture);
      lines.forEach((line, row) => drawMarkup(canvas, left, top + row, line, COLOUR.grey, theme.bright));
      drawPageLabel(canvas, areas.box, page, pages.length, theme.bright);
    },
    lines: () => [...lines.map(withoutMarkup), ...pageLabel(page, pages.length)],
  };
}

/** Pages through an article. Any key but those that go back turns the page, and leaves after the last. */
export async function read(call: Call, theme: Theme, article: Article): Promise<void> {
  const { width, height } = frameOf(theme).areas.text;
  const pages = paginate(article.text, width, height);
  let page = 0;
  while (page < pages.length) {
    call.show(pageView(article.title, theme, pages, page));
    const key = await call.key();
    if (goesBack(key)) return;
    const turnsBack = pageStep(key) < 0 || key === 'up' || key === 'left';
    page = turnsBack ? Math.max(0, page - 1) : page + 1;
  }
}
