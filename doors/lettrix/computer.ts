import type { Computer, Strength } from '../../src/engine/match/rules.ts';
import { pick } from '../../src/engine/random.ts';
import type { Game } from './game.ts';

interface Skill {
  /** The least time that it looks for a word. It may take up to twice as long. */
  readonly searchMs: number;
  readonly longest: number;
  /** It plays the longest of this many words that catch its eye. */
  readonly glances: number;
  /** How often it thinks of the rare words too. */
  readonly rarePercent: number;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  easy: { searchMs: 13_000, longest: 4, glances: 1, rarePercent: 0 },
  fair: { searchMs: 7000, longest: 6, glances: 1, rarePercent: 0 },
  strong: { searchMs: 3500, longest: Infinity, glances: 2, rarePercent: 20 },
};
const MS_PER_LETTER = 300;

/** It finds words in its own vocabulary, and knows nothing of the puzzle's answers or of others' words. */
export function computerWord(
  { board, lengths, found }: Pick<Game, 'board' | 'lengths' | 'found'>,
  { strength, words, random, lastMovedAt }: Computer,
): { move: { word: string }; at: number } | undefined {
  const { searchMs, longest, glances, rarePercent } = SKILLS[strength];
  const { common, rare } = words.wordsOnBoard(board, lengths);
  const known = random(100) < rarePercent ? [...common, ...rare] : common;
  const left = known.filter((word) => word.length <= longest && !found.includes(word));
  const noticed = Array.from({ length: glances }, () => pick(left, random) ?? '');
  const [word] = noticed.sort((one, other) => other.length - one.length);
  if (!word) return undefined;
  return { move: { word }, at: lastMovedAt + searchMs + random(searchMs) + MS_PER_LETTER * word.length };
}
