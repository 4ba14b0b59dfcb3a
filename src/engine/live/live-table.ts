import type { Dictionaries } from '../../dictionary/library.ts';
import { OnlineCallers } from '../../hall/online-callers.ts';
import type { Series, Sitter } from '../../store/live-seats.ts';
import type { StoredMatch, StoredSeat } from '../../store/matches.ts';
import type { Store } from '../../store/store.ts';
import { type Cancel, type Clock, MINUTE, SECOND } from '../../system/clock.ts';
import type { Log } from '../../system/log.ts';
import { causeOf, Problem } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import { seededRandom } from '../../system/random.ts';
import { HangUp } from '../../ui/call.ts';
import type { GameDoor, LiveOffer } from '../door.ts';
import { encodePuzzle, type MatchKeeper } from '../match/keeper.ts';
import { type Match, type OfferedMove, setAsideText, Unreadable } from '../match/match.ts';
import { FORFEIT, RESIGN } from '../match/position.ts';
import { type Strength, STRENGTHS } from '../match/rules.ts';
import type { Player } from '../play/screen.ts';

/** How often a process writes that its callers are still at a table, and how long until they count as away. */
const HEARTBEAT_MS = 3 * SECOND;
export const AWAY_MS = 10 * SECOND;
/** How long the seat of a player who is away is kept. */
export const REJOIN_MS = MINUTE;
/** A heartbeat that takes longer has met a locked database. This is real time, whatever the hall's clock says. */
const SLOW_WRITE_MS = SECOND;

/** How a caller leaves: by choice, by a dropped line, or because the board is stopping. */
export type Departure = 'chosen' | 'dropped' | 'stopped';

export interface TableParts {
  readonly store: Store;
  readonly library: Dictionaries;
  readonly log: Log;
  readonly clock: Clock;
  readonly matches: MatchKeeper;
  readonly online: OnlineCallers;
}

/** Something that happens by itself, at a time on the match's clock. A timeout has no `offer`. */
interface Due {
  readonly at: number;
  readonly offer: OfferedMove | undefined;
}

/** A call of this process. */
export interface SeatedCall {
  readonly id: string;
  notify(): void;
  end(reason: HangUp): void;
}

/**
 * One live match as this process sees it. No process is in charge: each logs whatever it sees fall due, and the
 * log takes only the first to do so. The match's clock runs on when every player has left, and stops only while the
 * board cannot take a move: after a stop or a crash until somebody is back, and while the database cannot be written.
 */
export class LiveTable {
  /** `undefined` until the deal. */
  match: Match | undefined;
  seats: readonly StoredSeat[] = [];
  /** Kept up to date until the deal. */
  series: Series | undefined;
  /** Why play cannot go on, if it cannot. */
  failure: string | undefined;
  private readonly calls = new Set<SeatedCall>();
  private readonly queue = new Queue();
  /** By seat: the computer's moves that the rules have refused, so that it tries another. */
  private readonly refusals: number[] = [];
  private stayedAt: number;
  private shown = '';
  private hasToldEnd = false;
  private isFailing = false;
  private cancelTimer: Cancel | undefined;

  constructor(
    private readonly parts: TableParts,
    readonly id: number,
    readonly game: GameDoor,
    readonly offer: LiveOffer,
  ) {
    this.stayedAt = parts.clock.elapsed();
  }

  seatOf(call: SeatedCall): number {
    return this.seats.findIndex((seat) => seat.holder === call.id);
  }

  players(): Player[] {
    return this.seats.map(({ name, leftAt }, seat) => {
      if (this.match?.isOut(seat)) return { name, presence: 'out' };
      // Those who leave a finished game have missed nothing.
      return { name, presence: leftAt !== null && !this.match?.isOver ? 'away' : 'here' };
    });
  }

  /** Takes a new seat, or the caller's own again. Without a `call`, the sitter is the computer. */
  sit(sitter: Sitter, call?: SeatedCall): Promise<void> {
    return this.change(async ({ store, clock }) => {
      // First, so that a player who has stayed away too long has forfeited before they are back.
      await this.refresh();
      if (!(await store.liveSeats.sit(this.id, sitter, this.offer.most, clock.now()))) {
        throw new Problem('That table has begun without you.');
      }
      if (call) this.calls.add(call);
      await this.heartbeat();
    });
  }

  /** Its name has brackets, which no handle can have. `seed` decides all that it does. */
  seatComputer(strength: Strength, seed: string): Promise<void> {
    const isTaken = (name: string): boolean => this.seats.some((seat) => seat.name.startsWith(`${name} (`));
    let name = 'Amiga';
    for (let number = 2; isTaken(name); number++) name = `Amiga ${number}`;
    return this.sit({ callId: seed, accountId: null, name: `${name} (${strength})`, address: '', strength });
  }

