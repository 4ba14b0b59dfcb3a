import type { Progress, StoredEntry, StoredMatch, StoredSeat } from '../../store/matches.ts';
import type { Result } from '../../store/results.ts';
import { Problem } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import type { Clock } from '../clock.ts';
import type { GameDoor } from '../door.ts';
import type { MatchLog } from './log.ts';
import { type Dealer, type Entry, HOUSE, type Refusal } from './rules.ts';

/** A stored puzzle or log that this release cannot use. Its message completes "The game ...". */
export class Unreadable extends Error {}

export function setAsideText(what: string, { message }: Unreadable): string {
  return `${what} ${message}, so it has been set aside. The sysop has a note of it.`;
}

/** What a match needs of the hall. */
export interface MatchServices {
  readonly clock: Clock;
  dealer(game: GameDoor, mode: StoredMatch['mode']): Promise<Dealer<unknown>>;
  /** What to store along with the move that leads to `state`, if anything. */
  progressOf(match: Match, state: unknown, resigned: readonly number[]): Promise<Progress> | undefined;
  scoresChanged(): void;
}

export type MatchRecord = Pick<StoredMatch, 'id' | 'mode' | 'name' | 'day' | 'ranking' | 'version'> & {
  readonly seats: readonly (Pick<StoredSeat, 'accountId' | 'name' | 'notepad'> & Partial<StoredSeat>)[];
};

type Offer = Omit<Entry<unknown>, 'at'>;

/** Entries that are not in the log yet, and the state that they lead to. */
interface Plan {
  readonly at: number;
  readonly entries: Entry<unknown>[];
  state: unknown;
  refusal: Refusal | undefined;
}

const TOO_LATE: Refusal = { text: 'Too late: the time ran out.' };
const OVER: Refusal = { text: 'The game is over.', isMild: true };

/** A puzzle and its log, and the state that they lead to. A move is in the log before the state shows it. */
export class Match {
  /** How many entries the state has taken in. */
  length = 0;
  isOver: boolean;
  /** The seats that have resigned. */
  resigned: readonly number[] = [];
  /** When each seat last moved. */
  readonly movedAt: number[];
  /** The first seat's line among the high scores, if the match has just earned one. */
  highScore: { readonly id: number; readonly score: number } | undefined;
  private readonly notepads: string[];
  private startedAt: number;
  private readonly queue = new Queue();

  constructor(
    readonly game: GameDoor,
    readonly record: MatchRecord,
    public state: unknown,
    private readonly log: MatchLog,
    private readonly services: MatchServices,
  ) {
    this.notepads = record.seats.map((seat) => seat.notepad);
    this.movedAt = record.seats.map(() => 0);
    this.startedAt = services.clock.elapsed();
    this.isOver = game.rules.isOver(state);
  }

  /** The match's own clock. It stands still while no process has the match open. */
  get time(): number {
    return Math.round(this.services.clock.elapsed() - this.startedAt);
  }

  /** Milliseconds until the rules' deadline. */
  get timeLeft(): number | undefined {
    const deadline = this.deadlineOf(this.state);
    return deadline === undefined ? undefined : Math.max(0, deadline - this.time);
  }

  /** Puts the clock forward to a time that another process has reached. It never goes back. */
  reach(time: number): void {
    this.startedAt -= Math.max(0, time - this.time);
  }

  /** Takes in the next entries of the log, and gives them decoded. Throws `Unreadable`. */
  absorb(entries: readonly StoredEntry[]): Entry<unknown>[] {
    return entries.map((stored) => {
      try {
        const entry = this.decode(stored);
        this.adopt(this.after(this.state, entry), [entry]);
        return entry;
      } catch (error) {
        throw new Unreadable('is damaged', { cause: error });
      }
    });
  }

  notepadOf(seat: number): string {
    return this.notepads[seat] ?? '';
  }

  async keepNotepad(seat: number, notepad: string): Promise<void> {
    await this.log.keepNotepad(seat, notepad);
    this.notepads[seat] = notepad;
  }

  /** Runs `action` while no move of this process is on its way to the log. */
  betweenMoves<Result>(action: () => Promise<Result>): Promise<Result> {
    return this.queue.run(action);
  }

