import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import type { Log } from '../system/log.ts';
import { Problem } from '../system/problem.ts';
import { IndexedLexicon } from './search/create-lexicon.ts';
import type { Lexicon } from './search/lexicon.ts';
import type { PackedIndex } from './search/pack.ts';
import { cachedIndex, LexiconCache } from './search/lexicon-cache.ts';
import type { Library, WorkingCopy } from './library.ts';
import { ALTERNATIVES, dictionariesIn, MAIN, stampOf } from './places.ts';
import type { LibraryThread } from './thread.ts';

/** Reads nothing until first used. `log` records when a dictionary is unreadable and its last good version is used. */
export function openLibrary(dataFolder: string, log?: Log): Library {
  return new FolderLibrary(resolve(dataFolder), log);
}

/** For commands. It uses no worker, and throws if `dict.txt` is unreadable instead of using an older version. */
export async function currentLexicon(dataFolder: string, onIndexing?: () => void): Promise<Lexicon> {
  const cached = cachedIndex(dataFolder, MAIN);
  if (cached && cached.stamp === stampOf(join(dataFolder, MAIN))) return new IndexedLexicon(cached.index);
  onIndexing?.();
  const { refreshIndex } = await import('./search/indexing.ts');
  return new IndexedLexicon((await refreshIndex(dataFolder, MAIN)).index);
}

class FolderLibrary implements Library {
  onIndexWait?: (ready: Promise<unknown>) => void;
  private readonly beingIndexed = new Set<string>();
  private readonly caches = new Map<string, LexiconCache>();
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

  async hasUpdate(): Promise<boolean> {
    const { isUpdateWaiting } = await import('./edit/editions.ts');
    return isUpdateWaiting(this.dataFolder);
  }

  async workingCopy(owner: number): Promise<WorkingCopy> {
    return (await this.worker()).workingCopy(owner);
  }

  async close(): Promise<void> {
    await (await this.thread)?.close();
  }

  /** Imported lazily, since a door needs no worker thread while the index is up to date. */
  private worker(): Promise<LibraryThread> {
    this.thread ??= import('./thread.ts').then(({ LibraryThread }) => new LibraryThread(this.dataFolder));
    return this.thread;
  }

  /** File names by display name, which has no extension unless two files would then share it. */
  private async alternativeFiles(): Promise<Map<string, string>> {
    const isSetUp = existsSync(join(this.dataFolder, MAIN));
    const folder = isSetUp ? this.dataFolder : await (await this.worker()).tasks.source();
    const files = new Map<string, string>();
    for (const { name } of dictionariesIn(join(folder, ALTERNATIVES))) {
      files.set(files.has(parse(name).name) ? name : parse(name).name, name);
    }
    return files;
  }

  private lexicon(name: string): Promise<Lexicon> {
    const cache =
      this.caches.get(name) ?? new LexiconCache(this.dataFolder, name, () => this.build(name), this.log);
    this.caches.set(name, cache);
    const lexicon = cache.current();
    if (this.beingIndexed.has(name)) this.onIndexWait?.(lexicon);
    return lexicon;
  }

  private async build(name: string): Promise<PackedIndex> {
    this.beingIndexed.add(name);
    try {
      return await (await this.worker()).tasks.index(name);
    } finally {
      this.beingIndexed.delete(name);
    }
  }
}
