import { CLEAN_ALPHABETS } from '../../../doors/wordo/alphabets.ts';
import { newPlayer } from '../../../doors/wordo/duel.ts';
import type { Puzzle } from '../../../doors/wordo/puzzle.ts';
import { type Move, RULES, type State } from '../../../doors/wordo/rules.ts';
import { firstPosition, type MatchEntry, positionAfter } from '../../../src/engine/match/position.ts';
import { type Dealer, HOUSE, type Mode, type WordList } from '../../../src/engine/match/rules.ts';
import { seededRandom } from '../../../src/system/random.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';

const all = WORDO_WORDS.map((line) => line.slice(0, 5)).sort();
export const SMALL: WordList = {
  hash: 'small',
  common: all.filter((word) => word !== 'sedge'),
  answers: ['ledge'],
  accepted: new Set(all),
};

export const guess = (word: string): Move => ({ kind: 'guess', word });
export const secret = (word: string): Move => ({ kind: 'secret', word });

export function puzzleOf(mine: string, rivals: string): Puzzle {
  const terms = { seed: 'test', words: 'small', mode: 'GUESS', hasHints: false, thoughtMs: 0 } as const;
  return { ...terms, alphabets: CLEAN_ALPHABETS, me: newPlayer(mine), rival: newPlayer(rivals) };
}

export function dealerOf(mode: Mode, seed: string, words: WordList, usedAnswers = new Set<string>()) {
  return {
    mode,
    seed,
    random: seededRandom(seed),
    usedAnswers,
    wordList: async () => words,
  } as unknown as Dealer<Puzzle>;
}

/** A match without the engine: a move that the rules take is logged, and so is the Amiga's answer. */
export function table(puzzle: Puzzle, mode: Mode, wordList = SMALL) {
  const seats = mode === 'live' ? 2 : 1;
  const game = {
    position: firstPosition(RULES, RULES.start(puzzle, { mode, seats, wordList }), seats),
    get state() {
      return game.position.state as State;
    },
    log: [] as MatchEntry[],
    play(seat: number, move: unknown) {
      if (game.position.isOver) return;
      const entry = { seat, at: game.log.length, move };
      const next = positionAfter(RULES, game.position, entry);
      if ('text' in next) return;
      game.position = next;
      game.log.push(entry);
      const answer = RULES.houseMove!(game.state, undefined as never) as Move | undefined;
      if (answer) game.play(HOUSE, answer);
    },
  };
  return game;
}

export function played(puzzle: Puzzle, mode: Mode, moves: readonly unknown[], words = SMALL) {
  const game = table(puzzle, mode, words);
  for (const move of moves) game.play(0, move);
  return game.state;
}
