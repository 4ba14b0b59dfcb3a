import {
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../../store/lock.ts';
import { makeFolder } from '../../system/folders.ts';
import { installed } from '../../system/install.ts';
import { explained, explaining, Problem } from '../../system/problem.ts';
import { replaceFile, StagedFile } from '../../system/staged-file.ts';
import type { Entry } from '../entry.ts';
import { formatDictionary } from '../format.ts';
import { commentsIn } from '../import/comments.ts';
import { decodeText } from '../import/decode.ts';
import { readWithWords } from '../import/read-file.ts';
import { cleanReading, readDictionary, type Reading } from '../import/read.ts';
import {
  ALTERNATIVES,
  dictionariesIn,
  HISTORY,
  historyOf,
  KEPT_VERSIONS,
  MAIN,
  makeSubfolder,
  PREVIOUS,
} from '../places.ts';
import { checksumOf } from '../search/checksum.ts';
import { editionIn, FIRST_EDITION, keepEdition, markedCopy, shippedBytes, withEdition } from './editions.ts';

const LOCK = 'dict.lock';

/**
 * The last `dict.txt` that this thread read or wrote. Parsed, it takes some 50 MB, so editing, saving and indexing
 * share one copy. Only commands and the library's worker parse it, and both end when their work is done.
 */
let parsed: { readonly checksum: number; readonly reading: Reading<Entry> } | undefined;

function parse(bytes: Uint8Array): Reading<Entry> {
  const checksum = checksumOf(bytes);
  if (parsed?.checksum !== checksum) {
    // Freed first, so that two versions are never held at once.
    parsed = undefined;
    parsed = { checksum, reading: readWithWords(MAIN, bytes, readDictionary) };
  }
  return parsed.reading;
}

/** A data folder's `dict.txt` and the versions before it. Reading needs no lock: a save replaces the file whole. */
export class DictionaryFile {
  readonly path: string;
  private readonly previousPath: string;

  constructor(readonly dataFolder: string) {
    this.path = join(dataFolder, MAIN);
    this.previousPath = join(dataFolder, PREVIOUS);
  }

  exists(): boolean {
    return existsSync(this.path);
  }

  /** Gives a new data folder the shipped dictionaries. */
  async ensure(): Promise<void> {
    if (!this.exists()) await this.change(`set up ${this.dataFolder}`, () => undefined);
  }

  bytes(): Buffer {
    return explaining(`read ${MAIN}`, () => readFileSync(this.path));
  }

  /** A file that has been emptied counts as unreadable. */
  entries(): readonly Entry[] {
    return parse(this.bytes()).entries;
  }

  /** An unreadable file gives no entries and a `fault`, for callers that can replace the whole dictionary. */
  tryReading(bytes: Uint8Array = this.bytes()): Reading<Entry> & { readonly fault?: string } {
    try {
      return parse(bytes);
    } catch (error) {
      if (error instanceof Problem) return { ...cleanReading([]), fault: error.message };
      throw error;
    }
  }

  /** The shipped edition that the dictionary came from. */
  edition(bytes = this.bytes()): string {
    return editionIn(bytes) ?? FIRST_EDITION;
  }

  /** Runs `work` under the lock on the dictionary and the drafts. A failure reads "cannot `action`: ...". */
  async change<Result>(action: string, work: () => Result): Promise<Result> {
    try {
      makeFolder(this.dataFolder);
      return await withLock(join(this.dataFolder, LOCK), () => {
        this.finishInterruptedSave();
        if (!this.exists()) this.copyShipped();
        return work();
      });
    } catch (error) {
      throw explained(error, action);
    }
  }

  /** Only within `change`. Keeps the old file's comments. Returns a summary of its skipped lines, now comments too. */
  write(entries: readonly Entry[], edition?: string): readonly string[] {
    if (entries.length === 0) throw new Problem('a dictionary needs at least one word');
    const old = this.bytes();
    const { skipped, skippedLines, fault } = this.tryReading(old);
    const comments = fault === undefined ? commentsIn(decodeText(old), skippedLines, entries) : undefined;
    const bytes = withEdition(Buffer.from(formatDictionary(entries, comments)), edition ?? this.edition(old));
    this.writeBytes(bytes);
    parsed = { checksum: checksumOf(bytes), reading: cleanReading(entries) };
    return skippedLines.length > 0 ? skipped : [];
  }

  /** Only within `change`. Both files are written in full before either takes its place. */
  writeBytes(bytes: Uint8Array): void {
    const old = this.bytes();
    if (old.equals(bytes)) return;
    if (lstatSync(this.previousPath, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Problem(`cannot keep the previous dictionary: ${PREVIOUS} is a folder`);
    }
    if (existsSync(this.previousPath)) makeSubfolder(this.dataFolder, HISTORY);
    const [next, previous] = this.stagedFiles();
    try {
      next.write(bytes);
      previous.write(old);
      // Load dates each version by this time, which must be when it was saved and not when it was replaced.
      const { atime, mtime } = statSync(this.path);
      utimesSync(previous.path, atime, mtime);
      next.commit();
    } catch (error) {
      this.dropStaged();
      throw error;
    }
    this.commitPrevious(previous);
  }

  /** Swaps the dictionary with the previous one, and gives its number of words. */
  revert(): Promise<number> {
    return this.change(`bring back ${PREVIOUS}`, () => {
      if (!existsSync(this.previousPath)) throw new Problem('there is no previous dictionary');
      const bytes = readFileSync(this.previousPath);
      const { entries } = readWithWords(PREVIOUS, bytes, readDictionary);
      this.writeBytes(bytes);
      return entries.length;
    });
  }

  /** If `dict.txt` is a symbolic link, its target is replaced and the link stays. */
  private stagedFiles(): [next: StagedFile, previous: StagedFile] {
    const target = this.exists() ? realpathSync(this.path) : this.path;
    return [new StagedFile(target), new StagedFile(this.previousPath, { permissionsOf: target })];
  }

  /** After a crash: undoes a save that had not yet replaced `dict.txt`, and completes one that had. */
  private finishInterruptedSave(): void {
    const [next, previous] = this.stagedFiles();
    if (existsSync(next.path)) this.dropStaged();
    else if (existsSync(previous.path)) this.commitPrevious(previous);
  }

  /** Moves the old `dict.previous.txt` into the history first, unless a revert has just made it `dict.txt`. */
  private commitPrevious(staged: StagedFile): void {
    if (
      existsSync(this.previousPath) &&
      !(this.exists() && readFileSync(this.previousPath).equals(this.bytes()))
    ) {
      const number = (historyOf(this.dataFolder)[0]?.number ?? 0) + 1;
      makeSubfolder(this.dataFolder, HISTORY);
      renameSync(this.previousPath, join(this.dataFolder, HISTORY, `dict-${number}.txt`));
    }
    staged.commit();
    for (const { name } of historyOf(this.dataFolder).slice(KEPT_VERSIONS - 1))
      rmSync(join(this.dataFolder, name));
  }

  private dropStaged(): void {
    const [next, previous] = this.stagedFiles();
    previous.discard();
    next.discard();
  }

  /** `dict.txt` comes last, so that an interrupted set-up is run again. */
  private copyShipped(): void {
    makeSubfolder(this.dataFolder, ALTERNATIVES);
    const copyIfAbsent = (name: string, content: () => Buffer): void => {
      const copy = join(this.dataFolder, name);
      if (!lstatSync(copy, { throwIfNoEntry: false })) replaceFile(copy, content());
    };
    for (const file of dictionariesIn(installed('data', ALTERNATIVES))) {
      const name = join(ALTERNATIVES, file.name);
      copyIfAbsent(name, () => markedCopy(shippedBytes(name)));
    }
    const shipped = shippedBytes();
    copyIfAbsent(MAIN, () => withEdition(shipped, keepEdition(this.dataFolder, shipped)));
  }
}
