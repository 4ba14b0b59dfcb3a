import type { Entry, WordType } from '../words/entry.ts';
import type { Lexicon } from '../words/lexicon.ts';

/** The data folder's dictionaries. No method holds up the event loop; a failure is a `Problem`. */
export interface Dictionaries {
  /** `dict.txt` as it is now, whichever process last saved it. */
  main(): Promise<Lexicon>;
  /** The names of the dictionaries in `dictionaries/`. */
  alternatives(): Promise<readonly string[]>;
  alternative(name: string): Promise<Lexicon>;
}

export interface Library extends Dictionaries {
  /** One sysop's working copy, with whatever they left unsaved on an earlier call. */
  workingCopy(owner: number): Promise<WorkingCopy>;
  close(): Promise<void>;
}

export type Filter =
  | { readonly kind: 'all' }
  | { readonly kind: 'type'; readonly type: WordType }
  | { readonly kind: 'substring'; readonly text: string };

export interface Listing {
  readonly total: number;
  readonly entries: readonly Entry[];
}

export interface Tally {
  readonly count: number;
  /** The first few words. */
  readonly examples: readonly string[];
}

export interface LoadPreview {
  readonly words: number;
  readonly added: Tally;
  readonly changed: Tally;
  readonly removed: Tally;
  /** Lines such as "3 duplicates". */
  readonly skipped: readonly string[];
}

export type SaveOutcome =
  /** `merged`: someone else had saved meanwhile, and their changes were kept. */
  | { readonly kind: 'saved'; readonly words: number; readonly merged: boolean }
  /** Nothing was written: someone else has changed words that this save would change too. */
  | { readonly kind: 'conflict'; readonly clashes: Tally };

/** A change is on disk, as a draft, by the time its promise resolves. */
export interface WorkingCopy {
  status(): Promise<{ readonly words: number; readonly unsavedChanges: number }>;
  find(word: string): Promise<Entry | undefined>;
  /** In the working copy's own order. */
  list(filter: Filter, offset: number, count: number): Promise<Listing>;
  /** Where the first word that begins with `prefix` stands in that listing. */
  positionOf(filter: Filter, prefix: string): Promise<number | undefined>;
  add(entry: Entry): Promise<void>;
  remove(word: string): Promise<void>;
  /** Keeps the entry's place; the word itself may change. */
  modify(word: string, entry: Entry): Promise<void>;
  sort(): Promise<void>;
  /** Files of the data folder that `load` takes, the previous dictionary among them. */
  loadable(): Promise<readonly { readonly name: string; readonly bytes: number }[]>;
  previewLoad(name: string): Promise<LoadPreview>;
  load(name: string): Promise<void>;
  /** `onClash` says whose version of a word wins when both sides changed it. */
  save(onClash: 'stop' | 'mine' | 'theirs'): Promise<SaveOutcome>;
  /** Drops the unsaved changes. */
  discard(): Promise<void>;
  /** Frees the memory; unsaved changes stay for the next call. */
  close(): Promise<void>;
}
