import { join, relative } from 'node:path';
import { installed } from '../../system/install.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { sameEntry } from '../edit/changes.ts';
import type { Entry } from '../entry.ts';
import { quoted } from '../fields.ts';
import { encodingOf } from './decode.ts';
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
  type LoadableFile,
  MAIN,
  SHIPPED,
} from '../places.ts';
import { previewOf } from './preview.ts';
import { readBounded, readWithWords, refuseIfTooBig } from './read-file.ts';
import { EntryList } from '../edit/entry-list.ts';

/** A file that has been read, and is ready to import or load. */
interface Offer extends Reading<GivenEntry> {
  readonly name: string;
  /** The shipped edition that it came from, if that is known. */
  readonly edition: string | undefined;
  /** It is an earlier version of `dict.txt`, which is restored exactly, blocked words included. */
  readonly isKeptVersion: boolean;
  readonly guessedEncoding: string | undefined;
}

export interface ImportOptions extends ImportChoices {
  readonly replace?: boolean;
}

interface Import {
  readonly entries: readonly Entry[];
  readonly preview: LoadPreview;
}

function offerOf(name: string, bytes: Buffer, choices: ImportChoices, isKeptVersion = false): Offer {
  const { wordsOnly, encoding = encodingOf(bytes) } = choices;
  const reading = readWithWords(name, bytes, () => (wordsOnly ? readWords : readGiven)(bytes, encoding));
  const isSure = choices.encoding !== undefined || /^utf/i.test(encoding);
  const edition = editionIn(bytes) ?? (isKeptVersion ? FIRST_EDITION : undefined);
  return { ...reading, name, edition, isKeptVersion, guessedEncoding: isSure ? undefined : encoding };
}

/** For a command: a refusal also names `--words-only`, if the file can be read with that flag. */
export function offerOrAdvice(name: string, bytes: Buffer, choices: ImportChoices, isKept = false): Offer {
  try {
    return offerOf(name, bytes, choices, isKept);
  } catch (error) {
    if (choices.wordsOnly || !(error instanceof Problem) || !hasWords(name, bytes, choices)) throw error;
    throw new Problem(`${error.message}; --words-only takes just the words`);
  }
}

function hasWords(name: string, bytes: Buffer, choices: ImportChoices): boolean {
  try {
    return offerOf(name, bytes, { ...choices, wordsOnly: true }).entries.length > 0;
  } catch {
    return false;
  }
}

/** The only files that Load takes. */
export function loadableIn(dataFolder: string): LoadableFile[] {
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

export function offerToLoad(file: DictionaryFile, name: string, choices: ImportChoices): Offer {
  if (!loadableIn(file.dataFolder).some((listed) => listed.name === name))
    throw new Problem(`${quoted(name)} is not among the data folder's dictionaries`);
  if (name === SHIPPED) {
    const shipped = shippedBytes();
    return { ...offerOf(name, shipped, choices), edition: editionId(shipped) };
  }
  // Without quotes, "my list.txt" would begin a message as an ordinary word does, and be capitalised.
  const shown = name.includes(' ') ? `"${name}"` : name;
  const bytes = readBounded(join(file.dataFolder, name), shown);
  if (!isKeptVersion(name)) refuseIfTooBig(shown, bytes, file.bytes());
  return offerOf(shown, bytes, choices, isKeptVersion(name));
}

/** Merges the offer into `old`, in memory. A blocked word that `old` already has stays: the sysop chose it. */
export function planImport(old: readonly Entry[], offer: Offer, options: ImportOptions): Import {
  const { replace = false, keepBlocked = offer.isKeptVersion, tier, isTierForAll } = options;
  const known = new EntryList(old);
  const blocked = keepBlocked ? new Set<string>() : blockedWords();
  const taken = offer.entries.filter(({ word }) => !blocked.has(word) || known.get(word));
  const blockedCount = offer.entries.length - taken.length;
  if (replace && taken.length === 0)
    throw new Problem(`${offer.name}: it holds only ${counted(blockedCount, 'blocked word')}`);

  const list = new EntryList(replace ? [] : old);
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
    unaccented: offer.unaccented,
    guessedEncoding: offer.guessedEncoding,
  };
  return { entries, preview };
}

/** Merges the file at `path` into the dictionary, or replaces it. `commentedOut` is what `DictionaryFile.write` returns. */
export async function importFile(
  dataFolder: string,
  path: string,
  options: ImportOptions,
  onStep?: (step: string) => void,
): Promise<LoadPreview & { readonly commentedOut: readonly string[] }> {
  const file = new DictionaryFile(dataFolder);
  onStep?.('Reading the file');
  const bytes = readBounded(path, path);
  refuseIfTooBig(path, bytes, file.exists() ? file.bytes() : shippedBytes());
  const offer = offerOrAdvice(path, bytes, options, isKeptVersion(relative(dataFolder, path)));
  return file.change(`save ${MAIN}`, () => {
    onStep?.('Merging');
    // Replacing is one way to mend a `dict.txt` that cannot be read.
    const old = options.replace ? file.tryReading().entries : file.entries();
    const { entries, preview } = planImport(old, offer, options);
    onStep?.('Saving');
    const isChange = options.replace || preview.added.count + preview.changed.count > 0;
    const commentedOut = isChange ? file.write(entries, options.replace ? offer.edition : undefined) : [];
    return { ...preview, commentedOut };
  });
}
