import type { Dictionaries } from '../dictionary/library.ts';
import type { Account } from '../store/accounts.ts';
import type { Key } from '../terminal/keys.ts';
import type { Moment } from './flourish-view.ts';
import type { View, Width } from './view.ts';

export interface Caller {
  /** As others see it. */
  readonly name: string;
  /** A guest has none. */
  readonly account: Account | undefined;
  readonly isSysop: boolean;
}

/** A finger or the mouse on an item, such as a row or a tile. A tap on a button arrives as the button's key. */
export interface PointEvent {
  readonly kind: 'point';
  /** A finger that lifts where it landed is a tap. Otherwise each item that it enters is a drag, and it ends in a release. */
  readonly action: 'tap' | 'drag' | 'release';
  readonly slot: string;
  readonly index: number;
  /** With the first item that a drag enters: the item where it began. */
  readonly from?: number | undefined;
}

/** What the caller did. */
export type Input = { readonly kind: 'key'; readonly key: Key } | PointEvent;

export type CallEvent =
  | Input
  | { readonly kind: 'resize' }
  | { readonly kind: 'timer' }
  /** Another call has changed something that this one may be showing. */
  | { readonly kind: 'message' };

/** How the caller's typing was interrupted by a new screen, such as a game's result. */
export interface Interruption {
  /** The key that brought up the new screen, if a key did. */
  readonly lastKey?: Key | undefined;
  readonly isMidWord?: boolean;
  /** Drops only a repeat of `lastKey`, because the new screen accepts typing too. */
  readonly onlyRepeats?: boolean;
}

/** The `reason` of a call that ends because its process is stopping. */
export const BOARD_CLOSED = 'board closed';

/** Thrown by a wait once the call is over. It unwinds the flow, so do not catch it. */
export class HangUp extends Error {
  /** `farewell` tells a caller who is still there why the hall ends the call. */
  constructor(
    readonly reason: string,
    readonly farewell?: string,
  ) {
    super(reason);
  }
}

/** Thrown by a wait in the sysop's mode once the caller is no longer a sysop. Do not catch it. */
export class RoleLost extends Error {}

/** One caller's visit, as a game or a shared screen sees it. */
export interface Call {
  readonly id: string;
  readonly dictionaries: Dictionaries;
  /** The most characters that the caller may type in one line. */
  readonly longestLine: number;
  readonly caller: Caller;
  readonly address: string;
  /** The client edits a line itself and sends it whole, as netcat does. */
  readonly typesByLines: boolean;
  /** The form of screen in use. A change comes as a resize event. */
  readonly width: Width;
  /** What was last given to `show`. */
  readonly view: View;
  /** Sets the screen. It is sent when the flow next waits, and not at all if keys are already queued. */
  show(view: View): void;
  /** Sends the screen though the flow is not waiting for a key, as before slow work. */
  flush(): void;
  /** Plays a flourish over the next screen, without waiting for it. `isInPlay` keeps it to the title bar. */
  celebrate(moment: Moment, isInPlay?: boolean): void;
  key(): Promise<Key>;
  /** The next event of any kind. With `wakeAt`, a timer event comes at that time at the latest. */
  next(wakeAt?: number): Promise<CallEvent>;
  /** Drops the keys that were meant for the screen before: a doubled key, or the rest of a word. */
  ignoreLateTyping(interruption: Interruption): void;
  /** Gives this call a message event. */
  notify(): void;
  /** Lets other callers have a turn in the middle of long work. */
  breathe(): Promise<void>;
  preference(key: string): string | undefined;
  /** Kept with the account, or for the length of a guest's call. */
  setPreference(key: string, value: string): Promise<void>;
  /** Asks the database whether the caller is still a sysop, and throws `RoleLost` if not. */
  requireSysop(): Promise<void>;
}
