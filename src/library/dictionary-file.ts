import { existsSync, lstatSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../store/lock.ts';
import { makeFolder } from '../system/folders.ts';
import { installed } from '../system/install.ts';
import { explained, Problem } from '../system/problem.ts';
import { replaceFile, StagedFile } from '../system/staged-file.ts';
import type { Entry } from '../words/entry.ts';
import { formatDictionary } from '../words/format.ts';
import { readDictionary } from '../words/read.ts';
import { editionIn, FIRST_EDITION, keepEdition, markedCopy, shippedBytes, withEdition } from './editions.ts';
import { ALTERNATIVES, dictionariesIn, HISTORY, historyOf, KEPT_VERSIONS, MAIN, PREVIOUS } from './places.ts';
import { readWithWords } from './read-file.ts';

const LOCK = 'dict.lock';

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
    try {
      return readFileSync(this.path);
    } catch (error) {
      throw explained(error, `read ${MAIN}`);
    }
  }

  /** A file that has been emptied counts as unreadable. */
  entries(bytes: Uint8Array = this.bytes()): readonly Entry[] {
    return readWithWords(MAIN, bytes, readDictionary).entries;
  }

  /** No entries, and the reason, if the content is no dictionary. For whoever may replace it whole. */
  tryReading(bytes: Uint8Array = this.bytes()): { entries: readonly Entry[]; fault?: string } {
    try {
      return { entries: this.entries(bytes) };
    } catch (error) {
      if (error instanceof Problem) return { entries: [], fault: error.message };
      throw error;
    }
  }

  /** The shipped edition that the dictionary came from. */
  edition(bytes = this.bytes()): string {
    return editionIn(bytes) ?? FIRST_EDITION;
  }

  /** Runs `work` while nobody else may change the dictionary or a draft. `action` is for a failure's message. */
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

  /** Only within `change`. Returns the new file's content. */
  write(entries: readonly Entry[], edition = this.edition()): Buffer {
    if (entries.length === 0) throw new Problem('a dictionary needs at least one word');
    const bytes = withEdition(Buffer.from(formatDictionary(entries)), edition);
    this.writeBytes(bytes);
    return bytes;
  }

  /** Only within `change`. Both files are written in full before either takes its place. */
  writeBytes(bytes: Uint8Array): void {
    const old = this.bytes();
    if (old.equals(bytes)) return;
    if (lstatSync(this.previousPath, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Problem(`cannot keep the previous dictionary: ${PREVIOUS} is a folder`);
    }
    if (existsSync(this.previousPath)) makeFolder(join(this.dataFolder, HISTORY));
    const [next, previous] = this.stagedFiles();
    try {
      next.write(bytes);
      previous.write(old);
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

  /** Where the sysop has made `dict.txt` a link, the link stays. */
  private stagedFiles(): [next: StagedFile, previous: StagedFile] {
    const target = this.exists() ? realpathSync(this.path) : this.path;
    return [new StagedFile(target), new StagedFile(this.previousPath, { permissionsOf: target })];
  }

  /** A save counts once `dict.txt` is replaced; a staged previous version alone means that it got so far. */
  private finishInterruptedSave(): void {
    const [next, previous] = this.stagedFiles();
    if (existsSync(next.path)) this.dropStaged();
    else if (existsSync(previous.path)) this.commitPrevious(previous);
  }

  /** The previous version moves on into the history, unless it has just become `dict.txt` again. */
  private commitPrevious(staged: StagedFile): void {
    if (
      existsSync(this.previousPath) &&
      !(this.exists() && readFileSync(this.previousPath).equals(this.bytes()))
    ) {
      const number = (historyOf(this.dataFolder)[0]?.number ?? 0) + 1;
      makeFolder(join(this.dataFolder, HISTORY));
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

  /** `dict.txt` comes last, so that a set-up that was cut short is taken up again. */
  private copyShipped(): void {
    makeFolder(join(this.dataFolder, ALTERNATIVES));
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
