import type { ByteString } from './link.ts';

/** A code has room for twelve bytes, and then its length. */
const WORDS_PER_CODE = 4;

/** Short runs of bytes by number. Each is made when it is first wanted, and kept in a form that is quick to copy. */
export class CodeTable {
  readonly words: Int32Array;

  constructor(
    count: number,
    private readonly describe: (number: number) => ByteString,
  ) {
    this.words = new Int32Array(count * WORDS_PER_CODE);
  }

  /** Where a code starts in `words`. */
  placeOf(number: number): number {
    const first = number * WORDS_PER_CODE;
    if (this.words[first + 3] === 0) this.learn(first, this.describe(number));
    return first;
  }

  private learn(first: number, code: ByteString): void {
    const bytes = Buffer.alloc(12);
    if (bytes.write(code, 'latin1') < code.length) throw new RangeError('A code has twelve bytes at most.');
    this.words.set([bytes.readInt32LE(0), bytes.readInt32LE(4), bytes.readInt32LE(8), code.length], first);
  }
}

/** Gathers bytes with no garbage. Whoever makes one must know how many there can be. */
export class ByteWriter {
  private readonly bytes: Buffer;
  private readonly view: DataView;
  private length = 0;

  constructor(size: number) {
    this.bytes = Buffer.allocUnsafeSlow(size);
    this.view = new DataView(this.bytes.buffer);
  }

  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  text(bytes: ByteString): void {
    for (let index = 0; index < bytes.length; index++) this.byte(bytes.charCodeAt(index));
  }

  code(table: CodeTable, number: number): void {
    const { view, length } = this;
    const { words } = table;
    const first = table.placeOf(number);
    view.setInt32(length, words[first] ?? 0, true);
    view.setInt32(length + 4, words[first + 1] ?? 0, true);
    view.setInt32(length + 8, words[first + 2] ?? 0, true);
    this.length = length + (words[first + 3] ?? 0);
  }

  /** Gives all that was written, and starts again. */
  take(): ByteString {
    const { length } = this;
    this.length = 0;
    return this.bytes.toString('latin1', 0, length);
  }
}
