import type { Progress, StoredEntry } from '../../store/matches.ts';
import { isKept } from '../../store/results.ts';
import type { Store } from '../../store/store.ts';
import type { MatchEntry } from './position.ts';

function encodeEntries(entries: readonly MatchEntry[]): StoredEntry[] {
  return entries.map(({ seat, at, move }) => ({ seat, at, move: JSON.stringify(move) }));
}

/** Where one match's moves are kept. */
export interface MatchLog {
  /** Gives the ids of the results, if any. `undefined` if another call has made move `number` first. */
  append(
    number: number,
    entries: readonly MatchEntry[],
    progress?: Progress,
  ): Promise<(number | undefined)[] | undefined>;
  /** The entries from `number` on. `undefined` if the match has been thrown away. */
  from(number: number): Promise<readonly StoredEntry[] | undefined>;
  keepNotepad(seat: number, notepad: string): Promise<void>;
}

export class StoredLog implements MatchLog {
  constructor(
    private readonly store: Store,
    private readonly id: number,
  ) {}

  append(
    number: number,
    entries: readonly MatchEntry[],
    progress?: Progress,
  ): ReturnType<MatchLog['append']> {
    return this.store.matches.append(this.id, number, encodeEntries(entries), progress);
  }

  async from(number: number): Promise<readonly StoredEntry[] | undefined> {
    const match = await this.store.matches.load(this.id, number);
    return match?.stage === 'aside' ? undefined : match?.entries;
  }

  keepNotepad(seat: number, notepad: string): Promise<void> {
    return this.store.matches.keepNotepad(this.id, seat, notepad);
  }
}

/** A guest's solo match, which lasts as long as the call. Only a high score reaches the database. */
export class MemoryLog implements MatchLog {
  private readonly entries: MatchEntry[] = [];

  constructor(private readonly store: Store) {}

  async append(
    _number: number,
    entries: readonly MatchEntry[],
    progress?: Progress,
  ): Promise<(number | undefined)[]> {
    const results = progress?.results;
    const ids = results?.some(isKept)
      ? await Promise.all(results.map((one) => this.store.results.add(one)))
      : [];
    this.entries.push(...entries);
    return ids;
  }

  from(number: number): Promise<readonly StoredEntry[]> {
    return Promise.resolve(encodeEntries(this.entries.slice(number)));
  }

  keepNotepad(): Promise<void> {
    return Promise.resolve();
  }
}
