import type { SeatVerdict } from '../../store/matches.ts';
import { isCharacter, isLetter, type Key } from '../../terminal/keys.ts';
import type { Call, Input } from '../../ui/call.ts';
import type { Random } from '../../system/random.ts';
import type { Moment } from '../../ui/flourish-view.ts';
import { editLine } from '../../ui/line-editor.ts';
import type { Article } from '../../ui/reader.ts';
import type { Note, View } from '../../ui/view.ts';
import type { Mode } from '../match/rules.ts';

export interface Player {
  readonly name: string;
  /** `out`: they have resigned, or stayed away too long. */
  readonly presence: 'here' | 'away' | 'out';
}

/** How everyone who has finished a shared puzzle did, this seat included. */
export interface Finders {
  readonly players: number;
  /** How many of them found each word. */
  readonly counts: ReadonlyMap<string, number>;
}

/** What one seat's screen is made from. */
export interface Scene<Seen> {
  readonly seen: Seen;
  readonly mode: Mode;
  /** "Daily Wordo", "Live Wordo", the game's name alone, or that and the day of a daily played late. */
  readonly title: string;
  readonly seat: number;
  /** By seat. */
  readonly players: readonly Player[];
  /** The first seat that the computer has, at a live table. */
  readonly amigaSeat: number | undefined;
  /** A seed for what must look the same when the match is resumed or replayed. It tells nothing of the puzzle. */
  readonly matchId: number;
  /** Until the rules' deadline, if they have one. */
  readonly secondsLeft: number | undefined;
  /** The deadline ended the match. */
  readonly isTimeUp: boolean;
  /** By seat, once the match is over. A screen reads who won from here, and never works it out. */
  readonly verdict: readonly SeatVerdict[] | undefined;
  readonly isGuest: boolean;
  /** The account has finished this solo puzzle before, so this match will not be recorded. */
  readonly isRepeat: boolean;
  /** True when the match is ranked by `contest` and not by `score`: a challenge, or a daily not dealt by 1.0.0. */
  readonly isContest: boolean;
  /** The view is one position of a kept match, so it needs nothing to play with. */
  readonly isReplay?: boolean;
  /** Given to the review of a shared puzzle that others have finished too. */
  readonly finders?: Finders | undefined;
  /** For chance that does not affect the match, such as the order of tiles. */
  readonly random: Random;
  preference(key: string): string | undefined;
}

/** What a player is doing between moves. A game adds its own fields, such as the page shown. */
export interface Draft {
  readonly typed: string;
  readonly lastTried: string;
  readonly note: Note | undefined;
  /** The one part of a draft that is stored, and handed to `begin` when the match is resumed. */
  readonly notepad: string;
}

export interface Step<GameDraft, Move> {
  readonly draft: GameDraft;
  /** `leave` does what Esc does, and `submit` what Enter does.
   * `abandon` forgets a solo match that has not really begun. */
  readonly move?: Move | 'leave' | 'submit' | 'abandon' | undefined;
  /** For a move that ends the game: a question that `confirmLoss` asks first. */
  readonly confirm?: string | undefined;
}

/** What Esc asks. Any other answer goes on with the game. */
export interface Leaving {
  readonly question: string;
  /** Labels by key, in the order shown. `S` suspends. `F`, `G` and `R` all resign, by whatever name. */
  readonly choices: Readonly<Record<'S', string> & Partial<Record<'F' | 'G' | 'R', string>>>;
  readonly stay: string;
}

/** How a seat is shown and played. The engine has the loop, the typing, help, `!` and leaving. */
export interface PlayScreen<Seen = unknown, GameDraft extends Draft = Draft, Move = unknown> {
  /** Longer than any answer, so that a word that is too long is refused and never cut to fit. */
  readonly longestTyped: number;
  readonly help: Article;
  /** `blank` has nothing typed, and the stored notepad. */
  begin(scene: Scene<Seen>, blank: Draft): GameDraft;
  /** For Enter after some letters. `draft` is already cleared. */
  submit(scene: Scene<Seen>, draft: GameDraft, word: string): Step<GameDraft, Move>;
  /** Gets each input before the engine does. Return `undefined` for the engine's own handling. */
  input?(scene: Scene<Seen>, draft: GameDraft, input: Input): Step<GameDraft, Move> | undefined;
  /** The draft once the seat's own move has been played, usually with a note on it. */
  afterMove?(scene: Scene<Seen>, draft: GameDraft, move: Move, before: Seen): GameDraft;
  /** What the seat's own move has achieved, if it deserves a flourish. The engine sees to a win. */
  momentOf?(seen: Seen, before: Seen): Moment | undefined;
  /** Names the stage of play. When it changes the draft is reset, so half-typed letters do not carry over. */
  phaseOf?(seen: Seen): string;
  view(scene: Scene<Seen>, draft: GameDraft): View;
  /** What Esc asks. `undefined` leaves the wording to the engine, and `suspend` asks nothing. */
  leaving?(scene: Scene<Seen>): Leaving | 'suspend' | undefined;
  /** A pause within a match, such as between levels, and the move that ends it. */
  readonly pause?: {
    isDue(scene: Scene<Seen>): boolean;
    run(call: Call, scene: Scene<Seen>): Promise<Move>;
  };
  /** Shows a finished match. Without it, the last view stays until a key. */
  review?(call: Call, scene: Scene<Seen>): Promise<void>;
}

/** What is typed after a letter, or a key that erases, clears or recalls. */
export function typedAfter({ typed, lastTried }: Draft, key: Key, longest: number): string {
  if (isLetter(key)) return typed.length < longest ? typed + key.toLowerCase() : typed;
  if (key === 'tab') return '';
  if (key === 'up') return lastTried;
  return (isCharacter(key) ? undefined : editLine(typed, key, { longest })) ?? typed;
}
