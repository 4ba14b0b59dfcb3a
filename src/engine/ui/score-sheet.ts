import type { Score } from '../../store/scores.ts';
import { Canvas, HEIGHT, SCREEN } from '../../terminal/canvas.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import { LONGEST_NAME } from '../members/names.ts';
import { type Ranking, UNDER_WAY } from '../scoreboard.ts';
import type { Theme } from '../theme.ts';
import type { DrawContext, Layout, Widget } from '../view.ts';
import { frameOf } from './arrangement.ts';
import type { TableSpec } from './table.ts';
import { type Column, table, TABLE_LAYOUT, TABLE_ROWS } from './table-view.ts';

export const LONGEST_DETAIL = 21;

const COLUMNS: readonly Column[] = [
  { title: '#', width: 4, align: 'right', narrow: 3 },
  { title: 'Name', width: LONGEST_NAME, style: COLOUR.white, narrow: 25 },
  { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
  { title: 'Game', width: LONGEST_DETAIL, narrow: 'below' },
  { title: 'Date', width: 10, style: COLOUR.cyan },
];
const EMPTY = 'No scores yet. Be the first!';

function cells({ place, name, score, detail, day, isUnderWay }: Score, index: number): string[] {
  return [
    isUnderWay ? '-' : String(place ?? index + 1),
    name,
    String(score),
    detail,
    isUnderWay ? UNDER_WAY : day,
  ];
}

export function scoreTable(ranking: Ranking, theme: Theme): TableSpec<Score> {
  const source = (offset: number, count: number): ReturnType<Ranking['page']> => ranking.page(offset, count);
  return { title: ranking.title, theme, columns: COLUMNS, source, cells, empty: EMPTY };
}

/** One screen for a BBS to display. Callers' text in it is made safe as it is written. */
export interface Bulletin {
  readonly picture: Canvas;
  readonly lines: readonly string[];
}

/** The wide form of a screen that is no caller's: it has its title, and no keys. */
export function pictureOf<Slot extends string>(
  { title, theme }: { readonly title: string; readonly theme: Theme },
  layout: Layout<Slot>,
  content: Readonly<Record<Slot, Widget>>,
): Canvas {
  const { picture, areas } = frameOf(layout, theme, 'wide');
  const canvas = new Canvas(HEIGHT - 1);
  const context: DrawContext = {
    theme,
    width: 'wide',
    target: () => undefined,
    itemInView: (focus) => focus,
    countPages: () => undefined,
    onBorder: (draw) => draw(),
  };
  canvas.paste(picture);
  for (const [slot, widget] of Object.entries<Widget>(content)) {
    const area = areas[slot];
    if (area) widget.draw(canvas, area, context);
  }
  canvas.fill({ ...SCREEN, height: 1 }, ' ', on(COLOUR.white, theme.dim));
  canvas.centre(SCREEN, 0, title, on(COLOUR.white, theme.dim));
  return canvas;
}

/** The first page of a table, as a bulletin. Its text is in fixed columns. */
export async function tableBulletin<Row>(spec: TableSpec<Row>): Promise<Bulletin> {
  const { title, columns, empty } = spec;
  const rows = (await spec.source(0, TABLE_ROWS)).rows.map((row, index) => spec.cells(row, index));
  const aligned = (row: readonly string[]): string =>
    columns
      .map(({ width, align }, index) => (row[index] ?? '')[align === 'right' ? 'padStart' : 'padEnd'](width))
      .join('  ');
  const body = rows.length > 0 ? [columns.map((column) => column.title), ...rows].map(aligned) : [empty];
  const picture = pictureOf(spec, TABLE_LAYOUT, { rows: table({ columns, rows, empty }) });
  return { picture, lines: [title, '', ...body] };
}
