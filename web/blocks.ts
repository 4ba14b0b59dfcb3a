// A font's blocks and lines leave seams between cells, above all in tall rows, so they are painted on a canvas
// over xterm's text.
import type { IBufferCell } from '@xterm/xterm';
import type { Screen } from './elements.ts';

type Rectangle = readonly [left: number, top: number, width: number, height: number];
type Edges = readonly [left: number, top: number, right: number, bottom: number];

interface Colours {
  readonly ink: string;
  readonly paper: string;
}

const WHOLE_CELL: Edges = [0, 0, 1, 1];
/** As fractions of the cell. */
const SOLIDS: Readonly<Record<string, Edges>> = {
  '█': WHOLE_CELL,
  '▀': [0, 0, 1, 0.5],
  '▄': [0, 0.5, 1, 1],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 1, 1],
};
/** The dots of each shade, which repeat in both directions. */
const SHADES: Readonly<Record<string, readonly [string, string]>> = {
  '░': ['#...', '..#.'],
  '▒': ['#.', '.#'],
  '▓': ['.###', '##.#'],
};
/** How many strokes each line-drawing glyph has going up, right, down and left. */
const LINES = new Map(
  `─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ═0202 ║2020 ╔0220 ╗0022 ╚2200 ╝2002
   ╠2220 ╣2022 ╦0222 ╩2202 ╬2222 ╒0210 ╓0120 ╕0012 ╖0021 ╘1200 ╙2100 ╛1002 ╜2001 ╞1210 ╟2120 ╡1012 ╢2021
   ╤0212 ╥0121 ╧1202 ╨2101 ╪1212 ╫2121`
    .split(/\s+/)
    .map(([glyph, ...strokes]) => [glyph, strokes.map(Number)]),
);
const DOTS_ACROSS_A_CELL = 8;
const DEFAULT_INK = 7;
const BRIGHT = 8;

function coloursOf(cell: IBufferCell, palette: readonly string[]): Colours {
  const hue = cell.isFgPalette() ? cell.getFgColor() : DEFAULT_INK;
  const ink = palette[cell.isBold() && hue < BRIGHT ? hue + BRIGHT : hue] ?? '';
  const paper = palette[cell.isBgPalette() ? cell.getBgColor() : 0] ?? '';
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function newPen(): CanvasRenderingContext2D {
  const pen = document.createElement('canvas').getContext('2d');
  if (!pen) throw new Error('The browser cannot draw on a canvas.');
  return pen;
}

function shadeTile(rows: readonly [string, string], ink: string, dot: number): HTMLCanvasElement {
  const pen = newPen();
  pen.canvas.width = rows[0].length * dot;
  pen.canvas.height = rows.length * dot;
  pen.fillStyle = ink;
  for (const [y, row] of rows.entries())
    for (const { index: x } of row.matchAll(/#/g)) pen.fillRect(x * dot, y * dot, dot, dot);
  return pen.canvas;
}

export function drawBlocks({ terminal, grid }: Screen, palette: readonly string[]): void {
  const pen = newPen();
  const canvas = grid.appendChild(pen.canvas);
  const patterns = new Map<string, CanvasPattern | null>();
  /** The thickness of a line and the size of a shade's dot, in device pixels. */
  let dot = 1;

  // Edges fall on whole pixels, so that neighbours meet exactly.
  const xOf = (columns: number): number => Math.round((columns * canvas.width) / terminal.cols);
  const yOf = (rows: number): number => Math.round((rows * canvas.height) / terminal.rows);

  function shade(rows: readonly [string, string], ink: string): CanvasPattern | string {
    const key = `${rows[0]} ${ink} ${dot}`;
    if (!patterns.has(key)) patterns.set(key, pen.createPattern(shadeTile(rows, ink, dot), 'repeat'));
    return patterns.get(key) ?? ink;
  }

  function fill(style: CanvasPattern | string, column: number, row: number, edges = WHOLE_CELL): void {
    const [left, top, right, bottom] = edges;
    const [x, y] = [xOf(column + left), yOf(row + top)];
    pen.fillStyle = style;
    pen.fillRect(x, y, xOf(column + right) - x, yOf(row + bottom) - y);
  }

  /** A double line is a band three dots wide with its middle rubbed out, which makes every joint come right. */
  function strokeLines(arms: readonly number[], column: number, row: number, { ink, paper }: Colours): void {
    const [left, top, right, bottom] = [xOf(column), yOf(row), xOf(column + 1), yOf(row + 1)];
    function strokeArms(strokes: number, style: string, spread: number): void {
      const [x, y, width] = [xOf(column + 0.5) - spread, yOf(row + 0.5) - spread, dot + 2 * spread];
      const rectangles: Rectangle[] = [
        [x, top, width, y + width - top],
        [x, y, right - x, width],
        [x, y, width, bottom - y],
        [left, y, x + width - left, width],
      ];
      pen.fillStyle = style;
      for (const [arm, rectangle] of rectangles.entries())
        if (arms[arm] === strokes) pen.fillRect(...rectangle);
    }
    strokeArms(1, ink, 0);
    strokeArms(2, ink, dot);
    strokeArms(2, paper, 0);
  }

  function paintCell(cell: IBufferCell, column: number, row: number): void {
    const glyph = cell.getChars();
    const [solid, dots, arms] = [SOLIDS[glyph], SHADES[glyph], LINES.get(glyph)];
    if (!solid && !dots && !arms) return;
    const colours = coloursOf(cell, palette);
    fill(colours.paper, column, row);
    if (arms) strokeLines(arms, column, row, colours);
    else fill(dots ? shade(dots, colours.ink) : colours.ink, column, row, solid);
  }

  function paint(): void {
    canvas.width = Math.round(grid.offsetWidth * devicePixelRatio);
    canvas.height = Math.round(grid.offsetHeight * devicePixelRatio);
    dot = Math.max(1, Math.round(canvas.width / terminal.cols / DOTS_ACROSS_A_CELL));
    const buffer = terminal.buffer.active;
    for (let row = 0; row < terminal.rows; row++) {
      const line = buffer.getLine(buffer.viewportY + row);
      for (let column = 0; column < terminal.cols; column++) {
        const cell = line?.getCell(column);
        if (cell) paintCell(cell, column, row);
      }
    }
  }

  terminal.onRender(paint);
  new ResizeObserver(paint).observe(grid);
}
