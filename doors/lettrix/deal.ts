import type { Call } from '../../src/engine/call.ts';
import type { Random } from '../../src/engine/random.ts';
import { Problem } from '../../src/system/problem.ts';
import { rollBoard } from '../../src/words/board.ts';
import type { Lexicon } from '../../src/words/lexicon.ts';
import { type Game, goalOf, lengthsText, type Settings } from './game.ts';

const FEWEST_COMMON = 30;
const MOST_COMMON = 120;
const MOST_ROLLS = 200;

export function gameOn(board: string, origin: Game['origin'], lexicon: Lexicon, settings: Settings): Game {
  return { ...settings, board, origin, words: lexicon.wordsOnBoard(board, settings.lengths), found: [] };
}

/** How far a board is from a good number of common words. */
function shortfall(game: Game): number {
  const { length } = game.words.common;
  return goalOf(game).length === 0 ? Infinity : Math.max(0, FEWEST_COMMON - length, length - MOST_COMMON);
}

/** The first good board that the dice give, or else the nearest to one. */
export function rollGame(lexicon: Lexicon, settings: Settings, random: Random): Game {
  const roll = (): Game => gameOn(rollBoard(random), 'rolled', lexicon, settings);
  let best = roll();
  for (let rolls = 1; rolls < MOST_ROLLS && shortfall(best) > 0; rolls++) {
    const game = roll();
    if (shortfall(game) < shortfall(best)) best = game;
  }
  return best;
}

export async function lexiconFor({ dictionaries }: Call, { dictionary }: Settings): Promise<Lexicon> {
  if (dictionary === undefined) return dictionaries.main();
  if ((await dictionaries.alternatives()).includes(dictionary)) return dictionaries.alternative(dictionary);
  throw new Problem(`The ${dictionary} dictionary has gone. D picks another.`);
}

export function deal(lexicon: Lexicon, settings: Settings, random: Random): Game {
  const game = rollGame(lexicon, settings, random);
  if (goalOf(game).length > 0) return game;
  throw new Problem(`The dice gave no words of ${lengthsText(settings.lengths)} in this dictionary.`);
}
