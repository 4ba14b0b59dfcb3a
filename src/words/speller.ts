import { MAX_LETTERS } from './entry.ts';
import { spell } from './trie.ts';

const LONGEST_SHARED = 5;
const LETTER_BITS = 5;
const SLOT_BITS = 15;
/** Multiplying by this spreads like words over the slots. */
const SCATTER = 0x9e3779b1;

/** Makes the words that a search finds. Thousands of games have much the same short ones, and share one copy of each. */
export class Speller {
  /** The search writes its path here, as letters from 0 to 25. */
  readonly letters = new Uint8Array(MAX_LETTERS);
  /** Each short word has one slot, and may turn another out. That is far quicker than a `Map`. */
  private readonly shortWords = Array<string>(2 ** SLOT_BITS).fill('');
  /** The letters of each slot's word, packed into a number. */
  private readonly packedWords = new Int32Array(2 ** SLOT_BITS);

  /** The word of the first `length` letters. */
  word(length: number): string {
    if (length > LONGEST_SHARED) return this.spelt(length);
    let packed = 1;
    for (let at = 0; at < length; at++) packed = (packed << LETTER_BITS) | (this.letters[at] ?? 0);
    const slot = Math.imul(packed, SCATTER) >>> (32 - SLOT_BITS);
    if (this.packedWords[slot] !== packed) {
      this.packedWords[slot] = packed;
      this.shortWords[slot] = this.spelt(length);
    }
    return this.shortWords[slot] ?? '';
  }

  private spelt(length: number): string {
    let word = '';
    for (let at = 0; at < length; at++) word += spell(this.letters[at] ?? 0);
    return word;
  }
}
