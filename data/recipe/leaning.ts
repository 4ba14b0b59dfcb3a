// A gloss leans on its word if a reader must know the word already to understand it.
import { possibleReadings } from './forms.ts';
import { possibleTwins } from './spellings.ts';

/** With fewer letters, a word begins or ends too many others by chance. */
const SHORTEST_ROOT = 4;
const SHARED_STEM = 5;

/** Those of the gloss's words that could be related to `word`. Trying only these keeps the build quick. */
function likeWordsIn(gloss: string, word: string): string[] {
  const words = gloss.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.filter((other) => other[0] === word[0]);
}

/** Whether the gloss holds the word or an inflection of it, other than in an example: `back, as in "to and fro"`. */
export function repeatsWord(gloss: string, word: string): boolean {
  return likeWordsIn(gloss.replace(/, as in ".*"$/, ''), word).some(
    (other) =>
      other === word ||
      // Comparatives are left out, since by spelling alone OTHER and LASER are two.
      possibleReadings(other, (base) => base === word).some(
        ({ inflection }) => inflection !== 'comparative of',
      ),
  );
}

/** Also true of a gloss with another spelling of the word, or a word made from it: INHERE, "to be inherent in". */
export function leansOn(gloss: string, word: string): boolean {
  const isDerived = (other: string): boolean =>
    word.length >= SHORTEST_ROOT && [other, ...possibleTwins(other)].some((each) => each.startsWith(word));
  return repeatsWord(gloss, word) || likeWordsIn(gloss, word).some(isDerived);
}

/** Whether a synonym is too like the word to stand for its meaning: TONE for INTONE, or PLACATIVE for PLACATORY. */
export function isTooAlike(synonym: string, word: string): boolean {
  if (synonym.replaceAll(' ', '').includes(word.slice(0, -1))) return true;
  // A phrase such as "life science" says more than BIOSCIENCE does.
  if (synonym.includes(' ')) return false;
  return (
    (synonym.length >= SHORTEST_ROOT && word.includes(synonym)) ||
    synonym.startsWith(word.slice(0, SHARED_STEM)) ||
    possibleTwins(synonym).includes(word) ||
    possibleTwins(word).includes(synonym)
  );
}
