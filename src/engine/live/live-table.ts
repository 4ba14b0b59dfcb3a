import { randomUUID } from 'node:crypto';
import { causeOf, Problem } from '../../system/problem.ts';
import { type Caller, HangUp } from '../call.ts';
import { type Cancel, HOUR, MINUTE } from '../clock.ts';
import type { GameInfo } from '../door.ts';
import type { Hall } from '../hall.ts';
import { resultOf } from '../scoreboard.ts';
import type { Session } from '../session/session.ts';
import { toSaved } from '../slot.ts';
import type { LiveOffer, Match, Seat, Venue } from './offer.ts';

/** How long a dropped player's seat is kept. */
const REJOIN_MS = MINUTE;

class Chair implements Seat {
  session: Session | undefined;
  hasForfeited = false;
  cancelForfeit: Cancel | undefined;
  readonly player: Caller;
  /** An account may come back on a new call; a guest has only the one. */
  readonly owner: string | number;

  constructor(session: Session) {
    this.session = session;
    this.player = session.caller;
    this.owner = ownerOf(session);
  }

  get name(): string {
    return this.player.name;
  }

  get isPresent(): boolean {
    return this.session !== undefined;
  }
}

function ownerOf(session: Session): string | number {
  return session.accountId ?? session.id;
}

/** The players of one live game, from the first sitting down until their results are recorded. */
export class LiveTable implements Venue {
  readonly id = randomUUID();
  /** Calls that have been asked to join. */
  readonly invited = new Set<string>();
  stage: 'open' | 'dealing' | 'playing' | 'over' = 'open';
  seats: readonly Chair[] = [];
  private match: Match | undefined;
  private readonly timers = new Set<Cancel>();

  /** `listChanged` is called when the table should be listed differently, or not at all. */
  constructor(
    readonly hall: Hall,
    readonly game: GameInfo,
    readonly offer: LiveOffer,
    private readonly listChanged: () => void,
  ) {}

  get hasRoom(): boolean {
    return this.stage === 'open' && this.seats.length < this.offer.most;
  }

  seatOf(session: Session): Chair | undefined {
    return this.seats.find((seat) => seat.owner === ownerOf(session) && !seat.hasForfeited);
  }

  /** Takes a new seat, or the caller's own again. */
  sit(session: Session): void {
    const seat = this.seatOf(session);
    if (seat) {
      // A line that has died can look alive for minutes, so the newer call wins.
      seat.session?.end(new HangUp('replaced', 'You have taken this seat from another call.'));
      seat.session = session;
      seat.cancelForfeit?.();
    } else if (this.hasRoom) {
      this.seats = [...this.seats, new Chair(session)];
    } else {
      throw new Problem('That table has begun without you.');
    }
    this.invited.delete(session.id);
    this.seatingChanged();
  }

  /** Before the match this gives up the seat. During it the seat is kept for a while. */
  stand(session: Session): void {
    const seat = this.seats.find((other) => other.session === session);
    if (!seat) return;
    seat.session = undefined;
    if (this.stage === 'open') this.reopen();
    else if (this.stage !== 'over') seat.cancelForfeit = this.after(REJOIN_MS, () => this.forfeit(seat));
    this.seatingChanged();
  }

  async start(): Promise<void> {
    if (this.stage !== 'open' || this.seats.length < this.offer.fewest) return;
    const { hall, game, offer } = this;
    this.stage = 'dealing';
    try {
      const puzzle = await offer.deal(hall);
      await hall.store.puzzles.holdLive(game.id, this.id, toSaved(game, puzzle), hall.clock.now() + HOUR);
      this.match = await offer.begin(this, puzzle);
      this.stage = 'playing';
    } catch (error) {
      this.reopen();
      throw error;
    } finally {
      this.seatingChanged();
    }
  }

  /** Runs the caller's side of the match. */
  async play(session: Session): Promise<void> {
    const seat = this.seats.find((other) => other.session === session);
    if (seat) await this.match?.play(session, seat);
  }

  changed(): void {
    for (const seat of this.seats) seat.session?.notify();
  }

  after(milliseconds: number, action: () => void): Cancel {
    const cancel = this.hall.clock.after(milliseconds, action);
    this.timers.add(cancel);
    return cancel;
  }

  forfeit(seat: Seat): void {
    const chair = this.seats.find((other) => other === seat);
    if (!chair || chair.hasForfeited || this.stage !== 'playing') return;
    chair.hasForfeited = true;
    this.match?.forfeited(chair);
    this.seatingChanged();
  }

  async finish(outcomeOf: Parameters<Venue['finish']>[0]): Promise<void> {
    const { hall, game } = this;
    this.close();
    const results = this.seats
      .filter((seat) => seat.player.account)
      .map((seat) =>
        resultOf(hall, game, 'live', seat.player, { ...outcomeOf(seat), game: this.id, isRanked: false }),
      );
    const writes = results.map((result) => hall.store.results.add(result));
    // The players have earned the end of their game, even on a full disk.
    await Promise.all([...writes, hall.store.puzzles.releaseLive(this.id, hall.clock.now())]).catch(
      (error: unknown) => hall.log.write('error', { in: `live ${game.name}`, cause: causeOf(error) }),
    );
  }

  close(): void {
    this.stage = 'over';
    for (const cancel of this.timers) cancel();
    this.listChanged();
  }

  private reopen(): void {
    this.stage = 'open';
    this.seats = this.seats.filter((seat) => seat.isPresent);
    if (this.seats.length === 0) this.close();
  }

  private seatingChanged(): void {
    this.changed();
    this.listChanged();
  }
}
