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
import { type Match, setAsideText, Unreadable } from '../match/match.ts';
import { RESIGN } from '../match/position.ts';
import { type Strength, STRENGTHS } from '../match/rules.ts';
import type { Player } from '../play/screen.ts';

/** How often a process shows that its callers are still at a table, and how long until they count as away. */
const STAY_MS = 3 * SECOND;
export const AWAY_MS = 10 * SECOND;
/** How long a seat is kept while others wait, before the deal and after it. */
const WAITING_MS = 5 * SECOND;
const REJOIN_MS = MINUTE;

export interface TableParts {
  readonly store: Store;
  readonly library: Dictionaries;
  readonly log: Log;
  readonly clock: Clock;
  readonly matches: MatchKeeper;
  readonly online: OnlineCallers;
}

/** A call of this process. */
export interface SeatedCall {
  readonly id: string;
  notify(): void;
  end(reason: HangUp): void;
}

/**
 * One live match as this process sees it, while it has a caller there. No process is in charge: each logs
 * whatever it sees fall due, and the log takes only the first to do so.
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
  /** By holder. Absence is timed from when it was noticed here, so a restart counts against nobody. */
  private readonly awaySince = new Map<string, number>();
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
    return this.seats.map(({ name, holder }, seat) => {
      if (this.match?.isOut(seat)) return { name, presence: 'out' };
      // Those who leave a finished game have missed nothing.
      return { name, presence: this.awaySince.has(holder) && !this.match?.isOver ? 'away' : 'here' };
    });
  }

  /** Takes a new seat, or the caller's own again. Without a `call`, the sitter is the computer. */
  sit(sitter: Sitter, call?: SeatedCall): Promise<void> {
    return this.change(async ({ store, clock }) => {
      if (!(await store.liveSeats.sit(this.id, sitter, this.offer.most, clock.now()))) {
        throw new Problem('That table has begun without you.');
      }
      if (call) this.calls.add(call);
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
    return this.change(({ store }) => store.liveSeats.stand(this.id, holder));
  }

  /** Never fails: a seat that cannot be given up is soon seen to be empty. */
  async stand(call: SeatedCall): Promise<void> {
    this.calls.delete(call);
    await this.change(async ({ store }) => {
      await Promise.all([this.stay(), store.liveSeats.stand(this.id, call.id)]);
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
      if (this.parts.clock.elapsed() - this.stayedAt >= STAY_MS) await this.stay();
      await this.load();
      this.tellCalls();
      wait = await this.logWhatIsDue();
      if (this.match?.isOver && !this.hasToldEnd) await this.parts.online.post({ kind: 'tables' });
      this.hasToldEnd = this.match?.isOver ?? false;
      this.isFailing = false;
    } catch (error) {
      if (error instanceof Unreadable) this.failure = `This game ${error.message}.`;
      this.logFailure(error);
    }
    this.tellCalls();
    this.cancelTimer?.();
    if (!this.hasToldEnd) this.cancelTimer = this.parts.clock.after(wait, () => void this.update());
  }

  private stay(): Promise<void> {
    const { store, clock } = this.parts;
    this.stayedAt = clock.elapsed();
    const callIds = [...this.calls].map((call) => call.id);
    return store.liveSeats.stayAt(this.id, callIds, this.match?.time ?? 0, clock.now());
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
    this.noteAbsences();
  }

  private async open(stored: StoredMatch): Promise<void> {
    const { matches, clock } = this.parts;
    const match = await matches.openOrSetAside(this.game, stored);
    if (match instanceof Unreadable) {
      this.failure = setAsideText('This game', match);
      return;
    }
    // The stored clock is a little behind if another process has the match open, and right if none has.
    const isRunning = stored.seats.some((seat) => !this.isHere(seat) && this.wasJustSeen(seat));
    match.reach(
      stored.clock + (isRunning ? Math.max(0, Math.min(clock.now() - stored.touchedAt, STAY_MS)) : 0),
    );
    this.match = match;
  }

  private isHere({ holder }: StoredSeat): boolean {
    return [...this.calls].some((call) => call.id === holder);
  }

  private wasJustSeen({ seenAt }: StoredSeat): boolean {
    return seenAt !== null && Math.abs(this.parts.clock.now() - seenAt) < AWAY_MS;
  }

  private noteAbsences(): void {
    for (const seat of this.seats) {
      const { holder, strength } = seat;
      if (strength !== null || this.isHere(seat) || this.wasJustSeen(seat)) this.awaySince.delete(holder);
      else if (!this.awaySince.has(holder)) this.awaySince.set(holder, this.parts.clock.elapsed());
    }
  }

  /** Returns how long it is until something else falls due. */
  private async logWhatIsDue(): Promise<number> {
    const { match, parts } = this;
    if (match?.isOver || this.failure !== undefined) return STAY_MS;
    const waits = [this.stayedAt + STAY_MS - parts.clock.elapsed()];
    for (const [seat, { holder }] of this.seats.entries()) {
      const since = this.awaySince.get(holder);
      if (since === undefined || match?.isOut(seat)) continue;
      const wait = since + (match ? REJOIN_MS : WAITING_MS) - parts.clock.elapsed();
      if (wait > 0) waits.push(wait);
      else if (match) waits.push(await match.play(seat, RESIGN, match.length).then(() => SECOND));
      else await parts.store.liveSeats.stand(this.id, holder).then(() => this.load());
    }
    if (!match) return Math.min(...waits);
    await match.advance();
    for (const seat of this.seats.keys()) waits.push(await this.playComputer(match, seat));
    return Math.min(...waits, match.timeLeft ?? Infinity);
  }

  /** Makes the moves of a computer's seat that are due. Returns how long it is until its next. */
  private async playComputer(match: Match, seat: number): Promise<number> {
    const { rules } = this.game;
    const strength = STRENGTHS.find((other) => other === this.seats[seat]?.strength);
    if (!strength || match.isOver || match.isOut(seat)) return Infinity;
    // With every caller out the table is about to be left, and their results would never be recorded.
    if (this.seats.every((other, number) => other.strength !== null || match.isOut(number)))
      return match.play(seat, RESIGN, match.length).then(() => 0);
    const words = await this.parts.library.main();
    const { length } = match;
    const lastMovedAt = match.movedAt[seat] ?? 0;
    const random = seededRandom([this.seats[seat]?.holder, lastMovedAt, this.refusals[seat]].join());
    const plan = rules.computerMove?.(match.seenBy(seat), {
      strength,
      words,
      random,
      lastMovedAt,
    });
    if (!plan) return Infinity;
    if (plan.at > match.time) return plan.at - match.time;
    // Another process may have made this very move, so it is played only as the next entry.
    if (await match.play(seat, plan.move, length)) this.refusals[seat] = (this.refusals[seat] ?? 0) + 1;
    return match.length > length ? 0 : SECOND;
  }

  private tellCalls(): void {
    const shown = JSON.stringify([
      this.match?.length,
      this.players(),
      this.seats.map((seat) => seat.holder),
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
