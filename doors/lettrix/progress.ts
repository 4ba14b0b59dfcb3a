import { counted } from '../../src/system/text.ts';
import { NEIGHBOURS } from '../../src/words/board.ts';
import { type Game, goalOf, scoreOf } from './game.ts';

/** Each rank, and the percentage of the goal that earns it. */
export const RANKS = [
  ['Rookie', 0],
  ['Scribbler', 5],
  ['Speller', 15],
  ['Tracker', 30],
  ['Wordsmith', 45],
  ['Expert', 60],
  ['Genius', 80],
  ['Champion', 100],
] as const;

export const HINTS_FROM_PERCENT = 40;
/** For one word from one tile. Only a made-up board of repeated letters has more. */
const MOST_PATHS = 50;

/** How far a game has come. */
export interface Progress {
  readonly score: number;
  /** The part of the score that is for words besides the goal. */
  readonly bonusPoints: number;
  /** The number of words that win, and how many of them are found. */
  readonly goal: number;
  readonly reached: number;
  /** Words found besides those. */
  readonly bonus: number;
  /** For each length that the goal has words of, shortest first. */
  readonly left: readonly { readonly length: number; readonly count: number }[];
  readonly rank: string;
  /** The number of words to the next rank. 0 at the top. */
  readonly toNextRank: number;
}

export function progressOf(game: Game): Progress {
  const goal = goalOf(game);
  const found = new Set(game.found);
  const missing = goal.filter((word) => !found.has(word));
  const reached = goal.length - missing.length;
  const lengths = [...new Set(goal.map((word) => word.length))].sort((one, other) => one - other);
  const steps = RANKS.map(([name, percent]) => ({ name, words: Math.ceil((goal.length * percent) / 100) }));
  return {
    score: scoreOf(game.found),
    bonusPoints: scoreOf(game.found) - scoreOf(goal) + scoreOf(missing),
    goal: goal.length,
    reached,
    bonus: found.size - reached,
    left: lengths.map((length) => ({ length, count: missing.filter((one) => one.length === length).length })),
    rank: steps.findLast((step) => step.words <= reached)?.name ?? RANKS[0][0],
    toNextRank: (steps.find((step) => step.words > reached)?.words ?? reached) - reached,
  };
}

/** "12 of 57 words, +3 rare". */
export function tallyText({ reached, goal, bonus }: Progress): string {
  return `${reached} of ${counted(goal, 'word')}${bonus > 0 ? `, +${bonus} rare` : ''}`;
}

/** How many of a bar's cells are full. The first word shows, and only the last fills the bar. */
export function filledCells({ reached, goal }: Progress, cells: number): number {
  return reached === 0 ? 0 : Math.max(1, Math.floor((cells * reached) / goal));
}

/** By tile: how many of the required words that are left can start there. A spent tile is in none of them. */
export type Hints = readonly (number | 'spent')[];

/** Every way to spell `rest` by going on from `path` to `tile`. */
function* pathsThrough(board: string, rest: string, tile: number, path: number[]): Generator<number[]> {
  if (board[tile] !== rest[0] || path.includes(tile)) return;
  const longer = [...path, tile];
  for (const left of rest.startsWith('qu') ? [rest.slice(2), rest.slice(1)] : [rest.slice(1)]) {
    if (left === '') yield longer;
    else for (const next of NEIGHBOURS[tile] ?? []) yield* pathsThrough(board, left, next, longer);
  }
}

/** `undefined` until they are earned, and once no word is left. */
export function hintsOf(game: Game, { reached, goal }: Progress): Hints | undefined {
  if (reached * 100 < goal * HINTS_FROM_PERCENT || reached === goal) return undefined;
  const found = new Set(game.found);
  const missing = goalOf(game).filter((word) => !found.has(word));
  const needed = new Set<number>();
  function startsAt(word: string, start: number): boolean {
    let paths = 0;
    for (const path of pathsThrough(game.board, word, start, [])) {
      for (const tile of path) needed.add(tile);
      if (++paths === MOST_PATHS) break;
    }
    return paths > 0;
  }
  const starts = Array.from(
    game.board,
    (letter, tile) => missing.filter((word) => word.startsWith(letter) && startsAt(word, tile)).length,
  );
  return starts.map((count, tile) => (needed.has(tile) ? count : 'spent'));
}
