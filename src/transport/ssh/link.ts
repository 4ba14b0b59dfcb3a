import type { ServerChannel } from 'ssh2';
import { causeOf } from '../../system/problem.ts';
import type { ByteString } from '../../terminal/link.ts';
import { BaseLink } from '../base-link.ts';
import type { Connection } from '../connection.ts';
import { cutSoon } from '../stream-link.ts';

/** A shell channel. Output can back up in two places: behind SSH's window, and in the socket. */
export class SshLink extends BaseLink {
  readonly echoesLocally: boolean;
  readonly #channel: ServerChannel;
  readonly #connection: Connection;
  #owesDrain = false;

  constructor(channel: ServerChannel, connection: Connection, hasPty: boolean) {
    super();
    this.echoesLocally = !hasPty;
    this.#channel = channel;
    this.#connection = connection;

    const hangUp = (): void => this.reportHangUp();
    channel.on('data', (chunk: Buffer) => this.#guard(() => this.reportData(chunk)));
    channel.on('end', hangUp).on('error', hangUp);
    connection.socket.on('close', hangUp).on('drain', this.#checkDrain);
  }

  get congested(): boolean {
    return this.#channel.writableLength > 0 || this.#connection.socket.writableNeedDrain;
  }

  write(bytes: ByteString): void {
    const { socket, outputBytes } = this.#connection;
    if (this.closed || !this.#channel.writable || !socket.writable) return;
    this.#guard(() => this.#channel.write(bytes, 'latin1', this.#checkDrain));
    this.#owesDrain ||= this.congested;
    if (this.#channel.writableLength + socket.writableLength > outputBytes) {
      this.#connection.drop('output was not read');
    }
  }

  protected release(): void {
    const { socket } = this.#connection;
    if (socket.writable) {
      this.#guard(() => {
        this.#channel.exit(0);
        this.#channel.end();
      });
    }
    cutSoon(socket);
  }

  readonly #checkDrain = (): void => {
    if (!this.#owesDrain || this.congested) return;
    this.#owesDrain = false;
    this.reportDrain();
  };

  // ssh2 throws from any write once its protocol has failed.
  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#connection.drop(causeOf(error));
    }
  }
}
