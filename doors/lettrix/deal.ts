import { type Call, type Lexicon, pick, Problem, type Random } from '../../src/engine/index.ts';
import { rollBoard, tileAt, TILES } from './board.ts';
import { type Game, goalOf, lengthsText, type WordRules } from './game.ts';

const FEWEST_COMMON = 30;
const MOST_COMMON = 120;
const MOST_ROLLS = 200;
const LONG_WORD = 7;
/** The penalty for a daily that is a repeat or has no long word. It outweighs any wrong number of words. */
const FLAW = 10_000;
const WINDING_PATH = [4, 1, 6, 3, 7, 10, 5, 8, 13, 14];

export function gameOn(board: string, origin: Game['origin'], lexicon: Lexicon, settings: WordRules): Game {
  const { lengths, dictionary } = settings;
  return { lengths, dictionary, board, origin, words: lexicon.wordsOnBoard(board, lengths), found: [] };
}

function hasLongWord(game: Game): boolean {
  return goalOf(game).some(({ length }) => length >= LONG_WORD);
}

/** A board's penalty, which is 0 for a good one. A daily must be new, and have a long required word. */
function shortfall(game: Game, dailies: ReadonlySet<string> | undefined): number {
  if (goalOf(game).length === 0) return Infinity;
  const { length } = game.words.common;
  const flaws = dailies ? Number(!hasLongWord(game)) + 2 * Number(dailies.has(game.board)) : 0;
  return flaws * FLAW + Math.max(0, FEWEST_COMMON - length, length - MOST_COMMON);
}

/** Lays one of the dictionary's long words over a board, if it has any. */
function withLongWord(board: string, lexicon: Lexicon, { lengths }: WordRules, random: Random): string {
  const length = LONG_WORD + random(lengths.max - LONG_WORD + 1);
  const word = pick(lexicon.wordsOfLength(length, 'common'), random) ?? '';
  const letters = Array.from(board, (letter, tile) => word[WINDING_PATH.indexOf(tile)] ?? letter);
  const turns = random(4);
  return TILES.map((place) => letters[tileAt(place, turns)]).join('');
}

/** The first good board that the dice give, or else the best. For a daily, `dailies` has the earlier boards. */
export function deal(
  lexicon: Lexicon,
  settings: WordRules,
  random: Random,
  dailies?: ReadonlySet<string>,
): Game {
  let best = gameOn(rollBoard(random), 'rolled', lexicon, settings);
  for (let rolls = 1; rolls < MOST_ROLLS && shortfall(best, dailies) > 0; rolls++) {
    // With a small dictionary the dice alone may never spell a long word.
    const needsHelp = dailies && rolls > MOST_ROLLS / 2 && !hasLongWord(best);
    const board = needsHelp ? withLongWord(rollBoard(random), lexicon, settings, random) : rollBoard(random);
    const game = gameOn(board, 'rolled', lexicon, settings);
    if (shortfall(game, dailies) < shortfall(best, dailies)) best = game;
  }
  if (goalOf(best).length > 0) return best;
  throw new Problem(`The dice gave no words of ${lengthsText(settings.lengths)} in this dictionary.`);
}

export async function lexiconFor({ dictionaries }: Call, { dictionary }: WordRules): Promise<Lexicon> {
  if (dictionary === undefined) return dictionaries.main();
  if ((await dictionaries.alternatives()).includes(dictionary)) return dictionaries.alternative(dictionary);
  throw new Problem(`The ${dictionary} dictionary has gone. D picks another.`);
}
