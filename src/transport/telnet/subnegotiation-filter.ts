import {
  ARE_YOU_THERE,
  ERASE_CHARACTER,
  ERASE_LINE,
  IAC,
  SB,
  SE,
  WILL,
  WINDOW_SIZE,
  WINDOW_SIZE_BYTES,
} from './codes.ts';

/** Longer than anything we ask for. Past this, a subnegotiation's end is taken to be lost. */
const LONGEST_SUBNEGOTIATION = 256;

/** Backspace and Ctrl-U. */
const KEY_OF_COMMAND: Readonly<Record<number, number>> = { [ERASE_CHARACTER]: 0x08, [ERASE_LINE]: 0x15 };

type State = 'data' | 'command' | 'option' | 'sub' | 'subCommand';

/**
 * Rewrites a caller's bytes so that every subnegotiation is escaped, bounded and ended, as telnetlib needs.
 * It also picks out the commands that telnetlib would discard.
 */
export class SubnegotiationFilter {
  #state: State = 'data';
  #subOption = 0;
  /** Counts the option's code too. */
  #subLength = 0;
  #wasAsked = false;

  /** Between commands, where bytes other than IAC are plain data. */
  get idle(): boolean {
    return this.#state === 'data';
  }

  /** Whether the last chunk held an Are You There. */
  get wasAsked(): boolean {
    return this.#wasAsked;
  }

  filter(chunk: Uint8Array): Buffer {
    const out: number[] = [];
    this.#wasAsked = false;
    for (const byte of chunk) this.#state = this.#step(this.#state, byte, out);
    return Buffer.from(out);
  }

  #step(state: State, byte: number, out: number[]): State {
    switch (state) {
      case 'data':
        if (byte === IAC) return 'command';
        out.push(byte);
        return 'data';
      case 'command':
        return this.#command(byte, out);
      case 'option':
        out.push(byte);
        return 'data';
      case 'sub':
        if (byte === IAC) return 'subCommand';
        // A height of 255, sent unescaped, pairs up with the IAC that was meant for this SE.
        if (byte === SE && this.#sizeBytesMissing() === 0) return this.#end(out);
        return this.#add(byte, out);
      case 'subCommand':
        return this.#afterIac(byte, out);
    }
  }

  #command(byte: number, out: number[]): State {
    const key = KEY_OF_COMMAND[byte];
    if (key !== undefined) out.push(key);
    else if (byte === ARE_YOU_THERE) this.#wasAsked = true;
    else out.push(IAC, byte);
    this.#subLength = 0;
    if (byte === SB) return 'sub';
    return byte >= WILL && byte !== IAC ? 'option' : 'data';
  }

  #afterIac(byte: number, out: number[]): State {
    if (byte === SE) return this.#end(out);
    if (byte === IAC) return this.#add(IAC, out);
    // A width of 255, sent unescaped.
    if (this.#sizeBytesMissing() > 1) return this.#step(this.#add(IAC, out), byte, out);
    // Otherwise the end was left out, and this is the next command.
    return this.#step(this.#step(this.#end(out), IAC, out), byte, out);
  }

  /** How much of a window size is still to come. Negative in any other subnegotiation. */
  #sizeBytesMissing(): number {
    const isSize = this.#subLength > 0 && this.#subOption === WINDOW_SIZE;
    return isSize ? 1 + WINDOW_SIZE_BYTES - this.#subLength : -1;
  }

  #add(byte: number, out: number[]): State {
    if (this.#subLength++ === 0) this.#subOption = byte;
    out.push(byte);
    if (byte === IAC) out.push(IAC);
    return this.#subLength < LONGEST_SUBNEGOTIATION ? 'sub' : this.#end(out);
  }

  #end(out: number[]): State {
    out.push(IAC, SE);
    return 'data';
  }
}
