import { type Area, type Canvas, columnsIn, rowsIn } from '../terminal/canvas.ts';
import { type Key, pageStep } from '../terminal/keys.ts';
import { COLOUR, type Style } from '../terminal/style.ts';
import { fold, shortened } from '../terminal/wrap.ts';
import { textOn } from './theme.ts';
import type { DrawContext, Layout, Widget, Width } from './view.ts';
import { clamp, drawPageNumber, pageCount, pageLabel } from './paging.ts';

export const TABLE_ROWS = 20;

/** Inside the box. The headings are set into its top border, which leaves every row for the table. */
const ROOM = {
  wide: { left: 0, top: 0, width: 75, height: TABLE_ROWS },
  narrow: { left: 0, top: 0, width: 35, height: 18 },
};
const GAP = { wide: 2, narrow: 1 };

export const TABLE_LAYOUT: Layout<'rows'> = {
  wide: [{ name: 'rows', top: 1, bottom: 1, border: true }],
  narrow: [{ name: 'rows', top: 1, height: ROOM.narrow.height + 2, border: true }],
};

/** The widths of a table's columns, with two blanks between each pair, may add up to 76 on a line. */
export interface Column {
  /** Ours, never a caller's text. */
  readonly title: string;
  readonly width: number;
  readonly align?: 'right';
  readonly style?: Style;
  /** On a narrow screen, which has 35 columns: a smaller width, a move to the row's next line, or left out. */
  readonly narrow?: number | 'below' | 'drop';
  readonly narrowTitle?: string;
}

/** A table, or the part of it that may be shown. */
export interface Sheet {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
  /** Shown in place of no rows. */
  readonly empty: string;
  /** The index of the first of `rows`, and how many rows there are in all. */
  readonly first?: number;
  readonly total?: number;
  /** A row of the page to show. */
  readonly position?: number;
  /** The row that stands out. */
  readonly lit?: number | undefined;
  /** Whether a tap on a row gives its index. */
  readonly selects?: boolean | undefined;
}

/** A column's place within a row. */
interface ColumnPlace extends Area {
  readonly column: Column;
  readonly index: number;
}

/** The indent of a row's later lines: past the first column if that holds numbers, as far as there is room. */
function indentOf(rest: readonly Column[], [first, second]: readonly ColumnPlace[], room: number): number {
  const needed = rest.reduce((sum, { width }) => sum + width + 1, -1);
  return first?.column.align === 'right' && second ? clamp(room - needed, 1, second.left) : 1;
}

/** Columns that do not fit on a row's first line go on to further lines. */
function cellsOf(columns: readonly Column[], width: Width, room: number): ColumnPlace[] {
  const cells: ColumnPlace[] = [];
  let [left, top] = [0, 0];
  columns.forEach((column, index) => {
    const form = width === 'narrow' ? column.narrow : undefined;
    if (form === 'drop') return;
    const wanted = typeof form === 'number' ? form : column.width;
    // A wide row may end in the box's padding.
    const startsLine = left + wanted > room + Number(width === 'wide') || (form === 'below' && top === 0);
    if (left > 0 && startsLine)
      [left, top] = [indentOf(columns.slice(index), cells, room), top + (cells.at(-1)?.height ?? 1)];
    const size = width === 'wide' ? wanted : Math.min(wanted, room - left);
    cells.push({ column, index, left, top, width: size, height: Math.ceil(wanted / size) });
    left += size + GAP[width];
  });
  const margin = Math.ceil((room - Math.max(...cells.map((cell) => cell.left + cell.width))) / 2);
  return cells.map((cell) => ({ ...cell, left: cell.left + margin }));
}

/** A number is never cut short. Its column grows to fit, at the cost of the widest text column on its line. */
function widened(cells: readonly ColumnPlace[], rows: Sheet['rows']): readonly ColumnPlace[] {
  const extra = ({ column, index, width }: ColumnPlace): number =>
    column.align === 'right' ? Math.max(0, ...rows.map((texts) => (texts[index] ?? '').length - width)) : 0;
  if (cells.every((cell) => extra(cell) === 0)) return cells;
  return cells.map((cell) => {
    const line = cells.filter(({ top }) => top === cell.top);
    const [giver] = line.filter(({ column }) => !column.align).sort((one, other) => other.width - one.width);
    const growth = (one: ColumnPlace): number =>
      one === giver ? -line.reduce((sum, other) => sum + extra(other), 0) : extra(one);
    const shift = line.slice(0, line.indexOf(cell)).reduce((sum, one) => sum + growth(one), 0);
    return { ...cell, left: cell.left + shift, width: cell.width + growth(cell) };
  });
}

/** A row that can be tapped is two lines high on a narrow screen, for a thumb. */
function rowHeight(cells: readonly ColumnPlace[], sheet: Pick<Sheet, 'selects'>, width: Width): number {
  return Math.max(
    sheet.selects && width === 'narrow' ? 2 : 1,
    ...cells.map(({ top, height }) => top + height),
  );
}

