import type { SeatVerdict } from '../../store/matches.ts';
import type { Position } from './position.ts';
import type { Rules } from './rules.ts';

/** Each merit's place, counted from 1. Equals share one. */
export function placesOf(merits: readonly number[]): number[] {
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

/**
 * Judges every seat of a match. With rivals at the table a win is first place, shared or not, with something to
 * show for it. Alone, it is the game's own goal. `isContest` ranks by the outcome's `contest`.
 */
export function verdictOf(
  rules: Rules,
  { state, seats, out, absent }: Position,
  isContest: boolean,
): SeatVerdict[] {
  const outcomes = Array.from({ length: seats }, (_, seat) => rules.outcomeOf(state, seat, out));
  const merits = outcomes.map(({ merit, score }, seat) =>
    out.includes(seat) ? -Infinity : (merit ?? score),
  );
  // A lone seat that has lost is placed behind the house.
  const places = placesOf(seats > 1 ? merits : [...merits, 0]);
  return outcomes.map(({ score, detail, contest, hasReachedGoal }, seat) => {
    const place = places[seat] ?? 1;
    const hasWon = seats > 1 ? place === 1 && (merits[seat] ?? 0) > 0 : hasReachedGoal;
    return {
      score,
      tieBreak: 0,
      ...(isContest && contest),
      detail,
      place,
      hasWon,
      isOut: out.includes(seat),
      wasAway: absent.includes(seat),
    };
  });
}
