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
  readonly isGoalRare: boolean;
  /** Words found besides those. */
  readonly bonus: number;
  /** For each length that the goal has words of, shortest first. */
  readonly left: readonly { readonly length: number; readonly count: number }[];
  readonly rank: string;
  /** The number of words to the next rank. 0 at the top. */
  readonly toNextRank: number;
}

function countsLeft(goal: readonly string[], found: readonly string[]): Progress['left'] {
  const lengths: ({ length: number; count: number } | undefined)[] = [];
  for (const { length } of goal) (lengths[length] ??= { length, count: 0 }).count++;
  for (const { length } of found) (lengths[length] ??= { length, count: 0 }).count--;
  return lengths.filter((left) => left !== undefined);
}

export function progressOf(game: Game): Progress {
  const goal = goalOf(game);
  const required = game.found.filter((word) => goal.includes(word));
  const reached = required.length;
  const wordsFor = (rank: number): number => Math.ceil((goal.length * (RANKS[rank]?.[1] ?? 100)) / 100);
  let rank = 0;
  while (rank + 1 < RANKS.length && wordsFor(rank + 1) <= reached) rank++;
  const score = scoreOf(game.found);
  return {
    score,
    bonusPoints: score - scoreOf(required),
    goal: goal.length,
    isGoalRare: game.words.common.length === 0,
    reached,
    bonus: game.found.length - reached,
    left: countsLeft(goal, required),
    rank: RANKS[rank]?.[0] ?? '',
    toNextRank: wordsFor(rank + 1) - reached,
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

/** The tiles, a bit for each, of every way to spell a word from one tile. 0 if there is none. */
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
export function hintsOf(game: Game, { reached, goal }: Progress): Hints | undefined {
  if (reached * 100 < goal * HINTS_FROM_PERCENT || reached === goal) return undefined;
  const found = new Set(game.found);
  const missing = goalOf(game).filter((word) => !found.has(word));
  const { board } = game;
  const starts = Array<number>(board.length).fill(0);
  let needed = 0;
  for (const word of missing) {
    const initial = word.charAt(0);
    for (let tile = board.indexOf(initial); tile >= 0; tile = board.indexOf(initial, tile + 1)) {
      const tiles = tilesOfPaths(board, word, tile);
      if (tiles !== 0) starts[tile] = (starts[tile] ?? 0) + 1;
      needed |= tiles;
    }
  }
  return starts.map((count, tile) => (needed & (1 << tile) ? count : 'spent'));
}
