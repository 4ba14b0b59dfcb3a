import * as v from 'valibot';
import { notAWord, type Refusal, WordHunt } from '../../src/engine/index.ts';
import { BOARD_TILES, tracePath } from './board.ts';

const WORDS = v.pipe(v.array(v.string()), v.readonly());
/** A game as it is stored. It carries its own words, so no change of dictionary or settings can alter it. */
export const GAME = v.object({
  lengths: v.object({ min: v.number(), max: v.number() }),
  /** One of the sysop's other dictionaries. Without it, the main one. */
  dictionary: v.optional(v.string()),
  /** Lower-case letters in reading order. */
  board: v.pipe(v.string(), v.length(BOARD_TILES)),
  origin: v.picklist(['rolled', 'typed']),
  words: v.object({ common: WORDS, rare: WORDS }),
  /** In the order that they were found. */
  found: WORDS,
});

export type Game = Readonly<v.InferOutput<typeof GAME>>;
export type WordRules = Pick<Game, 'lengths' | 'dictionary'>;

export const STANDARD: WordRules = { lengths: { min: 3, max: 10 } };

export function pointsFor({ length }: string): number {
  if (length <= 4) return 1;
  if (length <= 6) return length - 3;
  return length === 7 ? 5 : 11;
}

export const HUNT = new WordHunt({
  pointsFor,
  raceSeconds: 180,
  skills: {
    easy: { searchMs: 13_000, longest: 4, glances: 1, rarePercent: 0 },
    fair: { searchMs: 7000, longest: 6, glances: 1, rarePercent: 0 },
    strong: { searchMs: 3500, longest: Infinity, glances: 2, rarePercent: 20 },
  },
});

export function isRare(game: Game, word: string): boolean {
  return game.words.rare.includes(word);
}

export function goalOf(game: Game): readonly string[] {
  return HUNT.tally(game).goal;
}

export function isWon(game: Game): boolean {
  const { goal, missed } = HUNT.tally(game);
  return goal.length > 0 && missed.length === 0;
}

/** Why a word does not count, or `undefined` if it does. */
export function refusalOf(game: Game, word: string): Refusal | undefined {
  const { board, lengths, found } = game;
  if (found.includes(word)) return { text: `${word.toUpperCase()} is already found.`, isMild: true };
  if (HUNT.isAnswer(game, word)) return undefined;
  const shown = word.toUpperCase();
  if (word.length < lengths.min)
    return { text: `${shown} is too short. Use ${lengths.min} letters or more.` };
  if (word.length > lengths.max) return { text: `${shown} is too long. Use ${lengths.max} letters at most.` };
  const { kind } = tracePath(board, word);
  if (kind === 'path') return notAWord(word);
  return { text: `${shown} ${kind === 'reused' ? 'would reuse a tile' : 'is not on the board'}.` };
}

/** Why a game cannot enter the high scores, whoever plays it. `undefined` if it can. */
export function whyUnranked({ origin, dictionary, lengths }: Game): string | undefined {
  if (origin === 'typed') return 'a typed board';
  if (dictionary !== undefined) return 'not the main dictionary';
  const { min, max } = STANDARD.lengths;
  return lengths.min === min && lengths.max === max ? undefined : `words of ${lengthsText(lengths)}`;
}

export function lengthsText({ min, max }: WordRules['lengths']): string {
  return min === max ? `${min} letters` : `${min} to ${max} letters`;
}

/** At the end of a race: the words of one seat that another found too. A seat that is `out` cancels nothing. */
export function cancelledWords(
  finds: readonly (readonly string[])[],
  seat: number,
  out: readonly number[],
): string[] {
  const others = finds.filter((_, other) => other !== seat && !out.includes(other)).flat();
  return finds[seat]?.filter((word) => others.includes(word)) ?? [];
}
