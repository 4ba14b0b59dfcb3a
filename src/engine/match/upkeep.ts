import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../../store/store.ts';
import type { Cutoffs } from '../../store/upkeep.ts';
import { type Cancel, type Clock, DAY, HOUR, SECOND } from '../../system/clock.ts';
import { dayOf } from '../../system/days.ts';
import type { Log } from '../../system/log.ts';
import { causeOf } from '../../system/problem.ts';
import type { GameDoor } from '../door.ts';
import { LiveTables } from '../live/live-tables.ts';
import { type MatchKeeper, TRY_DAYS } from './keeper.ts';
import { Unreadable } from './match.ts';
import { RESIGN } from './position.ts';

/** The calendar reaches back a year, and a day's puzzle must outlast that. */
const KEPT_DAYS = 367;
/** The first run waits this long, so that it does not delay a door's first screen. */
const FIRST_MS = 3 * SECOND;
/** A pause between steps, which lets callers and other processes use the database. */
const PAUSE_MS = 2;

interface UpkeepParts {
  readonly store: Store;
  readonly log: Log;
  readonly clock: Clock;
  readonly games: readonly GameDoor[];
  readonly matches: MatchKeeper;
  readonly liveTables: Pick<LiveTables, 'catchUp'>;
}

/** Ends abandoned matches and deletes old ones. Whichever process is running does it, once an hour between them. */
export class MatchUpkeep {
  private running = Promise.resolve();
  private cancel: Cancel | undefined;
  private isStopped = false;

  constructor(private readonly parts: UpkeepParts) {}

  start(wait = FIRST_MS): void {
    const { store, clock, log } = this.parts;
    this.cancel = clock.after(wait, () => {
      this.running = store.upkeep
        .claim(clock.now() - HOUR + FIRST_MS, clock.now())
        .then((isOurs) => (isOurs ? this.run() : undefined))
        .catch((error: unknown) => log.write('error', { in: 'upkeep', cause: causeOf(error) }));
      this.start(HOUR);
    });
  }

  /** Waits only for the step under way. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancel?.();
    await this.running;
  }

  async run(): Promise<void> {
    const { store, clock } = this.parts;
    const now = clock.now();
    const log = now - KEPT_DAYS * DAY;
    const cutoffs: Cutoffs = {
      table: now - HOUR,
      attempt: now - TRY_DAYS * DAY,
      log,
      logDay: dayOf(log, 'UTC'),
    };
    while (!this.isStopped && ((await this.endOne(cutoffs)) || (await store.upkeep.pruneMatches(cutoffs)))) {
      await sleep(PAUSE_MS);
    }
    if (!this.isStopped) await store.upkeep.pruneLeftovers(cutoffs);
  }

  /** Lets a match's clock run out, or else resigns it, so that its result is what had been scored. */
  private async endOne(cutoffs: Cutoffs): Promise<boolean> {
    const { store, games, matches, clock } = this.parts;
    const id = await store.upkeep.abandoned(cutoffs);
    if (id === undefined) return false;
    await this.parts.liveTables.catchUp(id);
    const stored = await store.matches.load(id);
    if (stored?.stage !== 'playing') return true;
    const game = games.find((other) => other.id === stored.door);
    const match = game && (await matches.openOrSetAside(game, stored));
    if (match instanceof Unreadable) return true;
    if (!match || match.isOver) {
      await store.matches.setAside(stored.id, clock.now());
      return true;
    }
    match.clock.reach(match.clock.time + DAY);
    await match.advance();
    for (const seat of stored.seats.keys()) await match.play(seat, RESIGN);
    return true;
  }
}
