import { drawPageLabel } from '../../src/engine/ui/paging.ts';
import { type Place, placeInColumns } from '../../src/engine/ui/word-columns.ts';
import type { Area, Canvas } from '../../src/terminal/canvas.ts';
import { COLOUR, on, type Style } from '../../src/terminal/style.ts';
import { LETTRIX } from './info.ts';
import { type Game, isRare } from './game.ts';
import { drawCaption, gameWindows } from './windows.ts';

export interface Label {
  readonly text: string;
  readonly style: Style;
}

/** What the words window holds, set out in columns and pages. */
export class WordWindow {
  readonly pages: number;
  private readonly area: Area = gameWindows(0).areas.words;
  private readonly places: readonly Place[];

  /** `legend` is set into the bottom border. */
  constructor(
    private readonly labels: readonly Label[],
    private readonly legend = '',
  ) {
    const widths = labels.map((label) => label.text.length);
    this.places = placeInColumns(widths, this.area);
    this.pages = this.pageOf(labels.length - 1) + 1;
  }

  /** How many labels a column holds. */
  get rows(): number {
    return this.area.height;
  }

  pageOf(index: number): number {
    return this.places[index]?.page ?? 0;
  }

  /** The index of a page's first label; -1 if there is no such page. */
  firstOn(page: number): number {
    return this.places.findIndex((place) => place.page === page);
  }

  /** Of the items that the labels stand for, those on one page. */
  on<Item>(page: number, items: readonly Item[]): Item[] {
    return items.filter((_, index) => this.pageOf(index) === page);
  }

  draw(canvas: Canvas, page: number, lit?: number): void {
    const { area } = this;
    const { dim, bright } = LETTRIX.theme;
    this.labels.forEach(({ text, style }, index) => {
      const place = this.places[index];
      if (place?.page !== page) return;
      if (index === lit) canvas.text(place.x - 1, place.y, `»${text} `, on(COLOUR.white, dim), area.width);
      else canvas.text(place.x, place.y, text, style, area.width);
    });
    if (this.legend !== '') drawCaption(canvas, area, this.legend);
    drawPageLabel(canvas, area, page, this.pages, bright);
  }
}

export const RARE_LEGEND = '* rare';

export function wordText(word: string, rare: boolean): string {
  return word.toUpperCase() + (rare ? '*' : '');
}

/** The words found so far, in alphabetical order. */
export function foundWindow(game: Game): WordWindow {
  const labels = game.found.toSorted().map((word) => {
    const rare = isRare(game, word);
    return { text: wordText(word, rare), style: rare ? COLOUR.brightCyan : COLOUR.white };
  });
  return new WordWindow(labels, game.found.some((word) => isRare(game, word)) ? RARE_LEGEND : '');
}

const WORDS_TO_A_LINE = 6;

/** In the order found, so that plain mode has only the last line to print again. */
export function foundLines({ found }: Game): string[] {
  return Array.from({ length: Math.ceil(found.length / WORDS_TO_A_LINE) }, (_, line) => {
    const words = found.slice(line * WORDS_TO_A_LINE, (line + 1) * WORDS_TO_A_LINE);
    return `Found: ${words.join(' ').toUpperCase()}`;
  });
}
