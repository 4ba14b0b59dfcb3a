// Phone keyboards compose whole words, which xterm.js holds back until they end. A game needs each letter at
// once, so typing goes to a hidden field and every change to that field is sent as keys.

const KEYS = {
  Escape: '\x1b',
  Tab: '\t',
  Enter: '\r',
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
  ArrowRight: '\x1b[C',
  ArrowLeft: '\x1b[D',
};
const BACKSPACE = '\x7f';
/** An empty field reports no backspace, so it always holds something to erase. */
const FILLER = '_'.repeat(8) + ' ';

function keysBetween(before, after) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return BACKSPACE.repeat(before.length - same) + after.slice(same);
}

/** Shows the row of keys, and gives the function that brings up the phone's keyboard. */
export function enableTouchKeys(terminal, send) {
  const field = document.getElementById('typing');
  const keys = document.getElementById('keys');
  const focus = () => field.focus({ preventScroll: true });
  let sent;

  function refill() {
    field.value = sent = FILLER;
  }
  function press(name) {
    send(KEYS[name]);
    refill();
  }

  field.addEventListener('input', () => {
    send(keysBetween(sent, field.value));
    sent = field.value;
    if (sent === '') refill();
  });
  field.addEventListener('keydown', (event) => {
    if (!Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    press(event.key);
  });
  // A button that took the focus would close the keyboard.
  keys.addEventListener('mousedown', (event) => event.preventDefault());
  keys.addEventListener('click', ({ target }) => {
    if (target.dataset.key) press(target.dataset.key);
    else focus();
  });
  terminal.textarea.addEventListener('focus', focus);

  document.body.classList.add('touch');
  refill();
  return focus;
}
