import type { WebSocket } from 'ws';
import { causeOf } from '../../system/problem.ts';
import type { ByteString } from '../../terminal/link.ts';
import { BaseLink } from '../base-link.ts';
import type { Connection } from '../connection.ts';
import { cutSoon } from '../stream-link.ts';

const NORMAL_CLOSURE = 1000;

/** Terminal bytes in WebSocket messages. The page sends empty ones to keep proxies from timing out. */
export class WebLink extends BaseLink {
  readonly echoesLocally = false;
  readonly #webSocket: WebSocket;
  readonly #connection: Connection;

  constructor(webSocket: WebSocket, connection: Connection) {
    super();
    this.#webSocket = webSocket;
    this.#connection = connection;

    webSocket.on('message', (message: Buffer) => this.#read(message));
    webSocket.on('error', (error) => connection.drop(causeOf(error)));
    webSocket.on('close', () => this.reportHangUp());
    connection.socket.on('drain', () => this.reportDrain());
    connection.socket.once('finish', () => cutSoon(connection.socket));
  }

  get congested(): boolean {
    return this.#connection.socket.writableNeedDrain;
  }

  write(bytes: ByteString): void {
    const webSocket = this.#webSocket;
    if (webSocket.readyState !== webSocket.OPEN) return;
    webSocket.send(Buffer.from(bytes, 'latin1'));
    if (webSocket.bufferedAmount > this.#connection.outputBytes) this.#connection.drop('output was not read');
  }

  protected release(): void {
    this.#webSocket.close(NORMAL_CLOSURE);
    cutSoon(this.#connection.socket);
  }

  #read(message: Buffer): void {
    try {
      if (message.length > 0) this.reportData(message);
    } catch (error) {
      this.#connection.drop(causeOf(error));
    }
  }
}
