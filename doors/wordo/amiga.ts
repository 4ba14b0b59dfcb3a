import { pick, type Random } from '../../src/engine/random.ts';
import { bestGuess, isSureWithin, possibleAfter, split } from './deduce.ts';
import { type Clue, TURNS } from './duel.ts';

export type Mode = 'GUESS' | 'TRY' | 'THINK' | 'MASTER';

/** From this turn on the Amiga uses extended thinking. */
export const EXTENDED_FROM = 11;

const DEDUCES_FROM: Readonly<Record<Mode, number>> = {
  GUESS: Infinity,
  TRY: 15,
  THINK: EXTENDED_FROM,
  MASTER: 1,
};

/** The words it has not tried, less those with a letter that scored no pips in that place. */
function worthTrying(common: readonly string[], clues: readonly Clue[]): readonly string[] {
  const blanks = clues.filter((clue) => clue.pips === 0);
  return possibleAfter(common, blanks).filter((word) => !clues.some((clue) => clue.word === word));
}

/** An A word, then a B word and so on; after Z, the next A word. */
function walkAlphabet(words: readonly string[], clues: readonly Clue[]): string | undefined {
  const lastLetter = clues.length < EXTENDED_FROM ? '' : (clues.at(-1)?.word.charAt(0) ?? '');
  return words.find((word) => word.charAt(0) > lastLetter) ?? words[0];
}

/** The Amiga's next guess. It is given the pips of its earlier ones, and never the caller's word. */
export function amigaGuess(
  mode: Mode,
  common: readonly string[],
  clues: readonly Clue[],
  random: Random,
): string {
  const turn = clues.length + 1;
  const deduce = (): string => bestGuess(possibleAfter(common, clues), common);
  if (turn >= DEDUCES_FROM[mode]) return deduce();

  const words = worthTrying(common, clues);
  const guess = (turn < EXTENDED_FROM ? pick(words, random) : walkAlphabet(words, clues)) ?? deduce();
  if (mode !== 'TRY' || turn < EXTENDED_FROM) return guess;

  // TRY always wins, so it dawdles only while every answer would still leave it time.
  const outcomes = split(possibleAfter(common, clues), guess);
  return outcomes.every((possible) => isSureWithin(TURNS - turn, possible, common)) ? guess : deduce();
}
