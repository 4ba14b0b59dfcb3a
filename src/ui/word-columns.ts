import { type Area, type Canvas, columnsIn, rowsIn } from '../terminal/canvas.ts';
import { type Key, pageStep } from '../terminal/keys.ts';
import { backgroundOf, COLOUR, on, type Style } from '../terminal/style.ts';
import { fold } from '../terminal/wrap.ts';
import type { DrawContext, Widget } from './view.ts';
import { clamp, drawPageNumber, PAGE_NUMBER_MARGINS, pageLabel } from './paging.ts';

const COLUMN_GAP = 2;

export interface Word {
  readonly text: string;
  readonly style: Style;
}

export interface WordGroup {
  /** Ways to head the group, longest first. The first that fits is used. */
  readonly headings?: readonly string[];
  readonly words: readonly Word[];
}

export interface WordColumnsSpec {
  /** Each starts a column of its own. Words are counted through all the groups. */
  readonly groups: readonly WordGroup[];
  /** The word whose page is shown, until the caller turns to another. */
  readonly focus?: number | undefined;
  /** Whether the word in focus stands out. */
  readonly lit?: boolean;
  /**
   * Makes the arrows and the page keys reach the flow as a tap on the word that they lead to. Enter then turns the
   * page too, and reaches the flow only on the last page.
   */
  readonly selects?: boolean;
  /** The background of groups that have headings, and of their words that have none. */
  readonly panel?: Style;
  /** Shown in place of no words. */
  readonly empty?: string;
  /** Set into the bottom border: the first of them that fits. */
  readonly legends?: readonly string[];
  /** Plain mode has no pages, and gets all the words. */
  lines(): readonly string[];
}

interface WordColumn {
  /** The index of its first word. */
  readonly first: number;
  readonly words: readonly Word[];
  readonly width: number;
}

/** The columns that one group has on one page. */
interface Block {
  readonly group: WordGroup;
  readonly columns: WordColumn[];
}

const HEADING = on(COLOUR.black, COLOUR.cyan);

function hasHeadings({ groups }: WordColumnsSpec): boolean {
  return groups.some((group) => group.headings);
}

function widthOf({ columns }: Block): number {
  return columns.reduce((sum, { width }) => sum + width + COLUMN_GAP, -COLUMN_GAP);
}

function rowsOfWords(spec: WordColumnsSpec, area: Area): number {
  return Math.max(1, area.height - (hasHeadings(spec) ? 1 : 0));
}

/** Runs the words down columns, each as wide as its longest word, and on to further pages. */
function paginate(spec: WordColumnsSpec, area: Area): Block[][] {
  const rows = rowsOfWords(spec, area);
  // A panel needs a margin.
  const pageWidth = area.width - (hasHeadings(spec) ? 1 : 0);
  let page: Block[] = [];
  const pages = [page];
  let [first, left] = [0, 0];
  for (const group of spec.groups) {
    for (let start = 0; start < group.words.length; start += rows) {
      const words = group.words.slice(start, start + rows);
      const width = words.reduce((most, { text }) => Math.max(most, text.length), 0);
      if (left > 0 && left + width > pageWidth) {
        pages.push((page = []));
        left = 0;
      }
      if (page.at(-1)?.group !== group) page.push({ group, columns: [] });
      page.at(-1)?.columns.push({ first, words, width });
      first += words.length;
      left += width + COLUMN_GAP;
    }
  }
  return pages;
}

function firstOn(page: readonly Block[] | undefined): number {
  return page?.[0]?.columns[0]?.first ?? 0;
}

function pageOf(pages: readonly Block[][], word: number): number {
  return Math.max(
    0,
    pages.findLastIndex((page) => firstOn(page) <= word),
  );
}

/** Widens a page's panels until they fill the area, a column apart. The narrowest first, to fit its heading. */
function panelWidths(blocks: readonly Block[], area: Area): number[] {
  const widths = blocks.map((block) => widthOf(block) + 1);
  let spare = widths.reduce((room, width) => room - width - 1, area.width + 1);
  for (let least = Math.min(...widths); spare > 0 && least < area.width; least++) {
    for (let index = 0; index < widths.length && spare > 0; index++) {
      if (widths[index] !== least) continue;
      widths[index] = least + 1;
      spare--;
    }
  }
  return widths;
}

