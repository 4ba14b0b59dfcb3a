import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import type { Log } from '../system/log.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { IndexedLexicon } from '../words/create-lexicon.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { PackedIndex } from '../words/pack.ts';
import { cachedIndex } from './cached-index.ts';
import type { Library, WorkingCopy } from './library.ts';
import { ALTERNATIVES, dictionariesIn, MAIN, stampOf } from './places.ts';
import type { LibraryThread } from './requests.ts';

/** Touches nothing until it is asked. `log` hears when `dict.txt` is unreadable and its last good version serves. */
export function openLibrary(dataFolder: string, log?: Log): Library {
  return new FolderLibrary(resolve(dataFolder), log);
}

interface Version {
  readonly stamp: string | undefined;
  readonly lexicon: Promise<Lexicon>;
}

class FolderLibrary implements Library {
  private readonly versions = new Map<string, Version>();
  private thread: Promise<LibraryThread> | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly log: Log | undefined,
  ) {}

  main(): Promise<Lexicon> {
    return this.lexicon(MAIN);
  }

  async alternatives(): Promise<readonly string[]> {
    return [...(await this.alternativeFiles()).keys()];
  }

  async alternative(name: string): Promise<Lexicon> {
    const file = (await this.alternativeFiles()).get(name);
    if (file === undefined) throw new Problem('there is no dictionary of that name');
    return this.lexicon(`${ALTERNATIVES}/${file}`);
  }

  async workingCopy(owner: number): Promise<WorkingCopy> {
    return (await this.worker()).workingCopy(owner);
  }

  async close(): Promise<void> {
    await (await this.thread)?.close();
  }

  /** Imported late: with a good cache, a caller's process never needs threads. */
  private worker(): Promise<LibraryThread> {
    this.thread ??= import('./requests.ts').then(({ LibraryThread }) => new LibraryThread(this.dataFolder));
    return this.thread;
  }

  /** Each file by its name without the ending, or with it where two would otherwise be alike. */
  private async alternativeFiles(): Promise<Map<string, string>> {
    const isSetUp = existsSync(join(this.dataFolder, MAIN));
    const folder = isSetUp ? this.dataFolder : await (await this.worker()).ask<string>({ kind: 'source' });
    const files = new Map<string, string>();
    for (const { name } of dictionariesIn(join(folder, ALTERNATIVES))) {
      files.set(files.has(parse(name).name) ? name : parse(name).name, name);
    }
    return files;
  }

  /** Everyone who asks about one version of a file shares one answer. */
  private lexicon(name: string): Promise<Lexicon> {
    const stamp = stampOf(join(this.dataFolder, name));
    const known = this.versions.get(name);
    if (known && known.stamp === stamp) return known.lexicon;

    const version = { stamp, lexicon: this.load(name, stamp, known?.lexicon) };
    this.versions.set(name, version);
    version.lexicon.catch(() => {
      if (this.versions.get(name) === version) this.versions.delete(name);
    });
    return version.lexicon;
  }

  private async load(name: string, stamp: string | undefined, last?: Promise<Lexicon>): Promise<Lexicon> {
    const cached = cachedIndex(this.dataFolder, name);
    if (cached && cached.stamp === stamp) return new IndexedLexicon(cached.index);
    try {
      const built = await (await this.worker()).ask<PackedIndex>({ kind: 'index', name });
      return new IndexedLexicon(built.index);
    } catch (error) {
      // A slip in a hand-edited file must not stop every game.
      const lastGood = cached ? new IndexedLexicon(cached.index) : await last?.catch(() => undefined);
      if (!lastGood) throw error;
      this.log?.write('dictionary unreadable', { cause: causeOf(error) });
      return lastGood;
    }
  }
}
