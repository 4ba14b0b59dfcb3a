import { CP437 } from './cp437.ts';
import type { Key, NamedKey } from './keys.ts';

export interface KeyListener {
  key(key: Key): void;
  cursorReport(row: number, column: number): void;
}

const NUL = 0x00;
const LF = 0x0a;
const CR = 0x0d;
const ESC = 0x1b;
const LONGEST_PARAMETERS = 32;

const CONTROLS: Readonly<Record<number, NamedKey>> = {
  0x03: 'escape',
  0x08: 'backspace',
  0x09: 'tab',
  [LF]: 'enter',
  0x0c: 'redraw',
  [CR]: 'enter',
  0x15: 'eraseLine',
  0x7f: 'backspace',
};

const BY_FINAL: Readonly<Record<string, NamedKey>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  // The keypad's, in application mode.
  M: 'enter',
  // SyncTERM's, fTelnet's and Qodem's.
  K: 'end',
  V: 'pageUp',
  U: 'pageDown',
  '@': 'insert',
};

/** The number in `ESC [ n ~`. */
const BY_NUMBER: Readonly<Record<number, NamedKey>> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageUp',
  6: 'pageDown',
  7: 'home',
  8: 'end',
};

/** Turns a terminal's bytes into keys, however the packets split them. */
export class KeyDecoder {
  /** Whether bytes above 127 are CP437 rather than UTF-8. */
  readsCp437 = false;
  private state: 'text' | 'escape' | 'sequence' = 'text';
  private parameters = '';
  private followsCr = false;
  private codePoint = 0;
  private bytesMissing = 0;

  constructor(private readonly listener: KeyListener) {}

  /** An Esc key and the start of an arrow look alike until `settle` or more bytes decide. */
  get isUndecided(): boolean {
    return this.state === 'escape';
  }

  settle(): void {
    if (!this.isUndecided) return;
    this.state = 'text';
    this.listener.key('escape');
  }

  feed(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] ?? NUL;
      if (this.state === 'text') this.readText(byte);
      else if (this.state === 'escape') this.readAfterEscape(byte);
      else this.readSequence(byte);
    }
  }

  private readText(byte: number): void {
    if (byte === NUL) return;
    const completesEnter = this.followsCr && byte === LF;
    this.followsCr = byte === CR;
    if (byte >= 0x80) return this.readHighByte(byte);

    this.bytesMissing = 0;
    if (byte === ESC) {
      this.state = 'escape';
    } else if (byte >= 0x20 && byte < 0x7f) {
      this.listener.key(String.fromCharCode(byte));
    } else if (!completesEnter) {
      this.emit(CONTROLS[byte]);
    }
  }

  private readHighByte(byte: number): void {
    if (this.readsCp437) return this.emit(CP437[byte]);

    if (byte >= 0xc0) {
      // A character of four bytes is dropped: a key is one UTF-16 unit.
      this.bytesMissing = byte >= 0xf0 ? 0 : byte >= 0xe0 ? 2 : 1;
      this.codePoint = byte & (byte >= 0xe0 ? 0x0f : 0x1f);
    } else if (this.bytesMissing > 0) {
      this.codePoint = (this.codePoint << 6) | (byte & 0x3f);
      const character = String.fromCharCode(this.codePoint);
      if (--this.bytesMissing === 0 && /\P{C}/u.test(character)) this.listener.key(character);
    }
  }

  private readAfterEscape(byte: number): void {
    if (byte === 0x5b /* [ */ || byte === 0x4f /* O */) {
      this.state = 'sequence';
      this.parameters = '';
    } else {
      this.settle();
      this.readText(byte);
    }
  }

  private readSequence(byte: number): void {
    const character = String.fromCharCode(byte);
    // The Linux console doubles the bracket for its function keys.
    const isParameter = (byte >= 0x20 && byte < 0x40) || (character === '[' && this.parameters === '');
    if (isParameter && this.parameters.length < LONGEST_PARAMETERS) {
      this.parameters += character;
      return;
    }
    this.state = 'text';
    if (byte >= 0x40 && byte < 0x7f) this.finishSequence(character);
    else this.readText(byte);
  }

  private finishSequence(final: string): void {
    const [first = NaN, second = NaN] = this.parameters.split(';').map(Number);
    if (Number.isNaN(first)) return;
    if (final === 'R') this.listener.cursorReport(first, second);
    else this.emit(final === '~' ? BY_NUMBER[first] : BY_FINAL[final]);
  }

  private emit(key: Key | undefined): void {
    if (key !== undefined) this.listener.key(key);
  }
}
