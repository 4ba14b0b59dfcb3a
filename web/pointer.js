// Turns touches and the mouse into SGR reports. xterm.js would report the mouse alone, and stop selecting text.

const MOUSE_MODES = [1000, 1002, 1003, 1006];
/** A button's code, and the letter that ends its report. */
const REPORTS = { press: [0, 'M'], drag: [32, 'M'], release: [0, 'm'] };
/** The title bar's corner, where letting go does nothing. */
const NOWHERE = { x: 0, y: 0 };

const isSame = (one, other) => one.x === other.x && one.y === other.y;

/** Gives the function that turns pointing off, as it is at the start of a call. */
export function enablePointing(terminal, send) {
  const screen = terminal.element.querySelector('.xterm-screen');
  let isWanted = false;
  /** The pointer that is down: its `id`, the `cell` that it is on, and its `use`. */
  let down;

  for (const final of ['h', 'l']) {
    terminal.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
      const isMouse = modes.every((mode) => MOUSE_MODES.includes(mode));
      if (isMouse) isWanted = final === 'h';
      return isMouse;
    });
  }

  function cellAt({ clientX, clientY }) {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const index = (part, count) => Math.max(0, Math.min(count - 1, Math.floor(part * count)));
    return {
      x: index((clientX - left) / width, terminal.cols),
      y: index((clientY - top) / height, terminal.rows),
    };
  }

  function report(action, { x, y }) {
    const [button, end] = REPORTS[action];
    if (isWanted) send(`\x1b[<${button};${x + 1};${y + 1}${end}`);
  }

  function isOnTile({ x, y }) {
    const buffer = terminal.buffer.active;
    const cell = buffer.getLine(buffer.viewportY + y).getCell(x);
    return (cell.isBgPalette() && cell.getBgColor() !== 0) || /[█▀▄▌▐]/.test(cell.getChars());
  }

  /** A mouse that starts on plain text may be selecting it, so it counts only if it turns out to be a click. */
  function useOf(event, cell) {
    if (event.pointerType !== 'mouse') return isWanted ? 'pointing' : 'scrolling';
    return isWanted && isOnTile(cell) ? 'pointing' : 'selecting';
  }

  screen.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0 || event.shiftKey) return;
    const cell = cellAt(event);
    down = { id: event.pointerId, cell, use: useOf(event, cell) };
    if (down.use !== 'pointing') return;
    // This keeps the mouse events from xterm.js.
    event.preventDefault();
    screen.setPointerCapture(event.pointerId);
    terminal.clearSelection();
    report('press', cell);
  });

  addEventListener('pointermove', (event) => {
    if (event.pointerId !== down?.id || down.use === 'selecting') return;
    const cell = cellAt(event);
    if (down.use === 'scrolling') terminal.scrollLines(down.cell.y - cell.y);
    else if (!isSame(cell, down.cell)) report('drag', cell);
    down.cell = cell;
  });

  function lift(event) {
    if (event.pointerId !== down?.id) return;
    const cell = event.type === 'pointercancel' ? NOWHERE : cellAt(event);
    const isClick = down.use === 'selecting' && isSame(cell, down.cell) && !terminal.hasSelection();
    if (isClick) report('press', cell);
    if (isClick || down.use === 'pointing') report('release', cell);
    down = undefined;
  }
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);

  return () => (isWanted = false);
}