  /** Takes away the computer that sat down last. */
  unseatComputer(): Promise<void> {
    const holder = this.seats.findLast((seat) => seat.strength !== null)?.holder ?? '';
    return this.change(({ store }) => store.liveSeats.unseat(this.id, holder));
  }

  /**
   * Before the deal, only a dropped line keeps its seat. Never fails: a seat that cannot be marked is soon seen to
   * be empty.
   */
  async stand(call: SeatedCall, departure: Departure): Promise<void> {
    if (!this.calls.delete(call)) return;
    await this.change(async ({ store }) => {
      await this.heartbeat();
      if (!this.match && departure === 'chosen') await store.liveSeats.unseat(this.id, call.id);
      if (departure !== 'stopped')
        await store.liveSeats.markLeft(this.id, call.id, this.match?.clock.time ?? 0);
    }).catch((error: unknown) => this.logFailure(error));
    if (this.calls.size === 0) this.cancelTimer?.();
  }

  start(): Promise<void> {
    return this.change(async ({ store, clock, matches }) => {
      const puzzle = encodePuzzle(this.game, await matches.deal(this.game, 'live'));
      await store.liveSeats.start(this.id, puzzle, this.offer.fewest, clock.now());
    });
  }

  /** Reads what has changed, logs what has fallen due, and tells this process's callers. */
  update(): Promise<void> {
    return this.queue.run(() => this.updateNow());
  }

  /** Logs what has fallen due, though no caller of this process need be at the table. */
  async catchUp(): Promise<void> {
    await this.queue.run(() => this.refresh()).catch((error: unknown) => this.logFailure(error));
  }

  private async change(write: (parts: TableParts) => Promise<void>): Promise<void> {
    await this.queue.run(async () => {
      await write(this.parts);
      await this.updateNow();
    });
    await this.parts.online.post({ kind: 'tables' });
  }

  private async updateNow(): Promise<void> {
    if (this.calls.size === 0) return;
    let wait = SECOND;
    try {
      if (this.parts.clock.elapsed() - this.stayedAt >= HEARTBEAT_MS) await this.heartbeat();
      wait = Math.min(await this.refresh(), this.stayedAt + HEARTBEAT_MS - this.parts.clock.elapsed());
      this.isFailing = false;
    } catch (error) {
      if (error instanceof Unreadable) this.failure = `This game ${error.message}.`;
      this.logFailure(error);
    }
    this.tellCalls();
    this.cancelTimer?.();
    if (!this.hasToldEnd) this.cancelTimer = this.parts.clock.after(wait, () => void this.update());
  }

  /** Returns how long it is until something else falls due. */
  private async refresh(): Promise<number> {
    await this.load();
    if (await this.markAbsences()) await this.load();
    this.tellCalls();
    const { match } = this;
    const wait = match && this.failure === undefined ? await this.playWhatIsDue(match) : Infinity;
    if (match?.isOver && !this.hasToldEnd) await this.parts.online.post({ kind: 'tables' });
    this.hasToldEnd = match?.isOver ?? false;
    return wait;
  }

