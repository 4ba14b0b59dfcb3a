import * as v from 'valibot';
import { notAWord, type Refusal } from '../../src/engine/match/rules.ts';
import { BOARD_TILES, tracePath } from '../../src/words/board.ts';
import type { Lengths } from '../../src/words/lexicon.ts';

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
export type Settings = Pick<Game, 'lengths' | 'dictionary'>;

export const STANDARD: Settings = { lengths: { min: 3, max: 10 } };

export function pointsFor({ length }: string): number {
  if (length <= 4) return 1;
  if (length <= 6) return length - 3;
  return length === 7 ? 5 : 11;
}

export function scoreOf(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + pointsFor(word), 0);
}

export function isRare(game: Game, word: string): boolean {
  return game.words.rare.includes(word);
}

/** The words that win: the common ones or, on a board with none, the rare ones. */
export function goalOf({ words }: Game): readonly string[] {
  return words.common.length > 0 ? words.common : words.rare;
}

export function isWon(game: Game): boolean {
  const goal = goalOf(game);
  if (game.found.length < Math.max(1, goal.length)) return false;
  const found = new Set(game.found);
  return goal.every((word) => found.has(word));
}

/** Why a word does not count, or `undefined` if it does. */
export function refusalOf({ board, lengths, words, found }: Game, word: string): Refusal | undefined {
  if (found.includes(word)) return { text: `${word.toUpperCase()} is already found.`, isMild: true };
  if (words.common.includes(word) || words.rare.includes(word)) return undefined;
  const shown = word.toUpperCase();
  if (word.length < lengths.min)
    return { text: `${shown} is too short. Use ${lengths.min} letters or more.` };
  if (word.length > lengths.max) return { text: `${shown} is too long. Use ${lengths.max} letters at most.` };
  const { kind } = tracePath(board, word);
  if (kind === 'path') return notAWord(word);
  return { text: `${shown} ${kind === 'reused' ? 'would reuse a tile' : 'is not on the board'}.` };
}

/** What keeps a game out of the high scores whoever plays it. */
export function whyUnranked({ origin, dictionary, lengths }: Game): string | undefined {
  if (origin === 'typed') return 'a typed board';
  if (dictionary !== undefined) return 'not the main dictionary';
  const { min, max } = STANDARD.lengths;
  return lengths.min === min && lengths.max === max ? undefined : `words of ${lengthsText(lengths)}`;
}

export function lengthsText({ min, max }: Lengths): string {
  return min === max ? `${min} letters` : `${min} to ${max} letters`;
}

/** One player's part in a match. */
export interface Hand {
  readonly found: readonly string[];
  readonly hasForfeited: boolean;
}

export interface Placing extends Hand {
  /** The words that somebody else found too. */
  readonly cancelled: readonly string[];
  readonly score: number;
  readonly won: boolean;
}

/** A live game's result, by seat. One who has forfeited cancels nothing. The best score wins if it is above 0. */
export function settle(hands: readonly Hand[]): Placing[] {
  const claims = new Map<string, number>();
  for (const word of hands.flatMap((hand) => (hand.hasForfeited ? [] : hand.found)))
    claims.set(word, (claims.get(word) ?? 0) + 1);
  const scored = hands.map(({ found, hasForfeited }) => {
    const cancelled = found.filter((word) => (claims.get(word) ?? 0) > (hasForfeited ? 0 : 1));
    return { found, hasForfeited, cancelled, score: hasForfeited ? 0 : scoreOf(found) - scoreOf(cancelled) };
  });
  const best = Math.max(1, ...scored.map(({ score }) => score));
  return scored.map((hand) => ({ ...hand, won: hand.score === best }));
}
