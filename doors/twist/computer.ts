import type { Computer, Strength } from '../../src/engine/match/rules.ts';
import { pick } from '../../src/engine/random.ts';
import { RACK_SIZE, SHORTEST_WORD } from './level.ts';

/** `searchMs` is the least time that it looks for a word. It may take up to twice as long. */
const SKILLS: Readonly<Record<Strength, { searchMs: number; longest: number; rarePercent: number }>> = {
  easy: { searchMs: 9000, longest: 4, rarePercent: 0 },
  fair: { searchMs: 5000, longest: 6, rarePercent: 0 },
  strong: { searchMs: 2500, longest: RACK_SIZE, rarePercent: 25 },
};
const MS_PER_LETTER = 300;

/** The computer's next word in a race, and when it enters it. It has only the letters and its own vocabulary. */
export function computerWord(
  letters: string,
  found: readonly string[],
  { strength, words, random, lastMovedAt }: Computer,
): { word: string; at: number } | undefined {
  const { searchMs, longest, rarePercent } = SKILLS[strength];
  const { common, rare } = words.wordsInRack(letters, SHORTEST_WORD);
  const known = random(100) < rarePercent ? [...common, ...rare] : common;
  const left = known.filter((word) => word.length <= longest && !found.includes(word));
  const word = pick(left, random);
  if (word === undefined) return undefined;
  return { word, at: lastMovedAt + searchMs + random(searchMs) + MS_PER_LETTER * word.length };
}
