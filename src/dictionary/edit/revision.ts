import { sameEntry, type EntryChange } from './changes.ts';
import type { Entry } from '../entry.ts';
import { byWord } from '../fields.ts';
import { EntryList } from './entry-list.ts';

/** One thing that a sysop did. It holds the entries it replaced, so it can be merged into a later dictionary. */
export type EditStep = (
  | { readonly kind: 'edit'; readonly before?: Entry; readonly after?: Entry }
  | { readonly kind: 'sort' }
  | {
      readonly kind: 'load';
      readonly changes: readonly EntryChange[];
      readonly order: readonly string[];
      /** The shipped edition that the loaded words came from, if that is known. */
      readonly edition?: string | undefined;
    }
) & {
  /**
   * Words of this step that the sysop had already changed, and that someone else then saved differently, each with
   * that saved entry. Replaying the step needs them to tell a new change from a return to the saved entry.
   */
  readonly savedSince?: readonly { readonly word: string; readonly entry?: Entry | undefined }[];
};

/** An edit that respells a word is two changes: a deletion and an addition. */
function changesOf(step: EditStep): readonly EntryChange[] {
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
  /** The shipped edition of the last load or update, if it had one. */
  edition: string | undefined;
  private readonly list: EntryList;
  /** For each word that the sysop has changed: what they changed it from, and what the saved dictionary has. */
  private readonly touched = new Map<string, { seen: Entry | undefined; saved: Entry | undefined }>();
  private mayBeReordered = false;

  constructor(
    private readonly saved: readonly Entry[],
    steps: readonly EditStep[],
  ) {
    this.list = new EntryList(saved);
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

  /** Adds `savedSince` to a new step, before it goes into the draft. */
  recorded(step: EditStep): EditStep {
    const savedSince = changesOf(step).flatMap(({ word }) => {
      const known = this.touched.get(word);
      return known && !sameEntry(known.seen, known.saved) ? [{ word, entry: known.saved }] : [];
    });
    return savedSince.length > 0 ? { ...step, savedSince } : step;
  }

  apply(step: EditStep): void {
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

  /** How many words differ from the saved dictionary. A different order counts as one more change. */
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

  /** Drops the sysop's change to a word, and takes the saved dictionary's entry. */
  giveUp(word: string): void {
    const saved = this.touched.get(word)?.saved;
    if (saved) this.list.put(saved);
    else this.list.remove(word);
    this.touched.delete(word);
  }

  /** Records a step's words in `touched`. Returns those that it changed back to what was saved at the time. */
  private track(step: EditStep): string[] {
    const savedSince = new Map(step.savedSince?.map(({ word, entry }) => [word, entry]));
    return changesOf(step).flatMap(({ word, before, after }) => {
      const known = this.touched.get(word) ?? { seen: before, saved: this.get(word) };
      const savedThen = savedSince.has(word) ? savedSince.get(word) : known.seen;
      // If the other save had made the same change, this step starts from the saved entry and is no clash.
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
    this.list.arrange(entries);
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
