// The page's entry point: it joins the screen, the ways of typing and tapping, and the connection.
import { ringBell } from './bell.ts';
import { BoardConnection, type ConnectionState } from './connection.ts';
import { byId } from './elements.ts';
import { TextFields } from './fields.ts';
import { followFingers } from './fingers.ts';
import { enableKeypad } from './keypad.ts';
import { MouseReporter } from './pointer.ts';
import { openScreen } from './screen.ts';
import { enableSharing } from './share.ts';

const NOTICE_MS = 6000;
/** For each state, a status in the style of a modem, and what to tell the caller. */
const STATES: Readonly<Record<ConnectionState, readonly [status: string, cause?: string]>> = {
  dialing: ['DIALING'],
  online: ['ONLINE'],
  redialing: ['NO CARRIER', 'The board does not answer. Redialing…'],
  unanswered: ['NO ANSWER', 'The board is busy or down.'],
  ended: ['NO CARRIER', 'The call has ended.'],
};

let noticeTimer: number | undefined;
function notice(text: string): void {
  byId('notice').textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId('notice').textContent = ''), NOTICE_MS);
}

const send = (text: string): void => connection.send(text);
const screen = openScreen(byId('stage'));
const { terminal } = screen;
const fields = new TextFields(send, (messagesRead) => messagesRead === connection.messagesSent);
const pointer = new MouseReporter(screen, send, () => connection.ping());
const pressKeypad = enableKeypad((key) => fields.press(key));
const share = enableSharing(notice);

const connection = new BoardConnection({
  columns: () => terminal.cols,
  data: (bytes) => terminal.write(bytes),
  notice,
  newCall() {
    terminal.reset();
    pointer.reset();
  },
  news(news) {
    if (news.typing) fields.want(news.typing, news.line);
    if (news.pong || news.call) pointer.tapArrived();
    if (news.offers) pointer.offer(news.offers);
    if (news.share) share(news.share);
    if (news.ticket) fields.forgetLogin();
  },
  state(state) {
    const [status, cause = ''] = STATES[state];
    byId('status').textContent = status;
    byId('cause').textContent = cause;
    byId('dropped').hidden = !cause;
    if (cause) fields.want('none');
    // While it redials, keys that were meant for the game must not press the button.
    if (cause && state !== 'redialing') byId('redial').focus();
  },
});

/** The keys that the browser gets instead of the board. */
function isForBrowser({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
  if (key === 'Tab') return shiftKey;
  return ctrlKey && (key.toLowerCase() === 'v' || (key.toLowerCase() === 'c' && terminal.hasSelection()));
}

followFingers((landing) => pressKeypad(landing) ?? pointer.land(landing));
terminal.attachCustomKeyEventHandler((event) => !isForBrowser(event));
terminal.onData(send);
terminal.onBell(ringBell);
terminal.onResize(() => connection.reportColumns());
byId('stage').addEventListener('click', () => {
  if (!terminal.hasSelection()) fields.focus();
});
byId('sharing').addEventListener('close', () => fields.focus());
byId('redial').addEventListener('click', () => connection.callAgain());
byId('reader').addEventListener('click', () => {
  terminal.options.screenReaderMode = !terminal.options.screenReaderMode;
  byId('reader').ariaPressed = String(terminal.options.screenReaderMode);
  fields.focus();
});
