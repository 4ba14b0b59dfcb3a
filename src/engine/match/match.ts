import type { Progress, SeatVerdict, StoredEntry, StoredMatch, StoredSeat } from '../../store/matches.ts';
import type { Result } from '../../store/results.ts';
import type { Clock } from '../../system/clock.ts';
import { Problem } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import type { GameDoor } from '../door.ts';
import type { MatchLog } from './log.ts';
import { MatchClock } from './match-clock.ts';
import { isEnginesMove, type MatchEntry, type Position, positionAfter, TIMEOUT } from './position.ts';
import { type Dealer, HOUSE, type Refusal } from './rules.ts';
import { verdictOf } from './verdict.ts';

/** A stored puzzle or log that this release cannot use. Its message completes "The game ...". */
export class Unreadable extends Error {}

export function setAsideText(what: string, { message }: Unreadable): string {
  return `${what} ${message}, so it has been set aside. The sysop has a note of it.`;
}

/** What a match needs of the hall. */
export interface MatchServices {
  readonly clock: Clock;
  dealer(game: GameDoor, mode: StoredMatch['mode']): Promise<Dealer<unknown>>;
  /** What to store along with the move that leads to `position`, if anything. */
  progressOf(match: Match, position: Position): Promise<Progress | undefined>;
  scoresChanged(): void;
}

export type MatchRecord = Pick<StoredMatch, 'id' | 'mode' | 'name' | 'day' | 'ranking' | 'version'> & {
  readonly seats: readonly (Pick<StoredSeat, 'accountId' | 'name' | 'notepad'> & Partial<StoredSeat>)[];
  readonly verdict?: readonly SeatVerdict[] | undefined;
};

/** True when a match is ranked by its outcome's `contest`. A daily that is played late is scored the same way. */
export function isContest({ name, ranking }: MatchRecord): boolean {
  return name !== '' && ranking !== 'score';
}

/** A move that a seat asks to make. */
export type OfferedMove = Omit<MatchEntry, 'at'>;

/** Entries that are not in the log yet, and the position that they lead to. */
interface Pending {
  readonly at: number;
  readonly entries: MatchEntry[];
  position: Position;
  refusal?: Refusal;
}

const TOO_LATE: Refusal = { text: 'Too late: the time ran out.' };
const OVER: Refusal = { text: 'The game is over.', isMild: true };
const OUT: Refusal = { text: 'You are out of this game.' };

/** A puzzle and its log, and the position that they lead to. A move is in the log before the position shows it. */
export class Match {
  /** How many entries of the log have been applied. */
  length = 0;
  readonly clock: MatchClock;
  /** When each seat last moved. */
  readonly movedAt: number[];
  /** The first seat's line among the high scores, if the match has just earned one. */
  highScore: { readonly id: number; readonly score: number } | undefined;
  private lastEntryAt = 0;
  private readonly notepads: string[];
  private readonly queue = new Queue();

  constructor(
    readonly game: GameDoor,
    readonly record: MatchRecord,
    readonly puzzle: unknown,
    public position: Position,
    private readonly log: MatchLog,
    private readonly services: MatchServices,
  ) {
    this.notepads = record.seats.map((seat) => seat.notepad);
    this.movedAt = record.seats.map(() => 0);
    this.clock = new MatchClock(services.clock);
  }

  get state(): unknown {
    return this.position.state;
  }

  get isOver(): boolean {
    return this.position.isOver;
  }

  /** As it was stored, for a match that was already over when it was opened. */
  get verdict(): readonly SeatVerdict[] {
    return this.record.verdict ?? verdictOf(this.game.rules, this.position, isContest(this.record));
  }

  isOut(seat: number): boolean {
    return this.position.out.includes(seat);
  }

  seenBy(seat: number): unknown {
    return this.game.rules.seenBy(this.state, seat, this.position);
  }

  get deadline(): number | undefined {
    return this.deadlineOf(this.position);
  }

  /** Milliseconds until the rules' deadline. */
  get timeLeft(): number | undefined {
    const { deadline } = this;
    return deadline === undefined ? undefined : Math.max(0, deadline - this.clock.time);
  }

  /** Takes in the next entries of the log, and gives them decoded. Throws `Unreadable`. */
  absorb(entries: readonly StoredEntry[]): MatchEntry[] {
    return entries.map((stored) => {
      try {
        const entry = this.decode(stored);
        this.adopt(this.after(this.position, entry), [entry]);
        return entry;
      } catch (error) {
        throw new Unreadable('is damaged', { cause: error });
      }
    });
  }

  notepadOf(seat: number): string {
    return this.notepads[seat] ?? '';
  }

  /** False if another call has changed the notepad meanwhile. `notepadOf` then gives that call's. */
  async keepNotepad(seat: number, before: string, after: string): Promise<boolean> {
    this.notepads[seat] = await this.log.swapNotepad(seat, before, after);
    return this.notepads[seat] === after;
  }

