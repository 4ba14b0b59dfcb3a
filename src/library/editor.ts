import { join } from 'node:path';
import { Problem } from '../system/problem.ts';
import { changesBetween, sameEntry, sortChanges } from '../words/changes.ts';
import { checksumOf } from '../words/checksum.ts';
import { TIERS, WORD_TYPES, type Entry } from '../words/entry.ts';
import { definitionsFault, quoted, tidy, wordFault } from '../words/fields.ts';
import { readDictionary, type Reading } from '../words/read.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { Draft } from './draft.ts';
import { prepareIndex } from './indexing.ts';
import type { Filter, Listing, LoadPreview, SaveOutcome, Tally } from './library.ts';
import { ALTERNATIVES, dictionariesIn, MAIN, type ListedFile } from './places.ts';
import { readOffered } from './read-file.ts';
import { Revision, type Step } from './revision.ts';

const EXAMPLES = 8;

interface State {
  /** The checksum of the `dict.txt` that the revision stands on. */
  readonly base: number;
  readonly revision: Revision;
  draftStamp: string | undefined;
  /** Worked out when first asked for, and dropped at each step. */
  changeCount?: number;
  listing?: { readonly filter: string; readonly entries: readonly Entry[] };
}

/**
 * A `WorkingCopy`, on the worker's side. It does not follow other people's saves while it is open, so
 * that an edit is always measured against the entry that the sysop was looking at.
 */
export class Editor {
  private readonly file: DictionaryFile;
  private readonly draft: Draft;
  private loaded: State | undefined;

  constructor(
    private readonly dataFolder: string,
    owner: number,
  ) {
    this.file = new DictionaryFile(dataFolder);
    this.draft = new Draft(dataFolder, owner);
  }

  async open(): Promise<void> {
    await this.file.ensure();
    this.state();
  }

  status(): { words: number; unsavedChanges: number } {
    const state = this.state();
    state.changeCount ??= state.revision.countChanges();
    return { words: state.revision.size, unsavedChanges: state.changeCount };
  }

  find(word: string): Entry | undefined {
    return this.state().revision.get(word.toLowerCase());
  }

  list(filter: Filter, offset: number, count: number): Listing {
    const entries = this.matching(filter);
    const start = Math.max(0, offset);
    return { total: entries.length, entries: entries.slice(start, start + Math.max(0, count)) };
  }

  positionOf(filter: Filter, prefix: string): number | undefined {
    const start = prefix.toLowerCase();
    const position = this.matching(filter).findIndex(({ word }) => word.startsWith(start));
    return position < 0 ? undefined : position;
  }

  add(entry: Entry): Promise<void> {
    return this.take(() => ({ kind: 'edit', after: this.checked(entry) }));
  }

  remove(word: string): Promise<void> {
    return this.take(() => ({ kind: 'edit', before: this.existing(word) }));
  }

  modify(word: string, entry: Entry): Promise<void> {
    return this.take(() => {
      const before = this.existing(word);
      const after = this.checked(entry, before.word);
      return sameEntry(before, after) ? undefined : { kind: 'edit', before, after };
    });
  }

  sort(): Promise<void> {
    return this.take(() => ({ kind: 'sort' }));
  }

  loadable(): ListedFile[] {
    // A refusal quotes from the file, so the sysop's first password must not be on offer.
    const own = dictionariesIn(this.dataFolder).filter(({ name }) => !/password/i.test(name));
    const others = dictionariesIn(join(this.dataFolder, ALTERNATIVES));
    return [...own, ...others.map(({ name, bytes }) => ({ name: `${ALTERNATIVES}/${name}`, bytes }))];
  }

  previewLoad(name: string): LoadPreview {
    const { entries, skipped } = this.read(name);
    // A load replaces everything, so it is measured against the latest save, whoever made it.
    if (this.loaded?.base !== checksumOf(this.file.bytes())) this.loaded = undefined;
    const { added, changed, removed } = sortChanges(changesBetween(this.state().revision.entries(), entries));
    return {
      words: entries.length,
      added: tally(added),
      changed: tally(changed),
      removed: tally(removed),
      skipped,
    };
  }

