import { seededRandom } from '../../src/engine/random.ts';
import type { Outcome } from '../../src/engine/scoreboard.ts';
import { type Alphabets, CLEAN_ALPHABETS } from './alphabets.ts';
import { amigaGuess, EXTENDED_FROM, type Mode } from './amiga.ts';
import { type Board, boardOf, summaryOf } from './board.ts';
import { cluesOf, type Duel, guessing, newPlayer, scoreOf, turned, verdictOf } from './duel.ts';

/** A game against the Amiga, as it is saved. The caller is `me`. */
export interface Game extends Duel {
  /** Names the game, and decides the Amiga's random guesses. */
  readonly seed: string;
  /** The hash of its word set. */
  readonly words: string;
  readonly mode: Mode;
  readonly hasHints: boolean;
  readonly alphabets: Alphabets;
  /** How long the Amiga took over its last guess. */
  readonly thoughtMs: number;
}

export type Terms = Pick<Game, 'seed' | 'words' | 'mode' | 'hasHints'>;

export function newGame(terms: Terms, callersWord: string, amigasWord: string): Game {
  return {
    ...terms,
    me: newPlayer(callersWord),
    rival: newPlayer(amigasWord),
    alphabets: CLEAN_ALPHABETS,
    thoughtMs: 0,
  };
}

export function withAmigasGuess(game: Game, common: readonly string[]): Game {
  const clues = cluesOf(turned(game));
  const guess = amigaGuess(game.mode, common, clues, seededRandom(`${game.seed} turn ${clues.length}`));
  return { ...game, rival: guessing(game.rival, guess) };
}

export function boardOfGame(game: Game, title: string, myName: string): Board {
  const turns = game.rival.guesses.length;
  const thought = `${(game.thoughtMs / 1000).toFixed(4)}s${turns >= EXTENDED_FROM ? '-E' : ''}`;
  const status = [`Amiga: ${game.mode}`, ...(turns > 0 ? [`thought ${thought}`] : [])];
  return boardOf(game, {
    title,
    myName,
    rivalName: 'The Amiga',
    alphabets: game.alphabets,
    hasHints: game.hasHints,
    status,
  });
}

/** `side` is the game itself for the caller's outcome, and `turned` for the Amiga's. */
export function outcomeOf(game: Game, side: Duel): Outcome {
  return {
    game: game.seed,
    score: scoreOf(side),
    won: verdictOf(side) === 'won',
    detail: `${game.mode}, ${game.hasHints ? 'hints' : 'no hints'}`,
    isRanked: true,
  };
}

export function dailyOutcomeOf(game: Game): Outcome {
  const pips = cluesOf(game).map((clue) => clue.pips);
  const share = [
    `I ${summaryOf(game).replace('drawn', 'drew')}`,
    ...(pips.length > 0 ? [`Pips ${pips.join(' ')}`] : []),
  ];
  return { ...outcomeOf(game, game), detail: summaryOf(game), share };
}
