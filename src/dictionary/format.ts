import { type EntriesByWord, sameEntry } from './edit/changes.ts';
import { type Entry, TIERS, WORD_TYPES } from './entry.ts';
import { definitionsFault, quoted, tidy, wordFault } from './fields.ts';

const VERSION = 1;
const VERSION_LINE = /^\s*"?# *wordhall dictionary (\d+)/i;

/** A file that cannot be read as a dictionary. The message names the cause, and the line when one is to blame. */
export class FormatError extends Error {
  override readonly name = 'FormatError';

  constructor(
    readonly fault: string,
    readonly line?: number,
    unit = 'line',
  ) {
    super(line === undefined ? fault : `${unit} ${line}: ${fault}`);
  }
}

/** Whether the text begins with the format's version. A version that we cannot read is refused. */
export function hasVersionLine(text: string): boolean {
  const version = VERSION_LINE.exec(text.slice(0, 60))?.[1];
  if (version !== undefined && Number(version) > VERSION) {
    throw new FormatError(
      `dictionary format ${version} needs a newer Wordhall; this one reads ${VERSION}`,
      1,
    );
  }
  return version !== undefined;
}

/** Comment lines, by where they go in the file. */
export interface Comments {
  readonly top: readonly string[];
  readonly above: ReadonlyMap<string, readonly string[]>;
  readonly bottom: readonly string[];
}

export function formatDictionary(entries: Iterable<Entry>, comments?: Comments): string {
  const lines = [`# wordhall dictionary ${VERSION}`, ...(comments?.top ?? [])];
  for (const { word, type, tier, definitions } of entries) {
    const above = comments?.above.get(word);
    if (above) lines.push(above.join('\n'));
    lines.push([word, type, tier, ...definitions.map(protectQuote)].join('\t'));
  }
  return [...lines, ...(comments?.bottom ?? []), ''].join('\n');
}

/**
 * Reads the format itself, strictly and fast. Files as people save them go through `readDictionary`.
 * An entry that equals one in `known` is shared with it, so a second version of a dictionary takes little memory.
 */
export function parseDictionary(text: string, known?: EntriesByWord): Entry[] {
  hasVersionLine(text);
  const seen = new Set<string>();
  const entries: Entry[] = [];
  text.split('\n').forEach((line, index) => {
    if (line === '' || line.startsWith('#')) return;
    const entry = parseEntry(line, index + 1);
    if (seen.has(entry.word)) throw new FormatError(`${quoted(entry.word)} is there twice`, index + 1);
    seen.add(entry.word);
    const twin = known?.get(entry.word);
    entries.push(twin && sameEntry(twin, entry) ? twin : entry);
  });
  return entries;
}

function parseEntry(text: string, line: number): Entry {
  const [word = '', typeName = '', tierName = '', ...cells] = text.split('\t');
  const type = WORD_TYPES.find((name) => name === (typeName || 'none'));
  const tier = TIERS.find((name) => name === (tierName || 'common'));
  const definitions = cells.map((cell) => tidy(unquote(cell)));
  const fault = wordFault(word) ?? definitionsFault(definitions);
  if (fault !== undefined) throw new FormatError(fault, line);
  if (word !== word.toLowerCase()) throw new FormatError(`${quoted(word)} is not in lower case`, line);
  if (!type) throw new FormatError(`${quoted(typeName)} is not a part of speech`, line);
  if (!tier) throw new FormatError(`${quoted(tierName)} is not a tier`, line);
  return { word, type, tier, definitions };
}

/** A cell that begins with a quote is quoted as in CSV, or a spreadsheet would strip that quote. */
function protectQuote(cell: string): string {
  return cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function unquote(cell: string): string {
  if (!cell.startsWith('"')) return cell;
  const inner = cell.slice(1, -1).replaceAll('""', '"');
  return cell === `"${inner.replaceAll('"', '""')}"` ? inner : cell;
}
