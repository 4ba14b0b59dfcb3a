import type { HallCall } from '../../src/engine/hall.ts';
import { SECOND } from '../../src/engine/clock.ts';
import type { LiveOffer, Seat, Venue } from '../../src/engine/live/offer.ts';
import { choose } from '../../src/engine/ui/prompts.ts';
import { good, remark } from '../../src/engine/view.ts';
import { marked } from './alphabets.ts';
import { type Board, boardOf } from './board.ts';
import { type Desk, newDesk } from './desk.ts';
import { operate, refusingGuess, refusingSecret, strikesAutomatically } from './desk-flow.ts';
import { WORDO } from './info.ts';
import { ROUND_MS, type Side, WordoMatch } from './match.ts';
import { review } from './review.ts';
import { playView } from './view.ts';
import { currentWords, wordsByHash } from './words.ts';

const OPENING_NOTE = `Choose a word for your rival to find. Each round has ${ROUND_MS / SECOND} seconds.`;

function rivalStatus({ seat, entry }: Side): string {
  if (!seat.isPresent) return 'has stepped out';
  return entry === undefined ? 'is thinking' : 'is ready';
}

function liveBoard(match: WordoMatch, seat: Seat): Board {
  const [mine, rivals] = match.sidesFrom(seat);
  const entered = mine.entry === undefined ? [] : [`You: ${mine.entry.toUpperCase()}`];
  return boardOf(match.duelOf(seat), {
    title: `Live ${WORDO.name}`,
    myName: seat.name,
    rivalName: rivals.seat.name,
    alphabets: mine.alphabets,
    hasHints: false,
    status: ['Your rival', rivalStatus(rivals), ...entered],
  });
}

function enterWord(match: WordoMatch, side: Side, desk: Desk, word: string): Desk {
  const { secret, guesses } = side.player;
  const refusal =
    secret === '' ? refusingSecret(desk, match.words, word) : refusingGuess(desk, match.words, guesses, word);
  if (refusal) return refusal;
  match.enter(side, word);
  return desk;
}

/** True if the caller steps out. */
async function offerToLeave(call: HallCall, venue: Venue, seat: Seat): Promise<boolean> {
  const choices = [
    ['S', 'Step out'],
    ['R', 'Resign'],
  ] as const;
  const answer = await choose(call, 'Step out for a minute, or resign?', choices, 'Stay');
  if (answer === 'R') venue.forfeit(seat);
  return answer === 'S';
}

async function playSeat(call: HallCall, venue: Venue, match: WordoMatch, seat: Seat): Promise<void> {
  const { clock } = call.hall;
  const [side] = match.sidesFrom(seat);
  const waiting = good('That is in. You may change it until your rival is ready.');
  side.strikesAutomatically = strikesAutomatically(call);
  let desk = newDesk(match.words.common, side.player.secret === '' ? remark(OPENING_NOTE) : undefined);
  while (!match.isOver) {
    const seconds = Math.max(1, Math.ceil((match.roundEndsAt - clock.now()) / SECOND));
    const note = desk.note ?? (side.entry === undefined ? undefined : waiting);
    call.show(playView(liveBoard(match, seat), { ...desk, note }, `${seconds}s left`));
    const event = await call.next(match.roundEndsAt - (seconds - 1) * SECOND);
    if (event.kind !== 'key') continue;

    const { desk: after, move } = await operate(call, desk, event.key);
    desk = move?.kind === 'word' ? enterWord(match, side, after, move.word) : after;
    if (move?.kind === 'mark') side.alphabets = marked(side.alphabets, move.marking);
    if (move?.kind === 'leave' && (await offerToLeave(call, venue, seat))) return;
  }
  while (!match.isSettled) await call.next();
  await review(call, match.duelOf(seat), liveBoard(match, seat), match.words);
}

/** The players choose the secrets, so the puzzle is only the word set. */
export const liveWordo: LiveOffer<{ readonly words: string }> = {
  about: 'two callers, head to head, with equal turns',
  fewest: 2,
  most: 2,
  deal: async (hall) => ({ words: (await currentWords(hall)).words.hash }),
  async begin(venue, puzzle) {
    const match = new WordoMatch(venue, await wordsByHash(venue.hall, puzzle.words));
    return {
      play: (call, seat) => playSeat(call, venue, match, seat),
      forfeited: (seat) => match.forfeited(seat),
    };
  },
};
