import type { Progress, StoredEntry } from '../../store/matches.ts';
import { isKept } from '../../store/results.ts';
import type { Store } from '../../store/store.ts';
import type { MatchEntry } from './position.ts';

export function encodeEntries(entries: readonly MatchEntry[]): StoredEntry[] {
  return entries.map(({ seat, at, move }) => ({ seat, at, move: JSON.stringify(move) }));
}

/** Where one match's moves are kept. */
export interface MatchLog {
  /** Returns the ids of the results, if any; or `undefined` if another call has made move `number` first. */
  append(
    number: number,
    entries: readonly MatchEntry[],
    progress?: Progress,
  ): Promise<(number | undefined)[] | undefined>;
  /** The entries from `number` on. `undefined` if the match has been thrown away. */
  from(number: number): Promise<readonly StoredEntry[] | undefined>;
  /** Compare-and-swap: stores `after` only if the notepad is still `before`. Returns what is stored now. */
  swapNotepad(seat: number, before: string, after: string): Promise<string>;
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

  swapNotepad(seat: number, before: string, after: string): Promise<string> {
    return this.store.matches.swapNotepad(this.id, seat, before, after);
  }
}

/** A match that is not in the database, such as a guest's solo game. Only a high score is stored. */
export class MemoryLog implements MatchLog {
  /** As of the last move, so that the match can be stored later. */
  progress: Progress | undefined;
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
    this.progress = progress;
    return ids;
  }

  from(number: number): Promise<readonly StoredEntry[]> {
    return Promise.resolve(encodeEntries(this.entries.slice(number)));
  }

  swapNotepad(_seat: number, _before: string, after: string): Promise<string> {
    return Promise.resolve(after);
  }
}
