import { sameEntry, type Change } from '../words/changes.ts';
import type { Entry } from '../words/entry.ts';
import { byWord } from '../words/fields.ts';
import { WordList } from './word-list.ts';

/** One thing that a sysop did. It holds the entries it replaced, so it can be merged into a later dictionary. */
export type Step =
  /** When the two entries are of different words, the word was respelt. */
  | { readonly kind: 'edit'; readonly before?: Entry; readonly after?: Entry }
  | { readonly kind: 'sort' }
  | { readonly kind: 'load'; readonly changes: readonly Change[]; readonly order: readonly string[] };

/** Steps applied to a saved dictionary, which may be newer than the one on which they were taken. */
export class Revision {
  private list: WordList;
  /** For each word touched, what the sysop first saw and what the saved dictionary has. */
  private readonly touched = new Map<string, { seen: Entry | undefined; saved: Entry | undefined }>();
  private mayBeReordered = false;

  constructor(
    private readonly saved: readonly Entry[],
    steps: readonly Step[],
  ) {
    this.list = new WordList(saved);
    for (const step of steps) this.apply(step);
    // A word that was changed and changed back is no change, and must not undo someone else's.
    for (const [word, { seen }] of this.touched) {
      if (sameEntry(seen, this.list.get(word))) this.giveUp(word);
    }
  }

  get size(): number {
    return this.list.size;
  }

  get(word: string): Entry | undefined {
    return this.list.get(word);
  }

  entries(): Entry[] {
    return this.list.entries();
  }

  apply(step: Step): void {
    if (step.kind === 'edit') {
      this.edit(step.before, step.after);
    } else if (step.kind === 'sort') {
      this.reorder(this.entries().sort(byWord));
    } else {
      for (const { before, after } of step.changes) this.edit(before, after);
      const listed = new Set(step.order);
      const others = this.entries().filter(({ word }) => !listed.has(word));
      this.reorder([...step.order.flatMap((word) => this.get(word) ?? []), ...others]);
    }
  }

  /** The words that differ from the saved dictionary, and one more if their order does. */
  countChanges(): number {
    const words = [...this.touched].filter(([word, { saved }]) => !sameEntry(saved, this.get(word)));
    return words.length + Number(this.mayBeReordered && this.isReordered());
  }

  /** The words that someone else has changed too, and differently. */
  clashes(): string[] {
    return [...this.touched]
      .filter(([word, { seen, saved }]) => !sameEntry(saved, seen) && !sameEntry(saved, this.get(word)))
      .map(([word]) => word);
  }

  /** Takes the saved dictionary's version of a word. */
  giveUp(word: string): void {
    const saved = this.touched.get(word)?.saved;
    if (saved) this.list.put(saved);
    else this.list.remove(word);
    this.touched.delete(word);
  }

  private edit(before: Entry | undefined, after: Entry | undefined): void {
    if (before) this.touch(before.word, before);
    if (after) this.touch(after.word, undefined);
    if (after) this.list.put(after, before?.word);
    else if (before) this.list.remove(before.word);
  }

  private touch(word: string, seen: Entry | undefined): void {
    if (!this.touched.has(word)) this.touched.set(word, { seen, saved: this.get(word) });
  }

  private reorder(entries: readonly Entry[]): void {
    this.list = new WordList(entries);
    this.mayBeReordered = true;
  }

  private isReordered(): boolean {
    const isNew = ({ word }: Entry): boolean => this.touched.has(word) && !this.touched.get(word)?.saved;
    const kept = this.saved.filter(({ word }) => this.get(word));
    return this.entries()
      .filter((entry) => !isNew(entry))
      .some(({ word }, place) => word !== kept[place]?.word);
  }
}
