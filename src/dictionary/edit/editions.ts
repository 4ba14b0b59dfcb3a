// An edition is the shipped dictionary of one release, named by its checksum. `dict.txt` says in a comment which
// edition it came from, and the board keeps a copy of that edition. What differs between the two is the sysop's own.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { chunksOf, makeFolder } from '../../system/folders.ts';
import { installed } from '../../system/install.ts';
import { errorCode } from '../../system/problem.ts';
import { replaceFile } from '../../system/staged-file.ts';
import type { Entry } from '../entry.ts';
import { parseDictionary } from '../format.ts';
import { ALTERNATIVES, KEPT_VERSIONS, MAIN } from '../places.ts';
import { checksumOf, checksumOfParts } from '../search/checksum.ts';
import type { EntriesByWord } from './changes.ts';

/** Release 1.0.0 named no edition and kept no copy, so the package carries that one. */
export const FIRST_EDITION = 'ceadfe36';
const FIRST_ALTERNATIVES = ['d2e96114', 'fa81153b'];

const EDITION_LINE = /^"?# shipped edition ([0-9a-f]{8})/m;
const COPY_LINE = /^# as shipped ([0-9a-f]{8})\n/m;
const HEAD_BYTES = 1000;

function inHex(checksum: number): string {
  return checksum.toString(16).padStart(8, '0');
}

export function editionId(bytes: Uint8Array): string {
  return inHex(checksumOf(bytes));
}

function headOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, HEAD_BYTES);
}

function withSecondLine(bytes: Buffer, line: string): Buffer {
  const end = bytes.indexOf('\n') + 1;
  return Buffer.concat([bytes.subarray(0, end), Buffer.from(`${line}\n`), bytes.subarray(end)]);
}

/** The edition that a file names, if it names one. */
export function editionIn(bytes: Buffer): string | undefined {
  return EDITION_LINE.exec(headOf(bytes))?.[1];
}

export function withEdition(bytes: Buffer, edition: string): Buffer {
  return edition === FIRST_EDITION ? bytes : withSecondLine(bytes, `# shipped edition ${edition}`);
}

export function shippedBytes(name = MAIN): Buffer {
  return readFileSync(installed('data', name));
}

/**
 * Whether the shipped dictionary is another edition than `dict.txt` came from. False if `dict.txt` is under half its
 * size, as that is the sysop's own list. The files are streamed, to keep a server's memory low.
 */
export function isUpdateWaiting(dataFolder: string): boolean {
  const [own, shipped] = [join(dataFolder, MAIN), installed('data', MAIN)];
  try {
    if (statSync(own).size * 2 <= statSync(shipped).size) return false;
    const [head = Buffer.alloc(0)] = chunksOf(own);
    return (editionIn(head) ?? FIRST_EDITION) !== inHex(checksumOfParts(chunksOf(shipped)));
  } catch {
    // Whoever needs the words will report why they cannot be read.
    return false;
  }
}

/** Adds its own checksum to a shipped alternative, so that any later release can tell whether the sysop has edited it. */
export function markedCopy(bytes: Buffer): Buffer {
  return withSecondLine(bytes, `# as shipped ${editionId(bytes)}`);
}

export function isUnchangedCopy(bytes: Buffer): boolean {
  const mark = COPY_LINE.exec(headOf(bytes));
  if (!mark) return FIRST_ALTERNATIVES.includes(editionId(bytes));
  const unmarked = Buffer.concat([
    bytes.subarray(0, mark.index),
    bytes.subarray(mark.index + mark[0].length),
  ]);
  return editionId(unmarked) === mark[1];
}

/** The copy is kept in the alternatives' folder, because a backup takes that folder whole. */
function copyPath(dataFolder: string, edition: string): string {
  return join(dataFolder, ALTERNATIVES, `shipped-${edition}.br`);
}

/** Keeps the board's copy of an edition, and gives its name. Only under the dictionary's lock. */
export function keepEdition(dataFolder: string, bytes: Buffer): string {
  const edition = editionId(bytes);
  if (edition !== FIRST_EDITION && !existsSync(copyPath(dataFolder, edition))) {
    makeFolder(join(dataFolder, ALTERNATIVES));
    // A low quality, because a new board's first caller waits for this.
    const packed = brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
    replaceFile(copyPath(dataFolder, edition), packed);
    dropOldCopies(join(dataFolder, ALTERNATIVES));
  }
  return edition;
}

/** Keeps one copy for `dict.txt` and one for each earlier version, since each may name a different edition. */
function dropOldCopies(folder: string): void {
  const copies = readdirSync(folder)
    .filter((name) => /^shipped-[0-9a-f]{8}\.br$/.test(name))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const path of copies.slice(KEPT_VERSIONS + 1)) rmSync(path);
}

/** Undefined if the board's copy of that edition is lost or damaged. */
export function editionEntries(
  dataFolder: string,
  edition: string,
  known?: EntriesByWord,
): Entry[] | undefined {
  const shipped = shippedBytes();
  if (editionId(shipped) === edition) return parseDictionary(shipped.toString(), known);
  if (edition === FIRST_EDITION) return firstEditionEntries(known);
  try {
    const bytes = brotliDecompressSync(readFileSync(copyPath(dataFolder, edition)));
    return editionId(bytes) === edition ? parseDictionary(bytes.toString(), known) : undefined;
  } catch (error) {
    // A copy that we lack permission to read is not lost.
    if (errorCode(error) === 'EACCES') throw error;
    return undefined;
  }
}

export function firstEditionEntries(known?: EntriesByWord): Entry[] {
  return parseDictionary(brotliDecompressSync(shippedBytes('releases/1.0.0.txt.br')).toString(), known);
}
