// The page's own keys, for a touch screen.
import { byId, isTouch } from './elements.ts';
import type { Gesture } from './fingers.ts';

const LETTER_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

const CODES = new Map([
  // The NUL tells the board that this ESC begins no arrow or Alt key, so it need not wait.
  ['escape', '\x1b\0'],
  ['tab', '\t'],
  ['enter', '\r'],
  ['backspace', '\x7f'],
  ['eraseLine', '\x15'],
  ['redraw', '\x0c'],
  ['up', '\x1b[A'],
  ['down', '\x1b[B'],
  ['right', '\x1b[C'],
  ['left', '\x1b[D'],
  ['home', '\x1b[H'],
  ['end', '\x1b[F'],
]);

/** What a terminal sends for a character, or for a key under the board's name for it. */
export function codeOf(key: string): string {
  return key.length === 1 ? key : (CODES.get(key) ?? '');
}

function letterKey(letter: string): HTMLButtonElement {
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = letter.toUpperCase();
  button.dataset.key = letter;
  // For the alphabetical grid beside a phone's screen.
  button.style.setProperty('--place', String(parseInt(letter, 36)));
  return button;
}

function isOver(button: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, top, right, bottom } = button.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Returns the function that gives the gesture for a finger that lands on a key. */
export function enableKeypad(press: (key: string) => void): (landing: PointerEvent) => Gesture | undefined {
  const pad = byId('pad');
  document.body.classList.toggle('touch', isTouch);
  LETTER_ROWS.forEach((letters, row) =>
    byId('letters').children[row]?.prepend(...[...letters].map(letterKey)),
  );

  pad.addEventListener('mousedown', (event) => {
    // A button that took the focus would close the phone's keyboard.
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  // Only for a keyboard or a screen reader. A tap that overlaps the other thumb's makes no click.
  pad.addEventListener('click', ({ target, detail, pointerType }) => {
    const key = target instanceof HTMLElement && target.dataset.key;
    if (key && detail === 0 && !pointerType) press(key);
  });

  return (landing) => {
    const { target } = landing;
    if (!(target instanceof HTMLButtonElement)) return undefined;
    const { key } = target.dataset;
    if (key === undefined) return undefined;
    return {
      lift(at) {
        if (at === landing || isOver(target, at)) press(key);
      },
    };
  };
}
