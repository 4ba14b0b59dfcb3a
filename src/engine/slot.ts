import type { Mode, Result } from '../store/results.ts';
import type { Saved, SaveKey } from '../store/saves.ts';
import { Problem } from '../system/problem.ts';
import type { HallCall } from './hall.ts';
import type { Day } from './days.ts';
import type { GameInfo } from './door.ts';
import { GUEST } from './members/names.ts';
import {
  earnsPlace,
  type Outcome,
  recordIfListed,
  resultOf,
  type Standing,
  standingOf,
} from './scoreboard.ts';

/** Where one game is kept while it is played. Wait for `keep` before showing a move, and it is never lost. */
export interface Slot<State> {
  readonly mode: Mode;
  keep(game: State): Promise<void>;
  /** Records the outcome and empties the slot, in one step. */
  finish(outcome: Outcome): Promise<Standing>;
}

/** The slot of a door's game in progress. */
export interface CurrentSlot<State> extends Slot<State> {
  /** The game, without taking it from another call that may be playing it. */
  peek(): Promise<State | undefined>;
  resume(): Promise<State | undefined>;
  begin(game: State): Promise<void>;
  /** Empties the slot and records nothing. */
  drop(): Promise<void>;
}

export function toSaved(info: GameInfo, game: unknown): Saved {
  return { version: info.saveVersion, state: JSON.stringify(game) };
}

export function fromSaved(info: GameInfo, saved: Saved): unknown {
  if (saved.version > info.saveVersion) throw new Problem('That game was saved by a newer Wordhall.');
  return JSON.parse(saved.state);
}

function takenOver(): Problem {
  return new Problem('This game has been opened on another call, so that move was not played.');
}

/** A slot in the database. `daily` gives the puzzle's day, and whether it was begun in time to be ranked. */
export class StoredSlot<State> implements CurrentSlot<State> {
  readonly mode: Mode;

  constructor(
    private readonly call: HallCall,
    private readonly info: GameInfo,
    private readonly key: SaveKey,
    private readonly daily?: { readonly name: string; readonly day: Day; readonly isOnTime: boolean },
  ) {
    this.mode = daily ? 'daily' : 'solo';
  }

  async peek(): Promise<State | undefined> {
    return this.open(await this.call.hall.store.saves.peek(this.key));
  }

  async resume(): Promise<State | undefined> {
    return this.open(await this.call.hall.store.saves.resume(this.key, this.call.id));
  }

  async begin(game: State): Promise<void> {
    this.call.hall.members.countGame(this.key.accountId);
    await this.call.hall.store.saves.begin(this.key, this.call.id, toSaved(this.info, game));
  }

  async keep(game: State): Promise<void> {
    if (!(await this.call.hall.store.saves.keep(this.key, this.call.id, toSaved(this.info, game))))
      throw takenOver();
  }

  async drop(): Promise<void> {
    await this.call.hall.store.saves.drop(this.key);
  }

  async finish(outcome: Outcome): Promise<Standing> {
    const result = await this.resultFor(outcome);
    const id = await this.call.hall.store.results.finish(result, this.key, this.call.id);
    if (id === 'not held') throw takenOver();
    return standingOf(this.call.hall, result, id);
  }

  private async resultFor(outcome: Outcome): Promise<Result> {
    const { hall, caller } = this.call;
    const result = resultOf(hall, this.info, this.mode, caller, outcome);
    if (!this.daily) return { ...result, isListed: await earnsPlace(hall, this.info, outcome) };
    return { ...result, game: this.daily.name, day: this.daily.day, isListed: this.daily.isOnTime };
  }

  private open(saved: Saved | undefined): State | undefined {
    return saved && (fromSaved(this.info, saved) as State);
  }
}

/** A guest's game lasts as long as the call. */
class GuestSlot<State> implements CurrentSlot<State> {
  readonly mode = 'solo';
  private game: State | undefined;

  constructor(
    private readonly call: HallCall,
    private readonly info: GameInfo,
  ) {}

  peek(): Promise<State | undefined> {
    return Promise.resolve(this.game);
  }

  resume(): Promise<State | undefined> {
    return this.peek();
  }

  begin(game: State): Promise<void> {
    return this.keep(game);
  }

  keep(game: State | undefined): Promise<void> {
    this.game = game;
    return Promise.resolve();
  }

  drop(): Promise<void> {
    return this.keep(undefined);
  }

  async finish(outcome: Outcome): Promise<Standing> {
    await this.drop();
    return recordIfListed(this.call.hall, this.info, GUEST, outcome);
  }
}

const guestSlots = new WeakMap<HallCall, Map<string, CurrentSlot<unknown>>>();

export function currentSlot<State>(call: HallCall, info: GameInfo): CurrentSlot<State> {
  const { account } = call.caller;
  if (account) return new StoredSlot(call, info, { accountId: account.id, door: info.id, slot: 'current' });

  const slots = guestSlots.get(call) ?? new Map<string, CurrentSlot<unknown>>();
  guestSlots.set(call, slots);
  if (!slots.has(info.id)) slots.set(info.id, new GuestSlot(call, info));
  return slots.get(info.id) as CurrentSlot<State>;
}
