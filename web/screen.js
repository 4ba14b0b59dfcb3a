// Makes the terminal, and keeps it fitted to the window.
import { drawBlocks } from './blocks.js';
import { Terminal } from './xterm.js';

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/** In a narrower window, 80 columns would need type of under 14 px. */
const WIDE_PX = 680;
const SMALLEST_FONT = 4;
const FONT_STEP = 0.25;
/** For a thumb, rows are stretched to fill the height, up to this many times their own. */
const TALLEST_ROW = 1.75;
const ROW_STEP = 0.02;
/** The part that the board erases before it draws a whole screen. */
const WHOLE_SCREEN = 2;

export const isTouch = matchMedia('(pointer: coarse)').matches;

const columnsThatFit = () => (document.documentElement.clientWidth < WIDE_PX ? 40 : 80);

function fit(terminal, stage) {
  const screen = terminal.element.querySelector('.xterm-screen');
  const across = () => stage.clientWidth / screen.offsetWidth;
  const down = () => stage.clientHeight / screen.offsetHeight;
  const room = () => Math.min(across(), down());
  const { options } = terminal;
  options.lineHeight = 1;
  options.fontSize = Math.max(SMALLEST_FONT, Math.ceil(options.fontSize * room()) || 0);
  while (room() < 1 && options.fontSize > SMALLEST_FONT) options.fontSize -= FONT_STEP;
  if (!isTouch && terminal.cols === 80) return;
  options.lineHeight = Math.max(1, Math.min(TALLEST_ROW, down() + ROW_STEP));
  while (down() < 1 && options.lineHeight > 1)
    options.lineHeight = Math.max(1, options.lineHeight - ROW_STEP);
}

export function openTerminal(stage) {
  const style = getComputedStyle(document.body);
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  const theme = { background: colour('black'), foreground: colour('white'), cursor: colour('white') };
  for (const hue of HUES) {
    theme[hue] = colour(hue);
    theme[`bright${hue[0].toUpperCase()}${hue.slice(1)}`] = colour(`bright-${hue}`);
  }

  const terminal = new Terminal({
    cols: columnsThatFit(),
    rows: 24,
    theme,
    fontFamily: style.fontFamily,
    // As on a PC, bold is a brighter colour and not a heavier letter.
    drawBoldTextInBrightColors: true,
    fontWeightBold: 'normal',
    cursorStyle: 'underline',
    cursorInactiveStyle: 'underline',
    cursorBlink: true,
  });
  terminal.open(document.getElementById('terminal'));
  drawBlocks(terminal, [...HUES.map(colour), ...HUES.map((hue) => colour(`bright-${hue}`))]);

  // A narrower window pushes wrapped rows into the scrollback, where a finger could strand the view.
  terminal.parser.registerCsiHandler({ final: 'J' }, ([part]) => {
    if (part === WHOLE_SCREEN) {
      terminal.scrollToBottom();
      terminal.clear();
    }
    return false;
  });

  function showCursor() {
    const height = terminal.element.offsetHeight;
    const cursorAt = ((terminal.buffer.active.cursorY + 1) / terminal.rows) * height;
    stage.scrollTop = Math.min(cursorAt - stage.clientHeight * 0.7, height - stage.clientHeight);
  }

  let fittedWidth;
  new ResizeObserver(() => {
    // A phone's keyboard takes half the height. The type keeps its size then, and slides to show the cursor.
    const isCovered = stage.clientWidth === fittedWidth && stage.clientHeight < terminal.element.offsetHeight;
    const isUnderKeyboard = isTouch && isCovered && document.activeElement.matches('input');
    if (!isUnderKeyboard) {
      fittedWidth = stage.clientWidth;
      terminal.resize(columnsThatFit(), terminal.rows);
      fit(terminal, stage);
      terminal.scrollToBottom();
    }
    showCursor();
  }).observe(stage);
  if (isTouch) terminal.onCursorMove(showCursor);

  // On some phones the keyboard covers the page without resizing it.
  const followViewport = () =>
    (document.body.style.height = `${visualViewport.height * visualViewport.scale}px`);
  visualViewport.addEventListener('resize', followViewport);
  followViewport();
  return terminal;
}
