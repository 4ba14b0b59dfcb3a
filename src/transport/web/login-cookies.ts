import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const TICKET_MS = 60_000;

/** A browser sends a host's cookies to all its ports, so two boards on one machine need two names. */
function nameFor(request: IncomingMessage): string {
  return `wordhall_login${/:\d+$/.exec(request.headers.host ?? '')?.[0].replace(':', '_') ?? ''}`;
}

export function tokenIn(request: IncomingMessage): string | undefined {
  return new RegExp(`(?:^|; *)${nameFor(request)}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1];
}

/**
 * A caller logs in over a WebSocket, where no cookie can be set. So the page is sent a ticket, and trades it for
 * the cookie in a request of its own. Its script never sees the token.
 */
export class LoginCookies {
  readonly #byTicket = new Map<string, string>();

  /** `call` is the request that opened the WebSocket. Its origin shows whether the browser came by HTTPS. */
  ticketFor(call: IncomingMessage, token: string, seconds: number): string {
    const ticket = randomUUID();
    const secure = call.headers.origin?.startsWith('https:') ? '; Secure' : '';
    // With no Path, the cookie keeps to the folder that a proxy serves the board from.
    const cookie = `${nameFor(call)}=${token}; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure}`;
    this.#byTicket.set(ticket, cookie);
    setTimeout(() => this.#byTicket.delete(ticket), TICKET_MS).unref();
    return ticket;
  }

  /** The ticket comes in a header, which another site cannot make a browser send. It is good once. */
  redeem(request: IncomingMessage): string | undefined {
    const ticket = String(request.headers['wordhall-ticket']);
    const cookie = this.#byTicket.get(ticket);
    this.#byTicket.delete(ticket);
    return cookie;
  }
}
