import type { Entry, Tier, WordType } from './entry.ts';
import type { Lexicon } from './search/lexicon.ts';
import type { Merge } from './import/merge.ts';
import type { LoadableFile } from './places.ts';

export const INDEXING = 'Indexing the dictionary';
export const EDITION_LOST =
  'The record of the last update is lost, so words that you have deleted since may come back';

/** The data folder's dictionaries. No method blocks the event loop; a failure is a `Problem`. */
export interface Dictionaries {
  /** `dict.txt` as it is now, whichever process last saved it. */
  main(): Promise<Lexicon>;
  /** The names of the dictionaries in `dictionaries/`. */
  alternatives(): Promise<readonly string[]>;
  alternative(name: string): Promise<Lexicon>;
}

export interface Library extends Dictionaries {
  /** Called whenever someone asks for a dictionary that must be indexed first, which takes seconds. */
  onIndexWait?: (ready: Promise<unknown>) => void;
  /** Whether the shipped dictionary has changed since `dict.txt` came from it. */
  hasUpdate(): Promise<boolean>;
  /** One sysop's working copy, with whatever they left unsaved on an earlier call. */
  workingCopy(owner: number): Promise<WorkingCopy>;
  close(): Promise<void>;
}

export type Filter =
  | { readonly kind: 'all' }
  | { readonly kind: 'type'; readonly type: WordType }
  | { readonly kind: 'substring'; readonly text: string };

export interface EntryPage {
  readonly total: number;
  readonly entries: readonly Entry[];
}

export interface WordTally {
  readonly count: number;
  /** The first few words. */
  readonly examples: readonly string[];
}

/** How one dictionary differs from the one that it would replace. */
export interface Preview {
  /** How many words it has. */
  readonly words: number;
  readonly added: WordTally;
  readonly changed: WordTally;
  readonly removed: WordTally;
  /** Words that were absent or rare, and that games may then require. */
  readonly required: WordTally;
  /** Words that stay, but with no type, or with no definition. */
  readonly lostTypes: WordTally;
  readonly lostDefinitions: WordTally;
  /** The kinds of word that it has, for `stoppedGames`. */
  readonly kinds: readonly WordKind[];
}

export interface WordKind {
  readonly length: number;
  readonly tier: Tier;
}

/** A kind of word that a game cannot start without. */
export interface WordNeed {
  /** Follows "it needs", as in "a seven-letter word". */
  readonly what: string;
  isMetBy(kind: WordKind): boolean;
}

export interface ImportChoices {
  /** For the new words, whatever the file says. */
  readonly tier?: Tier | undefined;
  /** Gives `tier` to the words that the dictionary already has, too. */
  readonly isTierForAll?: boolean;
  readonly wordsOnly?: boolean;
  readonly keepBlocked?: boolean;
  /** Any name that iconv-lite knows. Without it, the encoding is detected. */
  readonly encoding?: string;
}

export interface LoadPreview extends Preview {
  /** How many of the file's words are taken, and how many are left out as blocked. */
  readonly taken: number;
  readonly blocked: number;
  /** Lines such as "3 duplicates". */
  readonly skipped: readonly string[];
  /** How many of the file's words lost their accents. */
  readonly unaccented: number;
  /** Set when detection chose an encoding that it cannot be sure of, which is any but Unicode's. */
  readonly guessedEncoding: string | undefined;
}

export interface UpdatePreview extends Preview {
  readonly own: Merge['own'];
  /** The board's copy of the edition that it came from is gone, so the first edition was used instead. */
  readonly isEditionLost: boolean;
}

export interface Status {
  readonly words: number;
  readonly unsavedChanges: number;
  /** Lines of the draft that could not be read. Each was one step. */
  readonly damagedSteps: number;
  /** Why `dict.txt` cannot be read. The working copy then starts empty, and only a load can be saved. */
  readonly fault?: string | undefined;
}

export type SaveOutcome =
  | {
      readonly kind: 'saved';
      readonly words: number;
      /** Someone else had saved meanwhile, and their changes were kept. */
      readonly merged: boolean;
      /** A summary of the lines of a hand-edited `dict.txt` that were not entries, and are now comments. */
      readonly skipped: readonly string[];
    }
  /** Nothing was written: someone else has changed words that this save would change too. */
  | { readonly kind: 'conflict'; readonly clashes: WordTally };

/** A change is on disk, as a draft, by the time its promise resolves. */
export interface WorkingCopy {
  status(): Promise<Status>;
  find(word: string): Promise<Entry | undefined>;
  /** In the working copy's own order. */
  list(filter: Filter, offset: number, count: number): Promise<EntryPage>;
  /** Where the first word that begins with `prefix` stands in that listing. */
  positionOf(filter: Filter, prefix: string): Promise<number | undefined>;
  add(entry: Entry): Promise<void>;
  remove(word: string): Promise<void>;
  /** Keeps the entry's place; the word itself may change. */
  modify(word: string, entry: Entry): Promise<void>;
  sort(): Promise<void>;
  /** Files of the data folder that `load` takes, with the earlier versions and the shipped dictionary. */
  loadable(): Promise<readonly LoadableFile[]>;
  previewLoad(name: string, choices?: ImportChoices): Promise<LoadPreview>;
  load(name: string, choices?: ImportChoices): Promise<void>;
  /** Undefined if the working copy has all that is shipped. */
  previewUpdate(): Promise<UpdatePreview | undefined>;
  update(): Promise<void>;
  /** `onClash` says whose version of a word wins when both sides changed it. */
  save(onClash: 'stop' | 'mine' | 'theirs'): Promise<SaveOutcome>;
  /** Drops the unsaved changes. */
  discard(): Promise<void>;
  /** Frees the memory; unsaved changes stay for the next call. */
  close(): Promise<void>;
}
