import * as v from 'valibot';
import { MINUTE } from '../../src/engine/clock.ts';
import type { Solo } from '../../src/engine/door.ts';
import type { Mode, Outcome, Rules } from '../../src/engine/match/rules.ts';
import { findWord, type Skills } from '../../src/engine/match/word-finder.ts';
import { counted } from '../../src/system/text.ts';
import { deal } from './deal.ts';
import {
  GAME,
  type Game,
  goalOf,
  type Hand,
  isWon,
  refusalOf,
  scoreOf,
  settle,
  STANDARD,
  whyUnranked,
} from './game.ts';
import { filledCells, type Hints, hintsOf, type Progress, progressOf, tallyText } from './progress.ts';
import { canonical } from './symmetry.ts';

const LIVE_MS = 3 * MINUTE;
const BAR_CELLS = 20;
const SKILLS: Skills = {
  easy: { searchMs: 13_000, longest: 4, glances: 1, rarePercent: 0 },
  fair: { searchMs: 7000, longest: 6, glances: 1, rarePercent: 0 },
  strong: { searchMs: 3500, longest: Infinity, glances: 2, rarePercent: 20 },
};

const UNFINISHED = v.pipe(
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
  readonly hands: readonly Hand[];
  readonly isTimeUp: boolean;
}

export interface Seen {
  /** Until the match is over, its words are only those found. */
  readonly game: Game;
  readonly progress: Progress;
  readonly hints: Hints | undefined;
  /** By seat, before any cancelling. */
  readonly scores: readonly number[];
  /** Everyone's words, once the match is over. */
  readonly hands: readonly Hand[] | undefined;
}

export type LettrixSolo = Solo<Game, State>;

export function gameOf({ puzzle, hands }: State, seat = 0): Game {
  return { ...puzzle, found: hands[seat]?.found ?? [] };
}

/** The reading that counts, or else the one that was found before. */
function wordOf(game: Game, { word, or }: Move): string {
  if (or === undefined || !refusalOf(game, word)) return word;
  return !refusalOf(game, or) || game.found.includes(or) ? or : word;
}

function isOver(state: State): boolean {
  return (
    state.isTimeUp ||
    state.hands.every((hand) => hand.hasForfeited) ||
    (state.mode !== 'live' && isWon(gameOf(state)))
  );
}

function liveOutcome({ hands }: State, seat: number): Outcome {
  const placings = settle(hands);
  const { score = 0, won = false, hasForfeited } = placings[seat] ?? {};
  const place = 1 + placings.filter((other) => other.score > score).length;
  return { score, won, detail: hasForfeited ? 'forfeited' : `place ${place} of ${placings.length}` };
}

function outcomeOf(state: State, seat: number): Outcome {
  if (state.mode === 'live') return liveOutcome(state, seat);
  const game = gameOf(state);
  const progress = progressOf(game);
  const { score, bonusPoints, reached, goal, rank } = progress;
  const longest = Math.max(0, ...game.found.map((word) => word.length));
  return {
    // An account that has seen a board's words cannot score on it again.
    name: `board:${canonical(game.board)}`,
    score,
    won: isWon(game),
    detail: state.mode === 'solo' ? `${reached}/${goal} ${rank}` : `${reached}/${goal}, bonus ${bonusPoints}`,
    contest: { score: score - bonusPoints, tieBreak: bonusPoints },
    isUnranked: whyUnranked(game) !== undefined,
    // Numbers only: no letter of the board, and no word.
    share: [
      `Rank: ${rank}`,
      `[${'#'.repeat(filledCells(progress, BAR_CELLS)).padEnd(BAR_CELLS, '.')}]`,
      tallyText(progress),
      ...(bonusPoints > 0 ? [`Tie-break: ${counted(bonusPoints, 'bonus point')}`] : []),
      ...(longest > 0 ? [`Longest word: ${longest} letters`] : []),
    ],
  };
}

function hidden(game: Game): Game {
  const { found, words } = game;
  const common = found.filter((word) => words.common.includes(word));
  return { ...game, words: { common, rare: found.filter((word) => !common.includes(word)) } };
}

export const RULES: Rules<Game, State, Move, Seen> = {
  version: 1,
  decodePuzzle: (stored) => v.parse(UNFINISHED, stored),
  decodeMove: (stored) => v.parse(MOVE, stored),
  deal: ({ mode, words, random, usedAnswers }) =>
    deal(words, STANDARD, random, mode === 'daily' ? usedAnswers : undefined),
  answerOf: ({ board }) => canonical(board),

  start(puzzle, { mode, seats }) {
    const hands = Array<Hand>(seats).fill({ found: puzzle.found, hasForfeited: false });
    return { mode, puzzle, hands, isTimeUp: false };
  },
  apply(state, { seat, move }) {
    if (move === 'timeout') return { state: { ...state, isTimeUp: true } };
    const game = gameOf(state, seat);
    const withHand = (hand: Hand): State => ({ ...state, hands: state.hands.with(seat, hand) });
    if (move === 'resign') return { state: withHand({ found: game.found, hasForfeited: true }) };
    const word = wordOf(game, move);
    const refusal = refusalOf(game, word);
    return refusal ? { refusal } : { state: withHand({ found: [...game.found, word], hasForfeited: false }) };
  },
  deadline: ({ mode }) => (mode === 'live' ? LIVE_MS : undefined),
  isOver,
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
    const plan = findWord(computer, SKILLS, computer.words.wordsOnBoard(board, lengths), found);
    return plan && { at: plan.at, move: { word: plan.word } };
  },
  seenBy(state, seat) {
    const game = gameOf(state, seat);
    const scores = state.hands.map((hand) => scoreOf(hand.found));
    const progress = progressOf(game);
    return isOver(state)
      ? { game, progress, hints: undefined, scores, hands: state.hands }
      : { game: hidden(game), progress, hints: hintsOf(game, progress), scores, hands: undefined };
  },
};
