import { SECOND } from '../clock.ts';
import type { HallCall } from '../hall.ts';
import { type Random, seededRandom } from '../random.ts';
import type { Match } from './match.ts';
import { isContest } from './results.ts';
import type { Mode } from './rules.ts';
import type { Draft, Player, Scene } from './screen.ts';

/** A caller's place in a match, and what its mode adds to the loop. */
export interface Seat {
  readonly match: Match;
  readonly number: number;
  readonly isRepeat?: boolean;
  /** Without it, everyone is here until they resign. */
  players?(): readonly Player[];
  /** Hears of each move that this seat has made. */
  moved?(): void;
}

const TITLES: Readonly<Record<Mode, string>> = {
  solo: '',
  daily: 'Daily ',
  live: 'Live ',
  challenge: 'Challenge: ',
};

/** Makes a seat's scene as the match goes on. What never changes is made once. */
export function sceneMaker(call: HallCall, seat: Seat): () => Scene<unknown> {
  const { match } = seat;
  const { game, record } = match;
  const isLate = record.mode === 'daily' && record.ranking === 'none';
  const title = isLate ? `${game.name}, ${record.day}` : TITLES[record.mode] + game.name;
  const seated = record.seats.map(({ name }): Player => ({ name, presence: 'here' }));
  const asPlaying = (player: Player, number: number): Player =>
    match.resigned.includes(number) ? { name: player.name, presence: 'out' } : player;
  let seeded: Random | undefined;
  const random: Random = (bound) => (seeded ??= seededRandom(call.hall.newSeed()))(bound);
  const preference = (key: string): string | undefined => call.preference(key);
  return () => {
    const { timeLeft } = match;
    return {
      seen: game.rules.seenBy(match.state, seat.number),
      mode: record.mode,
      title,
      seat: seat.number,
      players: seat.players?.() ?? (match.resigned.length > 0 ? seated.map(asPlaying) : seated),
      secondsLeft: timeLeft === undefined ? undefined : Math.ceil(timeLeft / SECOND),
      isGuest: !call.caller.account,
      isRepeat: seat.isRepeat ?? false,
      isContest: isContest(record),
      random,
      preference,
    };
  };
}

export function sceneOf(call: HallCall, seat: Seat): Scene<unknown> {
  return sceneMaker(call, seat)();
}

export function blankDraft(notepad: string): Draft {
  return { typed: '', lastTried: '', note: undefined, notepad };
}
