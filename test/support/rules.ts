import { firstPosition, type Position, positionAfter } from '../../src/engine/match/position.ts';
import type { Rules } from '../../src/engine/match/rules.ts';

/** The status of a match that nobody has left. */
export const UNDER_WAY = { out: [], isOver: false };

/** Where some moves lead, as the engine plays them. Each is a seat and a move, and one that is refused is passed over. */
export function positionOf(
  rules: Rules,
  state: unknown,
  seats: number,
  moves: readonly [number, unknown][],
): Position {
  return moves.reduce(
    (before, [seat, move]) => {
      const next = positionAfter(rules, before, { seat, at: 0, move });
      return 'text' in next ? before : next;
    },
    firstPosition(rules, state, seats),
  );
}
