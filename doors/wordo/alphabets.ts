import { type Clue, LETTERS } from './duel.ts';

/** One for each place in the word, as it is shown: `·` for a struck letter, a capital for a highlighted one. */
export type Alphabets = readonly string[];

export type Tool = 'strike' | 'replace' | 'highlight';

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const STRUCK = '·';
export const CLEAN_ALPHABETS: Alphabets = Array.from({ length: LETTERS }, () => ALPHABET);

/** A notepad has a character for each letter of each alphabet: the player's own mark, or a space for none. */
export function marked(notepad: string, tool: Tool, place: number, letter: string): string {
  const index = place * ALPHABET.length + ALPHABET.indexOf(letter);
  const shown = { strike: STRUCK, replace: letter, highlight: letter.toUpperCase() }[tool];
  return notepad.padEnd(index).slice(0, index) + shown + notepad.slice(index + 1);
}

/** What a tap does to a letter as it is shown: strikes it, then highlights it, then puts it back. */
export function nextTool(shown: string): Tool {
  return shown === STRUCK ? 'highlight' : shown < 'a' ? 'replace' : 'strike';
}

/** The alphabets with the letters of these 0-pip guesses struck, and the player's own marks over that. */
export function alphabetsWith(start: Alphabets, misses: readonly Clue[], notepad: string): Alphabets {
  return start.map((alphabet, place) => {
    const letters = alphabet.split('');
    for (const { word } of misses) {
      const index = ALPHABET.indexOf(word.charAt(place));
      if (index >= 0) letters[index] = STRUCK;
    }
    const own = notepad.slice(place * ALPHABET.length, (place + 1) * ALPHABET.length);
    for (let index = 0; index < own.length; index++)
      if (own[index] !== ' ') letters[index] = own.charAt(index);
    return letters.join('');
  });
}
