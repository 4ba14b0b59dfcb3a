import { Problem } from '../system/problem.ts';
import { changesBetween, sameEntry } from '../words/changes.ts';
import { checksumOf } from '../words/checksum.ts';
import { TIERS, WORD_TYPES, type Entry } from '../words/entry.ts';
import { definitionsFault, quoted, tidy, wordFault } from '../words/fields.ts';
import { DictionaryFile } from './dictionary-file.ts';
import { Draft } from './draft.ts';
import { keepEdition, shippedBytes } from './editions.ts';
import { loadableIn, offerToLoad, planImport } from './import.ts';
import { prepareIndex } from './indexing.ts';
import type {
  Filter,
  ImportChoices,
  Listing,
  LoadPreview,
  SaveOutcome,
  Status,
  UpdatePreview,
} from './library.ts';
import { MAIN, type ListedFile, SHIPPED } from './places.ts';
import { tally } from './preview.ts';
import { Revision, type Step } from './revision.ts';
import { planUpdate, type Update } from './update.ts';

interface State {
  /** The checksum of the `dict.txt` that the revision stands on, and its edition. */
  readonly base: number;
  readonly edition: string;
  readonly fault?: string | undefined;
  readonly revision: Revision;
  readonly damagedSteps: number;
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

  status(): Status {
    const state = this.state();
    const { revision, edition, damagedSteps, fault } = state;
    // An update is worth saving even if it changed no word, or it would be offered for ever.
    state.changeCount ??= revision.countChanges() || Number((revision.edition ?? edition) !== edition);
    return { words: revision.size, unsavedChanges: state.changeCount, damagedSteps, fault };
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
    return loadableIn(this.dataFolder);
  }

  previewLoad(name: string, choices: ImportChoices = {}): LoadPreview {
    const offer = offerToLoad(this.file, name, choices);
    return planImport(this.latestState().revision.entries(), offer, { ...choices, replace: true }).preview;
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
    return this.planUpdate(this.latestState())?.preview;
  }

  update(): Promise<void> {
    return this.take(() => {
      const update = this.planUpdate(this.state());
      return update && this.stepTo(update.entries, keepEdition(this.dataFolder, shippedBytes()));
    });
  }

  async save(onClash: 'stop' | 'mine' | 'theirs'): Promise<SaveOutcome> {
    const outcome = await this.file.change(`save ${MAIN}`, (): SaveOutcome => {
      const bytes = this.file.bytes();
      const { records } = this.draft.read();
      const steps = records.map(({ step }) => step);
      const base = checksumOf(bytes);
      // Only a load that was measured against the unreadable file holds a whole dictionary to put in its place.
      const mends = records.some((record) => record.base === base && record.step.kind === 'load');
      const revision = new Revision(
        mends ? this.file.tryReading(bytes).entries : this.file.entries(bytes),
        steps,
      );
      const clashes = revision.clashes();
      if (clashes.length > 0 && onClash === 'stop') return { kind: 'conflict', clashes: tally(clashes) };
      if (onClash === 'theirs') clashes.forEach((word) => revision.giveUp(word));

      const merged = (records[0] ?? this.state()).base !== base;
      const entries = revision.entries();
      const written = this.file.write(entries, revision.edition);
      this.draft.remove();
      this.loaded = {
        base: checksumOf(written),
        edition: this.file.edition(written),
        revision: new Revision(entries, []),
        damagedSteps: 0,
        draftStamp: undefined,
      };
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
    const { records, damaged } = this.draft.read();
    const bytes = this.file.bytes();
    // An unreadable `dict.txt` opens as an empty one, so that Load can mend it.
    const { entries, fault } = this.file.tryReading(bytes);
    this.loaded = {
      base: checksumOf(bytes),
      edition: this.file.edition(bytes),
      fault,
      revision: new Revision(
        entries,
        records.map(({ step }) => step),
      ),
      damagedSteps: damaged,
      draftStamp,
    };
    return this.loaded;
  }

  /** A load or an update touches everything, so it is measured against the latest save, whoever made it. */
  private latestState(): State {
    if (this.loaded?.base !== checksumOf(this.file.bytes())) this.loaded = undefined;
    return this.state();
  }

  private planUpdate({ revision, edition, fault }: State): Update | undefined {
    if (fault !== undefined) throw new Problem(fault);
    return planUpdate(this.dataFolder, revision.entries(), revision.edition ?? edition);
  }

  private stepTo(entries: readonly Entry[], edition: string | undefined): Step {
    const changes = changesBetween(this.state().revision.entries(), entries);
    return { kind: 'load', changes, order: entries.map(({ word }) => word), edition };
  }

  private take(plan: () => Step | undefined): Promise<void> {
    return this.file.change('keep the change', () => {
      const state = this.state();
      const planned = plan();
      if (!planned) return;
      const step = state.revision.recorded(planned);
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
}

function matcher(filter: Filter): (entry: Entry) => boolean {
  if (filter.kind === 'all') return () => true;
  if (filter.kind === 'type') return ({ type }) => type === filter.type;
  const text = filter.text.toLowerCase();
  return ({ word }) => word.includes(text);
}
