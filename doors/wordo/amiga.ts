import { inRandomOrder, type Random, type Strength } from '../../src/engine/index.ts';
import { bestGuess, isSureWithin, possibleAfter, split } from './deduce.ts';
import { type Clue, PASS, pipsOf, TURNS } from './duel.ts';

export type ThinkingMode = 'GUESS' | 'TRY' | 'THINK' | 'MASTER';

/** From this turn on the Amiga uses extended thinking. */
export const EXTENDED_FROM = 11;

/** How many of its last guesses the easy Amiga keeps in mind at a live table. */
const EASY_MEMORY = 2;

const DEDUCES_FROM: Readonly<Record<ThinkingMode, number>> = {
  GUESS: Infinity,
  TRY: 15,
  THINK: EXTENDED_FROM,
  MASTER: 1,
};

/** Whether it has not tried the word, nor any letter of it where that scored no pips. */
function isWorthTrying(word: string, clues: readonly Clue[]): boolean {
  return clues.every((clue) => (clue.pips === 0 ? pipsOf(clue.word, word) === 0 : clue.word !== word));
}

function guessAtRandom(
  common: readonly string[],
  clues: readonly Clue[],
  random: Random,
): string | undefined {
  const deal = inRandomOrder(common, random);
  let word = deal();
  while (word !== undefined && !isWorthTrying(word, clues)) word = deal();
  return word;
}

/** An A word, then a B word and so on; after Z, the next A word. */
function walkAlphabet(common: readonly string[], clues: readonly Clue[]): string | undefined {
  const lastLetter = clues.length < EXTENDED_FROM ? '' : (clues.at(-1)?.word.charAt(0) ?? '');
  const firstAfter = (letter: string): string | undefined =>
    common.find((word) => word.charAt(0) > letter && isWorthTrying(word, clues));
  return firstAfter(lastLetter) ?? firstAfter('');
}

/** The Amiga's next guess. It is given the pips of its earlier ones, and never the caller's word. */
export function amigaGuess(
  mode: ThinkingMode,
  common: readonly string[],
  clues: readonly Clue[],
  random: Random,
): string {
  const turn = clues.length + 1;
  const deduce = (): string => bestGuess(possibleAfter(common, clues), common);
  if (turn >= DEDUCES_FROM[mode]) return deduce();

  const guess =
    (turn < EXTENDED_FROM ? guessAtRandom(common, clues, random) : walkAlphabet(common, clues)) ?? deduce();
  if (mode !== 'TRY' || turn < EXTENDED_FROM) return guess;

  // TRY must always win, so it makes a weak guess only if any number of pips would leave it enough turns.
  const outcomes = split(possibleAfter(common, clues), guess);
  return outcomes.every((possible) => isSureWithin(TURNS - turn, possible, common)) ? guess : deduce();
}

/** At a live table. Strong deduces; fair tries any word that fits its pips; easy forgets all but its last few. */
export function liveGuess(
  strength: Strength,
  common: readonly string[],
  turns: readonly Clue[],
  random: Random,
): string {
  const clues = turns.filter(({ word }) => word !== PASS);
  const fitting = possibleAfter(common, strength === 'easy' ? clues.slice(-EASY_MEMORY) : clues);
  if (strength === 'strong') return bestGuess(fitting, common);
  return guessAtRandom(fitting, clues, random) ?? '';
}
