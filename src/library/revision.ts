import { sameEntry, type Change } from '../words/changes.ts';
import type { Entry } from '../words/entry.ts';
import { byWord } from '../words/fields.ts';
import { WordList } from './word-list.ts';

/** One thing that a sysop did. It holds the entries it replaced, so it can be merged into a later dictionary. */
export type Step = (
  | { readonly kind: 'edit'; readonly before?: Entry; readonly after?: Entry }
  | { readonly kind: 'sort' }
  | {
      readonly kind: 'load';
      readonly changes: readonly Change[];
      readonly order: readonly string[];
      /** The shipped edition that the loaded words came from, if that is known. */
      readonly edition?: string | undefined;
    }
) & {
  /** Those of its words that the sysop had changed before and someone else had saved since, as they were saved. */
  readonly savedSince?: readonly { readonly word: string; readonly entry?: Entry | undefined }[];
};

/** The entries of an edit are of different words when the word was respelt. */
function changesOf(step: Step): readonly Change[] {
  if (step.kind !== 'edit') return step.kind === 'load' ? step.changes : [];
  const { before, after } = step;
  if (before && before.word === after?.word) return [{ word: before.word, before, after }];
  return [
    ...(before ? [{ word: before.word, before }] : []),
    ...(after ? [{ word: after.word, after }] : []),
  ];
}

/** Steps applied to a saved dictionary, which may be newer than the one on which they were taken. */
export class Revision {
  /** Set by the last load that came from a known edition. */
  edition: string | undefined;
  private list: WordList;
  /** For each word that the sysop has changed: what they changed it from, and what the saved dictionary has. */
  private readonly touched = new Map<string, { seen: Entry | undefined; saved: Entry | undefined }>();
  private mayBeReordered = false;

  constructor(
    private readonly saved: readonly Entry[],
    steps: readonly Step[],
  ) {
    this.list = new WordList(saved);
    for (const step of steps) this.apply(step);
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

  /** A new step, with what it takes to apply it again on any later dictionary. */
  recorded(step: Step): Step {
    const savedSince = changesOf(step).flatMap(({ word }) => {
      const known = this.touched.get(word);
      return known && !sameEntry(known.seen, known.saved) ? [{ word, entry: known.saved }] : [];
    });
    return savedSince.length > 0 ? { ...step, savedSince } : step;
  }

  apply(step: Step): void {
    const undone = this.track(step);
    if (step.kind === 'edit') {
      this.edit(step.before, step.after);
    } else if (step.kind === 'sort') {
      this.reorder(this.entries().sort(byWord));
    } else {
      for (const { before, after } of step.changes) this.edit(before, after);
      const listed = new Set(step.order);
      const others = this.entries().filter(({ word }) => !listed.has(word));
      this.reorder([...step.order.flatMap((word) => this.get(word) ?? []), ...others]);
      this.edition = step.edition ?? this.edition;
    }
    // A word that was changed and changed back is no change, and must not undo someone else's.
    for (const word of undone) this.giveUp(word);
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

  /** Notes the words that a step changes, and gives those that it put back as they were saved at the time. */
  private track(step: Step): string[] {
    const savedSince = new Map(step.savedSince?.map(({ word, entry }) => [word, entry]));
    return changesOf(step).flatMap(({ word, before, after }) => {
      const known = this.touched.get(word) ?? { seen: before, saved: this.get(word) };
      const savedThen = savedSince.has(word) ? savedSince.get(word) : known.seen;
      // Where both had made the same change, the sysop was looking at the saved entry, and starts from that.
      if (sameEntry(before, savedThen)) known.seen = before;
      this.touched.set(word, known);
      return sameEntry(after, savedThen) ? [word] : [];
    });
  }

  private edit(before: Entry | undefined, after: Entry | undefined): void {
    if (after) this.list.put(after, before?.word);
    else if (before) this.list.remove(before.word);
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
