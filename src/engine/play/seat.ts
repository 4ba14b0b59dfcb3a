import { SECOND } from '../../system/clock.ts';
import { type Random, seededRandom } from '../../system/random.ts';
import type { GameCall } from '../game-hall.ts';
import { isContest, type Match } from '../match/match.ts';
import type { Mode } from '../match/rules.ts';
import type { Draft, Player, Scene } from './screen.ts';

/** A caller's place in a match, and what its mode adds to the loop. */
export interface Seat {
  readonly match: Match;
  readonly number: number;
  /** For a solo game under way. A finished match knows whether it counted. */
  readonly isRepeat?: boolean;
  /** Without it, everyone is here until they resign. */
  players?(): readonly Player[];
  /** Called after each move that this seat makes. */
  moved?(): void;
}

const TITLES: Readonly<Record<Mode, string>> = {
  solo: '',
  daily: 'Daily ',
  live: 'Live ',
  challenge: 'Challenge: ',
};

export function sceneOf(call: GameCall, seat: Seat): Scene<unknown> {
  const { match } = seat;
  const { game, record, timeLeft } = match;
  const isLate = record.mode === 'daily' && record.ranking === 'none';
  const seated = record.seats.map(({ name }, number): Player => ({
    name,
    presence: match.isOut(number) ? 'out' : 'here',
  }));
  const amigaSeat = record.seats.findIndex(({ strength }) => strength);
  let random: Random | undefined;
  return {
    seen: match.seenBy(seat.number),
    mode: record.mode,
    title: isLate ? `${game.name}, ${record.day}` : TITLES[record.mode] + game.name,
    seat: seat.number,
    players: seat.players?.() ?? seated,
    amigaSeat: amigaSeat < 0 ? undefined : amigaSeat,
    matchId: record.id,
    secondsLeft: timeLeft === undefined ? undefined : Math.ceil(timeLeft / SECOND),
    isTimeUp: match.position.isTimeUp,
    verdict: match.isOver ? match.verdict : undefined,
    isGuest: !call.caller.account,
    isRepeat: seat.isRepeat ?? record.seats[seat.number]?.counts === false,
    isContest: isContest(record),
    random: (bound) => (random ??= seededRandom(call.hall.newSeed()))(bound),
    preference: (key) => call.preference(key),
  };
}

export function blankDraft(notepad: string): Draft {
  return { typed: '', lastTried: '', note: undefined, notepad };
}
