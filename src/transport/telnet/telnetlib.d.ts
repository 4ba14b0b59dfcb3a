// telnetlib ships no types. These cover the two classes that the adapter uses.

declare module 'telnetlib/src/Options/TelnetOption.js' {
  type OptionState = 'NO' | 'YES' | 'WANTNO' | 'WANTYES';

  export interface OptionWriter {
    writeWill(code: number): void;
    writeWont(code: number): void;
    writeDo(code: number): void;
    writeDont(code: number): void;
  }

  export interface OptionHost {
    readonly localOptions: ReadonlySet<number>;
    readonly remoteOptions: ReadonlySet<number>;
    readonly writer: OptionWriter;
    emit(event: 'enable' | 'disable', code: number, side: 'LOCAL' | 'REMOTE'): void;
  }

  /** One option's negotiation, by the method of RFC 1143. */
  export default class TelnetOption<Host extends OptionHost = OptionHost> {
    constructor(host: Host, code: number);
    readonly socket: Host;
    readonly code: number;
    us: OptionState;
    him: OptionState;
    handleWill(): void;
    handleDo(): void;
    handleDont(): void;
    subnegotiation(payload: Buffer): void;
  }
}

declare module 'telnetlib/src/TelnetSocket/TelnetReader.js' {
  import { Transform } from 'node:stream';
  import type TelnetOption from 'telnetlib/src/Options/TelnetOption.js';

  export default class TelnetReader extends Transform {
    constructor(host: { getOption(code: number): TelnetOption }, options: { receiveBufferMax: number });
    readonly flushPolicy: { endOfChunk: boolean };
  }
}
