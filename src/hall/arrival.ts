import type { Link } from '../terminal/link.ts';

export type Via = 'telnet' | 'ssh' | 'web' | 'rlogin' | 'door' | 'local';

/** A BBS's caller. The three names together are the identity; `sysop` lasts for this call alone. */
export interface BbsIdentity {
  readonly kind: 'bbs';
  readonly bbs: string;
  /** Empty where the BBS gives none. */
  readonly userNumber: string;
  readonly handle: string;
  readonly sysop: boolean;
}

/** Who the way in has already shown the caller to be. */
export type Identity =
  { readonly kind: 'guest' } | { readonly kind: 'account'; readonly accountId: number } | BbsIdentity;

/** A new call, as a transport hands it over. */
export interface Arrival {
  readonly link: Link;
  readonly via: Via;
  /** The caller's IP address, or `local`. */
  readonly address: string;
  /** Absent: the caller logs in at the welcome screen. */
  readonly identity?: Identity | undefined;
  /** On our own page, which has taps. Other terminals come by the web port too. */
  readonly isBrowser?: boolean | undefined;
  /** What a browser was given to stay logged in with. It is unchecked. */
  readonly token?: string | undefined;
  /** The code in the link that a browser came by. It is unchecked. */
  readonly invitation?: string | undefined;
  /** Where a caller who redials was: a main menu key, then that room's own steps. It is only their claim. */
  readonly resume?: readonly string[] | undefined;
  /** The door to go straight to. */
  readonly game?: string | undefined;
  /** Absent: detected from the terminal. */
  readonly charset?: 'cp437' | 'utf8' | 'ascii' | undefined;
  /** The caller's terminal takes no escape codes. */
  readonly plain?: boolean | undefined;
  /** The screen will be cleared as the call ends, so any last words wait for a key. */
  readonly holdsLastWords?: boolean | undefined;
  /** How long the BBS lets the caller stay. */
  readonly secondsLeft?: number | undefined;
}

export type LoginOutcome =
  { readonly ok: true; readonly accountId: number } | { readonly ok: false; readonly reason: string };

export interface ScoreLine {
  /** A daily that is under way has none yet. */
  readonly rank: number | undefined;
  /** The caller's text. */
  readonly name: string;
  readonly score: number;
  readonly detail: string;
  /** YYYY-MM-DD in the board's time zone. */
  readonly date: string;
}

export interface ScoreTable {
  readonly game: string;
  readonly title: string;
  readonly scores: readonly ScoreLine[];
}

export interface TablePage {
  /** Names the table in links, so it never changes. */
  readonly id: string;
  /** From 1. */
  readonly page: number;
}

/** A page of a table that anyone may read. */
export interface PublicTable extends ScoreTable, TablePage {
  /** The heading that it shares with its neighbours. */
  readonly group: string;
  readonly pages: number;
}

/** All that a transport may ask of the hall. */
export interface Reception {
  /** Takes the call over, and closes its link when it ends. Never rejects. */
  answer(arrival: Arrival): Promise<void>;
  /** Checks a password, under the same throttle as the welcome screen. */
  logIn(handle: string, password: string, address: string): Promise<LoginOutcome>;
  hasAccount(handle: string): Promise<boolean>;
  /** Whether a browser's login token is still good. */
  isLoggedIn(token: string): Promise<boolean>;
  /** The first page of every table; or the one page that is wanted, if there is such a page. */
  publicTables(wanted?: TablePage): Promise<readonly PublicTable[]>;
}