export function rowsPerPage(
  sheet: Pick<Sheet, 'columns' | 'selects'>,
  width: Width,
  area: Area = ROOM[width],
): number {
  return Math.max(
    1,
    Math.floor(area.height / rowHeight(cellsOf(sheet.columns, width, area.width), sheet, width)),
  );
}

function pageOf(
  sheet: Sheet,
  perPage: number,
): { page: number; pages: number; start: number; rows: Sheet['rows'] } {
  const { first = 0, total = sheet.rows.length, position = 0 } = sheet;
  const page = Math.floor(position / perPage);
  const start = page * perPage;
  return {
    page,
    pages: pageCount(total, perPage),
    start,
    rows: sheet.rows.slice(start - first, start - first + perPage),
  };
}

function linesIn({ width, height }: ColumnPlace, text: string): string[] {
  let lines = fold(text, width);
  // A word is broken before any text is lost.
  if (lines.length > height) lines = text.match(new RegExp(`.{1,${width}}`, 'gs')) ?? [];
  lines.push(lines.splice(height - 1).join(' '));
  return lines;
}

/** A cell may hold a caller's text, so what is too long is shortened. */
function drawCell(canvas: Canvas, row: Area, cell: ColumnPlace, text: string, style: Style): void {
  (cell.height > 1 ? linesIn(cell, text) : [text]).forEach((line, index) => {
    const margin = cell.column.align === 'right' ? Math.max(0, cell.width - line.length) : 0;
    canvas.text(
      row.left + cell.left + margin,
      row.top + cell.top + index,
      shortened(line, cell.width),
      style,
    );
  });
}

function drawHeadings(
  canvas: Canvas,
  area: Area,
  cells: readonly ColumnPlace[],
  { theme, width }: DrawContext,
): void {
  for (const cell of cells) {
    const { title, narrowTitle = title, align } = cell.column;
    const shown = width === 'narrow' ? narrowTitle : title;
    const x = area.left + cell.left + (align === 'right' ? cell.width - shown.length : 0);
    if (cell.top === 0 && shown !== '') canvas.text(x - 1, area.top - 1, ` ${shown} `, theme.bright);
  }
}

function drawRows(canvas: Canvas, area: Area, sheet: Sheet, context: DrawContext): void {
  const { page, pages, start, rows } = pageOf(sheet, rowsPerPage(sheet, context.width, area));
  const cells = widened(cellsOf(sheet.columns, context.width, area.width), rows);
  const height = rowHeight(cells, sheet, context.width);
  const litStyle = textOn(context.theme.dim);
  context.onBorder(() => drawHeadings(canvas, area, cells, context));
  rows.forEach((texts, index) => {
    const row = rowsIn(area, index * height, height);
    const bar = columnsIn(row, -1, row.width + 2);
    const isLit = start + index === sheet.lit;
    if (isLit) {
      canvas.fill(bar, ' ', litStyle);
      canvas.text(bar.left, bar.top, '»', litStyle);
    }
    // A row that continues the one before has an empty first line, so its text moves up into it.
    const isLifted = height > 1 && !cells.some((cell) => cell.top === 0 && texts[cell.index]);
    const place = isLifted ? { ...row, top: row.top - 1 } : row;
    for (const cell of cells)
      drawCell(
        canvas,
        place,
        cell,
        texts[cell.index] ?? '',
        isLit ? litStyle : (cell.column.style ?? COLOUR.grey),
      );
    if (sheet.selects) context.target(bar, start + index);
  });
  if (rows.length === 0) {
    const middle = Math.max(0, Math.floor(area.height / 2) - 1);
    fold(sheet.empty, area.width).forEach((line, row) =>
      canvas.centre(area, middle + row, line, COLOUR.grey),
    );
  }
  drawPageNumber(canvas, area, context, page, pages);
}

function joined(cells: readonly string[]): string {
  return cells.filter((text) => text !== '').join('  ');
}

function sheetLines(sheet: Sheet): string[] {
  const { page, pages, start, rows } = pageOf(sheet, TABLE_ROWS);
  if (rows.length === 0) return [sheet.empty];
  const lit = sheet.lit === undefined ? undefined : rows[sheet.lit - start];
  return [
    joined(sheet.columns.map((column) => column.title)),
    ...rows.map(joined),
    ...pageLabel(page, pages),
    ...(lit ? [`» ${joined(lit)}`] : []),
  ];
}

/** One page of a table. Its box needs a border, for the headings, and no label. */
export function table(sheet: Sheet): Widget {
  return {
    draw: (canvas, area, context) => drawRows(canvas, area, sheet, context),
    lines: () => sheetLines(sheet),
  };
}

/** A whole table, whose pages the engine turns. Each row must fit on one line. */
export function pagedTable(sheet: Sheet): Widget {
  function move(key: Key, row: number, { height }: Area): number | undefined {
    const page = clamp(Math.floor(row / height) + pageStep(key), 0, pageCount(sheet.rows.length, height) - 1);
    return pageStep(key) === 0 ? undefined : page * height;
  }
  return {
    paging: { focus: 0, move },
    draw: (canvas, area, context) =>
      drawRows(canvas, area, { ...sheet, position: context.itemInView(0) }, context),
    lines: () => sheetLines(sheet),
  };
}
