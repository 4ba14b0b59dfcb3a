import * as v from 'valibot';
import { type Dealer, pick, Problem, seededRandom, type WordList } from '../../src/engine/index.ts';
import { CLEAN_ALPHABETS } from './alphabets.ts';
import { amigaGuess, EXTENDED_FROM } from './amiga.ts';
import { cluesOf, endingOf, guessing, LETTERS, newPlayer, PLAYER, turned } from './duel.ts';

const MOST_DEALS = 10;

export const PUZZLE = v.object({
  /** Decides the Amiga's random guesses, and the secret of a live player who chooses none. */
  seed: v.string(),
  /** The hash of its word list. */
  words: v.string(),
  mode: v.picklist(['GUESS', 'TRY', 'THINK', 'MASTER']),
  hasHints: v.boolean(),
  /** A caller chose the word to find, so it may be any common word. */
  isCallersWord: v.optional(v.boolean()),
  me: PLAYER,
  rival: PLAYER,
  alphabets: v.pipe(v.array(v.string()), v.length(LETTERS), v.readonly()),
  /** How long the Amiga took over its last guess. */
  thoughtMs: v.number(),
});

/** A starting position. `me` is the first seat, and `rival` the Amiga or the second seat. A secret may be still to choose. */
export type Puzzle = Readonly<v.InferOutput<typeof PUZZLE>>;

/** The Amiga is given the pips of its own guesses, and never the caller's word. */
export function amigasGuess(game: Puzzle, { common }: WordList): string {
  const clues = cluesOf(turned(game));
  return amigaGuess(game.mode, common, clues, seededRandom(`${game.seed} turn ${clues.length}`));
}

function amigaIsLucky(start: Puzzle, words: WordList): boolean {
  let game = start;
  while (!endingOf(game) && game.rival.guesses.length < EXTENDED_FROM - 1) {
    game = { ...game, rival: guessing(game.rival, amigasGuess(game, words)) };
  }
  return endingOf(game) !== undefined;
}

/** With a `callersWord`, a challenge to find that word. */
export async function deal(dealer: Dealer<Puzzle>, callersWord?: string): Promise<Puzzle> {
  const { mode, seed, random, usedAnswers } = dealer;
  const words = await dealer.wordList(LETTERS);
  const unused =
    usedAnswers.size === 0 ? words.answers : words.answers.filter((word) => !usedAnswers.has(word));
  const secret = callersWord ?? pick(unused, random) ?? pick(words.answers, random);
  if (secret === undefined)
    throw new Problem('The dictionary has no common five-letter word, so Wordo cannot start.');
  let game: Puzzle = {
    seed,
    words: words.hash,
    mode: 'THINK',
    hasHints: false,
    isCallersWord: callersWord !== undefined || mode === 'live',
    me: newPlayer(''),
    rival: newPlayer(mode === 'live' ? '' : secret),
    alphabets: CLEAN_ALPHABETS,
    thoughtMs: 0,
  };
  if (callersWord === undefined && (mode === 'solo' || mode === 'live')) return game;

  // Both words are dealt, so that the Amiga plays the same game against everyone, and never a lucky one.
  const others = words.answers.filter((word) => word !== secret);
  for (let deals = 0; deals === 0 || (deals < MOST_DEALS && amigaIsLucky(game, words)); deals++) {
    game = { ...game, seed: `${seed} ${deals}`, me: newPlayer(pick(others, random) ?? secret) };
  }
  return game;
}
