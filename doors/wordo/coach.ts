import { cheapestGuess, possibleAfter } from './deduce.ts';
import { hintOf, PASS, totalPips } from './duel.ts';
import type { Seen } from './rules.ts';

/** How many pairs of guess and secret are weighed before other callers get a turn: a millisecond's work or two. */
const PAIRS_AT_ONCE = 300_000;

/** A guess, and how many words it leaves, on average over the possible secrets. */
interface Weighed {
  readonly word: string;
  readonly expected: number;
}

/** One guess, looked back on. */
export interface Lesson {
  readonly turn: number;
  readonly guess: Weighed;
  readonly pips: number;
  /** The secrets that fitted all the player knew, before the guess and after it. */
  readonly possible: number;
  readonly left: number;
  /** No common word is expected to leave fewer. It is the player's own guess if that did as well. */
  readonly best: Weighed;
}

function bestOf(guesses: readonly string[], possible: readonly string[]): Weighed {
  const { word, cost } = cheapestGuess(possible, guesses, (size) => size * size);
  return { word, expected: cost / possible.length };
}

/** For a finished game. `breathe` lets other callers run. */
export async function lessonsOf(seen: Seen, breathe: () => Promise<void>): Promise<Lesson[]> {
  const { words, mine, finished } = seen;
  const secret = finished?.rival.secret ?? '';
  const lessons: Lesson[] = [];
  let possible = seen.terms.isCallersWord ? words.common : words.answers;
  for (const [index, clue] of mine.entries()) {
    if (clue.word === PASS) continue;
    const guess = bestOf([clue.word], possible);
    // Among equals the first wins, and a word that may be the secret is the one to name.
    const candidates = [...new Set([...possible, ...words.common])];
    const batch = Math.ceil(PAIRS_AT_ONCE / possible.length);
    let best = guess;
    for (let first = 0; first < candidates.length; first += batch) {
      const other = bestOf(candidates.slice(first, first + batch), possible);
      if (other.expected < best.expected) best = other;
      await breathe();
    }
    const hint = seen.hint === undefined ? '' : hintOf(secret, totalPips(mine.slice(0, index + 1)));
    const left = possibleAfter(possible, [clue]).filter((word) => word.endsWith(hint));
    lessons.push({
      turn: index + 1,
      guess,
      pips: clue.pips,
      possible: possible.length,
      left: left.length,
      best,
    });
    possible = left;
  }
  return lessons;
}
