// The usual way to use blessed in a server: a Screen for each caller. It has the panels of Wordo's board, and changes
// only those that a key affects. It is spared all else: telnet, accounts, a database, an opponent and blessed's tags.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import blessed from 'blessed';

const TURNS = 20;
const WORDS = readFileSync(new URL('../../../data/dict.txt', import.meta.url), 'utf8')
  .match(/^[a-z]{5}(?=\t\w+\t(common|puzzle))/gm)
  .map((word) => word.toUpperCase())
  .sort();
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'].join(' ');
const FACE = ['▄▄▄▄   ▀▀▀▀', ' ██     ██', ' ▄        ▄▀', '  ▀▀▀▀▀▀▀▀']
  .map((row) => `       ${row}`)
  .join('\n');

const cyan = (text) => `\x1b[36m${text}\x1b[m`;
const bold = (text) => `\x1b[1m${text}\x1b[m`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

function guessesText(guesses) {
  const cell = (turn) => `${cyan(String(60 - 3 * turn).padStart(3))} ${guesses[turn] ?? '·····  '}`;
  return lines(TURNS / 2, (turn) => `${cell(turn)}${cell(turn + TURNS / 2)}`);
}

/** The five words from the first that is not before `typed`. */
function pickerText(typed) {
  let [low, high] = [0, WORDS.length - 5];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (WORDS[middle] < typed) low = middle + 1;
    else high = middle;
  }
  return lines(5, (index) => `    ${cyan(index + 1)}   ${bold(WORDS[low + index])}`);
}

function answer(socket) {
  Object.assign(socket, { columns: 80, rows: 24 });
  const screen = blessed.screen({ input: socket, output: socket, terminal: 'xterm', forceUnicode: true });
  const box = (left, top, width, height, options) =>
    blessed.box({ parent: screen, left, top, width, height, wrap: false, ...options });
  const panel = (label) => ({ label: ` ${label} `, border: 'line', style: { border: { fg: 'cyan' } } });

  box(0, 0, 79, 1, { content: bold(' Wordhall » Wordo') });
  const mine = box(0, 1, 25, 12, panel('Guest'));
  box(25, 1, 29, 1, { content: `      Your word: ${bold('ZEBRA')}` });
  box(26, 2, 27, 8, { ...panel('The word to find'), content: `\n${FACE}` });
  box(25, 10, 29, 3, {
    content: ['▄▄▄▄▄ ', '█ ?   ', '▀▀▀▀▀ '].map((tile) => cyan(tile.repeat(5))).join('\n'),
  });
  const rivals = box(54, 1, 25, 12, panel('The Amiga: THINK'));
  box(0, 13, 61, 7, {
    ...panel('Alphabets'),
    content: lines(5, (index) => `  ${cyan(index + 1)}   ${ALPHABET}`),
  });
  const picker = box(61, 13, 18, 7, panel('Words'));
  const status = box(1, 20, 37, 1);
  box(1, 21, 37, 2, { content: `${cyan('MENU')} Tab to mark the alphabets\n${cyan('HINT')} _ _ _ _ _` });
  const entry = box(39, 20, 40, 1);
  box(0, 23, 79, 1, {
    content: ' A-Z Type   Enter Guess   1-5 Pick   + - Page   Tab Menu   ? Help   Esc Leave',
  });

  let guesses = [];
  let typed = '';
  function showTurn() {
    for (const side of [mine, rivals]) side.setContent(guessesText(guesses));
    status.setContent(bold(`Turn ${guesses.length + 1} of ${TURNS}`));
  }
  function showTyping() {
    picker.setContent(pickerText(typed));
    entry.setContent(bold(`Your guess? ${typed}`));
    screen.render();
  }

  socket.on('data', (bytes) => {
    const key = bytes.toString('latin1');
    if (key === '\r') {
      guesses = guesses.length === TURNS - 1 ? [] : [...guesses, `${typed} 2`];
      typed = '';
      showTurn();
    } else if (/^[a-z]$/.test(key)) typed += key.toUpperCase();
    showTyping();
  });
  socket.on('error', () => undefined).on('close', () => screen.destroy());
  showTurn();
  showTyping();
}

// A caller's first packet is its telnet options.
const server = createServer({ noDelay: true }, (socket) => socket.once('data', () => answer(socket)));
server.listen({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`blessed listening on 127.0.0.1:${server.address().port}`);
});
