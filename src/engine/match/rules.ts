import type { Mode } from '../../store/results.ts';
import type { Lexicon } from '../../dictionary/search/lexicon.ts';
import type { Random } from '../../system/random.ts';

export type { Mode };

/** The seat of the moves that no player makes: timeouts, and what `houseMove` gives. */
export const HOUSE = -1;

/** One move in a match's log. `at` is in milliseconds on the match's own clock, which starts at 0. */
export interface LoggedMove<Move> {
  readonly seat: number;
  readonly at: number;
  readonly move: Move;
}

/** Why a move is not played, as the caller will read it. */
export interface Refusal {
  readonly text: string;
  /** Nothing was wrong, as with a word already found. */
  readonly isMild?: boolean;
  /** The word that `!` may now suggest to the sysop. */
  readonly unknownWord?: string;
}

/** What a move leads to. `forfeits` are the seats that the game's own rules have just put out. */
export type Ruling<State> =
  { readonly state: State; readonly forfeits?: readonly number[] } | { readonly refusal: Refusal };

/** What the engine knows of a match, so that a game's state need not. */
export interface MatchStatus {
  /** The seats that have resigned or forfeited. The engine refuses their moves, and places them last. */
  readonly out: readonly number[];
  readonly isOver: boolean;
}

export function notAWord(word: string): Refusal {
  return {
    text: `${word.toUpperCase()} is not in the dictionary. Press ! to suggest it.`,
    unknownWord: word,
  };
}

/** How well one seat has done so far. The engine turns the seats' outcomes into places. */
export interface Outcome {
  readonly score: number;
  /** True if the seat has done what the game asks. That is a win where there are no rivals. */
  readonly hasReachedGoal: boolean;
  /** Up to 21 characters for the score tables. */
  readonly detail: string;
  /** Orders the seats of one match, if `score` should not. Only a merit above 0 can win, and one below 0 has lost. */
  readonly merit?: number;
  /** Ranks a daily or a challenge, if `score` would be unfair there. Higher is better in both. */
  readonly contest?: { readonly score: number; readonly tieBreak: number };
  /** For a daily: a few lines that give nothing away. A row such as `[##..]` is shown as coloured squares. */
  readonly share?: readonly string[];
  /** Keeps a solo game out of the high scores. */
  readonly isUnranked?: boolean;
}

/** All the words of one length in one version of the dictionary. It is too large for a puzzle, which names it. */
export interface WordList {
  readonly hash: string;
  /** In alphabetical order. */
  readonly common: readonly string[];
  /** The common words that are familiar enough to be an answer. */
  readonly answers: readonly string[];
  readonly accepted: ReadonlySet<string>;
}

/** What a game may use to make a puzzle. */
export interface Dealer<Puzzle> {
  readonly mode: Mode;
  readonly words: Lexicon;
  readonly seed: string;
  readonly random: Random;
  /** The `answerOf` each earlier daily, when a daily is being dealt. Repeat one only if no other is left. */
  readonly usedAnswers: ReadonlySet<string>;
  wordList(length: number): Promise<WordList>;
  /** The shared and live puzzles whose answers are still secret. */
  inPlay(): Promise<readonly Puzzle[]>;
}

export interface Setup {
  readonly mode: Mode;
  readonly seats: number;
  /** The list that `wordListOf` names, if the game has one. */
  readonly wordList: WordList | undefined;
  /** True when the match is ranked by the outcome's `contest`, and not by its `score`. */
  readonly isContest?: boolean;
}

export const STRENGTHS = ['easy', 'fair', 'strong'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** What a computer player may use at a live table, besides what its seat sees. */
export interface Computer {
  readonly strength: Strength;
  /** Its vocabulary. */
  readonly words: Lexicon;
  /** Seeded the same until it has moved, so that every process plans the same move. */
  readonly random: Random;
  /** On the match's clock; 0 before its first move. */
  readonly lastMovedAt: number;
}

/**
 * A game. Its state is derived from a puzzle and a log of moves, which are objects stored as JSON. Nothing here
 * draws or reads a key.
 */
export interface Rules<Puzzle = unknown, State = unknown, Move = unknown, Seen = unknown> {
  /** Raise it when the shape of a puzzle or a move changes, and go on decoding the earlier shapes. */
  readonly version: number;
  /** Both throw if what was stored is damaged. */
  decodePuzzle(stored: unknown, version: number): Puzzle;
  decodeMove(stored: unknown, version: number): Move;

  /** Throws a `Problem` if the dictionary allows no puzzle. */
  deal(dealer: Dealer<Puzzle>): Puzzle | Promise<Puzzle>;
  /** What no two dailies should share. */
  answerOf?(puzzle: Puzzle): string;
  /** Identifies a puzzle that a player can meet twice. Once they have finished it, it no longer counts for them. */
  identityOf?(puzzle: Puzzle): string;
  /** The hash of the `WordList` that the puzzle needs. The engine keeps that list for as long as the puzzle. */
  wordListOf?(puzzle: Puzzle): string;

  start(puzzle: Puzzle, setup: Setup): State;
  apply(state: State, logged: LoggedMove<Move>): Ruling<State>;
  /** When time is up, on the match's clock. The engine refuses any later move. */
  deadline?(state: State): number | undefined;
  /** For a game played in timed rounds. Without it, the deadline ends the match. */
  afterDeadline?(state: State, at: number): Ruling<State>;
  /** The move that must follow at once, such as the next rack. It is logged, so a replay never asks again. */
  houseMove?(state: State, dealer: () => Promise<Dealer<Puzzle>>): Move | undefined | Promise<Move>;
  /** By the game's own rules. The engine also ends a match when time is up, or when every seat is `out`. */
  isOver(state: State, out: readonly number[]): boolean;
  /** All that one seat may know. Screens and computer players get nothing else. */
  seenBy(state: State, seat: number, status: MatchStatus): Seen;
  /** For any seat, and for `HOUSE` in a game whose scoreboard lists it. */
  outcomeOf(state: State, seat: number, out: readonly number[]): Outcome;
  /** The words that a seat found, in a game where several players can find the same one. */
  findsOf?(state: State, seat: number): readonly string[];
  /** For a game without `findsOf`: a seat's turns in order, each in up to 16 characters, for comparing two players. */
  turnsOf?(state: State, seat: number): readonly string[];
  /** A finished match as a challenge: where others would start, and this seat's own moves from there. */
  challengeOf?(
    state: State,
    seat: number,
  ): { readonly puzzle: Puzzle; readonly moves: readonly Move[] } | undefined;
  /** The computer's next move, and when on the match's clock it will make it. */
  computerMove?(seen: Seen, computer: Computer): { readonly move: Move; readonly at: number } | undefined;
}
