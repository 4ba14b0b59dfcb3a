import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { WebSocket } from 'ws';
import type { Limits } from '../../system/config.ts';
import type { Connection } from '../connection.ts';
import { ConnectionCounts } from '../limits.ts';
import { type LoginCookies, tokenIn } from './login-cookies.ts';
import { PageLink } from './page-link.ts';
import { queryOf } from './site.ts';

export const PAGE_PROTOCOL = 'wordhall.1';
/** How long a call with no account waits for its page to come back. */
const HOLD_MS = 3 * 60_000;

/** The page sends secrets as extra subprotocols, like `call.KEY`, since proxies write addresses to their logs. */
function secretIn(request: IncomingMessage, name: 'call' | 'invite'): string | undefined {
  return new RegExp(`\\b${name}\\.([\\w-]+)`).exec(request.headers['sec-websocket-protocol'] ?? '')?.[1];
}

function placeIn(query: URLSearchParams): string[] | undefined {
  const place = query.get('resume') ?? '';
  return /^[!-~]{1,200}$/.test(place) ? place.split('/') : undefined;
}

/** The calls from our own page. When a guest's line drops the call is held, because their game is nowhere else. */
export class PageCalls {
  readonly #cookies: LoginCookies;
  readonly #links = new Map<string, PageLink>();
  /** For each held call, the function that stops holding it. */
  readonly #holds = new Map<PageLink, () => void>();
  /** Held calls have no connection to count, so they are counted here, under the same limits. */
  readonly #held: ConnectionCounts;

  constructor(limits: Limits, cookies: LoginCookies) {
    this.#cookies = cookies;
    this.#held = new ConnectionCounts(limits);
  }

  answer(webSocket: WebSocket, connection: Connection, request: IncomingMessage): void {
    const query = queryOf(request);
    const earlier = this.#links.get(secretIn(request, 'call') ?? '');
    const link = earlier && !earlier.hasLoggedIn ? earlier : this.#newLink();
    this.#holds.get(link)?.();
    link.attach({ webSocket, connection, request }, query);
    if (link === earlier) {
      connection.rejoinCall();
      link.redraw();
      return;
    }
    // The page may have noticed the dead line before we did.
    if (earlier) this.#hangUp(earlier);
    link.reportTerminal('xterm');
    connection.handOver({
      link,
      isBrowser: true,
      charset: 'utf8',
      token: tokenIn(request),
      invitation: secretIn(request, 'invite'),
      resume: placeIn(query),
    });
  }

  #newLink(): PageLink {
    const link = new PageLink(randomUUID(), this.#cookies, {
      lost: (address) => {
        if (link.hasLoggedIn || !this.#hold(link, address)) this.#hangUp(link);
      },
      closed: () => this.#forget(link),
    });
    this.#links.set(link.key, link);
    return link;
  }

  #hold(link: PageLink, address: string): boolean {
    const free = this.#held.reserve(address);
    if (!free) return false;
    const timer = setTimeout(() => this.#hangUp(link), HOLD_MS).unref();
    this.#holds.set(link, () => {
      clearTimeout(timer);
      this.#holds.delete(link);
      free();
    });
    return true;
  }

  #hangUp(link: PageLink): void {
    this.#forget(link);
    link.reportHangUp();
  }

  #forget(link: PageLink): void {
    this.#holds.get(link)?.();
    this.#links.delete(link.key);
  }
}
