import type { LoggedMove, MatchStatus, Refusal, Rules, Ruling } from './rules.ts';

/** A row of a match's log: a game's move, or one of the three that the engine has for every game. */
export type MatchEntry = LoggedMove<unknown>;

export const RESIGN = 'resign';
/** Played for a seat whose player has stayed away too long. */
export const FORFEIT = 'forfeit';
export const TIMEOUT = 'timeout';

export function isEnginesMove(move: unknown): boolean {
  return move === RESIGN || move === FORFEIT || move === TIMEOUT;
}

/** Where a match stands after some of its log: the game's state, and what the engine keeps beside it. */
export interface Position extends MatchStatus {
  readonly state: unknown;
  readonly seats: number;
  /** The seats in `out` that forfeited by staying away, and did not resign. */
  readonly absent: readonly number[];
  /** The deadline ended the match. */
  readonly isTimeUp: boolean;
}

function settled(rules: Rules, position: Omit<Position, 'isOver'>): Position {
  const { state, seats, out, isTimeUp } = position;
  return { ...position, isOver: isTimeUp || out.length >= seats || rules.isOver(state, out) };
}

export function firstPosition(rules: Rules, state: unknown, seats: number): Position {
  return settled(rules, { state, seats, out: [], absent: [], isTimeUp: false });
}

function rulingOn(rules: Rules, state: unknown, entry: MatchEntry): Ruling<unknown> {
  if (entry.move === RESIGN || entry.move === FORFEIT) return { state, forfeits: [entry.seat] };
  if (entry.move === TIMEOUT) return rules.afterDeadline?.(state, entry.at) ?? { state };
  return rules.apply(state, entry);
}

/** The position after one more entry, or the rules' reason for refusing it. */
export function positionAfter(rules: Rules, before: Position, entry: MatchEntry): Position | Refusal {
  const ruling = rulingOn(rules, before.state, entry);
  if ('refusal' in ruling) return ruling.refusal;
  const forfeits = (ruling.forfeits ?? []).filter((seat) => !before.out.includes(seat));
  return settled(rules, {
    seats: before.seats,
    state: ruling.state,
    out: [...before.out, ...forfeits],
    absent: entry.move === RESIGN ? before.absent : [...before.absent, ...forfeits],
    isTimeUp: before.isTimeUp || (entry.move === TIMEOUT && !rules.afterDeadline),
  });
}
