// What every game of "find the words of a fixed set" has. A game brings its letters, its points and its look.
import type { Mode } from '../store/results.ts';
import type { WordSet } from '../dictionary/search/lexicon.ts';
import { SECOND } from '../system/clock.ts';
import type { Computer, Strength } from './match/rules.ts';
import type { Finders } from './play/screen.ts';
import { pick } from '../system/random.ts';

/** One player's search. */
export interface Search {
  readonly words: WordSet;
  /** In the order found. */
  readonly found: readonly string[];
}

/** How far a search has come. */
export interface HuntTally {
  /** The words that must be found: the common ones or, if there are none, the rare ones. */
  readonly goal: readonly string[];
  /** The goal's words that are found, and those that are not. */
  readonly reached: readonly string[];
  readonly missed: readonly string[];
  /** The other words found. */
  readonly bonus: readonly string[];
  readonly score: number;
  /** Bonus words only break ties in a contest, so that no list of rare words beats a full board. */
  readonly contest: { readonly score: number; readonly tieBreak: number };
}

/** How well the computer hunts. */
interface Skill {
  /** The least time that it looks for a word. It may take up to twice as long. */
  readonly searchMs: number;
  readonly longest: number;
  /** It plays the longest of this many words that catch its eye. */
  readonly glances: number;
  /** How often it thinks of the rare words too. */
  readonly rarePercent: number;
}

interface HuntTerms {
  pointsFor(word: string): number;
  /** The length of a live race. */
  readonly raceSeconds: number;
  readonly skills: Readonly<Record<Strength, Skill>>;
}

const TYPING_MS_PER_LETTER = 300;
/** The most letters of the words that a remark names. */
const NAMED_LETTERS = 18;

export class WordHunt {
  constructor(private readonly terms: HuntTerms) {}

  scoreOf(words: readonly string[]): number {
    return words.reduce((sum, word) => sum + this.terms.pointsFor(word), 0);
  }

  tally({ words, found }: Search): HuntTally {
    const goal = words.common.length > 0 ? words.common : words.rare;
    const [wanted, held] = [new Set(goal), new Set(found)];
    const reached = found.filter((word) => wanted.has(word));
    const bonus = found.filter((word) => !wanted.has(word));
    const contest = { score: this.scoreOf(reached), tieBreak: this.scoreOf(bonus) };
    const missed = goal.filter((word) => !held.has(word));
    return { goal, reached, missed, bonus, score: contest.score + contest.tieBreak, contest };
  }

  isAnswer({ words }: Search, word: string): boolean {
    return words.common.includes(word) || words.rare.includes(word);
  }

  /** The words as their finder may know them: asterisks for a common one, after its first letter if it is `hinted`. */
  hide({ words, found }: Search, hinted: readonly string[] = []): WordSet {
    const masked = (word: string): string =>
      (hinted.includes(word) ? word.charAt(0) : '').padEnd(word.length, '*');
    return {
      common: words.common.map((word) => (found.includes(word) ? word : masked(word))),
      rare: words.rare.filter((word) => found.includes(word)),
    };
  }

  /** How many of a bar's cells are full. The first word shows, and only the last fills the bar. */
  filledCells(found: number, total: number, cells: number): number {
    return found === 0 ? 0 : Math.max(1, Math.floor((cells * found) / total));
  }

  /** A bar for a result that is shared. It tells how many words were found, but never which. */
  shareBar(found: number, total: number, cells: number): string {
    return `[${'#'.repeat(this.filledCells(found, total, cells)).padEnd(cells, '.')}]`;
  }

  /** Only a live race has a deadline. */
  deadline(mode: Mode): number | undefined {
    return mode === 'live' ? this.terms.raceSeconds * SECOND : undefined;
  }

  /**
   * The computer's next word in a race, and when it enters it. The search's words are what its own vocabulary makes
   * of the letters: it knows nothing of the puzzle's answers, or of others' words.
   */
  computerWord(
    { words, found }: Search,
    { strength, random, lastMovedAt }: Computer,
  ): { word: string; at: number } | undefined {
    const { searchMs, longest, glances, rarePercent } = this.terms.skills[strength];
    const known = random(100) < rarePercent ? [...words.common, ...words.rare] : words.common;
    const left = known.filter((word) => word.length <= longest && !found.includes(word));
    const noticed = Array.from({ length: glances }, () => pick(left, random) ?? '');
    const [word] = noticed.sort((one, other) => other.length - one.length);
    if (!word) return undefined;
    return { word, at: lastMovedAt + searchMs + random(searchMs) + TYPING_MS_PER_LETTER * word.length };
  }

  /** "found by 3 of 12". */
  foundBy({ players, counts }: Finders, word: string): string {
    return `found by ${counts.get(word) ?? 0} of ${players}`;
  }

  /** Up to `most` of the words in capitals, longest first; but only one if they are long. */
  longestFew(words: readonly string[], most: number): string[] {
    const few = words.toSorted((one, other) => other.length - one.length).slice(0, most);
    return few.slice(0, few.join('').length > NAMED_LETTERS ? 1 : most).map((word) => word.toUpperCase());
  }

  /** A sentence that names the best of the words that nobody else found, or none if there are none. */
  onlyYouFound(finders: Finders | undefined, found: readonly string[], most: number): string[] {
    const words = found.filter((word) => finders?.counts.get(word) === 1);
    const named = this.longestFew(words, most);
    const more = words.length > named.length ? ` and ${words.length - named.length} more` : '';
    return words.length > 0 ? [`Only you found ${named.join(', ')}${more}.`] : [];
  }
}
