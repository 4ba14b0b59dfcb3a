import { plainForm } from '../terminal/cp437.ts';
import { MAX_DEFINITION_LENGTH, MAX_DEFINITIONS, MAX_LETTERS, MIN_LETTERS, type Entry } from './entry.ts';

const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffd]/u;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const MAYBE_UNTIDY = /[^ -~]|^ | $| {2}/;

/** Text as it is stored: single plain spaces, none at the ends, accents composed, nothing invisible. */
export function tidy(text: string): string {
  if (!MAYBE_UNTIDY.test(text)) return text;
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize();
}

/** The letters that have no accent to drop, and that `plainForm` leaves alone because CP437 has them. */
const SPELT_OUT: Readonly<Record<string, string>> = { æ: 'ae', ß: 'ss' };

/** A lower-case word as word games spell it: `école` is `ecole`, and `cœur` is `coeur`. */
export function withoutAccents(word: string): string {
  return word.replace(/(?![a-z])\p{sc=Latin}/gu, (accented) => {
    const letter = accented.normalize('NFD').charAt(0);
    return SPELT_OUT[letter] ?? plainForm(letter) ?? letter;
  });
}

/** Why this cannot be a word, in either letter case. */
export function wordFault(text: string): string | undefined {
  if (/[^a-zA-Z]/.test(text)) return 'a word has only the letters A to Z';
  if (text.length < MIN_LETTERS) return `a word has at least ${MIN_LETTERS} letters`;
  if (text.length > MAX_LETTERS) return `a word has at most ${MAX_LETTERS} letters`;
  return undefined;
}

/** Why this cannot be a definition. Extra spaces are allowed, so that it can check text as it is typed. */
export function definitionFault(text: string): string | undefined {
  if (text.length > MAX_DEFINITION_LENGTH) {
    return `a definition has at most ${MAX_DEFINITION_LENGTH} characters`;
  }
  if (UNPRINTABLE.test(text)) return 'a definition has only printable characters';
  if (text.trim() === '') return 'a definition cannot be empty';
  return undefined;
}

export function definitionsFault(definitions: readonly string[]): string | undefined {
  if (definitions.length > MAX_DEFINITIONS) return `a word has at most ${MAX_DEFINITIONS} definitions`;
  return definitions.map(definitionFault).find((fault) => fault !== undefined);
}

export function byWord(a: Entry, b: Entry): number {
  return a.word < b.word ? -1 : Number(a.word > b.word);
}

/** Untrusted text in quotes for a message: shortened, and with control characters replaced. */
export function quoted(text: string): string {
  const shown = text.length > 24 ? `${text.slice(0, 21)}...` : text;
  return `"${shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?')}"`;
}
