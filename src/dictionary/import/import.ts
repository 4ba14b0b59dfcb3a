import { join, relative } from 'node:path';
import { installed } from '../../system/install.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { sameEntry } from '../edit/changes.ts';
import type { Entry } from '../entry.ts';
import { quoted } from '../fields.ts';
import { completed, type GivenEntry, readGiven, type Reading, readWords } from './read.ts';
import { blockedWords } from './blocked.ts';
import { DictionaryFile } from '../edit/dictionary-file.ts';
import { editionId, editionIn, FIRST_EDITION, shippedBytes } from '../edit/editions.ts';
import type { ImportChoices, LoadPreview } from '../library.ts';
import {
  ALTERNATIVES,
  dictionariesIn,
  historyOf,
  isKeptVersion,
  type ListedFile,
  MAIN,
  SHIPPED,
} from '../places.ts';
import { previewOf } from './preview.ts';
import { readBounded, readWithWords, refuseIfTooBig } from './read-file.ts';
import { WordList } from '../edit/word-list.ts';

/** A file that is offered for import or loading. */
export interface Offer extends Reading<GivenEntry> {
  readonly name: string;
  /** The shipped edition that it came from, if that is known. */
  readonly edition: string | undefined;
  /** The board's own earlier dictionary comes back whole, with any blocked words that it had. */
  readonly isKeptVersion: boolean;
}

export interface ImportOptions extends ImportChoices {
  readonly replace?: boolean;
}

export interface Import {
  readonly entries: readonly Entry[];
  readonly preview: LoadPreview;
}

function offerOf(name: string, bytes: Buffer, wordsOnly = false, isKeptVersion = false): Offer {
  const reading = readWithWords(name, bytes, wordsOnly ? readWords : readGiven);
  const edition = editionIn(bytes) ?? (isKeptVersion ? FIRST_EDITION : undefined);
  return { ...reading, name, edition, isKeptVersion };
}

/** For a command, whose refusal names the flag that would get past it. */
export function offerOrAdvice(name: string, bytes: Buffer, wordsOnly = false, isKept = false): Offer {
  try {
    return offerOf(name, bytes, wordsOnly, isKept);
  } catch (error) {
    if (wordsOnly || !(error instanceof Problem) || !hasWords(name, bytes)) throw error;
    throw new Problem(`${error.message}; --words-only takes just the words`);
  }
}

function hasWords(name: string, bytes: Buffer): boolean {
  try {
    return offerOf(name, bytes, true).entries.length > 0;
  } catch {
    return false;
  }
}

/** The only files that Load takes. */
export function loadableIn(dataFolder: string): ListedFile[] {
  // A refusal quotes from the file, so the sysop's first password must not be on offer.
  const own = dictionariesIn(dataFolder).filter(({ name }) => !/^sysop-password\./i.test(name));
  const others = dictionariesIn(join(dataFolder, ALTERNATIVES));
  const shipped = dictionariesIn(installed('data')).filter(({ name }) => name === MAIN);
  return [
    ...own,
    ...others.map((file) => ({ ...file, name: `${ALTERNATIVES}/${file.name}` })),
    ...historyOf(dataFolder),
    ...shipped.map((file) => ({ ...file, name: SHIPPED })),
  ];
}

export function offerToLoad(file: DictionaryFile, name: string, { wordsOnly }: ImportChoices): Offer {
  if (!loadableIn(file.dataFolder).some((listed) => listed.name === name))
    throw new Problem(`${quoted(name)} is not among the data folder's dictionaries`);
  if (name === SHIPPED) {
    const shipped = shippedBytes();
    return { ...offerOf(name, shipped, wordsOnly), edition: editionId(shipped) };
  }
  // Without quotes, "my list.txt" would begin a message as an ordinary word does, and be capitalised.
  const shown = name.includes(' ') ? `"${name}"` : name;
  const bytes = readBounded(join(file.dataFolder, name), shown);
  if (!isKeptVersion(name)) refuseIfTooBig(shown, bytes, file.bytes());
  return offerOf(shown, bytes, wordsOnly, isKeptVersion(name));
}

/** What the dictionary `old` becomes. A blocked word that it has already is the sysop's choice, and stays. */
export function planImport(old: readonly Entry[], offer: Offer, options: ImportOptions): Import {
  const { replace = false, keepBlocked = offer.isKeptVersion, tier, isTierForAll } = options;
  const known = new WordList(old);
  const blocked = keepBlocked ? new Set<string>() : blockedWords();
  const taken = offer.entries.filter(({ word }) => !blocked.has(word) || known.get(word));
  const blockedCount = offer.entries.length - taken.length;
  if (replace && taken.length === 0)
    throw new Problem(`${offer.name}: it holds only ${counted(blockedCount, 'blocked word')}`);

  const list = new WordList(replace ? [] : old);
  for (const given of taken) {
    const before = known.get(given.word);
    const chosen = isTierForAll || !before ? tier : undefined;
    // A word keeps its tier even in a replacement, or a plain list would make every rare word required.
    const kept = offer.isKeptVersion && replace ? undefined : before?.tier;
    const entry = completed({ ...given, tier: chosen ?? given.tier ?? kept }, replace ? undefined : before);
    // An unchanged entry is shared with `old`, to save memory.
    list.put(before && sameEntry(before, entry) ? before : entry);
  }
  const entries = list.entries();
  const preview = {
    ...previewOf(old, entries),
    taken: taken.length,
    blocked: blockedCount,
    skipped: offer.skipped,
  };
  return { entries, preview };
}

/** Merges the file at `path` into the dictionary, or replaces it. `commentedOut` is what `DictionaryFile.write` returns. */
export async function importFile(
  dataFolder: string,
  path: string,
  options: ImportOptions,
): Promise<LoadPreview & { readonly commentedOut: readonly string[] }> {
  const file = new DictionaryFile(dataFolder);
  const bytes = readBounded(path, path);
  refuseIfTooBig(path, bytes, file.exists() ? file.bytes() : shippedBytes());
  const offer = offerOrAdvice(path, bytes, options.wordsOnly, isKeptVersion(relative(dataFolder, path)));
  return file.change(`save ${MAIN}`, () => {
    // Replacing is one way to mend a `dict.txt` that cannot be read.
    const old = options.replace ? file.tryReading().entries : file.entries();
    const { entries, preview } = planImport(old, offer, options);
    const isChange = options.replace || preview.added.count + preview.changed.count > 0;
    const commentedOut = isChange ? file.write(entries, options.replace ? offer.edition : undefined) : [];
    return { ...preview, commentedOut };
  });
}
