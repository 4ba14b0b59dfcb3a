export type NamedKey =
  | 'enter'
  | 'backspace'
  | 'tab'
  | 'escape'
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageUp'
  | 'pageDown'
  | 'insert'
  | 'delete'
  | 'eraseLine'
  | 'redraw';

/** One printable character. The `& {}` keeps the names above from dissolving into `string`. */
type Character = string & {};

export type Key = NamedKey | Character;

export function isCharacter(key: Key): boolean {
  return key.length === 1;
}

export function isLetter(key: Key): boolean {
  return key.length === 1 && ((key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z'));
}

/** Hotkeys ignore case: a letter becomes its capital, and any other key stays as it is. */
export function hotkey(key: Key): Key {
  return isLetter(key) ? key.toUpperCase() : key;
}

/** 1 for a key that pages forward, -1 for one that pages back, else 0. */
export function pageStep(key: Key): number {
  if (key === '+' || key === '=' || key === 'pageDown') return 1;
  return key === '-' || key === 'pageUp' ? -1 : 0;
}
