import { Canvas, HEIGHT, SCREEN } from '../terminal/canvas.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { fold } from '../terminal/wrap.ts';
import { arrange } from '../ui/arrangement.ts';
import { COLUMNS } from '../ui/bars.ts';
import { compose } from '../ui/composer.ts';
import { type Column, table, TABLE_LAYOUT, TABLE_ROWS } from '../ui/table-view.ts';
import type { TableSpec } from '../ui/table.ts';
import type { View, Width } from '../ui/view.ts';

/** One screen for a BBS to display. Callers' text in it is made safe as it is written. */
export interface Bulletin extends Pick<View, 'title' | 'theme' | 'layout' | 'content'> {
  /** What its plain text has under the title. */
  lines(width: Width): readonly string[];
}

/** Draws a bulletin as a screen, with a plain title bar and no key bar. */
export function pictureOf(bulletin: Bulletin, width: Width): Canvas {
  const picture = new Canvas(HEIGHT - 1);
  const titleBar = { ...SCREEN, width: COLUMNS[width], height: 1 };
  const style = on(COLOUR.white, bulletin.theme.dim);
  picture.paste(compose(arrange({ ...bulletin, keys: [] }, width)).canvas);
  picture.fill(titleBar, ' ', style);
  picture.centre(titleBar, 0, bulletin.title, style);
  return picture;
}

/** The rest of a long line is indented, so that a caller's text cannot be wrapped to look like another's line. */
export function textOf(bulletin: Bulletin, width: Width): string[] {
  return [bulletin.title, ...bulletin.lines(width)].flatMap((line) =>
    line.length <= COLUMNS[width]
      ? line
      : fold(line, COLUMNS[width] - 2).map((part, index) => (index > 0 ? `  ${part}` : part)),
  );
}

function padded(text = '', width: number, align: Column['align']): string {
  return align === 'right' ? text.padStart(width) : text.padEnd(width);
}

/** A row in fixed columns. As on a narrow screen, the later columns then go on a second line. */
function rowLines(columns: readonly Column[], row: readonly string[], width: Width): string[] {
  if (width === 'wide')
    return [columns.map((column, at) => padded(row[at], column.width, column.align)).join('  ')];
  const cells = columns.map(({ width, narrow, align }, at) =>
    padded(row[at], typeof narrow === 'number' ? narrow : width, align),
  );
  const below = columns.findIndex(({ narrow }) => narrow === 'below');
  const underFirst = ' '.repeat(cells[0]?.length ?? 0);
  const second = below < 0 ? [] : [[underFirst, ...cells.splice(below)].join(' ')];
  return [cells.join(' '), ...second];
}

/** The first page of a table, as a bulletin. */
export async function tableBulletin<Row>(spec: TableSpec<Row>): Promise<Bulletin> {
  const { title, theme, columns, empty } = spec;
  const rows = (await spec.source(0, TABLE_ROWS)).rows.map((row, index) => spec.cells(row, index));
  function lines(width: Width): string[] {
    if (rows.length === 0) return ['', empty];
    const headings = columns.map(({ title, narrowTitle = title }) =>
      width === 'wide' ? title : narrowTitle,
    );
    return ['', ...[headings, ...rows].flatMap((row) => rowLines(columns, row, width))];
  }
  // A total of 0 leaves out the page number, since nobody can turn these pages.
  return {
    title,
    theme,
    layout: TABLE_LAYOUT,
    content: { rows: table({ columns, rows, empty, total: 0 }) },
    lines,
  };
}
