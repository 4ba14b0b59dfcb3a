import { type Clue, LETTERS } from './duel.ts';

/** One for each place in the word, as it is shown: `·` for a struck letter, a capital for a highlighted one. */
export type Alphabets = readonly string[];

export type Tool = 'strike' | 'replace' | 'highlight';

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const STRUCK = '·';
export const CLEAN_ALPHABETS: Alphabets = Array.from({ length: LETTERS }, () => ALPHABET);

/** How many of these 0-pip guesses have the letter in that place. At most 9, to fit one digit of a notepad. */
function strikesOn(misses: readonly Clue[], place: number, letter: string): number {
  return Math.min(9, misses.filter(({ word }) => word[place] === letter).length);
}

/**
 * A notepad has a character for each letter of each alphabet: the player's own mark, or a space for none. A letter
 * that is put back is stored as the number of 0-pip guesses that it overrules, so that a later one strikes it again.
 * If it overrules no guess, the letter itself is stored.
 */
export function marked(
  notepad: string,
  misses: readonly Clue[],
  { tool, place, letter }: { tool: Tool; place: number; letter: string },
): string {
  const index = place * ALPHABET.length + ALPHABET.indexOf(letter);
  const replace = String(strikesOn(misses, place, letter) || letter);
  const mark = { strike: STRUCK, replace, highlight: letter.toUpperCase() }[tool];
  return notepad.padEnd(index).slice(0, index) + mark + notepad.slice(index + 1);
}

/** What a tap does to a letter as it is shown: strikes it, then highlights it, then puts it back. */
export function nextTool(shown: string): Tool {
  return shown === STRUCK ? 'highlight' : shown < 'a' ? 'replace' : 'strike';
}

/** The alphabets with the letters of these 0-pip guesses struck, and the player's own marks over that. */
export function alphabetsWith(start: Alphabets, misses: readonly Clue[], notepad: string): Alphabets {
  return start.map((alphabet, place) => {
    const shown = ALPHABET.split('').map((letter, index) => {
      const own = notepad[place * ALPHABET.length + index] ?? ' ';
      if (own === STRUCK || own === letter.toUpperCase()) return own;
      if (strikesOn(misses, place, letter) > (Number(own) || 0)) return STRUCK;
      return own === ' ' ? alphabet.charAt(index) : letter;
    });
    return shown.join('');
  });
}

/** An alphabet's highlighted letters, or else its only letter left, in capitals. */
export function likelyIn(alphabet: string): string {
  const left = alphabet.replaceAll(STRUCK, '');
  return left.length === 1 ? left.toUpperCase() : left.replace(/[a-z]/g, '');
}

export function isRuledOut(word: string, alphabets: Alphabets): boolean {
  return alphabets.some((alphabet, place) => alphabet[ALPHABET.indexOf(word.charAt(place))] === STRUCK);
}
