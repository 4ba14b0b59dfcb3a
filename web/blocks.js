// A font's block characters leave seams between cells, so these are painted on a canvas over xterm's text.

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

  function shade(glyph, ink) {
    const dot = Math.max(1, Math.round(canvas.width / terminal.cols / DOTS_ACROSS_A_CELL));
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

  function paintCell(cell, column, row) {
    const glyph = cell.getChars();
    if (!(glyph in SOLIDS || glyph in SHADES)) return;
    const { ink, paper } = coloursOf(cell, palette);
    fill(paper, column, row, SOLIDS['█']);
    fill(glyph in SHADES ? shade(glyph, ink) : ink, column, row, SOLIDS[glyph] ?? SOLIDS['█']);
  }

  function paint() {
    canvas.width = Math.round(screen.offsetWidth * devicePixelRatio);
    canvas.height = Math.round(screen.offsetHeight * devicePixelRatio);
    const buffer = terminal.buffer.active;
    for (let row = 0; row < terminal.rows; row++) {
      const line = buffer.getLine(buffer.viewportY + row);
      for (let column = 0; column < terminal.cols; column++) paintCell(line.getCell(column), column, row);
    }
  }

  terminal.onRender(paint);
  new ResizeObserver(paint).observe(screen);
}
