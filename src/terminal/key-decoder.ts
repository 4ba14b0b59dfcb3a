import { StringDecoder } from 'node:string_decoder';
import { CP437 } from './cp437.ts';
import { isCharacter, type Key, type NamedKey, type PointReport } from './keys.ts';

export interface KeyListener {
  /** `isPasted`: the terminal marked it as part of a paste. */
  key(key: Key, isPasted: boolean): void;
  point(report: PointReport): void;
  cursorReport(row: number, column: number): void;
}

const NUL = 0x00;
const LF = 0x0a;
const CR = 0x0d;
const ESC = 0x1b;
const LONGEST_PARAMETERS = 32;
/** A terminal sends Alt or Option with a key as ESC and that key together. Nobody presses two keys this fast. */
const ALT_MS = 50;
/** After this long a silence, the rest of a sequence or of a paste is no longer expected. */
const GIVE_UP_MS = 2000;
/** The numbers in the `ESC [ n ~` that a terminal puts before and after a paste. */
const PASTE = { start: 200, end: 201 };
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

const ARROW_FINALS = 'ABCD';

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

/** Whether a packet that follows a lone ESC is the rest of its sequence. An O by itself is a hotkey. */
function isTail(bytes: Uint8Array): boolean {
  const first = String.fromCharCode(bytes[0] ?? NUL);
  return first === '[' || (first === 'O' && bytes.length > 1);
}

/** Turns a terminal's bytes into keys, however the packets split them. */
export class KeyDecoder {
  /** Whether bytes above 127 are CP437 rather than UTF-8. */
  readsCp437 = false;
  /** False for a client that sends whole lines, in which ESC and the key after it are two keys. */
  hasAltKey = true;
  /** `settled`: an ESC has been reported as Esc, and the next packet may yet show that it began a sequence. */
  private state: 'text' | 'escape' | 'settled' | 'sequence' = 'text';
  /** Another ESC came just before the one being read. It is Alt if an arrow follows, and otherwise Esc. */
  private owesEscape = false;
  private introducer = '';
  private parameters = '';
  private bytesToSkip = 0;
  private followsCr = false;
  private isPasting = false;
  private lastFedAt = 0;
  private readonly utf8 = new StringDecoder('utf8');

  constructor(private readonly listener: KeyListener) {}

  /** An Esc key and the start of an arrow look alike until `settle` or more bytes decide. */
  get isUndecided(): boolean {
    return this.state === 'escape';
  }

  settle(): void {
    if (!this.isUndecided) return;
    this.state = 'settled';
    this.payEscape();
    this.emit('escape');
  }

  /** `now` is when the packet came, in milliseconds. */
  feed(bytes: Uint8Array, now: number): void {
    if (bytes.length === 0) return;
    this.allowForPause(now - this.lastFedAt, isTail(bytes));
    this.lastFedAt = now;
    for (const byte of bytes) {
      if (this.bytesToSkip > 0) this.skip(byte);
      else if (this.state === 'escape') this.readAfterEscape(byte);
      else if (this.state === 'sequence') this.readSequence(byte);
      else this.readText(byte);
    }
  }

  private allowForPause(pause: number, tailFollows: boolean): void {
    if (pause > ALT_MS && !tailFollows) this.settle();
    if (this.state === 'settled') this.state = tailFollows ? 'escape' : 'text';
    if (pause <= GIVE_UP_MS) return;
    this.state = 'text';
    this.bytesToSkip = 0;
    this.isPasting = this.owesEscape = false;
  }

  /** A report's bytes are never controls, but for the NUL that stands for a cell out of range. */
  private skip(byte: number): void {
    const isCutShort = byte < 0x20 && byte !== NUL;
    this.bytesToSkip = isCutShort ? 0 : this.bytesToSkip - 1;
    if (isCutShort) this.readText(byte);
  }

  private readText(byte: number): void {
    this.state = 'text';
    if (byte === NUL) return;
    const completesEnter = this.followsCr && byte === LF;
    this.followsCr = byte === CR;
    if (byte >= 0x80) return this.readHighByte(byte);

    // Forgets a character that was cut short.
    this.utf8.end();
    if (byte === ESC) {
      this.state = 'escape';
    } else if (byte >= 0x20 && byte < 0x7f) {
      this.type(String.fromCharCode(byte));
    } else if (!completesEnter) {
      this.emit(CONTROLS[byte]);
    }
  }

  private readHighByte(byte: number): void {
    const text = this.readsCp437 ? CP437.charAt(byte) : this.utf8.write(Buffer.of(byte));
    const visible = text.replace(/[\p{Cc}\p{Cf}\p{Emoji_Modifier}\ufffd]/gu, '');
    // A key is one UTF-16 unit, so an emoji comes as the replacement character.
    this.type(visible.length > 1 ? '\ufffd' : visible);
  }

  private readAfterEscape(byte: number): void {
    const isAlt = this.hasAltKey && !this.owesEscape;
    if (byte === 0x5b /* [ */ || byte === 0x4f /* O */) {
      this.state = 'sequence';
      this.introducer = String.fromCharCode(byte);
      this.parameters = '';
    } else if (byte === ESC) {
      this.payEscape();
      this.owesEscape = true;
    } else if (isAlt && (byte >= 0x20 || byte === CR || CONTROLS[byte] === 'backspace')) {
      // Alt with Backspace erases, and with any other key does nothing.
      this.state = 'text';
      this.followsCr = byte === CR;
      if (CONTROLS[byte] === 'backspace') this.emit('backspace');
    } else {
      this.settle();
      this.readText(byte);
    }
  }

  private payEscape(): void {
    if (this.owesEscape) this.emit('escape');
    this.owesEscape = false;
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
    if (byte >= 0x40 && byte < 0x7f) return this.finishSequence(character);
    this.payEscape();
    this.readText(byte);
  }

  private finishSequence(final: string): void {
    if (ARROW_FINALS.includes(final)) this.owesEscape = false;
    this.payEscape();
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
    else if (final !== '~') this.emit(BY_FINAL[final]);
    else if (first === PASTE.start || first === PASTE.end) this.isPasting = first === PASTE.start;
    else this.emit(BY_NUMBER[first]);
  }

  /** Only the first button counts. */
  private finishMouseReport(final: string): void {
    const numbers = /^<(\d+);(\d+);(\d+(?:\.5)?)$/.exec(this.parameters)?.slice(1).map(Number);
    if (!numbers || (final !== 'M' && final !== 'm')) return;
    const [button = 0, column = 0, row = 0] = numbers;
    if ((button & ~(MOUSE.modifiers | MOUSE.motion)) !== 0) return;
    const action = final === 'm' ? 'release' : button & MOUSE.motion ? 'drag' : 'press';
    this.listener.point({ action, x: column - 1, y: row - 1 });
  }

  private type(character: string): void {
    if (isCharacter(character)) this.emit(character);
  }

  /** A paste is text, so any other key in it is dropped. */
  private emit(key: Key | undefined): void {
    if (key === undefined) return;
    const isText = isCharacter(key) || key === 'enter' || key === 'tab';
    if (isText || !this.isPasting) this.listener.key(key, this.isPasting);
  }
}
