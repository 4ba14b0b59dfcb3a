import { MINUTE } from '../../src/engine/clock.ts';
import type { Seat, Venue } from '../../src/engine/live/offer.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { type Alphabets, CLEAN_ALPHABETS } from './alphabets.ts';
import { summaryOf } from './board.ts';
import { afterGuess } from './desk-flow.ts';
import { type Duel, guessing, newPlayer, PASS, type Player, scoreOf, verdictOf } from './duel.ts';
import type { Words } from './words.ts';

export const ROUND_MS = MINUTE;

export interface Side {
  readonly seat: Seat;
  player: Player;
  alphabets: Alphabets;
  strikesAutomatically: boolean;
  /** Their word for this round, kept from the other until both are in. */
  entry: string | undefined;
}

/**
 * Two callers head to head. Both enter a word each round, first their secrets and then their guesses, and the
 * round is played when both are in or its time is up. So the turns are equal, and going first is no gain.
 */
export class WordoMatch {
  roundEndsAt = 0;
  /** True once the results are recorded. */
  isSettled = false;
  private readonly sides: readonly Side[];
  private round = 0;

  constructor(
    private readonly venue: Venue,
    readonly words: Words,
  ) {
    this.sides = venue.seats.map((seat) => {
      return {
        seat,
        player: newPlayer(''),
        alphabets: CLEAN_ALPHABETS,
        strikesAutomatically: false,
        entry: undefined,
      };
    });
    this.beginRound();
  }

  sidesFrom(seat: Seat): readonly [mine: Side, rivals: Side] {
    const mine = this.sides.find((side) => side.seat === seat);
    const rivals = this.sides.find((side) => side.seat !== seat);
    if (!mine || !rivals) throw new Error('a Wordo match has two seats');
    return [mine, rivals];
  }

  duelOf(seat: Seat): Duel {
    const [mine, rivals] = this.sidesFrom(seat);
    return { me: mine.player, rival: rivals.player };
  }

  get isOver(): boolean {
    return this.sides.some(({ seat }) => verdictOf(this.duelOf(seat)));
  }

  enter(side: Side, word: string): void {
    if (this.isOver) return;
    side.entry = word;
    if (this.sides.every(({ entry }) => entry !== undefined)) this.playRound();
    else this.venue.changed();
  }

  forfeited(seat: Seat): void {
    if (this.isOver) return;
    const [side] = this.sidesFrom(seat);
    side.player = { ...side.player, hasResigned: true };
    this.dealMissingSecrets();
    void this.settle();
  }

  private beginRound(): void {
    const round = ++this.round;
    for (const side of this.sides) side.entry = undefined;
    this.roundEndsAt = this.venue.hall.clock.now() + ROUND_MS;
    this.venue.after(ROUND_MS, () => {
      if (round === this.round) this.playRound();
    });
    this.venue.changed();
  }

  private playRound(): void {
    if (this.round === 1) this.dealMissingSecrets();
    else for (const side of this.sides) this.playGuess(side);
    if (this.isOver) void this.settle();
    else this.beginRound();
  }

  private dealMissingSecrets(): void {
    for (const side of this.sides.filter(({ player }) => player.secret === '')) {
      const secret = side.entry ?? pick(this.words.common, seededRandom(this.venue.hall.newSeed())) ?? '';
      side.player = { ...side.player, secret };
    }
  }

  private playGuess(side: Side): void {
    const guess = side.entry ?? PASS;
    // Two turns let go in a row: the player is gone, even if their line is not.
    const hasResigned = guess === PASS && side.player.guesses.at(-1) === PASS;
    side.alphabets = afterGuess(
      side.alphabets,
      guess,
      this.duelOf(side.seat).rival.secret,
      side.strikesAutomatically,
    );
    side.player = { ...guessing(side.player, guess), hasResigned };
  }

  private async settle(): Promise<void> {
    await this.venue.finish((seat) => {
      const duel = this.duelOf(seat);
      return { score: scoreOf(duel), won: verdictOf(duel) === 'won', detail: summaryOf(duel) };
    });
    this.isSettled = true;
    this.venue.changed();
  }
}
