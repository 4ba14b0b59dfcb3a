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
  /** The door to go straight to. */
  readonly game?: string | undefined;
  /** Absent: detected from the terminal. */
  readonly charset?: 'cp437' | 'utf8' | 'ascii' | undefined;
  /** The caller's terminal takes no escape codes. */
  readonly plain?: boolean | undefined;
  /** How long the BBS lets the caller stay. */
  readonly secondsLeft?: number | undefined;
}

export type LoginOutcome =
  { readonly ok: true; readonly accountId: number } | { readonly ok: false; readonly reason: string };

export interface ScoreLine {
  readonly rank: number;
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

/** All that a transport may ask of the hall. */
export interface Reception {
  /** Takes the call over, and closes its link when it ends. Never rejects. */
  answer(arrival: Arrival): Promise<void>;
  /** Checks a password, under the same throttle as the welcome screen. */
  logIn(handle: string, password: string, address: string): Promise<LoginOutcome>;
  hasAccount(handle: string): Promise<boolean>;
  highScores(): Promise<readonly ScoreTable[]>;
}
