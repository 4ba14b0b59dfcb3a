import { Problem, throwIfFault } from '../../system/problem.ts';
import { type Entry, TIERS, WORD_TYPES } from '../entry.ts';
import { definitionsFault, quoted, tidy, wordFault } from '../fields.ts';
import { loadableIn, offerToLoad, planImport } from '../import/import.ts';
import { tally } from '../import/preview.ts';
import type {
  EntryPage,
  Filter,
  ImportChoices,
  LoadPreview,
  SaveOutcome,
  Status,
  UpdatePreview,
} from '../library.ts';
import { type LoadableFile, MAIN, SHIPPED, stampOf } from '../places.ts';
import { checksumOf } from '../search/checksum.ts';
import { prepareIndex } from '../search/indexing.ts';
import { changesBetween, sameEntry } from './changes.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { DraftFile, type DraftRecord } from './draft-file.ts';
import { keepEdition, shippedBytes } from './editions.ts';
import { type EditStep, Revision } from './revision.ts';
import { planUpdate, type Update } from './update.ts';

interface EditorState {
  /** The checksum, stamp and edition of the `dict.txt` that the revision is based on. */
  readonly base: number;
  readonly fileStamp: string | undefined;
  readonly edition: string;
  readonly fault?: string | undefined;
  readonly revision: Revision;
  readonly records: DraftRecord[];
  readonly damagedSteps: number;
  draftStamp: string | undefined;
  /** Caches, cleared at each step. */
  changeCount?: number;
  listing?: { readonly filter: string; readonly entries: readonly Entry[] };
}

/**
 * A `WorkingCopy`, on the worker's side. Every read picks up other people's saves. An edit does not: it is recorded
 * against what the sysop last saw, so that Save can report a clash.
 */
export class Editor {
  private readonly file: DictionaryFile;
  private readonly draft: DraftFile;
  private loaded: EditorState | undefined;

  constructor(
    private readonly dataFolder: string,
    owner: number,
  ) {
    this.file = new DictionaryFile(dataFolder);
    this.draft = new DraftFile(dataFolder, owner);
  }

  async open(): Promise<void> {
    await this.file.ensure();
    this.latest();
  }

  status(): Status {
    const state = this.latest();
    const { revision, edition, damagedSteps, fault } = state;
    // An update that changed no word still counts: unless it is saved, it is offered for ever.
    state.changeCount ??= revision.countChanges() || Number((revision.edition ?? edition) !== edition);
    return { words: revision.size, unsavedChanges: state.changeCount, damagedSteps, fault };
  }

  find(word: string): Entry | undefined {
    return this.latest().revision.get(word.toLowerCase());
  }

