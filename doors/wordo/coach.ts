import { bestGuess, possibleAfter, split } from './deduce.ts';
import { cluesOf, type Duel, hintOf, PASS, totalPips } from './duel.ts';

/** One guess, looked back on. */
export interface Lesson {
  readonly turn: number;
  readonly guess: string;
  readonly pips: number;
  /** The common words that fitted all the player knew, before the guess and after it. */
  readonly possible: number;
  readonly left: number;
  readonly best: string;
  /** How many words each guess would leave, on average over the possible secrets. */
  readonly guessLeaves: number;
  readonly bestLeaves: number;
}

function averageLeft(possible: readonly string[], guess: string): number {
  return split(possible, guess).reduce((sum, group) => sum + group.length ** 2, 0) / possible.length;
}

/** Yields one lesson at a time, because each takes a few milliseconds. */
export function* lessonsOf(duel: Duel, common: readonly string[], hasHints: boolean): Generator<Lesson> {
  const clues = cluesOf(duel);
  let possible = common;
  for (const [index, clue] of clues.entries()) {
    if (clue.word === PASS) continue;
    const hint = hasHints ? hintOf(duel.rival.secret, totalPips(clues.slice(0, index + 1))) : '';
    const left = possibleAfter(possible, [clue]).filter((word) => word.endsWith(hint));
    const guessLeaves = averageLeft(possible, clue.word);
    const amigas = bestGuess(possible, common);
    const bestLeaves = Math.min(guessLeaves, averageLeft(possible, amigas));
    yield {
      turn: index + 1,
      guess: clue.word,
      pips: clue.pips,
      possible: possible.length,
      left: left.length,
      // The player's word may do as well as the Amiga's choice; a rare one may do better.
      best: bestLeaves < guessLeaves ? amigas : clue.word,
      guessLeaves,
      bestLeaves,
    };
    possible = left;
  }
}
