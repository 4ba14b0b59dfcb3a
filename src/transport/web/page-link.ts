import type { IncomingMessage } from 'node:http';
import type { WebSocket } from 'ws';
import { causeOf } from '../../system/problem.ts';
import type { ByteString, OfferedKey, TypedLine, Typing } from '../../terminal/link.ts';
import { BaseLink } from '../base-link.ts';
import type { Connection } from '../connection.ts';
import { cutSoon } from '../stream-link.ts';
import type { LoginCookies } from './login-cookies.ts';
import type { PageNews } from './page-news.ts';
import { NORMAL_CLOSURE } from './terminal-socket.ts';

/** The page gives a line up after 12 seconds of silence. Beats also keep proxies from cutting it. */
const BEAT_MS = 5000;
const MOST_BEATS_UNANSWERED = 3;
const SERVICE_RESTART = 1012;
const ROWS = 24;
/** Ctrl-L, which has the whole screen sent again. */
const REDRAW = Uint8Array.of(0x0c);

/** One WebSocket from the page. */
export interface PageSocket {
  readonly webSocket: WebSocket;
  readonly connection: Connection;
  readonly request: IncomingMessage;
}

export interface PageLinkOwner {
  /** The socket has gone in mid-call. The owner must attach another, or report a hang-up. */
  lost(address: string): void;
  closed(): void;
}

/** A call from our own page: terminal bytes in binary messages, and news in text ones. It can outlive a socket. */
export class PageLink extends BaseLink {
  readonly echoesLocally = false;
  /** The page shows this secret to get the call back. */
  readonly key: string;
  /** An account's call comes back by its token. Any other lives only in memory. */
  hasLoggedIn = false;
  prefersReducedMotion = false;
  readonly #cookies: LoginCookies;
  readonly #owner: PageLinkOwner;
  #socket: PageSocket | undefined;
  #beating: NodeJS.Timeout | undefined;
  #typing: Typing = 'none';
  /** The last message of each kind on this socket, so that none is sent twice running. */
  readonly #told = new Map<keyof PageNews, string>();
  #messagesRead = 0;
  #closeCode = NORMAL_CLOSURE;

  constructor(key: string, cookies: LoginCookies, owner: PageLinkOwner) {
    super();
    this.key = key;
    this.#cookies = cookies;
    this.#owner = owner;
  }

  get congested(): boolean {
    return this.#socket?.connection.socket.writableNeedDrain ?? true;
  }

  attach(socket: PageSocket, query: URLSearchParams): void {
    this.#detach();
    this.#told.clear();
    this.#messagesRead = 0;
    this.#socket = socket;
    const { webSocket, connection } = socket;
    let unanswered = 0;
    this.#beating = setInterval(() => {
      // A phone that leaves the network is no fault, so this is not logged as a dropped line.
      if (unanswered++ >= MOST_BEATS_UNANSWERED) return webSocket.terminate();
      webSocket.ping();
      this.#tell({});
    }, BEAT_MS);

    webSocket.on('pong', () => (unanswered = 0));
    webSocket.on('message', (message: Buffer, isBinary) => {
      try {
        if (this.#socket === socket) this.#read(message, isBinary);
      } catch (error) {
        connection.drop(causeOf(error));
      }
    });
    webSocket.on('error', (error) => connection.drop(causeOf(error)));
    webSocket.on('close', () => {
      if (this.#socket !== socket) return;
      this.#detach();
      this.#owner.lost(connection.address);
    });
    connection.socket.on('drain', () => this.reportDrain());
    connection.socket.once('finish', () => cutSoon(connection.socket));

    this.#tell({ call: this.key });
    this.wantTyping(this.#typing);
    this.#learn(query.get('motion') ?? 'moving');
    this.#learn(query.get('columns') ?? '80');
  }

  redraw(): void {
    this.reportData(REDRAW);
  }

  write(bytes: ByteString): void {
    this.#send(Buffer.from(bytes, 'latin1'));
  }

  wantTyping(typing: Typing, line?: TypedLine): void {
    this.#typing = typing;
    this.#tellChange('typing', { typing, line: line && { ...line, messagesRead: this.#messagesRead } });
  }

  offerKeys(offers: readonly OfferedKey[]): void {
    this.#tellChange('offers', { offers });
  }

  markPlace(steps: readonly string[]): void {
    this.#tellChange('place', { place: steps.join('/') });
  }

  share(lines: readonly string[]): void {
    this.#tell({ share: lines.join('\n') });
  }

  keepToken(token: string, seconds: number): void {
    this.hasLoggedIn = true;
    if (this.#socket) this.#tell({ ticket: this.#cookies.ticketFor(this.#socket.request, token, seconds) });
    // The line went during the login, and nobody may come back to this call now.
    else this.reportHangUp();
  }

  inviteBack(): void {
    this.#closeCode = SERVICE_RESTART;
  }

  protected release(): void {
    this.#detach();
    this.#owner.closed();
  }

  #detach(): void {
    clearInterval(this.#beating);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.webSocket.close(this.#closeCode);
    cutSoon(socket.connection.socket);
  }

  #read(message: Buffer, isBinary: boolean): void {
    if (isBinary) {
      this.#messagesRead++;
      this.reportData(message);
    } else if (message.toString() === 'ping') {
      this.#tell({ pong: true });
    } else {
      this.#learn(message.toString());
    }
  }

  /** Takes one of the page's facts: whether it wants animation, or how many columns it has. */
  #learn(fact: string): void {
    if (fact === 'still' || fact === 'moving') this.prefersReducedMotion = fact === 'still';
    else this.reportSize(fact === '40' ? 40 : 80, ROWS);
  }

  #tellChange(kind: keyof PageNews, news: PageNews): void {
    const message = JSON.stringify(news);
    if (message !== this.#told.get(kind)) this.#send(message);
    this.#told.set(kind, message);
  }

  #tell(news: PageNews): void {
    this.#send(JSON.stringify(news));
  }

  #send(message: Buffer | string): void {
    if (!this.#socket) return;
    const { webSocket, connection } = this.#socket;
    if (webSocket.readyState !== webSocket.OPEN) return;
    webSocket.send(message);
    if (webSocket.bufferedAmount > connection.outputBytes) connection.drop('output was not read');
  }
}
