import type { WordNeed } from '../dictionary/library.ts';
import type { SeatVerdict } from '../store/matches.ts';
import type { Mode } from '../store/results.ts';
import type { Call } from '../ui/call.ts';
import type { Art, Picture } from '../ui/gallery.ts';
import type { MenuItem } from '../ui/menu.ts';
import type { Theme } from '../ui/theme.ts';
import type { Dealer, Rules } from './match/rules.ts';
import type { Draft, PlayScreen } from './play/screen.ts';

/** What the engine's shared parts need to know of a door. */
export interface DoorInfo {
  /** Names it in flags and in the database, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly theme: Theme;
}

/** Under what names a game's high scores are listed. */
export interface ScoreListing {
  /** Who is asked for a name of their choice. */
  readonly mayName: 'nobody' | 'guests' | 'everyone';
  /** The name under which the computer's score in a solo game is listed too. Without it, that is not listed. */
  readonly houseName?: string | undefined;
}

export interface GameInfo extends DoorInfo {
  readonly scoreboard: {
    /** The lowest score that is listed. */
    readonly minimum: number;
    /** Without it, the list has no limit. */
    readonly places?: number;
    /** Without it, only guests are asked for a name, and the house is not listed. */
    listing?(setting: (option: Option) => string): ScoreListing;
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

export interface LiveOffer {
  /** A few words on how it is played. */
  readonly about: string;
  readonly fewest: number;
  readonly most: number;
}

/** What one game keeps for one account: JSON values under names that are only keys, never paths. */
export interface AccountStorage<Value> {
  /** In order of name. */
  list(): Promise<{ readonly name: string; readonly value: Value }[]>;
  /** Replaces a value of the same name. Throws a `Problem` at the sysop's limit. */
  keep(name: string, value: Value): Promise<void>;
  remove(name: string): Promise<void>;
}

/** A caller's solo match, as the game's own menus see it. */
export interface SoloGame<State> {
  readonly state: State;
  /** `undefined` until the match is over. */
  readonly verdict: Pick<SeatVerdict, 'score' | 'hasWon'> | undefined;
  /** The account has finished this puzzle before, so this match does not count. */
  readonly isRepeat: boolean;
  readonly notepad: string;
}

/** All that a game's own menus may do: begin, play and keep the caller's solo match. */
export interface Solo<Puzzle = unknown, State = unknown> {
  readonly call: Call;
  /** Only for a caller who came straight to this game, and so has no main menu with the daily puzzles. */
  readonly playDaily: (() => Promise<void>) | undefined;
  dealer(): Promise<Dealer<Puzzle>>;
  setting<Choice extends string>(option: Option<Choice>): Promise<Choice>;
  picture(art: Art): Picture;
  /** The match under way, if there is one. */
  current(): Promise<SoloGame<State> | undefined>;
  /** The newest that is finished, if it is still kept. */
  last(): Promise<SoloGame<State> | undefined>;
  /** The mode of a daily, challenge or live match of this game that the caller has not finished. */
  sharedUnderWay(): Promise<Mode | undefined>;
  /** Takes up an account's saved game, in place of any match under way. Its `moves` are logged again. */
  restore(puzzle: Puzzle, moves: readonly unknown[], notepad: string): Promise<void>;
  /** These two return once the caller has left the match, or its review. A `puzzle` is begun first. */
  play(puzzle?: Puzzle): Promise<SoloGame<State>>;
  resign(): Promise<SoloGame<State>>;
  /** Forgets the match under way, and records nothing. */
  drop(): Promise<void>;
  /** Whether the account has finished this puzzle, by the rules' `identityOf`. */
  hasFinished(puzzle: Puzzle): Promise<boolean>;
  /** `undefined` for a guest. `decode` throws if a value is damaged, which sets that value aside. */
  storage<Value>(decode: (stored: unknown) => Value): AccountStorage<Value> | undefined;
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
  /** The sysop is warned before loading a dictionary that lacks this. */
  readonly needs?: WordNeed;
  /** The sysop's editor points out a word that has more letters than this. */
  readonly longestWord?: number;
  readonly settings?: readonly Option[];
  readonly preferences?: readonly Option[];
  readonly titleMenu?: TitleMenu<Puzzle, State>;
  /** The game's own menu, in place of the engine's title menu. */
  run?(solo: Solo<Puzzle, State>): Promise<void>;
  /** A sentence on why a game may score less as a challenge than it did when it was played. */
  readonly challengeScoring?: string;
  /** Lets a caller make up a challenge, which they do not play themselves. */
  readonly ownChallenge?: Pick<Opening<Puzzle, State>, 'label' | 'deal'>;
}

/** A stored value as one of an option's choices. */
export function choiceOf<Choice extends string>(option: Option<Choice>, stored: string | undefined): Choice {
  return option.choices.find((choice) => choice === stored) ?? option.choices[0];
}

export function choiceAfter<Choice extends string>(option: Option<Choice>, current: Choice): Choice {
  return option.choices[option.choices.indexOf(current) + 1] ?? option.choices[0];
}
