import type { Key } from './keys.ts';

/** Bytes held one to a character (latin1), which a socket writes without a Buffer in between. */
export type ByteString = string;

/** What a screen expects to be typed. `letters` is A to Z in a game; `text` is a name or the like. */
export type Typing = 'none' | 'letters' | 'text' | 'password';

/** A line that the caller is typing, as the board has it. A password's `text` is its asterisks. */
export interface TypedLine {
  readonly text: string;
  /** What it is to a password manager. */
  readonly autofill?: 'username' | 'current-password' | 'new-password' | undefined;
}

/** A line or a hint that plain mode has printed, and the key that a tap on it presses. */
export interface OfferedKey {
  readonly text: string;
  readonly key: Key;
}

export interface LinkListener {
  /** What the caller sent, free of the transport's own codes. */
  data(bytes: Uint8Array): void;
  resize(columns: number, rows: number): void;
  /** The name the terminal reports. It is the caller's text: compare it, never open or print it. */
  terminalType(name: string): void;
  /** The client sends whole lines and ignores cursor moves, as a MUD client does. */
  linesOnly(): void;
  /** Telnet's request for a visible sign of life. */
  areYouThere(): void;
  /** A congested link has room again. */
  drain(): void;
  /** Called once, when the far end goes or the link fails; never as a result of `close`. */
  hangUp(): void;
}

/** A line to one caller, however they came in. No method throws, also after a hang-up. */
export interface Link {
  /** Starts delivery. Whatever arrived earlier, a hang-up included, is delivered first. */
  listen(listener: LinkListener): void;
  write(bytes: ByteString): void;
  /** The far end is behind with reading, so frames should be skipped until `drain`. */
  readonly congested: boolean;
  /** The far end shows its own typing, as netcat does. */
  readonly echoesLocally: boolean;
  /** Picks a phone's keyboard, or has a MUD client mask a password. Saying the same again costs nothing. */
  wantTyping?(typing: Typing, line?: TypedLine): void;
  /** Only the browser's page has this. The caller's system asks for no animation; it can change in mid-call. */
  readonly prefersReducedMotion?: boolean;
  /** Only the browser's page has this. It says what can be tapped in plain mode, which has no mouse reports. */
  offerKeys?(offers: readonly OfferedKey[]): void;
  /** Only the browser's page has this. It offers the lines to the clipboard or the share sheet. */
  share?(lines: readonly string[]): void;
  /** Only the browser's page has this. It gives the place back as `Arrival.resume` when it redials. */
  markPlace?(place: readonly string[]): void;
  /** Only the browser's page has this. It gives the token back as `Arrival.token`. 0 seconds forgets it. */
  keepToken?(token: string, seconds: number): void;
  /** Only the browser's page has this. It will redial by itself after `close`. */
  inviteBack?(): void;
  /** Sends what is queued, for a bounded time, and ends the line. */
  close(): void;
}
