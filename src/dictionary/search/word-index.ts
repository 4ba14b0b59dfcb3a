import { MAX_LETTERS, TIERS, WORD_TYPES, type Entry } from '../entry.ts';
import { byWord } from '../fields.ts';
import { buildTrie, type Trie } from './trie.ts';

/**
 * A dictionary as flat arrays, which go to a file and back with no parsing. Words are numbered by length,
 * and within one length from A to Z.
 */
export interface WordIndex {
  readonly trie: Trie;
  /** How many words there are of each length, from 0 letters up. */
  readonly lengthCounts: Int32Array;
  /** Where each word's definitions begin, and where the last one's end. */
  readonly definitionStarts: Int32Array;
  /** Positions in `TIERS`. */
  readonly tiers: Uint8Array;
  /** Positions in `WORD_TYPES`. */
  readonly types: Uint8Array;
  /** The words, with nothing between them. */
  readonly spellings: Uint8Array;
  /** UTF-8, with a tab between one word's definitions. */
  readonly definitions: Uint8Array;
}

/** Of two entries for one word, the first is kept. */
export function buildIndex(entries: Iterable<Entry>): WordIndex {
  const sorted = [...entries].sort(byWord).filter((entry, at, all) => entry.word !== all[at - 1]?.word);
  const byLength = Array.from({ length: MAX_LETTERS + 1 }, (): Entry[] => []);
  for (const entry of sorted) byLength[entry.word.length]?.push(entry);
  const numbered = byLength.flat();
  const definitions = numbered.map((entry) => entry.definitions.join('\t'));
  return {
    trie: buildTrie(sorted),
    lengthCounts: new Int32Array(byLength.map((group) => group.length)),
    definitionStarts: startsOf(definitions),
    tiers: new Uint8Array(numbered.map((entry) => TIERS.indexOf(entry.tier))),
    types: new Uint8Array(numbered.map((entry) => WORD_TYPES.indexOf(entry.type))),
    spellings: Buffer.from(numbered.map((entry) => entry.word).join('')),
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