  list(filter: Filter, offset: number, count: number): EntryPage {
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

  loadable(): LoadableFile[] {
    return loadableIn(this.dataFolder);
  }

  previewLoad(name: string, choices: ImportChoices = {}): LoadPreview {
    const offer = offerToLoad(this.file, name, choices);
    return planImport(this.latest().revision.entries(), offer, { ...choices, replace: true }).preview;
  }

  load(name: string, choices: ImportChoices = {}): Promise<void> {
    const offer = offerToLoad(this.file, name, choices);
    return this.take(() => {
      if (name === SHIPPED) keepEdition(this.dataFolder, shippedBytes());
      const { entries } = planImport(this.state().revision.entries(), offer, { ...choices, replace: true });
      return this.stepTo(entries, offer.edition);
    });
  }

  previewUpdate(): UpdatePreview | undefined {
    return this.planUpdate(this.latest())?.preview;
  }

  update(): Promise<void> {
    return this.take(() => {
      const update = this.planUpdate(this.state());
      return update && this.stepTo(update.entries, keepEdition(this.dataFolder, shippedBytes()));
    });
  }

  async save(onClash: 'stop' | 'mine' | 'theirs'): Promise<SaveOutcome> {
    const outcome = await this.file.change(`save ${MAIN}`, (): SaveOutcome => {
      // Compares checksums, because a stamp can miss a second write in the same clock tick.
      if (this.loaded?.base !== checksumOf(this.file.bytes())) this.loaded = undefined;
      const { base, fault, records, revision } = this.state();
      // An unreadable file can be replaced only by a load made since, as that holds a whole dictionary.
      const isReplaced = records.some((record) => record.base === base && record.step.kind === 'load');
      if (!isReplaced) throwIfFault(fault);
      const clashes = revision.clashes();
      if (clashes.length > 0 && onClash === 'stop') return { kind: 'conflict', clashes: tally(clashes) };

      this.loaded = undefined;
      if (onClash === 'theirs') clashes.forEach((word) => revision.giveUp(word));
      const skipped = this.file.write(revision.entries(), revision.edition);
      this.draft.remove();
      const merged = records.some((record) => record.base !== base);
      return { kind: 'saved', words: revision.size, merged, skipped };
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

  /** The state as last read, unless another process has changed the draft since. */
  private state(): EditorState {
    const [draftStamp, fileStamp] = [this.draft.stamp(), stampOf(this.file.path)];
    if (this.loaded && this.loaded.draftStamp === draftStamp) return this.loaded;
    this.loaded = undefined;
    // The draft is read first: if that process saves in between, its steps are applied twice, which does no harm.
    const { records, damaged } = this.draft.read();
    const bytes = this.file.bytes();
    // An unreadable `dict.txt` opens as an empty one, so that Load can mend it.
    const { entries, fault } = this.file.tryReading(bytes);
    const steps = records.map(({ step }) => step);
    this.loaded = {
      base: checksumOf(bytes),
      fileStamp,
      edition: this.file.edition(bytes),
      fault,
      revision: new Revision(entries, steps),
      records,
      damagedSteps: damaged,
      draftStamp,
    };
    return this.loaded;
  }

  /** The state on top of the latest save, whoever made it. */
  private latest(): EditorState {
    if (this.loaded?.fileStamp !== stampOf(this.file.path)) this.loaded = undefined;
    return this.state();
  }

  private planUpdate({ revision, edition, fault }: EditorState): Update | undefined {
    throwIfFault(fault);
    return planUpdate(this.dataFolder, revision.entries(), revision.edition ?? edition);
  }

  private stepTo(entries: readonly Entry[], edition: string | undefined): EditStep {
    const changes = changesBetween(this.state().revision.entries(), entries);
    return { kind: 'load', changes, order: entries.map(({ word }) => word), edition };
  }

  /** Under the lock, plans a step, appends it to the draft and applies it. */
  private take(plan: () => EditStep | undefined): Promise<void> {
    return this.file.change('keep the change', () => {
      const state = this.state();
      const planned = plan();
      if (!planned) return;
      const step = state.revision.recorded(planned);
      const record = { base: state.base, step };
      this.draft.append(record);
      state.records.push(record);
      state.revision.apply(step);
      state.draftStamp = this.draft.stamp();
      delete state.changeCount;
      delete state.listing;
    });
  }

  private matching(filter: Filter): readonly Entry[] {
    const state = this.latest();
    const key = JSON.stringify(filter);
    if (state.listing?.filter !== key) {
      state.listing = { filter: key, entries: state.revision.entries().filter(matcher(filter)) };
    }
    return state.listing.entries;
  }

  private existing(word: string): Entry {
    const entry = this.state().revision.get(word.toLowerCase());
    if (!entry) throw new Problem(`${quoted(word)} is not in the dictionary`);
    return entry;
  }

  private checked({ word, type, tier, definitions }: Entry, replacing?: string): Entry {
    const entry = { word: word.toLowerCase(), type, tier, definitions: definitions.map(tidy) };
    throwIfFault(wordFault(word) ?? definitionsFault(entry.definitions));
    if (!WORD_TYPES.includes(type) || !TIERS.includes(tier)) throw new Problem('no such type or tier');
    if (entry.word !== replacing && this.state().revision.get(entry.word))
      throw new Problem(`${quoted(entry.word)} is already in the dictionary`);
    return entry;
  }
}

function matcher(filter: Filter): (entry: Entry) => boolean {
  if (filter.kind === 'all') return () => true;
  if (filter.kind === 'type') return ({ type }) => type === filter.type;
  const text = filter.text.toLowerCase();
  return ({ word }) => word.includes(text);
}
