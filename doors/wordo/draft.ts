import {
  bad,
  choiceOf,
  clamp,
  type Draft,
  isLetter,
  type Key,
  MAX_LETTERS,
  pageStep,
  type PointEvent,
  remark,
  type Scene,
  type Step,
  typedAfter,
} from '../../src/engine/index.ts';
import { ALPHABET, type Alphabets, alphabetsWith, marked, nextTool, type Tool } from './alphabets.ts';
import { type Clue, LETTERS } from './duel.ts';
import { AUTO_STRIKE } from './info.ts';
import type { Move, Seen } from './rules.ts';

const PICKER_SIZE = 5;
/** A tap on a letter gives its index among all five alphabets. A tap on a whole alphabet gives this plus its index. */
export const WHOLE_ALPHABET = LETTERS * ALPHABET.length;

/** What a player is doing between moves: moving the list of words, typing, or marking the alphabets. */
export interface WordoDraft extends Draft {
  /** The index of the first word that the list shows. */
  readonly first: number;
  /** `menu` waits for a command; a tool waits for its letter, and `choose` for its digit. */
  readonly mode: 'picker' | 'menu' | Tool | 'choose';
  readonly alphabet: number;
}

type WordoStep = Step<WordoDraft, Move>;

const TOOLS = ['strike', 'replace', 'highlight'] as const;
const ARROWS: Partial<Record<Key, number>> = { down: 1, right: 1, up: -1, left: -1 };
const ENDS: Partial<Record<Key, number>> = { home: -Infinity, end: Infinity };

export function shownWords({ words }: Seen, { first }: WordoDraft): readonly string[] {
  return words.common.slice(first, first + PICKER_SIZE);
}

/** The guesses whose letters are struck automatically. */
function missesOf(scene: Scene<Seen>): Clue[] {
  const strikes = choiceOf(AUTO_STRIKE, scene.preference(AUTO_STRIKE.key)) === 'yes';
  return strikes ? scene.seen.mine.filter(({ pips }) => pips === 0) : [];
}

export function alphabetsOf(scene: Scene<Seen>, { notepad }: Draft): Alphabets {
  return alphabetsWith(scene.seen.terms.alphabets, missesOf(scene), notepad);
}

export function submit({ seen }: Scene<Seen>, before: WordoDraft, word: string): WordoStep {
  const draft = { ...before, typed: '', note: undefined };
  if (word.length === LETTERS)
    return { draft, move: { kind: seen.ownWord === '' ? 'secret' : 'guess', word } };
  return { draft: { ...draft, note: bad('Type five letters, or pick a word by its number.') } };
}

function pressInPicker(scene: Scene<Seen>, draft: WordoDraft, key: Key): WordoStep {
  const { common } = scene.seen.words;
  const shownFrom = (first: number): number => clamp(first, 0, common.length - PICKER_SIZE);
  if (!isLetter(key)) {
    const word = key === 'enter' ? draft.typed : shownWords(scene.seen, draft)[Number(key) - 1];
    if (word !== undefined) return submit(scene, draft, word);
    const pages = ARROWS[key] ?? ENDS[key] ?? pageStep(key);
    if (pages !== 0) return { draft: { ...draft, first: shownFrom(draft.first + PICKER_SIZE * pages) } };
  }
  const typed = typedAfter(draft, key, MAX_LETTERS);
  const first = typed === '' ? draft.first : shownFrom(common.findLastIndex((word) => word < typed) + 1);
  return { draft: { ...draft, typed, first } };
}

function pressInMenu(scene: Scene<Seen>, draft: WordoDraft, key: Key): WordoDraft {
  const { mode: tool, alphabet: place } = draft;
  if (tool === 'menu' || tool === 'picker') {
    const mode = [...TOOLS, 'choose' as const].find((name) => name.charAt(0) === key.toLowerCase());
    if (mode) return { ...draft, mode };
    if (key !== 'up' && key !== 'down')
      return { ...draft, note: bad('Press S, R, H or C; or Tab to guess.') };
    return { ...draft, alphabet: (place + (key === 'up' ? LETTERS - 1 : 1)) % LETTERS };
  }
  if (key === 'escape') return { ...draft, mode: 'menu' };
  if (tool === 'choose') {
    if (!/^[1-5]$/.test(key)) return { ...draft, note: bad('The alphabets are 1 to 5.') };
    return { ...draft, mode: 'menu', alphabet: Number(key) - 1 };
  }
  if (!isLetter(key)) return { ...draft, note: bad('Press a letter, or Esc.') };
  const notepad = marked(draft.notepad, missesOf(scene), { tool, place, letter: key.toLowerCase() });
  return { ...draft, notepad, mode: 'menu', alphabet: (place + 1) % LETTERS };
}

export function press(scene: Scene<Seen>, before: WordoDraft, key: Key): WordoStep {
  const isChoosing = scene.seen.ownWord === '';
  const isPicking = before.mode === 'picker';
  // A note stays while a word is typed, so that a letter sends only the field and the list.
  const draft = isPicking && isLetter(key) ? before : { ...before, note: undefined };
  if (key === 'tab') return { draft: { ...draft, mode: isPicking && !isChoosing ? 'menu' : 'picker' } };
  if (key === 'escape' && (isPicking || draft.mode === 'menu'))
    return { draft, move: isChoosing && scene.mode === 'solo' ? 'abandon' : 'leave' };
  return isPicking ? pressInPicker(scene, draft, key) : { draft: pressInMenu(scene, draft, key) };
}

function tapWord(scene: Scene<Seen>, draft: WordoDraft, word: string): WordoStep {
  // The list lies right beside the alphabets, so one stray tap must not spend a turn.
  if (draft.typed === word) return submit(scene, { ...draft, mode: 'picker' }, word);
  const note = remark('Tap it again, or press Enter, to take it.');
  return { draft: { ...draft, mode: 'picker', typed: word, note } };
}

export function tap(scene: Scene<Seen>, draft: WordoDraft, { action, slot, index }: PointEvent): WordoStep {
  if (action !== 'tap') return { draft };
  if (slot === 'picker') return tapWord(scene, draft, shownWords(scene.seen, draft)[index] ?? '');
  if (scene.seen.ownWord === '' || slot === 'word') return { draft };
  if (index >= WHOLE_ALPHABET)
    return { draft: { ...draft, note: undefined, mode: 'menu', alphabet: index - WHOLE_ALPHABET } };

  const { mode } = draft;
  const [place, column] = [Math.floor(index / ALPHABET.length), index % ALPHABET.length];
  const shown = alphabetsOf(scene, draft)[place]?.charAt(column) ?? '';
  const tool = TOOLS.find((held) => held === mode) ?? nextTool(shown);
  const notepad = marked(draft.notepad, missesOf(scene), { tool, place, letter: ALPHABET.charAt(column) });
  return {
    draft: { ...draft, notepad, note: undefined, mode: mode === 'picker' ? mode : 'menu', alphabet: place },
  };
}
