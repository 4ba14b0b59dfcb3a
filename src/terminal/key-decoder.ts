import { CP437 } from './cp437.ts';
import { isCharacter, type Key, type NamedKey, type PointReport } from './keys.ts';

export interface KeyListener {
  key(key: Key): void;
  point(report: PointReport): void;
  cursorReport(row: number, column: number): void;
}

const NUL = 0x00;
const LF = 0x0a;
const CR = 0x0d;
const ESC = 0x1b;
const LONGEST_PARAMETERS = 32;
/** An old-style (X10) mouse report is `ESC [ M` and this many raw bytes. */
const X10_BYTES = 3;
/** Bits of the button number in an SGR mouse report. */
const MOUSE = { modifiers: 4 | 8 | 16, motion: 32 };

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
  private introducer = '';
  private parameters = '';
  private bytesToSkip = 0;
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
      if (this.bytesToSkip > 0) this.skip(byte);
      else if (this.state === 'text') this.readText(byte);
      else if (this.state === 'escape') this.readAfterEscape(byte);
      else this.readSequence(byte);
    }
  }

  /** A report's bytes are never controls, but for the NUL that stands for a cell out of range. */
  private skip(byte: number): void {
    const isCutShort = byte < 0x20 && byte !== NUL;
    this.bytesToSkip = isCutShort ? 0 : this.bytesToSkip - 1;
    if (isCutShort) this.readText(byte);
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
      this.type(String.fromCharCode(byte));
    } else if (!completesEnter) {
      this.emit(CONTROLS[byte]);
    }
  }

  private readHighByte(byte: number): void {
    if (this.readsCp437) return this.type(CP437.charAt(byte));

    if (byte >= 0xc0) {
      // A character of four bytes is dropped: a key is one UTF-16 unit.
      this.bytesMissing = byte >= 0xf0 ? 0 : byte >= 0xe0 ? 2 : 1;
      this.codePoint = byte & (byte >= 0xe0 ? 0x0f : 0x1f);
    } else if (this.bytesMissing > 0) {
      this.codePoint = (this.codePoint << 6) | (byte & 0x3f);
      const character = String.fromCharCode(this.codePoint);
      if (--this.bytesMissing === 0 && /\P{C}/u.test(character)) this.type(character);
    }
  }

  private readAfterEscape(byte: number): void {
    if (byte === 0x5b /* [ */ || byte === 0x4f /* O */) {
      this.state = 'sequence';
      this.introducer = String.fromCharCode(byte);
      this.parameters = '';
    } else {
      this.settle();
      this.readText(byte);
    }
  }

  private readSequence(byte: number): void {
    const character = String.fromCharCode(byte);
    // rxvt ends its shifted keys with a sign that elsewhere is followed by a final letter.
    if (character === '$' && /^\d+$/.test(this.parameters)) {
      this.state = 'text';
      return this.finishSequence('~');
    }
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
    if (this.parameters.startsWith('<')) return this.finishMouseReport(final);
    if (final === 'M' && this.parameters === '') {
      // `ESC O M` is the keypad's Enter.
      if (this.introducer === 'O') this.emit('enter');
      else this.bytesToSkip = X10_BYTES;
      return;
    }
    const [first = NaN, second = NaN] = this.parameters.split(';').map(Number);
    if (Number.isNaN(first)) return;
    if (final === 'R') this.listener.cursorReport(first, second);
    else this.emit(final === '~' ? BY_NUMBER[first] : BY_FINAL[final]);
  }

  /** Only the first button counts. */
  private finishMouseReport(final: string): void {
    const numbers = /^<(\d+);(\d+);(\d+)$/.exec(this.parameters)?.slice(1).map(Number);
    if (!numbers || (final !== 'M' && final !== 'm')) return;
    const [button = 0, column = 0, row = 0] = numbers;
    if ((button & ~(MOUSE.modifiers | MOUSE.motion)) !== 0) return;
    const action = final === 'm' ? 'release' : button & MOUSE.motion ? 'drag' : 'press';
    this.listener.point({ action, x: column - 1, y: row - 1 });
  }

  private type(character: string): void {
    if (isCharacter(character)) this.listener.key(character);
  }

  private emit(key: Key | undefined): void {
    if (key !== undefined) this.listener.key(key);
  }
}
