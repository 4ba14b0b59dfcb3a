import { Problem } from '../system/problem.ts';
import { decodeText } from './import/decode.ts';
import { FormatError, hasVersionLine, parseDictionary } from './format.ts';
import { readDictionary } from './import/read.ts';
import { DictionaryFile } from './edit/dictionary-file.ts';
import { MAIN } from './places.ts';
import { readNamed } from './import/read-file.ts';

/** What a backup calls a `dict.txt` that no game could use. */
export const UNREADABLE = 'dict.unreadable.txt';

interface DictionaryFault {
  readonly message: string;
  /** True if mending a line cannot help: it has no words, or is not a word list at all. */
  readonly isLost: boolean;
}

const PART_BYTES = 2 ** 17;

/** Our own format has an entry to a line, so a large file in it can be checked a part at a time. */
function isSoundInOwnFormat(bytes: Buffer): boolean {
  let words = 0;
  try {
    if (!hasVersionLine(bytes.toString('utf8', 0, PART_BYTES))) return false;
    for (let start = 0; start < bytes.length;) {
      const end = bytes.indexOf('\n', start + PART_BYTES) + 1 || bytes.length;
      words += parseDictionary(decodeText(bytes.subarray(start, end))).length;
      start = end;
    }
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
  return words > 0;
}

/** Why these bytes cannot serve as `dict.txt`, if they cannot. No index is built, which would take more memory. */
export function dictionaryFault(bytes: Buffer): DictionaryFault | undefined {
  if (isSoundInOwnFormat(bytes)) return undefined;
  try {
    const { entries } = readNamed(MAIN, bytes, readDictionary);
    return entries.length > 0 ? undefined : { message: `${MAIN}: it holds no words`, isLost: true };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { message, cause } = error;
    return { message, isLost: cause instanceof FormatError && cause.line === undefined };
  }
}

/** `dict.txt`, byte for byte. */
export async function readDictionaryFile(dataFolder: string): Promise<Buffer> {
  const file = new DictionaryFile(dataFolder);
  await file.ensure();
  return file.bytes();
}

/** Replaces `dict.txt` whole and keeps the previous one. */
export async function replaceDictionaryFile(dataFolder: string, bytes: Uint8Array): Promise<void> {
  const file = new DictionaryFile(dataFolder);
  await file.change(`replace ${MAIN}`, () => file.writeBytes(bytes));
}
