import { readFileSync } from 'node:fs';
import type { Log } from '../../system/log.ts';
import { causeOf } from '../../system/problem.ts';
import { IndexedLexicon } from './create-lexicon.ts';
import type { Lexicon } from './lexicon.ts';
import { type PackedIndex, unpackIndex } from './pack.ts';
import { indexPath, sourceStamp } from '../places.ts';

/** How soon a file that could not be read is tried again though unchanged, since the error may be temporary. */
const RETRY_MS = 60_000;

interface Version {
  stamp: string | undefined;
  expires: number;
}

/** The index last built for a dictionary, which may be out of date. Undefined if it is absent, damaged or empty. */
export function cachedIndex(dataFolder: string, name: string): PackedIndex | undefined {
  try {
    const cached = unpackIndex(readFileSync(indexPath(dataFolder, name)));
    return cached?.index.tiers.length ? cached : undefined;
  } catch {
    return undefined;
  }
}

/** Holds one dictionary's lexicon. It is loaded once for each version of the file, and shared by all calls. */
export class LexiconCache {
  private latest: { readonly version: Version; readonly lexicon: Promise<Lexicon> } | undefined;
  private lastGood: Lexicon | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly name: string,
    private readonly build: () => Promise<PackedIndex>,
    private readonly log: Log | undefined,
  ) {}

  current(): Promise<Lexicon> {
    const stamp = sourceStamp(this.dataFolder, this.name);
    if (!this.latest || this.latest.version.stamp !== stamp || this.latest.version.expires < Date.now()) {
      const version = { stamp, expires: Infinity };
      this.latest = { version, lexicon: this.load(version) };
    }
    return this.latest.lexicon;
  }

  private async load(version: Version): Promise<Lexicon> {
    const cached = cachedIndex(this.dataFolder, this.name);
    try {
      const { stamp, index } = cached && cached.stamp === version.stamp ? cached : await this.build();
      // On a new board the build creates the file, so there was no stamp before it.
      if (stamp === sourceStamp(this.dataFolder, this.name)) version.stamp = stamp;
      this.lastGood = new IndexedLexicon(index);
    } catch (error) {
      // Falls back on the last good index: a mistake in a hand-edited file must not stop every game.
      if (cached) this.lastGood = new IndexedLexicon(cached.index);
      version.expires = this.lastGood ? Date.now() + RETRY_MS : 0;
      if (!this.lastGood) throw error;
      this.log?.write('dictionary unreadable', { cause: causeOf(error) });
    }
    return this.lastGood;
  }
}