  load(name: string): Promise<void> {
    const { entries } = this.read(name);
    return this.take(() => ({
      kind: 'load',
      changes: changesBetween(this.state().revision.entries(), entries),
      order: entries.map(({ word }) => word),
    }));
  }

  async save(onClash: 'stop' | 'mine' | 'theirs'): Promise<SaveOutcome> {
    const outcome = await this.file.change(`save ${MAIN}`, (): SaveOutcome => {
      const bytes = this.file.bytes();
      const records = this.draft.read();
      const revision = new Revision(
        this.file.entries(bytes),
        records.map(({ step }) => step),
      );
      const clashes = revision.clashes();
      if (clashes.length > 0 && onClash === 'stop') return { kind: 'conflict', clashes: tally(clashes) };
      if (onClash === 'theirs') clashes.forEach((word) => revision.giveUp(word));

      const merged = (records[0] ?? this.state()).base !== checksumOf(bytes);
      const entries = revision.entries();
      const written = this.file.write(entries);
      this.draft.remove();
      this.loaded = { base: checksumOf(written), revision: new Revision(entries, []), draftStamp: undefined };
      return { kind: 'saved', words: entries.length, merged };
    });
    if (outcome.kind === 'saved') await prepareIndex(this.dataFolder);
    return outcome;
  }

  discard(): Promise<void> {
    return this.file.change('drop the changes', () => {
      this.draft.remove();
      this.loaded = undefined;
    });
  }

  /** Read afresh whenever another call of the same sysop has changed the draft. */
  private state(): State {
    const draftStamp = this.draft.stamp();
    if (this.loaded && this.loaded.draftStamp === draftStamp) return this.loaded;
    // The draft first: if that call saves in between, its steps are applied twice, which does no harm.
    const steps = this.draft.read().map(({ step }) => step);
    const bytes = this.file.bytes();
    this.loaded = {
      base: checksumOf(bytes),
      revision: new Revision(this.file.entries(bytes), steps),
      draftStamp,
    };
    return this.loaded;
  }

  private take(plan: () => Step | undefined): Promise<void> {
    return this.file.change('keep the change', () => {
      const state = this.state();
      const step = plan();
      if (!step) return;
      this.draft.append({ base: state.base, step });
      state.revision.apply(step);
      state.draftStamp = this.draft.stamp();
      delete state.changeCount;
      delete state.listing;
    });
  }

  private matching(filter: Filter): readonly Entry[] {
    const state = this.state();
    const key = JSON.stringify(filter);
    if (state.listing?.filter !== key) {
      state.listing = { filter: key, entries: state.revision.entries().filter(matcher(filter)) };
    }
    return state.listing.entries;
  }

  private existing(word: string): Entry {
    const entry = this.find(word);
    if (!entry) throw new Problem(`${quoted(word)} is not in the dictionary`);
    return entry;
  }

  private checked({ word, type, tier, definitions }: Entry, replacing?: string): Entry {
    const entry = { word: word.toLowerCase(), type, tier, definitions: definitions.map(tidy) };
    const fault = wordFault(word) ?? definitionsFault(entry.definitions);
    if (fault !== undefined) throw new Problem(fault);
    if (!WORD_TYPES.includes(type) || !TIERS.includes(tier)) throw new Problem('no such type or tier');
    if (entry.word !== replacing && this.find(word))
      throw new Problem(`${quoted(entry.word)} is already in the dictionary`);
    return entry;
  }

  private read(name: string): Reading<Entry> {
    if (!this.loadable().some((file) => file.name === name)) {
      throw new Problem(`${quoted(name)} is not among the data folder's dictionaries`);
    }
    return readOffered(join(this.dataFolder, name), name, readDictionary);
  }
}

function matcher(filter: Filter): (entry: Entry) => boolean {
  if (filter.kind === 'all') return () => true;
  if (filter.kind === 'type') return ({ type }) => type === filter.type;
  const text = filter.text.toLowerCase();
  return ({ word }) => word.includes(text);
}

function tally(words: readonly string[]): Tally {
  return { count: words.length, examples: words.slice(0, EXAMPLES) };
}
