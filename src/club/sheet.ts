import { Canvas, HEIGHT, SCREEN } from '../terminal/canvas.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { arrange } from '../ui/arrangement.ts';
import { compose } from '../ui/composer.ts';
import { table, TABLE_LAYOUT, TABLE_ROWS } from '../ui/table-view.ts';
import type { TableSpec } from '../ui/table.ts';
import type { Content, Layout, View } from '../ui/view.ts';

/** One screen for a BBS to display. Callers' text in it is made safe as it is written. */
export interface Bulletin {
  readonly picture: Canvas;
  readonly lines: readonly string[];
}

/** The wide form of a screen that is no caller's: it has its title, and no keys. */
export function pictureOf<Slot extends string>(
  { title, theme }: Pick<View, 'title' | 'theme'>,
  layout: Layout<Slot>,
  content: Content<Slot>,
): Canvas {
  const picture = new Canvas(HEIGHT - 1);
  picture.paste(compose(arrange({ title, theme, keys: [], layout, content }, 'wide')).canvas);
  picture.fill({ ...SCREEN, height: 1 }, ' ', on(COLOUR.white, theme.dim));
  picture.centre(SCREEN, 0, title, on(COLOUR.white, theme.dim));
  return picture;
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
