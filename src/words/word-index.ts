import { TIERS, WORD_TYPES, type Entry } from './entry.ts';
import { byWord } from './fields.ts';
import { buildTrie, type Trie } from './trie.ts';

/** A dictionary as flat arrays, which go to a file and back with no parsing. Words are numbered from A to Z. */
export interface WordIndex {
  readonly trie: Trie;
  /** Where each word begins in `spellings`, and where the last one ends. */
  readonly spellingStarts: Int32Array;
  /** The same for `definitions`. */
  readonly definitionStarts: Int32Array;
  /** Positions in `TIERS`. */
  readonly tiers: Uint8Array;
  /** Positions in `WORD_TYPES`. */
  readonly types: Uint8Array;
  readonly spellings: Uint8Array;
  /** UTF-8, with a tab between one word's definitions. */
  readonly definitions: Uint8Array;
}

/** Of two entries for one word, the first is kept. */
export function buildIndex(entries: Iterable<Entry>): WordIndex {
  const sorted = [...entries].sort(byWord).filter((entry, at, all) => entry.word !== all[at - 1]?.word);
  const words = sorted.map((entry) => entry.word);
  const definitions = sorted.map((entry) => entry.definitions.join('\t'));
  return {
    trie: buildTrie(words),
    spellingStarts: startsOf(words),
    definitionStarts: startsOf(definitions),
    tiers: new Uint8Array(sorted.map((entry) => TIERS.indexOf(entry.tier))),
    types: new Uint8Array(sorted.map((entry) => WORD_TYPES.indexOf(entry.type))),
    spellings: Buffer.from(words.join('')),
    definitions: Buffer.from(definitions.join('')),
  };
}

function startsOf(texts: readonly string[]): Int32Array {
  const starts = new Int32Array(texts.length + 1);
  let end = 0;
  texts.forEach((text, at) => {
    end += Buffer.byteLength(text);
    starts[at + 1] = end;
  });
  return starts;
}
