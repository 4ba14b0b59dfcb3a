import type { Duplex } from 'node:stream';
import type { ByteString } from '../../terminal/link.ts';
import type { Protocol } from '../connection.ts';
import { StreamLink, type Supervisor } from '../stream-link.ts';
import { TelnetAdapter, type TelnetEvents } from './adapter.ts';

export class TelnetLink extends StreamLink implements TelnetEvents {
  readonly #telnet = new TelnetAdapter(this);

  /** A BBS that lends us its caller's socket has already negotiated. */
  constructor(socket: Duplex, supervisor: Supervisor, origin: 'new' | 'lent') {
    super(socket, socket, supervisor);
    if (origin === 'new') this.#telnet.start();
    else this.#telnet.takeOver();
  }

  override get echoesLocally(): boolean {
    return !this.#telnet.echoAgreed;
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
  accept: (connection) => connection.handOver({ link: new TelnetLink(connection.socket, connection, 'new') }),
  refusal: (message) => `${message}\r\n`,
};
