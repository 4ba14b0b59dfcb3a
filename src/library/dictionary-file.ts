import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../store/lock.ts';
import { makeFolder } from '../system/folders.ts';
import { installed } from '../system/install.ts';
import { Problem } from '../system/problem.ts';
import { replaceFile, StagedFile } from '../system/staged-file.ts';
import type { Entry } from '../words/entry.ts';
import { formatDictionary } from '../words/format.ts';
import { readDictionary } from '../words/read.ts';
import { explained } from './explained.ts';
import { ALTERNATIVES, dictionariesIn, MAIN, PREVIOUS } from './places.ts';
import { readNamed } from './read-file.ts';

const LOCK = 'dict.lock';

/** A data folder's `dict.txt` and the version before it. Reading needs no lock: a save replaces the file whole. */
export class DictionaryFile {
  readonly path: string;
  private readonly previousPath: string;

  constructor(readonly dataFolder: string) {
    this.path = join(dataFolder, MAIN);
    this.previousPath = join(dataFolder, PREVIOUS);
  }

  /** Gives a new data folder the shipped dictionaries. */
  async ensure(): Promise<void> {
    if (!existsSync(this.path)) await this.change(`set up ${this.dataFolder}`, () => undefined);
  }

  bytes(): Buffer {
    try {
      return readFileSync(this.path);
    } catch (error) {
      throw explained(error, `read ${MAIN}`);
    }
  }

  entries(bytes: Uint8Array = this.bytes()): readonly Entry[] {
    return readNamed(MAIN, bytes, readDictionary).entries;
  }

  /** Runs `work` while nobody else may change the dictionary or a draft. `action` is for a failure's message. */
  async change<Result>(action: string, work: () => Result): Promise<Result> {
    try {
      makeFolder(this.dataFolder);
      return await withLock(join(this.dataFolder, LOCK), () => {
        this.finishInterruptedSave();
        if (!existsSync(this.path)) this.copyShipped();
        return work();
      });
    } catch (error) {
      throw explained(error, action);
    }
  }

  /** Only within `change`. Returns the new file's content. */
  write(entries: Iterable<Entry>): Buffer {
    const bytes = Buffer.from(formatDictionary(entries));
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
    const [next, previous] = this.stagedFiles();
    try {
      next.write(bytes);
      previous.write(old);
      next.commit();
    } catch (error) {
      this.dropStaged();
      throw error;
    }
    previous.commit();
  }

  /** Swaps the dictionary with the previous one, and gives its number of words. */
  revert(): Promise<number> {
    return this.change(`bring back ${PREVIOUS}`, () => {
      if (!existsSync(this.previousPath)) throw new Problem('there is no previous dictionary');
      const bytes = readFileSync(this.previousPath);
      const { entries } = readNamed(PREVIOUS, bytes, readDictionary);
      this.writeBytes(bytes);
      return entries.length;
    });
  }

  /** Where the sysop has made `dict.txt` a link, the link stays. */
  private stagedFiles(): [next: StagedFile, previous: StagedFile] {
    const target = existsSync(this.path) ? realpathSync(this.path) : this.path;
    return [new StagedFile(target), new StagedFile(this.previousPath, { permissionsOf: target })];
  }

  /** A save counts once `dict.txt` is replaced; a staged previous version alone means that it got so far. */
  private finishInterruptedSave(): void {
    const [next, previous] = this.stagedFiles();
    if (existsSync(next.path)) this.dropStaged();
    else if (existsSync(previous.path)) previous.commit();
  }

  private dropStaged(): void {
    const [next, previous] = this.stagedFiles();
    previous.discard();
    next.discard();
  }

  /** `dict.txt` comes last, so that a set-up that was cut short is taken up again. */
  private copyShipped(): void {
    makeFolder(join(this.dataFolder, ALTERNATIVES));
    const others = dictionariesIn(installed('data', ALTERNATIVES)).map(({ name }) =>
      join(ALTERNATIVES, name),
    );
    for (const name of [...others, MAIN]) {
      const copy = join(this.dataFolder, name);
      if (!lstatSync(copy, { throwIfNoEntry: false }))
        replaceFile(copy, readFileSync(installed('data', name)));
    }
  }
}
