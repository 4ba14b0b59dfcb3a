import type { PageNews } from '../src/transport/web/page-news.ts';
import { reducedMotion } from './elements.ts';

const PROTOCOL = 'wordhall.1';
const NORMAL_CLOSURE = 1000;
/** The server refuses long messages, so a paste goes in pieces. */
const MESSAGE_BYTES = 1024;
/** The server sends something every 5 seconds. */
const SILENCE_MS = 12_000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15_000;
/** About ten minutes' worth. */
const MOST_REDIALS = 50;
const STORAGE_KEY = `wordhall ${location.pathname}`;

export type ConnectionState = 'dialing' | 'online' | 'redialing' | 'unanswered' | 'ended';

interface ConnectionListener {
  columns(): number;
  data(bytes: Uint8Array): void;
  news(news: PageNews): void;
  state(state: ConnectionState): void;
  /** The server has begun a call, instead of giving the last one back. */
  newCall(): void;
  notice(text: string): void;
}

/** What a redial or a reload needs to know of the last call. */
interface StoredCall {
  readonly key?: string;
  readonly place?: string;
  readonly isGuest?: boolean;
}

function storedCall(): StoredCall {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as StoredCall;
  } catch {
    return {};
  }
}

const motion = (): string => (reducedMotion.matches ? 'still' : 'moving');

/** The WebSocket to the board. It notices when the line is dead, redials, and says where the caller was. */
export class BoardConnection {
  /** The binary messages sent on the present socket. */
  messagesSent = 0;
  private last = storedCall();
  private socket: WebSocket | undefined;
  private timer: number | undefined;
  private redials = 0;
  private wantsRedial = false;
  private hasLoggedIn = false;

  constructor(private readonly page: ConnectionListener) {
    document.addEventListener('visibilitychange', () => this.redialIfVisible());
    addEventListener('online', () => this.redialIfVisible());
    reducedMotion.addEventListener('change', () => this.tell(motion()));
    this.dial();
  }

  send(text: string): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const bytes = new TextEncoder().encode(text);
    for (let at = 0; at < bytes.length; at += MESSAGE_BYTES) {
      this.socket.send(bytes.subarray(at, at + MESSAGE_BYTES));
      this.messagesSent++;
    }
  }

  reportColumns(): void {
    this.tell(String(this.page.columns()));
  }

  /** Asks for a `pong`. A page's script cannot send WebSocket's own pings. */
  ping(): void {
    this.tell('ping');
  }

  callAgain(): void {
    this.redials = 0;
    this.page.state('dialing');
    this.dial();
  }

  private tell(fact: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(fact);
  }

  private dial(): void {
    this.close();
    this.wantsRedial = false;
    this.messagesSent = 0;
    const { key, place = '' } = this.last;
    const url = new URL('ws', location.href);
    url.search = String(
      new URLSearchParams({ columns: String(this.page.columns()), motion: motion(), resume: place }),
    );
    const invitation = /^#invite=([\w-]+)/.exec(location.hash)?.[1];
    const secrets = [...(key ? [`call.${key}`] : []), ...(invitation ? [`invite.${invitation}`] : [])];
    const socket = new WebSocket(url.href.replace(/^http/, 'ws'), [PROTOCOL, ...secrets]);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.page.state('online');
      this.reportColumns();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.after(SILENCE_MS, () => this.lost());
      if (typeof data === 'string') this.hear(JSON.parse(data) as PageNews);
      else this.page.data(new Uint8Array(data));
    };
    socket.onclose = ({ code }) => (code === NORMAL_CLOSURE ? this.ended() : this.lost());
    this.socket = socket;
    this.after(SILENCE_MS, () => this.lost());
  }

  private hear(news: PageNews): void {
    // Only a connection that lasts until its first heartbeat resets the wait between redials.
    if (Object.keys(news).length === 0) this.redials = 0;
    if (news.call && news.call !== this.last.key) {
      if (this.last.isGuest) this.page.notice('Your call as a guest has ended. This is a new one.');
      this.hasLoggedIn = false;
      this.remember({ key: news.call, isGuest: false });
      this.page.newCall();
    }
    if (news.ticket) {
      this.hasLoggedIn = true;
      void this.collectCookie(news.ticket);
    }
    if (news.place !== undefined) this.remember({ place: news.place, isGuest: !this.hasLoggedIn });
    this.page.news(news);
  }

  private async collectCookie(ticket: string): Promise<void> {
    const headers = { 'Wordhall-Ticket': ticket };
    const answer = await fetch('login', { method: 'POST', headers, keepalive: true }).catch(() => undefined);
    if (!answer?.ok) this.page.notice('The browser could not keep your login.');
  }

  private remember(facts: StoredCall): void {
    this.last = { ...this.last, ...facts };
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.last));
    } catch {
      // Where storage is forbidden, a redial still finds the call, though a reload does not.
    }
  }

  private ended(): void {
    this.close();
    this.remember({ key: undefined, isGuest: false });
    this.page.state('ended');
  }

  private lost(): void {
    this.close();
    if (this.redials >= MOST_REDIALS) return this.page.state('unanswered');
    this.page.state('redialing');
    this.wantsRedial = true;
    // The random part keeps pages that lost the board together from all coming back together.
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.redials++) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.redialIfVisible());
  }

  /** A hidden page waits, because a redial would start a game's clock with nobody looking. */
  private redialIfVisible(): void {
    if (this.wantsRedial && !document.hidden) this.dial();
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }

  private close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
