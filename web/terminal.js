import { drawBlocks } from './blocks.js';
import { enableTouchKeys } from './touch.js';
import { Terminal } from './xterm.js';

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const SMALLEST_FONT = 4;
const FONT_STEP = 0.25;
/** The server refuses long messages, so a paste goes in pieces. */
const MESSAGE_BYTES = 1024;
/** Proxies close a WebSocket that is silent for a minute. */
const KEEP_ALIVE_MS = 25_000;

const byId = (id) => document.getElementById(id);
const style = getComputedStyle(document.body);
const colour = (name) => style.getPropertyValue(`--${name}`).trim();
const palette = [...HUES.map(colour), ...HUES.map((hue) => colour(`bright-${hue}`))];

const theme = { background: colour('black'), foreground: colour('white'), cursor: colour('white') };
for (const hue of HUES) {
  theme[hue] = colour(hue);
  theme[`bright${hue[0].toUpperCase()}${hue.slice(1)}`] = colour(`bright-${hue}`);
}

const terminal = new Terminal({
  cols: 80,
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
let socket;

function send(text) {
  if (socket.readyState !== WebSocket.OPEN) return;
  const bytes = new TextEncoder().encode(text);
  let at = 0;
  do socket.send(bytes.subarray(at, (at += MESSAGE_BYTES)));
  while (at < bytes.length);
}

function showDropped(status, cause) {
  byId('status').textContent = status;
  byId('cause').textContent = cause;
  byId('dropped').hidden = false;
  byId('redial').focus();
}

function dial() {
  let answered = false;
  byId('dropped').hidden = true;
  byId('status').textContent = 'DIALING';
  socket = new WebSocket(new URL('ws', location.href).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    answered = true;
    terminal.reset();
    byId('status').textContent = 'ONLINE';
    focus();
  };
  socket.onmessage = ({ data }) => terminal.write(new Uint8Array(data));
  socket.onclose = () => {
    if (answered) showDropped('NO CARRIER', 'The call has ended.');
    else showDropped('NO ANSWER', 'The board is busy or down.');
  };
}

/** Picks the largest font at which all 80x24 cells fit. */
function fit() {
  const stage = byId('stage');
  const screen = terminal.element.querySelector('.xterm-screen');
  const room = () =>
    Math.min(stage.clientWidth / screen.offsetWidth, stage.clientHeight / screen.offsetHeight);
  const { options } = terminal;
  options.fontSize = Math.max(SMALLEST_FONT, Math.ceil(options.fontSize * room()) || 0);
  while (room() < 1 && options.fontSize > SMALLEST_FONT) options.fontSize -= FONT_STEP;
}

/** A phone's keyboard covers the page without resizing it. */
function followViewport() {
  document.body.style.height = `${visualViewport.height * visualViewport.scale}px`;
}

terminal.open(byId('terminal'));
terminal.onData(send);
drawBlocks(terminal, palette);
const focus = matchMedia('(pointer: coarse)').matches
  ? enableTouchKeys(terminal, send)
  : () => terminal.focus();

byId('stage').addEventListener('click', focus);
byId('redial').addEventListener('click', dial);
byId('reader').addEventListener('click', ({ target }) => {
  terminal.options.screenReaderMode = !terminal.options.screenReaderMode;
  target.setAttribute('aria-pressed', terminal.options.screenReaderMode);
  focus();
});
visualViewport.addEventListener('resize', followViewport);
new ResizeObserver(fit).observe(byId('stage'));
setInterval(() => send(''), KEEP_ALIVE_MS);

followViewport();
dial();
