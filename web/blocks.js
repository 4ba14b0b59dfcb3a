// A font's blocks and lines leave seams between cells, above all in tall rows, so they are painted on a canvas
// over xterm's text.

/** Left, top, right and bottom, as parts of the cell. */
const SOLIDS = {
  '█': [0, 0, 1, 1],
  '▀': [0, 0, 1, 0.5],
  '▄': [0, 0.5, 1, 1],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 1, 1],
};
/** The dots of each shade, which repeat in both directions. */
const SHADES = { '░': ['#...', '..#.'], '▒': ['#.', '.#'], '▓': ['.###', '##.#'] };
/** How many strokes each line-drawing glyph has going up, right, down and left. */
const LINES = Object.fromEntries(
  `─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ═0202 ║2020 ╔0220 ╗0022 ╚2200 ╝2002
   ╠2220 ╣2022 ╦0222 ╩2202 ╬2222 ╒0210 ╓0120 ╕0012 ╖0021 ╘1200 ╙2100 ╛1002 ╜2001 ╞1210 ╟2120 ╡1012 ╢2021
   ╤0212 ╥0121 ╧1202 ╨2101 ╪1212 ╫2121`
    .split(/\s+/)
    .map(([glyph, ...strokes]) => [glyph, strokes.map(Number)]),
);
const DOTS_ACROSS_A_CELL = 8;
const DEFAULT_INK = 7;
const BRIGHT = 8;

function coloursOf(cell, palette) {
  const hue = cell.isFgPalette() ? cell.getFgColor() : DEFAULT_INK;
  const ink = palette[cell.isBold() && hue < BRIGHT ? hue + BRIGHT : hue];
  const paper = palette[cell.isBgPalette() ? cell.getBgColor() : 0];
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function shadeTile(rows, ink, dot) {
  const tile = document.createElement('canvas');
  tile.width = rows[0].length * dot;
  tile.height = rows.length * dot;
  const pen = tile.getContext('2d');
  pen.fillStyle = ink;
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => mark === '#' && pen.fillRect(x * dot, y * dot, dot, dot)),
  );
  return tile;
}

export function drawBlocks(terminal, palette) {
  const screen = terminal.element.querySelector('.xterm-screen');
  const canvas = screen.appendChild(document.createElement('canvas'));
  const pen = canvas.getContext('2d');
  const patterns = new Map();

  let dot;

  function shade(glyph, ink) {
    const key = `${glyph} ${ink} ${dot}`;
    if (!patterns.has(key))
      patterns.set(key, pen.createPattern(shadeTile(SHADES[glyph], ink, dot), 'repeat'));
    return patterns.get(key);
  }

  // Edges fall on whole pixels, so that neighbours meet exactly.
  function fill(style, column, row, [left, top, right, bottom]) {
    const x = (part) => Math.round(((column + part) * canvas.width) / terminal.cols);
    const y = (part) => Math.round(((row + part) * canvas.height) / terminal.rows);
    pen.fillStyle = style;
    pen.fillRect(x(left), y(top), x(right) - x(left), y(bottom) - y(top));
  }

  /** A double line is a band three dots wide with its middle rubbed out, which makes every joint come right. */
  function strokeLines(arms, column, row, { ink, paper }) {
    const edge = (cells, size, count) => Math.round((cells * size) / count);
    const [left, x, right] = [0, 0.5, 1].map((part) => edge(column + part, canvas.width, terminal.cols));
    const [top, y, bottom] = [0, 0.5, 1].map((part) => edge(row + part, canvas.height, terminal.rows));
    function strokeArms(strokes, style, spread) {
      const [x0, y0, width] = [x - spread, y - spread, dot + 2 * spread];
      const rectangles = [
        [x0, top, width, y0 + width - top],
        [x0, y0, right - x0, width],
        [x0, y0, width, bottom - y0],
        [left, y0, x0 + width - left, width],
      ];
      pen.fillStyle = style;
      rectangles.forEach((rectangle, arm) => arms[arm] === strokes && pen.fillRect(...rectangle));
    }
    strokeArms(1, ink, 0);
    strokeArms(2, ink, dot);
    strokeArms(2, paper, 0);
  }

  function paintCell(cell, column, row) {
    const glyph = cell.getChars();
    if (!(glyph in SOLIDS || glyph in SHADES || glyph in LINES)) return;
    const { ink, paper } = coloursOf(cell, palette);
    fill(paper, column, row, SOLIDS['█']);
    if (glyph in LINES) strokeLines(LINES[glyph], column, row, { ink, paper });
    else fill(glyph in SHADES ? shade(glyph, ink) : ink, column, row, SOLIDS[glyph] ?? SOLIDS['█']);
  }

  function paint() {
    canvas.width = Math.round(screen.offsetWidth * devicePixelRatio);
    canvas.height = Math.round(screen.offsetHeight * devicePixelRatio);
    dot = Math.max(1, Math.round(canvas.width / terminal.cols / DOTS_ACROSS_A_CELL));
    const buffer = terminal.buffer.active;
    for (let row = 0; row < terminal.rows; row++) {
      const line = buffer.getLine(buffer.viewportY + row);
      for (let column = 0; column < terminal.cols; column++) paintCell(line.getCell(column), column, row);
    }
  }

  terminal.onRender(paint);
  new ResizeObserver(paint).observe(screen);
}
