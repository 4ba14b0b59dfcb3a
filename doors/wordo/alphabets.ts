import { LETTERS } from './duel.ts';

/** One for each place in the word, as it is shown: `·` for a struck letter, a capital for a highlighted one. */
export type Alphabets = readonly string[];

export type Tool = 'strike' | 'replace' | 'highlight';

export interface Marking {
  readonly tool: Tool;
  readonly place: number;
  readonly letter: string;
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const STRUCK = '·';
export const CLEAN_ALPHABETS: Alphabets = Array.from({ length: LETTERS }, () => ALPHABET);

export function marked(alphabets: Alphabets, { tool, place, letter }: Marking): Alphabets {
  const index = ALPHABET.indexOf(letter);
  const shown = { strike: STRUCK, replace: letter, highlight: letter.toUpperCase() }[tool];
  return alphabets.map((alphabet, other) =>
    other === place && index >= 0 ? alphabet.slice(0, index) + shown + alphabet.slice(index + 1) : alphabet,
  );
}

/** Strikes each letter of a word from the alphabet of its own place. */
export function withWordStruck(alphabets: Alphabets, word: string): Alphabets {
  return [...word].reduce(
    (result, letter, place) => marked(result, { tool: 'strike', place, letter }),
    alphabets,
  );
}
