import * as v from 'valibot';
import {
  BOARD_SIDE,
  clamp,
  counted,
  type Mode,
  type Outcome,
  type Rules,
  type Solo,
} from '../../src/engine/index.ts';
import { BOARD_TILES } from './board.ts';
import { deal } from './deal.ts';
import {
  cancelledWords,
  type Game,
  GAME,
  goalOf,
  HUNT,
  isWon,
  refusalOf,
  STANDARD,
  whyUnranked,
} from './game.ts';
import { type BoardProgress, type Hints, hintsOf, progressOf, tallyText } from './progress.ts';

export const UNFINISHED = v.pipe(
  GAME,
  v.check((game) => goalOf(game).length > 0 && !isWon(game)),
);
/** `or` is the other reading of a path that was traced through a Qu tile. */
const MOVE = v.object({ word: v.string(), or: v.optional(v.string()) });

export type Move = v.InferOutput<typeof MOVE>;

export interface State {
  readonly mode: Mode;
  /** Where every seat starts from. */
  readonly puzzle: Game;
  /** Each seat's words, in the order found. */
  readonly finds: readonly (readonly string[])[];
}

export interface Seen {
  /** Until the match is over, its other words are hidden. */
  readonly game: Game;
  readonly progress: BoardProgress;
  readonly hints: Hints | undefined;
  /** By seat, before any cancelling. */
  readonly scores: readonly number[];
  /** By seat, once the match is over: the words found, and those of them that others found too. */
  readonly hands: readonly { readonly found: readonly string[]; readonly cancelled: readonly string[] }[];
}

export type LettrixSolo = Solo<Game, State>;

export function gameOf({ puzzle, finds }: State, seat = 0): Game {
  return { ...puzzle, found: finds[seat] ?? [] };
}

/** Chooses between the two readings of a Qu tile: one that scores, or else one that was already found. */
function wordOf(game: Game, { word, or }: Move): string {
  if (or === undefined || !refusalOf(game, word)) return word;
  return !refusalOf(game, or) || game.found.includes(or) ? or : word;
}

function raceScore({ finds }: State, seat: number, out: readonly number[]): number {
  return out.includes(seat)
    ? 0
    : HUNT.scoreOf(finds[seat] ?? []) - HUNT.scoreOf(cancelledWords(finds, seat, out));
}

/** A blank board that fills from the bottom as words are found, and figures beside it. It has no letter or word. */
function shareOf(game: Game): string[] {
  const progress = progressOf(game);
  const { bonusPoints, reached, goal, rank } = progress;
  const longest = Math.max(0, ...game.found.map((word) => word.length));
  const filled = HUNT.filledCells(reached, goal, BOARD_TILES);
  const captions = [
    `Rank: ${rank}`,
    tallyText(progress),
    ...(longest > 0 ? [`Longest: ${longest} letters`] : []),
    ...(bonusPoints > 0 ? [`Tie-break: ${counted(bonusPoints, 'point')}`] : []),
  ];
  return Array.from({ length: BOARD_SIDE }, (_, row) => {
    const inRow = clamp(filled - BOARD_SIDE * (BOARD_SIDE - 1 - row), 0, BOARD_SIDE);
    return `${HUNT.shareBar(inRow, BOARD_SIDE, BOARD_SIDE)} ${captions[row] ?? ''}`.trimEnd();
  });
}

function outcomeOf(state: State, seat: number, out: readonly number[]): Outcome {
  const game = gameOf(state, seat);
  const { score, bonusPoints, reached, goal, rank } = progressOf(game);
  const { mode } = state;
  return {
    score: mode === 'live' ? raceScore(state, seat, out) : score,
    hasReachedGoal: isWon(game),
    detail: mode === 'solo' ? `${reached}/${goal} ${rank}` : `${reached}/${goal}, bonus ${bonusPoints}`,
    contest: HUNT.tally(game).contest,
    isUnranked: whyUnranked(game) !== undefined,
    share: shareOf(game),
  };
}

export const RULES: Rules<Game, State, Move, Seen> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(UNFINISHED, stored),
  decodeMove: (stored) => v.parse(MOVE, stored),
  deal: ({ mode, words, random, usedAnswers }) =>
    deal(words, STANDARD, random, mode === 'daily' ? usedAnswers : undefined),
  answerOf: ({ board }) => board,
  identityOf: ({ board }) => `board:${board}`,

  start: (puzzle, { mode, seats }) => ({
    mode,
    puzzle,
    finds: Array.from({ length: seats }, () => puzzle.found),
  }),
  apply(state, { seat, move }) {
    const game = gameOf(state, seat);
    const word = wordOf(game, move);
    const refusal = refusalOf(game, word);
    return refusal
      ? { refusal }
      : { state: { ...state, finds: state.finds.with(seat, [...game.found, word]) } };
  },
  deadline: ({ mode }) => HUNT.deadline(mode),
  isOver: (state) => state.mode !== 'live' && isWon(gameOf(state)),
  outcomeOf,
  findsOf: (state, seat) => gameOf(state, seat).found,
  challengeOf(state, seat) {
    const game = gameOf(state, seat);
    const goal = goalOf(game);
    // A live game goes on after the last required word, but a challenge ends there.
    const end = isWon(game) ? game.found.findLastIndex((word) => goal.includes(word)) + 1 : undefined;
    return { puzzle: { ...game, found: [] }, moves: game.found.slice(0, end).map((word) => ({ word })) };
  },
  computerMove({ game: { board, lengths, found } }, computer) {
    const plan = HUNT.computerWord({ words: computer.words.wordsOnBoard(board, lengths), found }, computer);
    return plan && { at: plan.at, move: { word: plan.word } };
  },
  seenBy(state, seat, { isOver, out }) {
    const { finds } = state;
    const game = gameOf(state, seat);
    const scores = finds.map((found) => HUNT.scoreOf(found));
    const progress = progressOf(game);
    if (!isOver)
      return {
        game: { ...game, words: HUNT.hide(game) },
        progress,
        hints: hintsOf(game, progress),
        scores,
        hands: [],
      };
    const hands = finds.map((found, finder) => ({ found, cancelled: cancelledWords(finds, finder, out) }));
    return { game, progress, hints: undefined, scores, hands };
  },
};
