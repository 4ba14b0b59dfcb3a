// The page's own keys and fields. Phone keyboards compose whole words, which xterm.js holds back until they end.
// The board needs each letter at once, so typing goes to a field and every change to it is sent as keys.
import { isTouch } from './screen.js';

const KEYS = {
  Escape: '\x1b',
  Tab: '\t',
  Enter: '\r',
  Backspace: '\x7f',
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
  ArrowRight: '\x1b[C',
  ArrowLeft: '\x1b[D',
};
const LETTER_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

const byId = (id) => document.getElementById(id);

function keysBetween(before, after) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return KEYS.Backspace.repeat(before.length - same) + after.slice(same);
}

function keyButton(key, label = key.toUpperCase()) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
  button.dataset.key = key;
  if (key in KEYS) button.ariaLabel = key;
  return button;
}

function addLetterKeys() {
  const rows = LETTER_ROWS.map((letters) => {
    const row = byId('letters').appendChild(document.createElement('div'));
    row.append(...[...letters].map((letter) => keyButton(letter)));
    return row;
  });
  rows.at(-1).append(keyButton('Backspace', '⌫'));
}

/** Gives `want`, to be told what the board expects to be typed, and `focus`, which readies the place for it. */
export function enableKeys(terminal, send) {
  const fields = [byId('text'), byId('password')];
  let typing = 'none';
  /** The caller has asked for the phone's keyboard where the board has not. */
  let isAskedFor = false;
  let sent = '';

  function wantedField() {
    if (typing === 'password') return byId('password');
    return isTouch && (typing === 'text' || isAskedFor) ? byId('text') : undefined;
  }

  function clear() {
    sent = '';
    for (const field of fields) field.value = '';
  }

  function focus() {
    (wantedField() ?? terminal.textarea).focus({ preventScroll: true });
  }

  function arrange() {
    const field = wantedField();
    const isElsewhere = document.activeElement.matches('a, footer button, dialog *');
    // A phone keeps its keyboard up only if the focus goes straight from one field to the next.
    if (field) field.hidden = field.disabled = false;
    document.body.dataset.typing = field ? 'field' : typing;
    if (!isElsewhere) focus();
    // A password manager must not fill a field that is not asked for.
    for (const other of fields) if (other !== field) other.hidden = other.disabled = true;
    clear();
  }

  function press(key) {
    send(KEYS[key] ?? key);
    clear();
  }

  for (const field of fields) {
    field.addEventListener('input', () => {
      send(keysBetween(sent, field.value));
      sent = field.value;
    });
    field.addEventListener('keydown', (event) => {
      const isOwnToField = event.shiftKey && event.key === 'Tab';
      if (!Object.hasOwn(KEYS, event.key) || isOwnToField || (event.key === 'Backspace' && sent !== ''))
        return;
      event.preventDefault();
      press(event.key);
    });
  }

  addLetterKeys();
  // A button that took the focus would close the keyboard.
  byId('pad').addEventListener(
    'mousedown',
    (event) => event.target.matches('button') && event.preventDefault(),
  );
  // A tap that follows a drag, or overlaps the other thumb's, makes no click. A keyboard makes nothing else.
  const pressButton = ({ target }) => target.dataset.key && press(target.dataset.key);
  byId('pad').addEventListener('pointerup', pressButton);
  byId('pad').addEventListener(
    'click',
    (event) => event.detail === 0 && !event.pointerType && pressButton(event),
  );
  byId('keyboard').addEventListener('click', () => {
    isAskedFor = !isAskedFor;
    arrange();
  });

  // The terminal keeps the focus for a keyboard with real keys, but never brings up the phone's.
  if (isTouch) terminal.textarea.inputMode = 'none';
  document.body.classList.toggle('touch', isTouch);

  function want(wanted) {
    typing = wanted;
    isAskedFor = false;
    arrange();
  }
  return { want, focus };
}
