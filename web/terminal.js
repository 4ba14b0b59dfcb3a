import { openLine } from './line.js';
import { enablePointing } from './pointer.js';
import { openTerminal } from './screen.js';
import { enableSharing } from './share.js';
import { enableKeys } from './touch.js';

const NOTICE_MS = 6000;
/** For each state of the line, the modem's word and what to tell the caller. */
const STATES = {
  dialing: ['DIALING'],
  online: ['ONLINE'],
  redialing: ['NO CARRIER', 'The board does not answer. Redialing…'],
  unanswered: ['NO ANSWER', 'The board is busy or down.'],
  ended: ['NO CARRIER', 'The call has ended.'],
};

const byId = (id) => document.getElementById(id);
const send = (text) => line.send(text);

let noticeTimer;
function notice(text) {
  byId('notice').textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId('notice').textContent = ''), NOTICE_MS);
}

const terminal = openTerminal(byId('stage'));
const keys = enableKeys(terminal, send);
const stopPointing = enablePointing(terminal, send);
const share = enableSharing(notice);

const line = openLine({
  columns: () => terminal.cols,
  data: (bytes) => terminal.write(bytes),
  notice,
  newCall() {
    terminal.reset();
    stopPointing();
  },
  news(news) {
    if (news.typing) keys.want(news.typing);
    if (news.share) share(news.share);
  },
  state(state) {
    const [status, cause] = STATES[state];
    byId('status').textContent = status;
    byId('cause').textContent = cause ?? '';
    byId('dropped').hidden = !cause;
    if (cause) keys.want('none');
    // While it redials, keys that were meant for the game must not press the button.
    if (cause && state !== 'redialing') byId('redial').focus();
  },
});

/** The keys that the browser gets instead of the board. */
function isForBrowser({ key, ctrlKey, shiftKey }) {
  if (key === 'Tab') return shiftKey;
  return ctrlKey && (key.toLowerCase() === 'v' || (key.toLowerCase() === 'c' && terminal.hasSelection()));
}

terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
terminal.onData(send);
terminal.onResize(line.reportColumns);
byId('stage').addEventListener('click', () => terminal.hasSelection() || keys.focus());
byId('sharing').addEventListener('close', keys.focus);
byId('redial').addEventListener('click', line.callAgain);
byId('reader').addEventListener('click', ({ target }) => {
  terminal.options.screenReaderMode = !terminal.options.screenReaderMode;
  target.setAttribute('aria-pressed', terminal.options.screenReaderMode);
  keys.focus();
});