  /** Runs `action` while no move of this process is on its way to the log. */
  betweenMoves<Result>(action: () => Promise<Result>): Promise<Result> {
    return this.queue.run(action);
  }

  /** Logs a seat's move, and whatever must follow it. Gives the reason if it is refused. */
  play(seat: number, move: unknown): Promise<Refusal | undefined> {
    return this.queue.run(() => this.commit({ seat, move }));
  }

  /** Logs whatever is due with no player's doing: a timeout, or a move of the house. */
  async advance(): Promise<void> {
    await this.queue.run(() => this.commit(undefined));
  }

  /**
   * Logs what fell due at a time that has passed: a computer's move, a forfeit, or with no `offer` a timeout. Every
   * process at the table tries this, so it is dropped if anything else is logged first.
   */
  playDue(at: number, offer: OfferedMove | undefined): Promise<Refusal | undefined> {
    const number = this.length;
    return this.queue.run(() => this.commit(offer, { number, at: Math.max(at, this.lastEntryAt) }));
  }

  private async commit(
    offer: OfferedMove | undefined,
    due?: { number: number; at: number },
  ): Promise<Refusal | undefined> {
    while (this.length === (due?.number ?? this.length)) {
      const pending = this.judge(offer, due?.at ?? this.clock.time);
      const { entries, refusal } = pending;
      const move: unknown = refusal ? undefined : await this.houseMove(pending.position);
      if (move !== undefined) this.add(pending, { seat: HOUSE, at: pending.at, move });
      if (entries.length === 0) return refusal;

      const progress = await this.services.progressOf(this, pending.position);
      const ids = await this.log.append(this.length, entries, progress);
      if (ids) {
        this.adopt(pending.position, entries);
        if (progress?.results) this.noteResults(progress.results, ids);
        return refusal;
      }
      // Another call moved first, so the offer is judged again after its move.
      this.absorb(await this.missedEntries());
    }
    return undefined;
  }

  /** The timeouts that are due, and then the offer if the engine and the rules both allow it. */
  private judge(offer: OfferedMove | undefined, at: number): Pending {
    const pending: Pending = { at, entries: [], position: this.position };
    if (this.isOver) return { ...pending, refusal: OVER };

    for (let due; (due = this.deadlineOf(pending.position) ?? Infinity) <= at;)
      this.add(pending, { seat: HOUSE, at: due, move: TIMEOUT });
    if (!offer) return pending;
    // A move that was meant for one round must not count for the next. A resignation holds for any.
    const isLate = pending.entries.length > 0 && (!isEnginesMove(offer.move) || pending.position.isOver);
    if (isLate) return { ...pending, refusal: TOO_LATE };
    if (pending.position.out.includes(offer.seat)) return { ...pending, refusal: OUT };

    const entry = { ...offer, at };
    const next = positionAfter(this.game.rules, pending.position, entry);
    if ('text' in next) return { ...pending, refusal: next };
    return { at, entries: [...pending.entries, entry], position: next };
  }

  private add(pending: Pending, entry: MatchEntry): void {
    pending.position = this.after(pending.position, entry);
    pending.entries.push(entry);
  }

  private houseMove({ state, isOver }: Position): unknown {
    const { game } = this;
    return isOver
      ? undefined
      : game.rules.houseMove?.(state, () => this.services.dealer(game, this.record.mode));
  }

  private async missedEntries(): Promise<readonly StoredEntry[]> {
    const missed = await this.log.from(this.length);
    if (missed?.length) return missed;
    throw new Problem(
      'This game has been ended on another call or by the sysop, so that move was not played.',
    );
  }

  private noteResults(results: readonly Result[], [id]: readonly (number | undefined)[]): void {
    const [own] = results;
    if (own?.mode === 'solo' && own.isListed && id !== undefined) this.highScore = { id, score: own.score };
    if (results.some(({ isListed }) => isListed)) this.services.scoresChanged();
  }

  private adopt(position: Position, entries: readonly MatchEntry[]): void {
    this.position = position;
    this.length += entries.length;
    for (const { seat, at } of entries) {
      if (seat !== HOUSE) this.movedAt[seat] = at;
      this.lastEntryAt = at;
      this.clock.reach(at);
    }
  }

  private deadlineOf({ state, isOver }: Position): number | undefined {
    return isOver ? undefined : this.game.rules.deadline?.(state);
  }

  /** For an entry that the rules have no right to refuse. */
  private after(position: Position, entry: MatchEntry): Position {
    const next = positionAfter(this.game.rules, position, entry);
    if ('text' in next) throw new Error(`a logged move was refused: ${next.text}`);
    return next;
  }

  private decode({ seat, at, move }: StoredEntry): MatchEntry {
    const parsed: unknown = JSON.parse(move);
    return {
      seat,
      at,
      move: isEnginesMove(parsed) ? parsed : this.game.rules.decodeMove(parsed, this.record.version),
    };
  }
}
