import { createHash } from 'node:crypto';
import type { Store } from '../../store/store.ts';
import type { Lexicon } from '../../dictionary/search/lexicon.ts';
import { type Clock, DAY } from '../../system/clock.ts';
import type { WordList } from './rules.ts';

/** Enough for the dictionary in use and the few before it. */
const MOST_KEPT = 8;

/** Three lines: the common words, all the words, and the answers. Release 1.0.0 wrote the first two. */
function textOf(lexicon: Lexicon, length: number): string {
  return (['common', 'rare', 'puzzle'] as const)
    .map((tier) => lexicon.wordsOfLength(length, tier).join(' '))
    .join('\n');
}

/** The word lists that puzzles name, each stored once and parsed once. */
export class WordLists {
  private readonly byHash = new Map<string, WordList>();
  private readonly byLexicon = new WeakMap<Lexicon, Map<number, { list: WordList; keptAt: number }>>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async of(lexicon: Lexicon, length: number): Promise<WordList> {
    const byLength = this.byLexicon.get(lexicon) ?? new Map<number, { list: WordList; keptAt: number }>();
    this.byLexicon.set(lexicon, byLength);
    const now = this.clock.now();
    const known = byLength.get(length);
    // It is stored again each day, because a list that has not been dealt from for a week may be deleted.
    if (known && Math.abs(now - known.keptAt) < DAY) return known.list;
    const text = textOf(lexicon, length);
    const hash = createHash('sha256').update(text).digest('hex');
    await this.store.puzzles.keepWordSet(hash, text, now);
    const list = this.byHash.get(hash) ?? this.parse(hash, text);
    byLength.set(length, { list, keptAt: now });
    return list;
  }

  /** `undefined` if the database lacks it. */
  async named(hash: string): Promise<WordList | undefined> {
    const kept = this.byHash.get(hash);
    if (kept) return kept;
    const text = await this.store.puzzles.wordSet(hash);
    return text === undefined ? undefined : (this.byHash.get(hash) ?? this.parse(hash, text));
  }

  private parse(hash: string, text: string): WordList {
    const [common = [], all = [], answers = []] = text
      .split('\n')
      .map((line) => (line === '' ? [] : line.split(' ')));
    const list = { hash, common, answers: answers.length > 0 ? answers : common, accepted: new Set(all) };
    if (this.byHash.size >= MOST_KEPT) this.byHash.clear();
    this.byHash.set(hash, list);
    return list;
  }
}