  /**
   * Logs a seat's move, and whatever must follow it. Gives the reason if the rules refuse it. With a `number`,
   * the move is dropped unless it can be the entry of that number.
   */
  play(seat: number, move: unknown, number?: number): Promise<Refusal | undefined> {
    return this.queue.run(() => this.commit({ seat, move }, number));
  }

  /** Logs whatever is due with no player's doing: a timeout, or a move of the house. */
  async advance(): Promise<void> {
    await this.queue.run(() => this.commit(undefined));
  }

  private async commit(offer: Offer | undefined, number?: number): Promise<Refusal | undefined> {
    while (this.length === (number ?? this.length)) {
      const plan = this.plan(offer);
      const { entries, refusal } = plan;
      const move: unknown = refusal ? undefined : await this.houseMove(plan.state);
      if (move !== undefined) this.add(plan, { seat: HOUSE, at: plan.at, move });
      if (entries.length === 0) return refusal;

      const progress = await this.services.progressOf(this, plan.state, this.resignedAfter(entries));
      const ids = await this.log.append(this.length, entries, progress);
      if (ids) {
        this.adopt(plan.state, entries);
        if (progress?.results) this.noteResults(progress.results, ids);
        return refusal;
      }
      // Another call moved first, so the offer is judged again after its move.
      this.absorb(await this.missedEntries());
    }
    return undefined;
  }

  /** The timeouts that are due, or else the offer if the rules allow it. */
  private plan(offer: Offer | undefined): Plan {
    const { rules } = this.game;
    const at = this.time;
    const plan: Plan = { at, entries: [], state: this.state, refusal: this.isOver ? OVER : undefined };
    if (plan.refusal) return plan;

    for (
      let due = this.deadlineOf(plan.state);
      due !== undefined && due <= at;
      due = this.deadlineOf(plan.state)
    )
      this.add(plan, { seat: HOUSE, at: due, move: 'timeout' });
    // A move that was meant for the time before must not count for the time after.
    if (plan.entries.length > 0 && (offer?.move !== 'resign' || rules.isOver(plan.state))) {
      plan.refusal = TOO_LATE;
    } else if (offer) {
      const entry = { seat: offer.seat, at, move: offer.move };
      const ruling = rules.apply(plan.state, entry);
      if ('refusal' in ruling) plan.refusal = ruling.refusal;
      else this.add(plan, entry, ruling.state);
    }
    return plan;
  }

  private add(plan: Plan, entry: Entry<unknown>, state = this.after(plan.state, entry)): void {
    plan.state = state;
    plan.entries.push(entry);
  }

  private houseMove(state: unknown): unknown {
    const { game } = this;
    if (!game.rules.houseMove || game.rules.isOver(state)) return undefined;
    return game.rules.houseMove(state, () => this.services.dealer(game, this.record.mode));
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

  private adopt(state: unknown, entries: readonly Entry<unknown>[]): void {
    this.state = state;
    this.isOver = this.game.rules.isOver(state);
    this.length += entries.length;
    this.resigned = this.resignedAfter(entries);
    for (const { seat, at } of entries) {
      if (seat !== HOUSE) this.movedAt[seat] = at;
      this.reach(at);
    }
  }

  private resignedAfter(entries: readonly Entry<unknown>[]): readonly number[] {
    let { resigned } = this;
    for (const { seat, move } of entries) {
      if (move === 'resign' && !resigned.includes(seat)) resigned = [...resigned, seat];
    }
    return resigned;
  }

  private deadlineOf(state: unknown): number | undefined {
    const deadline = this.game.rules.deadline?.(state);
    return deadline === undefined || this.game.rules.isOver(state) ? undefined : deadline;
  }

  /** For an entry that the rules have no right to refuse. */
  private after(state: unknown, entry: Entry<unknown>): unknown {
    const ruling = this.game.rules.apply(state, entry);
    if ('refusal' in ruling) throw new Error(`a logged move was refused: ${ruling.refusal.text}`);
    return ruling.state;
  }

  private decode({ seat, at, move }: StoredEntry): Entry<unknown> {
    const parsed: unknown = JSON.parse(move);
    const isEngines = parsed === 'timeout' || parsed === 'resign';
    return { seat, at, move: isEngines ? parsed : this.game.rules.decodeMove(parsed, this.record.version) };
  }
}
