import { type Clue, LETTERS, pipsOf } from './duel.ts';

/** A move weighs at most this many pairs of guess and secret, which keeps it to a few milliseconds. */
const BUDGET = 600_000;
const FEWEST_WEIGHED = 40;

/**
 * The best of 16 likely openers when every shipped word is played out, which is too slow to do in a game. Looking one
 * guess ahead picks a worse one. A small dictionary may be nothing like ours, so its opener is worked out as usual.
 */
const OPENER = { word: 'fares', fewestWords: 2000 };

/** Six bits for each letter: five for the letter, and one to catch a carry. */
const BITS = 6;
const EACH_PLACE = 0b000001_000001_000001_000001_000001;
const A = 'a'.charCodeAt(0);

function pack(word: string): number {
  let packed = 0;
  for (let place = 0; place < LETTERS; place++) packed |= (word.charCodeAt(place) - A) << (place * BITS);
  return packed;
}

/** In how many places two packed words differ, all five counted at once. */
function misses(one: number, other: number): number {
  // Adding 31 carries into the spare bit exactly where the letters differ; multiplying sums those bits.
  const differing = (((one ^ other) + 31 * EACH_PLACE) >> 5) & EACH_PLACE;
  return (Math.imul(differing, EACH_PLACE) >> (4 * BITS)) & 7;
}

export function possibleAfter(words: readonly string[], clues: readonly Clue[]): readonly string[] {
  // A clue with more pips leaves fewer words for the next.
  return clues
    .toSorted((one, other) => other.pips - one.pips)
    .reduce((left, clue) => left.filter((word) => pipsOf(clue.word, word) === clue.pips), words);
}

/** The possible words, grouped by the pips that a guess would earn. The guess itself is in no group. */
export function split(possible: readonly string[], guess: string): string[][] {
  const groups = Array.from({ length: LETTERS }, (): string[] => []);
  for (const word of possible) groups[pipsOf(guess, word)]?.push(word);
  return groups;
}

/** The guesses most worth weighing: those whose letters, place by place, come nearest to halving the words. */
function shortlist(guesses: readonly string[], possible: readonly string[]): readonly string[] {
  const count = Math.max(FEWEST_WEIGHED, Math.floor(BUDGET / possible.length));
  if (guesses.length <= count) return guesses;

  const holding = new Uint32Array(LETTERS * 26);
  const slot = (word: string, place: number): number => place * 26 + word.charCodeAt(place) - A;
  for (const word of possible) {
    for (let place = 0; place < LETTERS; place++)
      holding[slot(word, place)] = (holding[slot(word, place)] ?? 0) + 1;
  }
  const promise = Float64Array.from(guesses, (word) => {
    let sum = 0;
    for (let place = 0; place < LETTERS; place++) {
      const share = holding[slot(word, place)] ?? 0;
      sum += share * (possible.length - share);
    }
    return sum;
  });
  const bar = promise.toSorted().at(-count) ?? 0;
  return guesses.filter((_, index) => (promise[index] ?? 0) >= bar);
}

/** Roughly how many guesses it takes to find every word of a group, one after another. */
function effortFor(size: number): number {
  return size === 0 ? 0 : size * (1 + 0.8 * Math.log2(size));
}

/** The first of the guesses whose groups cost least in all, and that cost. Finding the word costs nothing. */
export function cheapestGuess(
  possible: readonly string[],
  guesses: readonly string[],
  costOf: (groupSize: number) => number,
): { readonly word: string; readonly cost: number } {
  const secrets = new Int32Array(possible.map(pack));
  const costs = new Float64Array(possible.length + 1).map((_, size) => costOf(size));
  const sizes = new Int32Array(LETTERS + 1);
  let best = { word: '', cost: Infinity };
  for (const word of guesses) {
    const guess = pack(word);
    for (let index = 0; index < secrets.length; index++) {
      const group = misses(guess, secrets[index] ?? 0);
      sizes[group] = (sizes[group] ?? 0) + 1;
    }
    let cost = 0;
    // Group 0 is the guess itself.
    for (let group = 1; group <= LETTERS; group++) {
      cost += costs[sizes[group] ?? 0] ?? 0;
      sizes[group] = 0;
    }
    if (cost < best.cost) best = { word, cost };
  }
  return best;
}

/** The guess that best splits the words still possible. It need not be one of them. */
export function bestGuess(possible: readonly string[], guesses: readonly string[]): string {
  if (possible.length <= 2) return possible[0] ?? '';
  const isOpening = possible.length === guesses.length && possible.length >= OPENER.fewestWords;
  if (isOpening && guesses.includes(OPENER.word)) return OPENER.word;
  return cheapestGuess(possible, shortlist(guesses, possible), effortFor).word;
}

/** Whether deducing is sure to find the secret within so many turns, whichever of the words it is. */
export function isSureWithin(
  turns: number,
  possible: readonly string[],
  guesses: readonly string[],
): boolean {
  if (possible.length <= turns) return true;
  if (turns <= 1) return false;
  return split(possible, bestGuess(possible, guesses)).every((group) =>
    isSureWithin(turns - 1, group, guesses),
  );
}
