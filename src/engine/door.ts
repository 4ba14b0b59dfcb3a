import type { Art, Picture } from './art.ts';
import type { Call } from './call.ts';
import type { Dealer, Rules } from './match/rules.ts';
import type { Draft, PlayScreen } from './match/screen.ts';
import type { Theme } from './theme.ts';
import type { MenuItem } from './ui/menu.ts';

/** What the engine's shared parts need to know of a door. */
export interface DoorInfo {
  /** Names it in flags and in the database, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly theme: Theme;
}

export interface GameInfo extends DoorInfo {
  readonly scoreboard: {
    /** The lowest score that is listed. */
    readonly minimum: number;
    /** Without it, the list has no limit. */
    readonly places?: number;
  };
}

/** A door's key on the main menu, and a few words beside it. */
export interface Entrance {
  readonly hotkey: string;
  readonly about: string;
}

/** Something that a sysop sets for the board, or a caller for themselves. The first choice is the default. */
export interface Option<Choice extends string = string> {
  readonly key: string;
  readonly label: string;
  readonly choices: readonly [Choice, ...Choice[]];
  /** A few words on each choice, where its name does not say enough. */
  readonly about?: Readonly<Record<Choice, string>>;
}

/** What the sysop has changed from a door's defaults, by each option's key. */
export type Settings = Readonly<Record<string, string>>;

export interface LiveOffer {
  /** A few words on how it is played. */
  readonly about: string;
  readonly fewest: number;
  readonly most: number;
}

export interface NamedSave<Puzzle = unknown> {
  readonly name: string;
  readonly puzzle: Puzzle;
}

export interface NamedSaves<Puzzle = unknown> {
  /** In order of name. */
  list(): Promise<NamedSave<Puzzle>[]>;
  /** Replaces a save of the same name. Throws a `Problem` at the account's limit. */
  keep(name: string, puzzle: Puzzle): Promise<void>;
  remove(name: string): Promise<void>;
}

/** All that a game's own menus may do: begin, play and keep the caller's solo match. */
export interface Solo<Puzzle = unknown, State = unknown> {
  readonly call: Call;
  /** Given where the caller has no main menu to reach the daily puzzle from. */
  readonly playDaily: (() => Promise<void>) | undefined;
  dealer(): Promise<Dealer<Puzzle>>;
  setting<Choice extends string>(option: Option<Choice>): Promise<Choice>;
  picture(art: Art): Picture;
  /** The match under way, if there is one. */
  current(): Promise<State | undefined>;
  /** In place of any match under way. */
  begin(puzzle: Puzzle): Promise<void>;
  /** These two give the state that the match was left in, after its review if it is over. A `puzzle` is begun first. */
  play(puzzle?: Puzzle): Promise<State>;
  resign(): Promise<State>;
  /** Forgets the match under way, and records nothing. */
  drop(): Promise<void>;
  /** Whether the account has a result of this outcome's name already. */
  isRepeat(state: State): Promise<boolean>;
  /** Throws a `Problem` for a guest. */
  namedSaves(): NamedSaves<Puzzle>;
  leaders(count: number): Promise<readonly { readonly name: string; readonly score: number }[]>;
  showHighScores(): Promise<void>;
}

/** A way to start a solo game. `deal` gives `undefined` if the caller backs out, and may throw a `Problem`. */
export interface Opening<Puzzle, State> extends MenuItem {
  deal(solo: Solo<Puzzle, State>): Promise<Puzzle | undefined>;
}

/** What a game changes in the engine's title menu. */
export interface TitleMenu<Puzzle, State> {
  readonly art?: Art;
  /** The first is `P`. Without them, `P` plays what the rules deal. */
  readonly openings?: readonly Opening<Puzzle, State>[];
  /** A few words on how far a suspended game has come. */
  progress?(state: State): string;
  /** Without it, the screen's help. Resolves to `play` if the caller asks to start a game from there. */
  instructions?(call: Call): Promise<'play' | undefined>;
}

/** A game: its rules, its screen, and which of the engine's ways to play it offers. */
export interface GameDoor<
  Puzzle = unknown,
  State = unknown,
  Move = unknown,
  Seen = unknown,
  GameDraft extends Draft = Draft,
>
  extends GameInfo, Entrance {
  readonly kind: 'game';
  readonly rules: Rules<Puzzle, State, Move, Seen>;
  readonly screen: PlayScreen<Seen, GameDraft, Move>;
  readonly daily?: { readonly about: string };
  readonly live?: LiveOffer;
  readonly settings?: readonly Option[];
  readonly preferences?: readonly Option[];
  readonly titleMenu?: TitleMenu<Puzzle, State>;
  /** A front of the game's own, in place of the title menu. */
  run?(solo: Solo<Puzzle, State>): Promise<void>;
  /** Lets a caller make up a challenge, which they do not play themselves. */
  readonly ownChallenge?: Omit<Opening<Puzzle, State>, 'key'>;
  /** The name under which the house's solo score is listed, if it is. */
  houseName?(settings: Settings): string | undefined;
  /** Who may give a name for a high score. Without it, guests. */
  mayName?(settings: Settings): 'nobody' | 'guests' | 'everyone';
}

/** A stored value as one of an option's choices. */
export function choiceOf<Choice extends string>(option: Option<Choice>, stored: string | undefined): Choice {
  return option.choices.find((choice) => choice === stored) ?? option.choices[0];
}

export function choiceAfter<Choice extends string>(option: Option<Choice>, current: Choice): Choice {
  return option.choices[option.choices.indexOf(current) + 1] ?? option.choices[0];
}
