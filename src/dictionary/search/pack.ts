import { checksumOf } from './checksum.ts';
import type { WordIndex } from './word-index.ts';

/** "WHI" and a version: raise it when the index changes, or the way dictionaries are read. */
const MAGIC = 0x57484903;
/** The magic number, a checksum of all that follows it, and the lengths in bytes of the eight sections. */
const HEADER_FIELDS = 10;
const HEADER_BYTES = HEADER_FIELDS * 4;
const CHECKED_FROM = 8;

export interface PackedIndex {
  /** The `sourceStamp` of the files that the index was built from. */
  readonly stamp: string;
  readonly index: WordIndex;
}

/** In this machine's byte order; on a machine with the other, the magic number does not match. */
export function packIndex({ stamp, index }: PackedIndex): Uint8Array {
  const { trie, lengthCounts, definitionStarts, tiers, types, spellings, definitions } = index;
  // The 32-bit arrays come first, which keeps them aligned.
  const sections = [
    trie,
    lengthCounts,
    definitionStarts,
    tiers,
    types,
    spellings,
    definitions,
    Buffer.from(stamp),
  ];
  const lengths = sections.map((section) => section.byteLength);
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, HEADER_BYTES));
  let offset = HEADER_BYTES;
  for (const section of sections) {
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += section.byteLength;
  }
  const header = new Uint32Array(bytes.buffer, 0, HEADER_FIELDS);
  header.set([MAGIC, 0, ...lengths]);
  header[1] = checksumOf(bytes.subarray(CHECKED_FROM));
  return bytes;
}

/** Views of the bytes, not copies. Undefined if they are damaged or of another version. */
export function unpackIndex(packed: Uint8Array): PackedIndex | undefined {
  if (packed.length < HEADER_BYTES) return undefined;
  const bytes = packed.byteOffset % 4 === 0 ? packed : new Uint8Array(packed);
  const [magic, checksum, ...lengths] = new Uint32Array(bytes.buffer, bytes.byteOffset, HEADER_FIELDS);
  if (magic !== MAGIC || checksum !== checksumOf(bytes.subarray(CHECKED_FROM))) return undefined;

  let offset = HEADER_BYTES;
  function nextBytes(): Uint8Array {
    const start = offset;
    offset += lengths.shift() ?? 0;
    return bytes.subarray(start, offset);
  }
  function nextNumbers(): Int32Array {
    const section = nextBytes();
    return new Int32Array(section.buffer, section.byteOffset, section.length / 4);
  }

  const index = {
    trie: nextNumbers(),
    lengthCounts: nextNumbers(),
    definitionStarts: nextNumbers(),
    tiers: nextBytes(),
    types: nextBytes(),
    spellings: nextBytes(),
    definitions: nextBytes(),
  };
  return { index, stamp: Buffer.from(nextBytes()).toString() };
}
