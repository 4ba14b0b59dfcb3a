import type { Progress, StoredEntry } from '../../store/matches.ts';
import type { Store } from '../../store/store.ts';

/** Where one match's moves are kept. */
export interface MatchLog {
  /** Gives the ids of the results, if any. `undefined` if another call has made move `number` first. */
  append(
    number: number,
    entries: readonly StoredEntry[],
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
    entries: readonly StoredEntry[],
    progress?: Progress,
  ): ReturnType<MatchLog['append']> {
    return this.store.matches.append(this.id, number, entries, progress);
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
  readonly entries: StoredEntry[] = [];

  constructor(private readonly store: Store) {}

  async append(
    _number: number,
    entries: readonly StoredEntry[],
    progress?: Progress,
  ): Promise<(number | undefined)[]> {
    const results = progress?.results;
    const ids = results ? await Promise.all(results.map((result) => this.store.results.add(result))) : [];
    this.entries.push(...entries);
    return ids;
  }

  from(number: number): Promise<readonly StoredEntry[]> {
    return Promise.resolve(this.entries.slice(number));
  }

  keepNotepad(): Promise<void> {
    return Promise.resolve();
  }
}