  /** Writes who is here and the match's time. While that write fails or waits, so would a move, and the clock stops. */
  private async heartbeat(): Promise<void> {
    const { store, clock } = this.parts;
    const matchClock = this.match?.clock;
    const [time, beganAt] = [matchClock?.time ?? 0, clock.elapsed()];
    const slow = setTimeout(() => matchClock?.stopAt(time), SLOW_WRITE_MS);
    try {
      await store.liveSeats.stayAt(
        this.id,
        [...this.calls].map(({ id }) => id),
        time,
        clock.now(),
      );
      this.stayedAt = beganAt;
      matchClock?.resume();
    } catch (error) {
      matchClock?.stopAt(time);
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  private async load(): Promise<void> {
    const { match, parts } = this;
    const read = async (): Promise<StoredMatch | undefined> => {
      const stored = await parts.store.matches.load(this.id, match?.length);
      if (stored) match?.absorb(stored.entries);
      return stored;
    };
    const stored = await (match ? match.betweenMoves(read) : read());
    if (!stored || stored.stage === 'aside') this.failure ??= 'That table has closed.';
    if (!stored || this.failure !== undefined) return;
    if (!match && stored.stage !== 'open') await this.open(stored);
    if (stored.stage === 'open') this.series = await parts.store.liveSeats.series(this.id);
    this.seats = stored.seats;
  }

  private async open(stored: StoredMatch): Promise<void> {
    const { matches, clock } = this.parts;
    const match = await matches.openOrSetAside(this.game, stored);
    if (match instanceof Unreadable) {
      this.failure = setAsideText('This game', match);
      return;
    }
    const players = stored.seats.filter(({ strength }, seat) => strength === null && !match.isOut(seat));
    const since = Math.max(0, clock.now() - stored.touchedAt);
    // If another process has the match open, the stored clock is at most one heartbeat behind.
    const isAttended = players.some(
      (seat) => !this.isHere(seat) && seat.leftAt === null && this.sinceSeen(seat) < AWAY_MS,
    );
    const hasRunOn =
      players.every(({ leftAt }) => leftAt !== null) && players.some(({ seenAt }) => seenAt !== null);
    match.clock.reach(stored.clock + (hasRunOn ? since : isAttended ? Math.min(since, HEARTBEAT_MS) : 0));
    this.match = match;
  }

  private isHere({ holder }: StoredSeat): boolean {
    return [...this.calls].some((call) => call.id === holder);
  }

  private sinceSeen({ seenAt }: StoredSeat): number {
    return seenAt === null ? Infinity : Math.abs(this.parts.clock.now() - seenAt);
  }

  /**
   * Marks the seats whose process has gone silent, and frees those that have waited too long for a deal. It takes
   * a caller here to notice, so a restart counts against nobody. True if any seat has changed.
   */
  private async markAbsences(): Promise<boolean> {
    const { match, id } = this;
    const { liveSeats } = this.parts.store;
    if (this.calls.size === 0 || match?.isOver) return false;
    const others = this.seats.filter((seat) => seat.strength === null && !this.isHere(seat));
    const silent = others.filter((seat) => seat.leftAt === null && this.sinceSeen(seat) >= AWAY_MS);
    const gone = match ? [] : others.filter((seat) => this.sinceSeen(seat) >= REJOIN_MS);
    for (const { holder } of silent) await liveSeats.markLeft(id, holder, match?.clock.time ?? 0);
    for (const { holder } of gone) await liveSeats.unseat(id, holder);
    return silent.length + gone.length > 0;
  }

  /** Logs forfeits, timeouts and the computer's moves in the order in which they fell due. Returns the wait for the next. */
  private async playWhatIsDue(match: Match): Promise<number> {
    while (!match.isOver) {
      const timeout = { at: match.deadline ?? Infinity, offer: undefined };
      const moves = await Promise.all(this.seats.map((seat, number) => this.nextMoveOf(match, seat, number)));
      const { at, offer } = moves.reduce<Due>(
        (first, due) => (due && due.at < first.at ? due : first),
        timeout,
      );
      if (at > match.clock.time) return at - match.clock.time;
      const { length } = match;
      const refusal = await match.playDue(at, offer);
      if (refusal && offer) this.refusals[offer.seat] = (this.refusals[offer.seat] ?? 0) + 1;
      if (match.length === length) return SECOND;
    }
    return Infinity;
  }

  /** What will be played for a seat if its player does nothing. */
  private async nextMoveOf(
    match: Match,
    { holder, leftAt, strength: stored }: StoredSeat,
    seat: number,
  ): Promise<Due | undefined> {
    if (match.isOut(seat)) return undefined;
    const strength = STRENGTHS.find((other) => other === stored);
    if (!strength)
      return leftAt === null ? undefined : { at: leftAt + REJOIN_MS, offer: { seat, move: FORFEIT } };
    // With every caller out, nobody is left to wait for the end: time is called, or with no deadline the computer resigns.
    if (this.seats.every((other, number) => other.strength !== null || match.isOut(number))) {
      match.clock.reach(match.deadline ?? 0);
      return match.deadline === undefined ? { at: 0, offer: { seat, move: RESIGN } } : undefined;
    }
    const lastMovedAt = match.movedAt[seat] ?? 0;
    const random = seededRandom([holder, lastMovedAt, this.refusals[seat]].join());
    const computer = { strength, words: await this.parts.library.main(), random, lastMovedAt };
    const plan = this.game.rules.computerMove?.(match.seenBy(seat), computer);
    return plan && { at: plan.at, offer: { seat, move: plan.move } };
  }

  private tellCalls(): void {
    const shown = JSON.stringify([
      this.match?.length,
      this.players(),
      this.seats.map((seat) => seat.holder),
      this.series?.awaited,
      this.failure,
    ]);
    if (shown === this.shown) return;
    this.shown = shown;
    for (const call of this.calls) {
      // A line that has died can look alive for minutes, so the newer call wins.
      if (this.match && this.seatOf(call) < 0)
        call.end(new HangUp('replaced', 'You have taken this seat from another call.'));
      else call.notify();
    }
  }

  /** Once for each spell of failures, which a full disk would otherwise repeat every second. */
  private logFailure(error: unknown): void {
    if (!this.isFailing)
      this.parts.log.write('error', { in: `live ${this.game.name}`, cause: causeOf(error) });
    this.isFailing = true;
  }
}
