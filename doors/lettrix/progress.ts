import { counted, NEIGHBOURS } from '../../src/engine/index.ts';
import { type Game, HUNT } from './game.ts';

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
/** The most paths tried for one word from one tile. Only a made-up board of repeated letters has more. */
const MOST_PATHS = 50;

/** How far a game has come, in figures that give no word away. */
export interface BoardProgress {
  readonly score: number;
  /** The part of the score that is for bonus words. */
  readonly bonusPoints: number;
  /** Counts of words: those required to win, the required ones found, and the bonus ones found. */
  readonly goal: number;
  readonly reached: number;
  readonly bonus: number;
  readonly isGoalRare: boolean;
  /** For each length that the goal has words of, shortest first. */
  readonly left: readonly { readonly length: number; readonly count: number }[];
  readonly rank: string;
  /** The number of words to the next rank. 0 at the top. */
  readonly toNextRank: number;
}

/** The lengths that these words have, shortest first. */
export function lengthsOf(words: readonly string[]): number[] {
  return [...new Set(words.map(({ length }) => length))].sort((one, other) => one - other);
}

export function progressOf(game: Game): BoardProgress {
  const { goal, reached, missed, bonus, score, contest } = HUNT.tally(game);
  const wordsFor = (rank: number): number => Math.ceil((goal.length * (RANKS[rank]?.[1] ?? 100)) / 100);
  const rank = RANKS.findLastIndex((_, index) => wordsFor(index) <= reached.length);
  return {
    score,
    bonusPoints: contest.tieBreak,
    goal: goal.length,
    reached: reached.length,
    bonus: bonus.length,
    isGoalRare: game.words.common.length === 0,
    left: lengthsOf(goal).map((length) => ({
      length,
      count: missed.filter((word) => word.length === length).length,
    })),
    rank: RANKS[rank]?.[0] ?? '',
    toNextRank: wordsFor(rank + 1) - reached.length,
  };
}

/** "12 of 57 words, +3 rare". */
export function tallyText({ reached, goal, bonus }: BoardProgress): string {
  return `${reached} of ${counted(goal, 'word')}${bonus > 0 ? `, +${bonus} rare` : ''}`;
}

/** By tile: how many of the required words that are left can start there. A spent tile is in none of them. */
export type Hints = readonly (number | 'spent')[];

/** A bitmask of the tiles in any path that spells the word from `start`. 0 if there is no such path. */
function tilesOfPaths(board: string, word: string, start: number): number {
  let [tiles, paths] = [0, 0];
  function visit(tile: number, usedBefore: number, spelled: number): void {
    if (paths === MOST_PATHS || board[tile] !== word[spelled] || usedBefore & (1 << tile)) return;
    const used = usedBefore | (1 << tile);
    if (word.startsWith('qu', spelled)) goOn(tile, used, spelled + 2);
    goOn(tile, used, spelled + 1);
  }
  function goOn(tile: number, used: number, spelled: number): void {
    if (spelled < word.length) {
      for (const next of NEIGHBOURS[tile] ?? []) visit(next, used, spelled);
    } else if (paths < MOST_PATHS) {
      tiles |= used;
      paths++;
    }
  }
  visit(start, 0, 0);
  return tiles;
}

/** `undefined` until they are earned, and once no word is left. */
export function hintsOf(game: Game, { reached, goal }: BoardProgress): Hints | undefined {
  if (reached * 100 < goal * HINTS_FROM_PERCENT || reached === goal) return undefined;
  const { board } = game;
  const starts = Array<number>(board.length).fill(0);
  let needed = 0;
  for (const word of HUNT.tally(game).missed) {
    const initial = word.charAt(0);
    for (let tile = board.indexOf(initial); tile >= 0; tile = board.indexOf(initial, tile + 1)) {
      const tiles = tilesOfPaths(board, word, tile);
      if (tiles !== 0) starts[tile] = (starts[tile] ?? 0) + 1;
      needed |= tiles;
    }
  }
  return starts.map((count, tile) => (needed & (1 << tile) ? count : 'spent'));
}
