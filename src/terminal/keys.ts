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

type CharactersOf<Text extends string, Found = never> = Text extends `${infer First}${infer Rest}`
  ? CharactersOf<Rest, Found | First>
  : Found;

type Letter = CharactersOf<'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'>;

/** One printable character, spelt out so that a misspelt key does not compile. `é` stands for all beyond ASCII. */
export type Character = Letter | CharactersOf<'0123456789 !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~é'>;

export type Key = NamedKey | Character;

/** Shared by all the keys that came in one paste. */
export interface Paste {
  /** The terminal marked it as a paste. Otherwise it only looks like one, and may be type-ahead. */
  readonly isCertain: boolean;
}

/** A press that follows a tap, or a change of screen, sooner than this is the second half of a double tap. */
export const DOUBLE_TAP_MS = 400;

/** What a mouse or a finger did, at a cell counted from 0. The browser's page adds 0.5 to `y` for a cell's lower half. */
export interface PointReport {
  readonly action: 'press' | 'drag' | 'release';
  readonly x: number;
  readonly y: number;
}

/** One thing that a caller did. */
export type Stroke =
  | {
      readonly key: Key;
      /** An Enter that only sent a line of keys from a client such as netcat. */
      readonly endsLine: boolean;
      readonly paste?: Paste | undefined;
    }
  | PointReport;

export function isCharacter(text: string): text is Character {
  return text.length === 1;
}

export function isLetter(key: string): key is Letter {
  return key.length === 1 && ((key >= 'a' && key <= 'z') || (key >= 'A' && key <= 'Z'));
}

/** Hotkeys ignore case: a letter becomes its capital, and any other key stays as it is. */
export function hotkey(key: Key): Key {
  return isLetter(key) ? (key.toUpperCase() as Letter) : key;
}

const MOVING_KEYS: readonly Key[] = ['up', 'down', 'left', 'right', 'home', 'end'];

/** An arrow, Home, End or a key that pages. */
export function isMovement(key: Key): boolean {
  return !isLetter(key) && (pageStep(key) !== 0 || MOVING_KEYS.includes(key));
}

/** 1 for a key that pages forward, -1 for one that pages back, else 0. */
export function pageStep(key: Key): number {
  if (key === '+' || key === '=' || key === 'pageDown') return 1;
  return key === '-' || key === 'pageUp' ? -1 : 0;
}
