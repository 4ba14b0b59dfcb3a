import { counted } from '../../src/system/text.ts';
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

/** How far a game has come. Worth keeping until the next word is found. */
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
    left: lengths.map((length) => ({
      length,
      count: missing.filter((word) => word.length === length).length,
    })),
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
