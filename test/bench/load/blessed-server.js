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

const cyan = (text) => `\x1b[36m${text}\x1b[m`;
const bold = (text) => `\x1b[1m${text}\x1b[m`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

function guessesText(guesses) {
  const cell = (turn) => `${cyan(String(60 - 3 * turn).padStart(3))} ${guesses[turn] ?? '·····  '}`;
  return lines(TURNS / 2, (turn) => `${cell(turn)}  ${cell(turn + TURNS / 2)}`);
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
  const mine = box(0, 1, 29, 12, panel('Guest'));
  box(30, 1, 19, 4, {
    content: `     Your word\n${'▄▄▄ '.repeat(5)}\n Z   E   B   R   A\n${'▀▀▀ '.repeat(5)}`,
  });
  const status = box(30, 6, 19, 7);
  const rivals = box(50, 1, 29, 12, panel('The Amiga'));
  box(0, 13, 60, 7, {
    ...panel('Alphabets'),
    content: lines(5, (index) => `  ${cyan(index + 1)}  ${ALPHABET}`),
  });
  const picker = box(60, 13, 19, 7, panel('Words'));
  box(1, 20, 37, 3, { content: `${cyan('MENU')} Tab to mark the alphabets\n${cyan('HINT')} _ _ _ _ _` });
  const entry = box(39, 20, 40, 1);
  box(0, 23, 79, 1, {
    content: ' A-Z Type   Enter Guess   1-5 Pick   + - Page   Tab Menu   ? Help   Esc Leave',
  });

  let guesses = [];
  let typed = '';
  function showTurn() {
    for (const side of [mine, rivals]) side.setContent(guessesText(guesses));
    status.setContent(`    ${bold(`Turn ${guesses.length + 1} of ${TURNS}`)}\n\n\n    Amiga: THINK`);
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
