// Makes the terminal, and keeps it fitted to the window.
import { Terminal } from '@xterm/xterm';
import { drawBlocks } from './blocks.ts';
import { byId, element, isTouch, reducedMotion, type Screen } from './elements.ts';

const HUES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'];
/** xterm.js's names for the 16 colours. */
const COLOURS = [...HUES.map((hue) => hue.toLowerCase()), ...HUES.map((hue) => `bright${hue}`)];
/** In a narrower window, 80 columns would need type of under 14 px. */
const WIDE_PX = 680;
/** In pixels. Rather than go below `legible` while a caller types, the screen slides under the keyboard. */
const FONT = { smallest: 4, legible: 11, usual: 16, step: 0.25 };
/** For a thumb, rows are stretched to fill the height, up to this many times their own. */
const TALLEST_ROW = 1.75;
const ROW_STEP = 0.02;
/** How far down the stage the cursor's row is kept, when the screen is taller than the stage. */
const CURSOR_DEPTH = 0.7;
/** The parameter of `ESC [ 2 J`, which the board sends before it draws a whole screen. */
const WHOLE_SCREEN = 2;

const columnsThatFit = (): number => (document.documentElement.clientWidth < WIDE_PX ? 40 : 80);

/** Sets the largest type for which `room`, the space divided by the screen's size, is at least 1. Returns its size. */
function fitType({ options }: Terminal, room: () => number, largest = Infinity): number {
  let size = Math.ceil((options.fontSize ?? FONT.usual) * room()) || 0;
  options.fontSize = size = Math.max(FONT.smallest, Math.min(size, largest));
  while (room() < 1 && size > FONT.smallest) options.fontSize = size -= FONT.step;
  return size;
}

function fit({ terminal, grid }: Screen, stage: HTMLElement): void {
  const across = (): number => stage.clientWidth / grid.offsetWidth;
  const down = (): number => stage.clientHeight / grid.offsetHeight;
  const { options } = terminal;
  options.lineHeight = 1;
  const size = fitType(terminal, () => Math.min(across(), down()));
  const hasKeyboard = isTouch && document.activeElement instanceof HTMLInputElement;
  if (hasKeyboard && size < FONT.legible) fitType(terminal, across, FONT.usual);
  if (!isTouch && terminal.cols === 80) return;
  options.lineHeight = Math.max(1, Math.min(TALLEST_ROW, down() + ROW_STEP));
  while (down() < 1 && options.lineHeight > 1)
    options.lineHeight = Math.max(1, options.lineHeight - ROW_STEP);
}

/** Moves the screen up to keep the cursor in view. Scrolling is not used, since focus or a dialog could disturb it. */
function slideToCursor({ terminal, grid }: Screen, stage: HTMLElement): void {
  const cursorAt = ((terminal.buffer.active.cursorY + 1) / terminal.rows) * grid.offsetHeight;
  const hidden = Math.min(
    cursorAt - stage.clientHeight * CURSOR_DEPTH,
    grid.offsetHeight - stage.clientHeight,
  );
  byId('terminal').style.top = `${-Math.max(0, Math.round(hidden))}px`;
}

function keepFitted(screen: Screen, stage: HTMLElement): void {
  const { terminal } = screen;
  function refit(): void {
    terminal.resize(columnsThatFit(), terminal.rows);
    fit(screen, stage);
    terminal.scrollToBottom();
    slideToCursor(screen, stage);
  }
  new ResizeObserver(refit).observe(stage);
  if (isTouch) {
    terminal.onCursorMove(() => slideToCursor(screen, stage));
    document.addEventListener('focusin', refit);
  }

  // On some phones the keyboard covers the page without resizing it.
  function followViewport(): void {
    if (visualViewport) document.body.style.height = `${visualViewport.height * visualViewport.scale}px`;
  }
  visualViewport?.addEventListener('resize', followViewport);
  followViewport();
}

export function openScreen(stage: HTMLElement): Screen {
  const style = getComputedStyle(document.body);
  const colour = (name: string): string =>
    style.getPropertyValue(`--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`).trim();
  const terminal = new Terminal({
    cols: columnsThatFit(),
    rows: 24,
    theme: {
      background: colour('black'),
      foreground: colour('white'),
      cursor: colour('white'),
      ...Object.fromEntries(COLOURS.map((name) => [name, colour(name)])),
    },
    fontFamily: style.fontFamily,
    // As on a PC, bold is a brighter colour and not a heavier letter.
    drawBoldTextInBrightColors: true,
    fontWeightBold: 'normal',
    cursorStyle: 'underline',
    cursorInactiveStyle: 'underline',
    cursorBlink: !reducedMotion.matches,
  });
  terminal.open(byId('terminal'));
  const screen = { terminal, grid: element('.xterm-screen', HTMLElement) };
  drawBlocks(screen, COLOURS.map(colour));
  keepFitted(screen, stage);

  // A narrower window pushes wrapped rows into the scrollback, where a finger could strand the view.
  terminal.parser.registerCsiHandler({ final: 'J' }, ([part]) => {
    if (part === WHOLE_SCREEN) {
      terminal.scrollToBottom();
      terminal.clear();
    }
    return false;
  });
  return screen;
}