/** Returns the area under the heading, narrowed to the block's columns. */
function drawPanel(canvas: Canvas, area: Area, block: Block, background: Style): Area {
  const headings = block.group.headings ?? [];
  const heading = headings.find(({ length }) => length <= area.width) ?? headings.at(-1) ?? '';
  canvas.fill(area, ' ', on(COLOUR.grey, background));
  canvas.fill(rowsIn(area, 0), ' ', HEADING);
  canvas.centre(area, 0, heading, HEADING);
  const width = widthOf(block);
  return columnsIn(rowsIn(area, 1, area.height - 1), Math.floor((area.width - width) / 2), width);
}

function drawBlock(
  canvas: Canvas,
  area: Area,
  block: Block,
  spec: WordColumnsSpec,
  context: DrawContext,
): void {
  const lit = spec.lit ? spec.focus : undefined;
  let { left } = area;
  for (const { first, words, width } of block.columns) {
    words.forEach(({ text, style }, row) => {
      const top = area.top + row;
      if (first + row === lit) canvas.text(left - 1, top, `»${text} `, on(COLOUR.white, context.theme.dim));
      else
        canvas.text(
          left,
          top,
          text,
          backgroundOf(style) === COLOUR.black ? on(style, spec.panel ?? COLOUR.black) : style,
        );
      context.target({ left: left - 1, top, width: width + COLUMN_GAP, height: 1 }, first + row);
    });
    left += width + COLUMN_GAP;
  }
}

function drawPage(canvas: Canvas, area: Area, spec: WordColumnsSpec, context: DrawContext): void {
  const pages = paginate(spec, area);
  const page = pageOf(pages, context.itemInView(spec.focus ?? 0));
  const blocks = pages[page] ?? [];
  const isPanelled = hasHeadings(spec);
  const widths = isPanelled ? panelWidths(blocks, area) : blocks.map((block) => widthOf(block) + 1);
  let left = 0;
  blocks.forEach((block, index) => {
    const whole = columnsIn(area, left, widths[index] ?? 0);
    const inner = isPanelled ? drawPanel(canvas, whole, block, spec.panel ?? COLOUR.black) : whole;
    drawBlock(canvas, inner, block, spec, context);
    left += whole.width + 1;
  });
  if (blocks.length === 0) {
    const lines = fold(spec.empty ?? '', area.width);
    const top = Math.floor((area.height - lines.length) / 2);
    lines.forEach((line, row) => canvas.centre(area, top + row, line, COLOUR.grey));
  }

  const room =
    area.width - (pageLabel(page, pages.length)[0]?.length ?? -PAGE_NUMBER_MARGINS) - PAGE_NUMBER_MARGINS - 2;
  const legend = spec.legends?.find(({ length }) => length <= room);
  if (legend)
    context.onBorder(() => canvas.text(area.left, area.top + area.height, ` ${legend} `, COLOUR.cyan));
  drawPageNumber(canvas, area, context, page, pages.length);
}

function moved(spec: WordColumnsSpec, key: Key, from: number, area: Area): number | undefined {
  const count = spec.groups.reduce((sum, { words }) => sum + words.length, 0);
  const turn = key === 'enter' && spec.selects ? 1 : pageStep(key);
  if (turn !== 0) {
    const pages = paginate(spec, area);
    const page = pages[pageOf(pages, from) + turn];
    return page ? firstOn(page) : key === 'enter' ? undefined : from;
  }
  const rows = rowsOfWords(spec, area);
  const steps: Partial<Record<Key, number>> = {
    up: -1,
    down: 1,
    left: -rows,
    right: rows,
    home: -count,
    end: count,
  };
  const step = spec.selects && count > 0 ? steps[key] : undefined;
  return step === undefined ? undefined : clamp(from + step, 0, count - 1);
}

/** Words in columns and pages, which the engine turns. A tap gives a word's index. Its box needs a border. */
export function wordColumns(spec: WordColumnsSpec): Widget {
  const { focus = 0, selects } = spec;
  return {
    paging: { focus, selects, move: (key, from, area) => moved(spec, key, from, area) },
    draw: (canvas, area, context) => drawPage(canvas, area, spec, context),
    lines: () => spec.lines(),
  };
}
