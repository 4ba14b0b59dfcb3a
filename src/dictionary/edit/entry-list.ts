import type { Entry } from '../entry.ts';

/** Entries in the sysop's order. Finding, replacing or removing one takes constant time. */
export class EntryList {
  private slots: (Entry | undefined)[] = [];
  private readonly places = new Map<string, number>();

  constructor(entries: readonly Entry[]) {
    this.arrange(entries);
  }

  /** Sets the order. `entries` must include every word of the list. */
  arrange(entries: readonly Entry[]): void {
    this.slots = [...entries];
    entries.forEach(({ word }, place) => this.places.set(word, place));
  }

  get size(): number {
    return this.places.size;
  }

  get(word: string): Entry | undefined {
    return this.slots[this.places.get(word) ?? -1];
  }

  /** In the place of the word `replacing`, else in its own, else at the end. */
  put(entry: Entry, replacing = entry.word): void {
    const place = this.places.get(replacing) ?? this.places.get(entry.word) ?? this.slots.length;
    if (replacing !== entry.word) {
      this.remove(replacing);
      this.remove(entry.word);
    }
    this.slots[place] = entry;
    this.places.set(entry.word, place);
  }

  remove(word: string): void {
    const place = this.places.get(word);
    if (place !== undefined) this.slots[place] = undefined;
    this.places.delete(word);
  }

  entries(): Entry[] {
    return this.slots.filter((entry) => entry !== undefined);
  }
}
