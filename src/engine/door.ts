import type { Hall, HallCall } from './hall.ts';
import type { LiveOffer } from './live/offer.ts';
import type { Slot } from './slot.ts';
import type { Theme } from './theme.ts';

/** What the engine's shared parts need to know of a door. */
export interface DoorInfo {
  /** Names it in flags and in the database, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly theme: Theme;
}

export interface GameInfo extends DoorInfo {
  /** The version of the format that its games are stored in. */
  readonly saveVersion: number;
  readonly scoreboard: {
    /** The lowest score that is listed. */
    readonly minimum: number;
    /** Without it, the list has no limit. */
    readonly places?: number;
  };
}

/** Something that a sysop sets for the board, or a caller for themselves. The first choice is the default. */
export interface Option<Choice extends string = string> {
  readonly key: string;
  readonly label: string;
  readonly choices: readonly [Choice, ...Choice[]];
  /** A few words on each choice, where its name does not say enough. */
  readonly about?: Readonly<Record<Choice, string>>;
}

export interface DailyOffer<State = unknown> {
  /** One line on what the puzzle is. */
  readonly about: string;
  /** The game that every caller starts from. Throws a `Problem` if the dictionary allows none. */
  make(hall: Hall): Promise<State>;
  /** Plays until the caller suspends or `slot.finish` is called. The outcome should have `share` lines. */
  play(call: HallCall, game: State, slot: Slot<State>): Promise<void>;
}

interface Entrance {
  /** Its key on the main menu, and a few words beside it. */
  readonly hotkey: string;
  readonly about: string;
  run(call: HallCall): Promise<void>;
}

export interface GameDoor extends GameInfo, Entrance {
  readonly kind: 'game';
  readonly settings?: readonly Option[];
  readonly preferences?: readonly Option[];
  readonly daily?: DailyOffer;
  readonly live?: LiveOffer;
}

/** Shown and opened only to a sysop. */
export interface SysopDoor extends DoorInfo, Entrance {
  readonly kind: 'sysop';
}

export type Door = GameDoor | SysopDoor;

/** A stored value as one of an option's choices. */
export function choiceOf<Choice extends string>(option: Option<Choice>, stored: string | undefined): Choice {
  return option.choices.find((choice) => choice === stored) ?? option.choices[0];
}

export function choiceAfter<Choice extends string>(option: Option<Choice>, current: Choice): Choice {
  return option.choices[option.choices.indexOf(current) + 1] ?? option.choices[0];
}
