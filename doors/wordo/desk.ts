import type { Draft } from '../../src/engine/match/screen.ts';
import { clamp } from '../../src/engine/ui/paging.ts';
import { erased } from '../../src/engine/ui/prompts.ts';
import { bad } from '../../src/engine/view.ts';
import { hotkey, isLetter, type Key, pageStep } from '../../src/terminal/keys.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
import type { Marking, Tool } from './alphabets.ts';
import { LETTERS } from './duel.ts';

const PICKER_SIZE = 5;

/** What a player is doing between moves: the picker, the line being typed, and MENU mode. It is never saved. */
export interface Desk extends Draft {
  /** The picker's words, and the index of the first one shown. */
  readonly words: readonly string[];
  readonly first: number;
  /** `menu` waits for a command; a tool waits for its letter, and `choose` for its digit. */
  readonly mode: 'picker' | 'menu' | Tool | 'choose';
  readonly alphabet: number;
}

export type Move =
  | { readonly kind: 'word'; readonly word: string }
  | { readonly kind: 'mark'; readonly marking: Marking }
  | { readonly kind: 'leave' };

export interface Step {
  readonly desk: Desk;
  readonly move?: Move;
}

const COMMANDS: Readonly<Record<string, Desk['mode'] | undefined>> = {
  S: 'strike',
  R: 'replace',
  H: 'highlight',
  C: 'choose',
};

export function newDesk(blank: Draft, words: readonly string[]): Desk {
  return { ...blank, words, first: 0, mode: 'picker', alphabet: 0 };
}

export function shownWords(desk: Desk): readonly string[] {
  return desk.words.slice(desk.first, desk.first + PICKER_SIZE);
}

function showingFrom(desk: Desk, first: number): Desk {
  return { ...desk, first: clamp(first, 0, desk.words.length - PICKER_SIZE) };
}

/** The index of the first word that does not come before `text`. */
export function placeOf(words: readonly string[], text: string): number {
  let low = 0;
  let high = words.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle] ?? '') < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function typing(desk: Desk, typed: string): Desk {
  return showingFrom({ ...desk, typed }, typed === '' ? desk.first : placeOf(desk.words, typed));
}

export function submit(desk: Desk, word: string): Step {
  const cleared = { ...desk, typed: '' };
  if (word.length === LETTERS) return { desk: cleared, move: { kind: 'word', word } };
  return { desk: { ...cleared, note: bad('Type five letters, or pick a word by its number.') } };
}

function pressInPicker(desk: Desk, key: Key): Step {
  // A longer word is taken whole and then refused, rather than cut down to another word.
  if (isLetter(key)) return { desk: typing(desk, (desk.typed + key.toLowerCase()).slice(0, MAX_LETTERS)) };
  if (key === 'enter') return submit(desk, desk.typed);
  const picked = shownWords(desk)[Number(key) - 1];
  if (picked !== undefined) return submit(desk, picked);
  const shorter = erased(desk.typed, key);
  if (shorter !== undefined) return { desk: typing(desk, shorter) };

  const arrows: Record<string, number | undefined> = { down: 1, right: 1, up: -1, left: -1 };
  const ends: Record<string, number | undefined> = { home: 0, end: Infinity };
  return { desk: showingFrom(desk, ends[key] ?? desk.first + PICKER_SIZE * (arrows[key] ?? pageStep(key))) };
}

function pressInMenu(desk: Desk, key: Key): Step {
  const mode = COMMANDS[hotkey(key)];
  if (mode) return { desk: { ...desk, mode } };
  const step = key === 'down' ? 1 : key === 'up' ? LETTERS - 1 : undefined;
  if (step !== undefined) return { desk: { ...desk, alphabet: (desk.alphabet + step) % LETTERS } };
  return { desk: { ...desk, note: bad('Press S, R, H or C; or Tab to guess.') } };
}

function chooseAlphabet(desk: Desk, key: Key): Step {
  if (/^[1-5]$/.test(key)) return { desk: { ...desk, mode: 'menu', alphabet: Number(key) - 1 } };
  return { desk: { ...desk, note: bad('The alphabets are 1 to 5.') } };
}

function useTool(desk: Desk, tool: Tool, key: Key): Step {
  if (!isLetter(key)) return { desk: { ...desk, note: bad('Press a letter, or Esc.') } };
  const marking = { tool, place: desk.alphabet, letter: key.toLowerCase() };
  return {
    desk: { ...desk, mode: 'menu', alphabet: (desk.alphabet + 1) % LETTERS },
    move: { kind: 'mark', marking },
  };
}

export function press(before: Desk, key: Key): Step {
  const desk = { ...before, note: undefined };
  const { mode } = desk;
  if (key === 'tab') return { desk: { ...desk, mode: mode === 'picker' ? 'menu' : 'picker' } };
  if (mode === 'picker' || mode === 'menu') {
    if (key === 'escape') return { desk, move: { kind: 'leave' } };
    return mode === 'picker' ? pressInPicker(desk, key) : pressInMenu(desk, key);
  }
  if (key === 'escape') return { desk: { ...desk, mode: 'menu' } };
  return mode === 'choose' ? chooseAlphabet(desk, key) : useTool(desk, mode, key);
}
