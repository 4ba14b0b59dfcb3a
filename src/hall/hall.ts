import type { Library } from '../dictionary/library.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../system/clock.ts';
import type { Config } from '../system/config.ts';
import { type Day, dayOf, nextMidnight } from '../system/days.ts';
import type { LogFile } from '../system/log-file.ts';
import { causeOf } from '../system/problem.ts';
import { Gallery } from '../ui/gallery.ts';
import { Members } from './members/members.ts';
import { OnlineCallers } from './online-callers.ts';
import { WorkLedger } from './work-meter.ts';

export interface HallParts {
  readonly dataFolder: string;
  readonly config: Config;
  readonly store: Store;
  readonly library: Library;
  readonly log: LogFile;
  readonly clock: Clock;
  /** A seed for each new game. */
  readonly newSeed: () => string;
}

/** What the calls of one process share. `GameHall` adds the games to it, and `Club` the news of them. */
export class Hall {
  readonly config: Config;
  readonly store: Store;
  readonly library: Library;
  readonly log: LogFile;
  readonly clock: Clock;
  readonly newSeed: () => string;
  readonly gallery: Gallery;
  readonly online: OnlineCallers;
  readonly members: Members;
  readonly work: WorkLedger;
  private earliestDay: Day = '';

  constructor(parts: HallParts) {
    this.config = parts.config;
    this.store = parts.store;
    this.library = parts.library;
    this.log = parts.log;
    this.clock = parts.clock;
    this.newSeed = parts.newSeed;
    this.gallery = new Gallery(parts.dataFolder, parts.clock, parts.log);
    this.online = new OnlineCallers(parts.store, parts.clock, parts.log);
    this.members = new Members(this);
    this.work = new WorkLedger(parts.config.limits.workMsPerSecond);
  }

  /** Call it once, before any call. A board that cannot be written can still be read, so that is no failure. */
  async open(): Promise<void> {
    const { store, config, clock } = this;
    this.earliestDay = await store.calendar.earliestDay(config.board.timeZone, clock.now());
    store.calendar.enter(config.board.timeZone, clock.now()).catch(() => undefined);
  }

  /** The date in the board's time zone. A change of zone never takes it back. */
  today(): Day {
    const day = dayOf(this.clock.now(), this.config.board.timeZone);
    return day > this.earliestDay ? day : this.earliestDay;
  }

  /** When that date next changes. */
  nextMidnight(): number {
    const { timeZone } = this.config.board;
    let midnight = nextMidnight(this.clock.now(), timeZone);
    while (dayOf(midnight, timeZone) <= this.earliestDay) midnight = nextMidnight(midnight, timeZone);
    return midnight;
  }

  /** Finishes what is being written. End the calls first. */
  async close(): Promise<void> {
    await this.online.stop();
    // The log goes last, whatever fails: it may hold the reason why the last call ended.
    for (const outcome of await Promise.allSettled([this.store.close(), this.library.close()])) {
      if (outcome.status === 'rejected')
        this.log.write('error', { in: 'closing', cause: causeOf(outcome.reason) });
    }
    await this.log.flush();
  }
}
