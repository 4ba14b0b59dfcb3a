import { TIERS, WORD_TYPES, type Entry, type Tier } from '../entry.ts';
import { type Lengths, type Lexicon, placeOf, type WordSet } from './lexicon.ts';
import { BoardSolver, solveRack } from './solver.ts';
import { buildIndex, type WordIndex } from './word-index.ts';

export function createLexicon(entries: Iterable<Entry>): Lexicon {
  return new IndexedLexicon(buildIndex(entries));
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The words of one length. */
interface Group {
  readonly firstNumber: number;
  readonly count: number;
  readonly spellings: Buffer;
  readonly lists: Partial<Record<Tier, readonly string[]>>;
}

export class IndexedLexicon implements Lexicon {
  readonly size: number;
  private readonly groups: Group[] = [];
  private readonly solver: BoardSolver;

  constructor(private readonly index: WordIndex) {
    let firstNumber = 0;
    let spellings = asBuffer(index.spellings);
    for (const [length, count] of index.lengthCounts.entries()) {
      this.groups.push({ firstNumber, count, spellings: spellings.subarray(0, length * count), lists: {} });
      firstNumber += count;
      spellings = spellings.subarray(length * count);
    }
    this.size = firstNumber;
    this.solver = new BoardSolver(index.trie);
  }

  entry(word: string): Entry | undefined {
    const number = this.numberOf(word);
    if (number === undefined) return undefined;
    const { types, tiers, definitions, definitionStarts: starts } = this.index;
    const text = asBuffer(definitions).toString('utf8', starts[number], starts[number + 1]);
    return {
      word,
      type: WORD_TYPES[types[number] ?? 0] ?? 'none',
      tier: TIERS[tiers[number] ?? 0] ?? 'rare',
      definitions: text === '' ? [] : text.split('\t'),
    };
  }

  wordsOfLength(length: number, lowestTier: Tier): readonly string[] {
    const group = this.groups[length];
    if (!group) return [];
    return (group.lists[lowestTier] ??= this.select(group, length, TIERS.indexOf(lowestTier)));
  }

  wordsInRack(letters: string, minLength: number): WordSet {
    return solveRack(this.index.trie, letters.toLowerCase(), minLength);
  }

  wordsOnBoard(board: string, lengths: Lengths): WordSet {
    return this.solver.solve(board.toLowerCase(), lengths);
  }

  private select({ firstNumber, count, spellings }: Group, length: number, lowestTier: number): string[] {
    const { tiers } = this.index;
    const text = spellings.toString('latin1');
    const words: string[] = [];
    for (let at = 0; at < count; at++) {
      if ((tiers[firstNumber + at] ?? 0) >= lowestTier)
        words.push(text.slice(at * length, (at + 1) * length));
    }
    return words;
  }

  private numberOf(word: string): number | undefined {
    const group = this.groups[word.length];
    if (!group) return undefined;
    const wordAt = (at: number): string =>
      group.spellings.toString('latin1', at * word.length, (at + 1) * word.length);
    const place = placeOf(word, group.count, wordAt);
    return place < group.count && wordAt(place) === word ? group.firstNumber + place : undefined;
  }
}
