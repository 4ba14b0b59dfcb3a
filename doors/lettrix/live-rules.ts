import { scoreOf } from './game.ts';

/** One player's part in a live game. */
export interface Hand {
  readonly found: readonly string[];
  readonly hasForfeited: boolean;
}

export interface Placing extends Hand {
  /** The words that somebody else found too. */
  readonly cancelled: readonly string[];
  readonly score: number;
  readonly won: boolean;
}

/** The others who found a word. A player who has forfeited is out of the game, and cancels nothing. */
export function rivalsFor<Rival extends Hand>(
  hands: readonly Rival[],
  player: number,
  word: string,
): Rival[] {
  return hands.filter((hand, other) => other !== player && !hand.hasForfeited && hand.found.includes(word));
}

/** The result for each hand, in the same order. The best score wins if it is above 0, and a tie shares the win. */
export function settle(hands: readonly Hand[]): Placing[] {
  const scored = hands.map((hand, player) => {
    const cancelled = hand.found.filter((word) => rivalsFor(hands, player, word).length > 0);
    return { ...hand, cancelled, score: hand.hasForfeited ? 0 : scoreOf(hand.found) - scoreOf(cancelled) };
  });
  const best = Math.max(1, ...scored.map(({ score }) => score));
  return scored.map((hand) => ({ ...hand, won: hand.score === best }));
}
