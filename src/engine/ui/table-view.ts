import { type Area, type Canvas, WIDTH } from '../../terminal/canvas.ts';
import { type Box, type Frame, frameFor } from '../../terminal/layout.ts';
import { COLOUR, on, type Style } from '../../terminal/style.ts';
import type { Theme } from '../theme.ts';
import { drawPageLabel, pageLabel } from './paging.ts';

export const TABLE_ROWS = 20;

/** The widths of a table's columns, with two blanks between each pair, may add up to 75. */
export interface Column {
  /** Ours, never a caller's text. */
  readonly title: string;
  readonly width: number;
  readonly align?: 'right';
  readonly style?: Style;
}

/** One page of a table, as text. */
export interface Sheet {
  readonly theme: Theme;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** Shown in place of no rows. */
  readonly empty: string;
  /** The row that stands out, counted within the page. */
  readonly lit?: number | undefined;
  readonly page: number;
  readonly pages: number;
}

const GAP = 2;

/** The headings are set into the top border, which leaves room for twenty rows. */
function frameOf(theme: Theme, columns: readonly Column[]): Frame<string> {
  const key = [
    'table',
    theme.bright,
    ...columns.map(({ title, width, align }) => [title, width, align]),
  ].join(' ');
  return frameFor(key, () => {
    const boxes: Box<string>[] = [{ name: 'body', top: 1, bottom: 1, border: theme.dim, padding: 1 }];
    let left = Math.ceil((WIDTH - columns.reduce((sum, { width }) => sum + width + GAP, -GAP)) / 2);
    columns.forEach(({ title, width, align }, index) => {
      const titleLeft = align === 'right' ? left + width - title.length : left;
      const heading = { left: titleLeft - 1, top: 1, width: title.length + 2, height: 1, padding: 1 };
      if (title !== '') boxes.push({ ...heading, text: title, style: theme.bright });
      boxes.push({ name: String(index), left, width, top: 2, height: TABLE_ROWS });
      left += width + GAP;
    });
    return boxes;
  });
}

function drawCell(canvas: Canvas, area: Area, row: number, text: string, column: Column, style: Style): void {
  const margin = column.align === 'right' ? Math.max(0, area.width - text.length) : 0;
  const shown = text.length > area.width ? `${text.slice(0, area.width - 1)}»` : text;
  canvas.text(area.left + margin, area.top + row, shown, style, area.width);
}

/** Draws rows 1 to 22. */
export function drawSheet(canvas: Canvas, sheet: Sheet): void {
  const { theme, columns, rows, lit } = sheet;
  const { picture, areas } = frameOf(theme, columns);
  const { body } = areas;
  if (!body) return;
  canvas.paste(picture);
  if (rows.length === 0) canvas.centre(body, TABLE_ROWS / 2 - 1, sheet.empty, COLOUR.grey);

  const litStyle = on(COLOUR.white, theme.dim);
  if (lit !== undefined && rows[lit])
    canvas.text(body.left - 1, body.top + lit, '»'.padEnd(body.width + 2), litStyle);
  columns.forEach((column, index) => {
    const area = areas[index];
    rows.forEach((cells, row) => {
      const style = row === lit ? litStyle : (column.style ?? COLOUR.grey);
      if (area) drawCell(canvas, area, row, cells[index] ?? '', column, style);
    });
  });
  drawPageLabel(canvas, body, sheet.page, sheet.pages, theme.bright);
}

function joined(cells: readonly string[]): string {
  return cells.filter((text) => text !== '').join('  ');
}

export function sheetLines(sheet: Sheet): string[] {
  if (sheet.rows.length === 0) return [sheet.empty];
  const lit = sheet.lit === undefined ? undefined : sheet.rows[sheet.lit];
  return [
    joined(sheet.columns.map((column) => column.title)),
    ...sheet.rows.map(joined),
    ...pageLabel(sheet.page, sheet.pages),
    ...(lit ? [`» ${joined(lit)}`] : []),
  ];
}
