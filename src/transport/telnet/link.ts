import type { Duplex } from 'node:stream';
import type { ByteString, Typing } from '../../terminal/link.ts';
import type { Protocol } from '../connection.ts';
import { StreamLink, type Supervisor } from '../stream-link.ts';
import { TelnetAdapter, type TelnetEvents } from './adapter.ts';

const LINE_FEED = 0x0a;

export class TelnetLink extends StreamLink implements TelnetEvents {
  readonly #telnet = new TelnetAdapter(this);

  /** A BBS that lends us its caller's socket has already negotiated. */
  constructor(socket: Duplex, supervisor: Supervisor, origin: 'new' | 'lent') {
    super(socket, socket, supervisor);
    if (origin === 'new') this.#telnet.start();
    else this.#telnet.takeOver();
  }

  override get echoesLocally(): boolean {
    return this.#telnet.isMudClient || !this.#telnet.echoAgreed;
  }

  wantTyping(typing: Typing): void {
    this.#telnet.maskTyping(typing === 'password');
  }

  keepAlive(): void {
    this.#telnet.keepAlive();
  }

  override reportData(bytes: Uint8Array): void {
    // A client that is masking does not show its own Enter.
    const isMasking = this.#telnet.isMudClient && this.#telnet.echoAgreed;
    if (isMasking && bytes.includes(LINE_FEED)) this.write('\r\n');
    super.reportData(bytes);
  }

  override write(bytes: ByteString): void {
    super.write(bytes.includes('\xff') ? bytes.replaceAll('\xff', '\xff\xff') : bytes);
  }

  sendCodes(bytes: ByteString): void {
    super.write(bytes);
  }

  protected override receive(chunk: Buffer): void {
    this.#telnet.receive(chunk);
  }
}

export const telnetProtocol: Protocol = {
  via: 'telnet',
  accept(connection) {
    const link = new TelnetLink(connection.socket, connection, 'new');
    connection.keepAlive(() => link.keepAlive());
    connection.handOver({ link });
  },
  refusal: (message) => `${message}\r\n`,
};
