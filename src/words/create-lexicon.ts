import { MAX_LETTERS, TIERS, WORD_TYPES, type Entry, type Tier } from './entry.ts';
import type { Lengths, Lexicon, WordSet } from './lexicon.ts';
import { searchBoard, searchRack } from './search.ts';
import { findWord, NO_WORD } from './trie.ts';
import { buildIndex, type WordIndex } from './word-index.ts';

const RARE = TIERS.indexOf('rare');

export function createLexicon(entries: Iterable<Entry>): Lexicon {
  return new IndexedLexicon(buildIndex(entries));
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export class IndexedLexicon implements Lexicon {
  readonly size: number;
  private readonly spellings: string;
  private readonly listsByLength = new Map<string, readonly string[]>();

  constructor(private readonly index: WordIndex) {
    this.size = index.tiers.length;
    this.spellings = asBuffer(index.spellings).toString('latin1');
  }

  entry(word: string): Entry | undefined {
    const { trie, types, tiers, definitions, definitionStarts: starts } = this.index;
    const number = findWord(trie, word);
    if (number === NO_WORD) return undefined;
    const text = asBuffer(definitions).toString('utf8', starts[number], starts[number + 1]);
    return {
      word,
      type: WORD_TYPES[types[number] ?? 0] ?? 'none',
      tier: TIERS[tiers[number] ?? 0] ?? 'rare',
      definitions: text === '' ? [] : text.split('\t'),
    };
  }

  wordsOfLength(length: number, lowestTier: Tier): readonly string[] {
    const key = `${length} ${lowestTier}`;
    const words = this.listsByLength.get(key) ?? this.select(length, TIERS.indexOf(lowestTier));
    this.listsByLength.set(key, words);
    return words;
  }

  wordsInRack(letters: string, minLength: number): WordSet {
    const found = searchRack(this.index.trie, letters.toLowerCase());
    return this.wordSet(found, { min: minLength, max: MAX_LETTERS });
  }

  wordsOnBoard(board: string, lengths: Lengths): WordSet {
    return this.wordSet(searchBoard(this.index.trie, board.toLowerCase()), lengths);
  }

  private select(length: number, lowestTier: number): string[] {
    const { tiers, spellingStarts: starts } = this.index;
    const words: string[] = [];
    for (let number = 0; number < tiers.length; number++) {
      if (
        (tiers[number] ?? 0) >= lowestTier &&
        (starts[number + 1] ?? 0) - (starts[number] ?? 0) === length
      ) {
        words.push(this.spelling(number));
      }
    }
    return words;
  }

  private wordSet(numbers: readonly number[], { min, max }: Lengths): WordSet {
    const common: string[] = [];
    const rare: string[] = [];
    for (const number of numbers) {
      const word = this.spelling(number);
      if (word.length < min || word.length > max) continue;
      (this.index.tiers[number] === RARE ? rare : common).push(word);
    }
    return { common, rare };
  }

  private spelling(number: number): string {
    const starts = this.index.spellingStarts;
    return this.spellings.slice(starts[number], starts[number + 1]);
  }
}
