import type { WordSet } from '../../src/words/lexicon.ts';

export const RACK_SIZE = 7;
export const SHORTEST_WORD = 3;
/** The high scorers are those with over 50. */
export const LOWEST_HIGH_SCORE = 51;

/** A level's puzzle. Its common words are the slots on the board, and its rare ones score as a bonus. */
export interface Rack extends WordSet {
  /** In the order that they are first shown. */
  readonly letters: string;
}

export interface Level {
  readonly rack: Rack;
  /** In the order found. */
  readonly found: readonly string[];
  readonly isOver: boolean;
}

/** One player's position. A level's points are only ever worked out from its words, so none can count twice. */
export interface Game {
  readonly level: Level;
  readonly earlier: {
    /** The `signatureOf` each earlier level's rack. */
    readonly racks: readonly string[];
    readonly words: number;
    readonly score: number;
  };
}

export type Verdict =
  | { readonly kind: 'slot' | 'bonus' | 'too short' | 'too long' | 'repeated' | 'unknown' }
  /** The word needs more of `letter` than the `held` that the rack has. */
  | { readonly kind: 'lacking'; readonly letter: string; readonly held: number };

/** The same for all anagrams. */
export function signatureOf(letters: string): string {
  return [...letters].sort().join('');
}

export function isLong(word: string): boolean {
  return word.length === RACK_SIZE;
}

export function newGame(rack: Rack): Game {
  return { level: { rack, found: [], isOver: false }, earlier: { racks: [], words: 0, score: 0 } };
}

export function racksPlayed({ earlier, level }: Game): string[] {
  return [...earlier.racks, signatureOf(level.rack.letters)];
}

export function nextLevel(game: Game, rack: Rack): Game {
  const earlier = { racks: racksPlayed(game), words: wordCount(game), score: scoreOf(game) };
  return { ...newGame(rack), earlier };
}

export function levelNumber(game: Game): number {
  return game.earlier.racks.length + 1;
}

export function scoreOf({ earlier, level }: Game): number {
  return level.found.reduce((score, word) => score + word.length, earlier.score);
}

export function wordCount({ earlier, level }: Game): number {
  return earlier.words + level.found.length;
}

/** Whether a seven-letter word has been found, of any tier. */
export function isSolved(level: Level): boolean {
  return level.found.some(isLong);
}

export function bonusWords({ rack, found }: Level): string[] {
  return found.filter((word) => rack.rare.includes(word));
}

/** The slots still hidden, longest first. */
export function missedWords({ rack, found }: Level): string[] {
  return rack.common.filter((word) => !found.includes(word)).sort((one, other) => other.length - one.length);
}

/** The slots of each length that has any, shortest first. */
export function slotsByLength(rack: Rack): { readonly length: number; readonly words: string[] }[] {
  const lengths = [...new Set(rack.common.map((word) => word.length))].sort((one, other) => one - other);
  return lengths.map((length) => ({ length, words: rack.common.filter((word) => word.length === length) }));
}

function countIn(text: string, letter: string): number {
  return text.split(letter).length - 1;
}

export function judge({ rack, found }: Level, word: string): Verdict {
  if (word.length < SHORTEST_WORD) return { kind: 'too short' };
  if (word.length > RACK_SIZE) return { kind: 'too long' };
  if (found.includes(word)) return { kind: 'repeated' };
  if (rack.common.includes(word)) return { kind: 'slot' };
  if (rack.rare.includes(word)) return { kind: 'bonus' };
  const letter = [...word].find((other) => countIn(word, other) > countIn(rack.letters, other));
  if (letter === undefined) return { kind: 'unknown' };
  return { kind: 'lacking', letter, held: countIn(rack.letters, letter) };
}

/** Plays a word, or gives back the same game if it is refused. `playsOn` keeps a solved level open. */
export function playWord(game: Game, word: string, playsOn: boolean): Game {
  const { kind } = judge(game.level, word);
  if (game.level.isOver || (kind !== 'slot' && kind !== 'bonus')) return game;
  const { rack } = game.level;
  const level = { rack, found: [...game.level.found, word], isOver: false };
  const hasWordsLeft = level.found.length < rack.common.length + rack.rare.length;
  return { ...game, level: { ...level, isOver: isSolved(level) && !(playsOn && hasWordsLeft) } };
}

export function endLevel(game: Game): Game {
  return { ...game, level: { ...game.level, isOver: true } };
}

/** The places in `letters` that `typed` takes up. A repeated letter takes its tiles from the left. */
export function tilesUsed(letters: string, typed: string): number[] {
  const used: number[] = [];
  for (const letter of typed) {
    let place = letters.indexOf(letter);
    while (used.includes(place)) place = letters.indexOf(letter, place + 1);
    if (place >= 0) used.push(place);
  }
  return used;
}
