import { tracePath } from '../../src/words/board.ts';
import type { Lengths, WordSet } from '../../src/words/lexicon.ts';

export interface Settings {
  readonly lengths: Lengths;
  /** One of the sysop's other dictionaries. Without it, the main one. */
  readonly dictionary?: string | undefined;
}

export const STANDARD: Settings = { lengths: { min: 3, max: 10 } };

/** A game as it is stored. It carries its own words, so no change of dictionary or settings can alter it. */
export interface Game extends Settings {
  /** Sixteen lower-case letters in reading order. */
  readonly board: string;
  readonly origin: 'rolled' | 'typed';
  readonly words: WordSet;
  /** In the order that they were found. */
  readonly found: readonly string[];
}

export type Refusal = 'too short' | 'too long' | 'already found' | 'off-board' | 'reused' | 'not a word';

export function pointsFor({ length }: string): number {
  if (length <= 4) return 1;
  if (length <= 6) return length - 3;
  return length === 7 ? 5 : 11;
}

export function scoreOf(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + pointsFor(word), 0);
}

export function isRare(game: Game, word: string): boolean {
  return game.words.rare.includes(word);
}

/** In alphabetical order. */
export function allWords({ words }: Game): string[] {
  return [...words.common, ...words.rare].sort();
}

/** The words that win: the common ones or, on a board with none, the rare ones. */
export function goalOf({ words }: Game): readonly string[] {
  return words.common.length > 0 ? words.common : words.rare;
}

export function isWon(game: Game): boolean {
  const goal = goalOf(game);
  if (game.found.length < Math.max(1, goal.length)) return false;
  const found = new Set(game.found);
  return goal.every((word) => found.has(word));
}

/** Why a word does not count, or `undefined` if it does. */
export function refusalOf(game: Game, word: string): Refusal | undefined {
  if (game.found.includes(word)) return 'already found';
  if (game.words.common.includes(word) || isRare(game, word)) return undefined;
  if (word.length < game.lengths.min) return 'too short';
  if (word.length > game.lengths.max) return 'too long';
  const { kind } = tracePath(game.board, word);
  return kind === 'path' ? 'not a word' : kind;
}

export function withWord(game: Game, word: string): Game {
  return { ...game, found: [...game.found, word] };
}

/** What keeps a game out of the high scores whoever plays it. */
export function whyUnranked({ origin, dictionary, lengths }: Game): string | undefined {
  if (origin === 'typed') return 'a typed board';
  if (dictionary !== undefined) return 'not the main dictionary';
  const { min, max } = STANDARD.lengths;
  return lengths.min === min && lengths.max === max ? undefined : `words of ${lengthsText(lengths)}`;
}

export function lengthsText({ min, max }: Lengths): string {
  return min === max ? `${min} letters` : `${min} to ${max} letters`;
}
