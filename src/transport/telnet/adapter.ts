// telnetlib's parser and option negotiation, without its TelnetSocket. That class garbles IAC on the way out,
// queues without limit, hides resets, and brings in MCCP and GMCP handlers that act though never negotiated.
import TelnetOption, { type OptionHost, type OptionWriter } from 'telnetlib/src/Options/TelnetOption.js';
import TelnetReader from 'telnetlib/src/TelnetSocket/TelnetReader.js';
import type { ByteString } from '../../terminal/link.ts';
import * as code from './codes.ts';
import { SubnegotiationFilter } from './subnegotiation-filter.ts';

export interface TelnetEvents {
  reportData(bytes: Uint8Array): void;
  reportSize(columns: number, rows: number): void;
  reportTerminal(name: string): void;
  reportLinesOnly(): void;
  reportAreYouThere(): void;
  /** Telnet's own codes, to be sent as they are. */
  sendCodes(bytes: ByteString): void;
}

// The only options that we negotiate first. They are few, because a netcat caller sees these bytes as text.
const OFFERED = [code.ECHO, code.SUPPRESS_GO_AHEAD];
const REQUESTED = [code.TERMINAL_TYPE, code.WINDOW_SIZE];

const LOCAL_OPTIONS = new Set([...OFFERED, code.BINARY]);
const REMOTE_OPTIONS = new Set([...REQUESTED, code.BINARY, code.SUPPRESS_GO_AHEAD]);

const TYPE_IS = 0;
const TYPE_SEND = 1;

class NegotiatedOption extends TelnetOption<TelnetAdapter> {
  // telnetlib agrees to the client's offer, but forgets to mark the option as on.
  override handleWill(): void {
    const agrees = this.him === 'NO' && REMOTE_OPTIONS.has(this.code);
    super.handleWill();
    if (agrees) this.him = 'YES';
  }

  override handleDo(): void {
    if (!this.#isMaskSwitch) super.handleDo();
  }

  override handleDont(): void {
    if (!this.#isMaskSwitch) super.handleDont();
  }

  /** Not every MUD client answers each change of ECHO, so its answers are neither awaited nor heeded. */
  get #isMaskSwitch(): boolean {
    return this.code === code.ECHO && this.socket.isMudClient;
  }

  override subnegotiation(payload: Buffer): void {
    const { events } = this.socket;
    if (this.code === code.WINDOW_SIZE && payload.length === code.WINDOW_SIZE_BYTES) {
      events.reportSize(payload.readUInt16BE(0), payload.readUInt16BE(2));
    } else if (this.code === code.TERMINAL_TYPE && payload[0] === TYPE_IS) {
      events.reportTerminal(payload.toString('latin1', 1));
    }
  }
}

class CommandReader extends TelnetReader {
  readonly #events: TelnetEvents;

  constructor(adapter: TelnetAdapter) {
    // The buffer empties after every chunk, so the chunk bounds it.
    super(adapter, { receiveBufferMax: Infinity });
    this.flushPolicy.endOfChunk = true;
    this.#events = adapter.events;
  }

  // Delivers without buffering. Chunks with no telnet codes bypass this reader, and must not overtake these bytes.
  override push(bytes: Buffer): boolean {
    this.#events.reportData(bytes);
    return true;
  }
}

/** The server's side of the telnet protocol for one caller. It does no I/O and keeps no timer. */
export class TelnetAdapter implements OptionHost, OptionWriter {
  readonly localOptions = LOCAL_OPTIONS;
  readonly remoteOptions = REMOTE_OPTIONS;
  readonly writer = this;
  readonly events: TelnetEvents;
  readonly #options = new Map<number, NegotiatedOption>();
  readonly #filter = new SubnegotiationFilter();
  readonly #reader: CommandReader;
  #replies = '';
  #speaksTelnet = false;
  #isMudClient = false;

  constructor(events: TelnetEvents) {
    this.events = events;
    this.#reader = new CommandReader(this);
  }

  /** The caller's terminal has left echoing to us. */
  get echoAgreed(): boolean {
    return this.getOption(code.ECHO).us === 'YES';
  }

  /** It agreed to ECHO and refused SGA. Such a client sends whole lines, and masks them while we echo. */
  get isMudClient(): boolean {
    return this.#isMudClient;
  }

  /** Has a MUD client mask what is typed, or show it again. */
  maskTyping(masked: boolean): void {
    if (!this.#isMudClient || masked === this.echoAgreed) return;
    this.getOption(code.ECHO).us = masked ? 'YES' : 'NO';
    this.#reply(masked ? code.WILL : code.WONT, code.ECHO);
    this.#sendReplies();
  }

  /** Sends something that the caller does not see. Netcat would print a NOP. */
  keepAlive(): void {
    this.events.sendCodes(this.#speaksTelnet ? String.fromCharCode(code.IAC, code.NOP) : '\0');
  }

  /** Opens the negotiation. Nothing waits for the answers. */
  start(): void {
    for (const option of OFFERED) {
      this.getOption(option).us = 'WANTYES';
      this.writeWill(option);
    }
    for (const option of REQUESTED) {
      this.getOption(option).him = 'WANTYES';
      this.writeDo(option);
    }
    this.#sendReplies();
  }

  /** Carries on where another server has already agreed to echo. */
  takeOver(): void {
    for (const option of OFFERED) this.getOption(option).us = 'YES';
  }

  receive(chunk: Uint8Array): void {
    if (this.#filter.idle && !chunk.includes(code.IAC)) {
      this.events.reportData(chunk);
    } else {
      this.#reader.write(this.#filter.filter(chunk));
      this.#speaksTelnet = true;
      this.#sendReplies();
      this.#noticeMudClient();
      if (this.#filter.wasAsked) this.events.reportAreYouThere();
    }
  }

  getOption(optionCode: number): NegotiatedOption {
    let option = this.#options.get(optionCode);
    if (option === undefined) {
      option = new NegotiatedOption(this, optionCode);
      // An option that we refuse stays off, so it needs no memory.
      if (LOCAL_OPTIONS.has(optionCode) || REMOTE_OPTIONS.has(optionCode))
        this.#options.set(optionCode, option);
    }
    return option;
  }

  emit(event: 'enable' | 'disable', option: number): void {
    if (event === 'enable' && option === code.TERMINAL_TYPE) {
      this.#reply(code.SB, option, TYPE_SEND, code.IAC, code.SE);
    }
  }

  writeWill(option: number): void {
    this.#reply(code.WILL, option);
  }

  writeWont(option: number): void {
    this.#reply(code.WONT, option);
  }

  writeDo(option: number): void {
    this.#reply(code.DO, option);
  }

  writeDont(option: number): void {
    this.#reply(code.DONT, option);
  }

  #noticeMudClient(): void {
    if (this.#isMudClient || !this.echoAgreed || this.getOption(code.SUPPRESS_GO_AHEAD).us !== 'NO') return;
    this.#isMudClient = true;
    this.maskTyping(false);
    this.events.reportLinesOnly();
  }

  #reply(...command: number[]): void {
    this.#replies += String.fromCharCode(code.IAC, ...command);
  }

  #sendReplies(): void {
    if (this.#replies !== '') this.events.sendCodes(this.#replies);
    this.#replies = '';
  }
}
