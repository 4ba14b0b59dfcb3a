import type { HallCall } from '../../src/engine/hall.ts';
import { notAWord, suggest } from '../../src/engine/suggest.ts';
import { read } from '../../src/engine/ui/reader.ts';
import { bad } from '../../src/engine/view.ts';
import type { Key } from '../../src/terminal/keys.ts';
import { type Alphabets, withWordStruck } from './alphabets.ts';
import { type Desk, placeOf, press, type Step } from './desk.ts';
import { pipsOf } from './duel.ts';
import { QUICK_HELP } from './help.ts';
import { AUTO_STRIKE, WORDO } from './info.ts';
import type { Words } from './words.ts';

// What a player can do at the desk is the same against the Amiga and against another caller.

/** `press`, and the two keys that reach beyond the game. */
export async function operate(call: HallCall, desk: Desk, key: Key): Promise<Step> {
  if (key === '!') return { desk: { ...desk, note: await suggest(call, desk.refused) } };
  if (key !== '?') return press(desk, key);
  await read(call, WORDO.theme, QUICK_HELP);
  return { desk };
}

function refusingUnknown(desk: Desk, words: Words, word: string): Desk | undefined {
  return words.accepted.has(word) ? undefined : { ...desk, note: notAWord(word), refused: word };
}

/** The desk with the reason on it, if a word cannot be the player's secret. */
export function refusingSecret(desk: Desk, words: Words, word: string): Desk | undefined {
  if (words.common[placeOf(words.common, word)] === word) return undefined;
  const note = bad(`${word.toUpperCase()} is too rare to be your secret. Choose a common word.`);
  return refusingUnknown(desk, words, word) ?? { ...desk, note };
}

/** The desk with the reason on it, if a word cannot be the player's next guess. */
export function refusingGuess(
  desk: Desk,
  words: Words,
  earlier: readonly string[],
  word: string,
): Desk | undefined {
  if (!earlier.includes(word)) return refusingUnknown(desk, words, word);
  return { ...desk, note: bad(`You have already guessed ${word.toUpperCase()}.`) };
}

export function strikesAutomatically(call: HallCall): boolean {
  return call.preference(AUTO_STRIKE.key) === 'yes';
}

export function afterGuess(alphabets: Alphabets, guess: string, secret: string, strikes: boolean): Alphabets {
  return strikes && pipsOf(guess, secret) === 0 ? withWordStruck(alphabets, guess) : alphabets;
}
