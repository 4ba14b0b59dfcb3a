import type { Area } from '../terminal/canvas.ts';
import { pageStep } from '../terminal/keys.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Call } from './call.ts';
import type { Theme } from './theme.ts';
import type { KeyHint, Layout, View, Widget, Width } from './view.ts';
import { frameOf } from './arrangement.ts';
import { drawMarkup, withoutMarkup, wrapMarkup } from './markup.ts';
import { BACK_KEY, drawPageNumber, GO_ON_KEY, goesBack, PAGE_KEYS, pageLabel } from './paging.ts';

/** Help text of our own. Each paragraph is one line of `text`, and *stars* mark what stands out. */
export interface Article {
  readonly title: string;
  readonly text: string;
  /** For a narrow screen, where `text` has columns or pictures that wrapping would spoil. */
  readonly narrowText?: string;
}

const LAYOUT: Layout<'page'> = {
  wide: [{ name: 'page', top: 1, bottom: 1, border: true }],
  narrow: [{ name: 'page', top: 1, bottom: 1, border: true }],
};
const MARGINS = { wide: { left: 2, top: 1 }, narrow: { left: 0, top: 0 } };

interface ArticlePage {
  readonly lines: string[];
  /** How far into the article it starts, from 0 to 1. That keeps the reader's place when the width changes. */
  readonly start: number;
}

/** Fills each page with whole paragraphs where it can. */
function paginate(article: Article, width: Width, area: Area): ArticlePage[] {
  const text = (width === 'narrow' ? article.narrowText : undefined) ?? article.text;
  const height = area.height - MARGINS[width].top;
  const pages: string[][] = [];
  for (const paragraph of text.trim().split('\n\n')) {
    const lines = wrapMarkup(paragraph, area.width - 2 * MARGINS[width].left);
    const page = pages.at(-1);
    if (page && page.length + 1 + lines.length <= height) page.push('', ...lines);
    else while (lines.length > 0) pages.push(lines.splice(0, height));
  }
  const sizeOf = (some: string[][]): number => some.flat().join('').replace(/[ *]/g, '').length;
  return pages.map((lines, index) => ({
    lines,
    start: sizeOf(pages.slice(0, index)) / (sizeOf(pages) || 1),
  }));
}

function pageAt(pages: readonly ArticlePage[], place: number): number {
  return pages.findLastIndex(({ start }) => start <= place);
}

function readerView(title: string, theme: Theme, pagesIn: Record<Width, ArticlePage[]>, place: number): View {
  const keysFor = (pages: readonly ArticlePage[]): KeyHint[] => [
    GO_ON_KEY,
    ...(pages.length > 1 ? [PAGE_KEYS] : []),
    BACK_KEY,
  ];
  const page: Widget = {
    draw(canvas, area, context) {
      const pages = pagesIn[context.width];
      const { left, top } = MARGINS[context.width];
      const number = pageAt(pages, place);
      pages[number]?.lines.forEach((line, row) =>
        drawMarkup(canvas, area.left + left, area.top + top + row, line, COLOUR.grey, theme.bright),
      );
      drawPageNumber(canvas, area, context, number, pages.length);
    },
    lines() {
      const number = pageAt(pagesIn.wide, place);
      return [
        ...(pagesIn.wide[number]?.lines.map(withoutMarkup) ?? []),
        ...pageLabel(number, pagesIn.wide.length),
      ];
    },
  };
  const [keys, narrowKeys] = [keysFor(pagesIn.wide), keysFor(pagesIn.narrow)];
  return { title, theme, keys, narrowKeys, layout: LAYOUT, content: { page } };
}

/** Pages through an article. Any key but those that go back turns the page, and leaves after the last. */
export async function read(call: Call, theme: Theme, article: Article): Promise<void> {
  const pagesFor = (width: Width): ArticlePage[] =>
    frameOf(LAYOUT, theme, width).places.flatMap(({ area }) => paginate(article, width, area));
  const pagesIn = { wide: pagesFor('wide'), narrow: pagesFor('narrow') };
  let place: number | undefined = 0;
  while (place !== undefined) {
    call.show(readerView(article.title, theme, pagesIn, place));
    const key = await call.key();
    if (goesBack(key)) return;
    const pages = pagesIn[call.width];
    const page = pageAt(pages, place);
    const turnsBack = pageStep(key) < 0 || key === 'up' || key === 'left';
    place = pages[turnsBack ? Math.max(0, page - 1) : page + 1]?.start;
  }
}
