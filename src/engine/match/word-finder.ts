import { pick } from '../random.ts';
import type { Computer, Strength } from './rules.ts';

interface Skill {
  /** The least time that it looks for a word. It may take up to twice as long. */
  readonly searchMs: number;
  readonly longest: number;
  /** It plays the longest of this many words that catch its eye. */
  readonly glances: number;
  /** How often it thinks of the rare words too. */
  readonly rarePercent: number;
}

export type Skills = Readonly<Record<Strength, Skill>>;

const MS_PER_LETTER = 300;

/**
 * The computer's next word in a race to find words, and when it enters it. `common` and `rare` are what its own
 * vocabulary makes of the letters: it knows nothing of the puzzle's answers or of others' words.
 */
export function findWord(
  { strength, random, lastMovedAt }: Computer,
  skills: Skills,
  { common, rare }: Readonly<Record<'common' | 'rare', readonly string[]>>,
  found: readonly string[],
): { word: string; at: number } | undefined {
  const { searchMs, longest, glances, rarePercent } = skills[strength];
  const known = random(100) < rarePercent ? [...common, ...rare] : common;
  const left = known.filter((word) => word.length <= longest && !found.includes(word));
  const noticed = Array.from({ length: glances }, () => pick(left, random) ?? '');
  const [word] = noticed.sort((one, other) => other.length - one.length);
  if (!word) return undefined;
  return { word, at: lastMovedAt + searchMs + random(searchMs) + MS_PER_LETTER * word.length };
}
