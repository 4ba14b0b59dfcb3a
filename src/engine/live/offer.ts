import type { Hall, HallCall } from '../hall.ts';
import type { Outcome } from '../scoreboard.ts';

export interface Seat {
  readonly name: string;
  /** False from when the player drops or steps out until they rejoin. */
  readonly isPresent: boolean;
  readonly hasForfeited: boolean;
}

/** What a match can see and ask of the table that it is played at. */
export interface Venue {
  readonly hall: Hall;
  /** Fixed once the match has begun. */
  readonly seats: readonly Seat[];
  /** Gives every player's call a message event, so that its screen is drawn again. */
  changed(): void;
  /** A timer that the end of the match cancels. */
  after(milliseconds: number, action: () => void): void;
  forfeit(seat: Seat): void;
  /** Ends the match and records each player's outcome, present or not. Show the result once it resolves. */
  finish(outcomeOf: (seat: Seat) => Pick<Outcome, 'score' | 'won' | 'detail'>): Promise<void>;
}

/** One live game. It runs on the venue's timers, so no player's call can stall it. */
export interface Match {
  /** One player's flow, until they step out or have seen the end. It runs again if they rejoin. */
  play(call: HallCall, seat: Seat): Promise<void>;
  /** A player has given up, or has stayed away too long. */
  forfeited(seat: Seat): void;
}

export interface LiveOffer<State = unknown> {
  /** A few words on how it is played. */
  readonly about: string;
  readonly fewest: number;
  readonly most: number;
  /** The puzzle, in the door's saved format. `puzzlesInPlay` lists it until the match ends. */
  deal(hall: Hall): Promise<State>;
  begin(venue: Venue, puzzle: State): Promise<Match>;
}
