import type { Library } from '../library/library.ts';
import type { Store } from '../store/store.ts';
import type { Config } from '../system/config.ts';
import type { LogFile } from '../system/log-file.ts';
import { causeOf } from '../system/problem.ts';
import type { Link } from '../terminal/link.ts';
import { Gallery } from './art.ts';
import { Bulletins } from './bulletins.ts';
import type { Call } from './call.ts';
import type { Clock } from './clock.ts';
import { type Day, dayOf, nextMidnight } from './days.ts';
import type { DoorInfo, Entrance, GameDoor } from './door.ts';
import { OnlineCallers } from './online-callers.ts';
import { MatchKeeper } from './match/keeper.ts';
import { LiveTables } from './match/live-tables.ts';
import { Upkeep } from './match/upkeep.ts';
import { WorkLedger } from './session/work-meter.ts';
import { Members } from './members/members.ts';

// Doors see these layers through the hall alone.
export { hasSlur } from '../library/blocked.ts';
export type {
  Filter,
  ImportChoices,
  Library,
  LoadPreview,
  Preview,
  SaveOutcome,
  Tally,
  WorkingCopy,
} from '../library/library.ts';
export { type ListedFile, MAIN as DICTIONARY_FILE, PREVIOUS as PREVIOUS_FILE } from '../library/places.ts';
export type { Account } from '../store/accounts.ts';
export type { Challenge } from '../store/challenges.ts';
export type { KeptSeat, OpenTable, Series } from '../store/live-seats.ts';
export type { KeptMatch } from '../store/matches.ts';
export type { Visitor } from '../store/presence.ts';
export type { DailyResult, ResultMode, Totals } from '../store/results.ts';
export type { HeadToHead, Try } from '../store/rivals.ts';
export type { Score } from '../store/scores.ts';
export type { Streak } from '../store/streaks.ts';
export type { Suggestion } from '../store/suggestions.ts';
export type { Told } from '../store/visits.ts';
export { LONGEST_LINE, type Topic, type WallRefusal } from '../store/wall.ts';
export { minutesOnline } from './online-callers.ts';

export interface HallParts {
  readonly dataFolder: string;
  readonly config: Config;
  readonly store: Store;
  readonly library: Library;
  readonly log: LogFile;
  readonly clock: Clock;
  readonly doors: readonly Door[];
  /** A seed for each new game. */
  readonly newSeed: () => string;
}

/** A call as the lobby and the sysop's mode see it. A game never has the hall. */
export interface HallCall extends Call {
  readonly hall: Hall;
  /** After a redial, the steps still to take to where the caller was. They are the caller's text. */
  readonly wayBack: string[];
  /** Runs a flow that a redial should come back to by these steps. Afterwards only the first of them stands. */
  atPlace<Result>(steps: readonly string[], flow: () => Promise<Result>): Promise<Result>;
  /** The parts of the line that only the browser's page has. */
  readonly link: Pick<Link, 'share' | 'markPlace'>;
  /** Runs a flow whose screens are printed as lines, and then gives back the caller's own mode. */
  inPlainMode(flow: () => Promise<void>): Promise<void>;
}

/** Shown and opened only to a sysop. */
export interface SysopDoor extends DoorInfo, Entrance {
  readonly kind: 'sysop';
  run(call: HallCall): Promise<void>;
}

export type Door = GameDoor | SysopDoor;

/** Everything that the calls of one process share. */
export class Hall {
  readonly config: Config;
  readonly store: Store;
  readonly library: Library;
  readonly log: LogFile;
  readonly clock: Clock;
  readonly doors: readonly Door[];
  readonly games: readonly GameDoor[];
  readonly newSeed: () => string;
  readonly gallery: Gallery;
  readonly bulletins: Bulletins;
  readonly online: OnlineCallers;
  readonly members: Members;
  readonly matches: MatchKeeper;
  readonly liveTables: LiveTables;
  readonly upkeep: Upkeep;
  readonly work: WorkLedger;

  constructor(parts: HallParts) {
    this.config = parts.config;
    this.store = parts.store;
    this.library = parts.library;
    this.log = parts.log;
    this.clock = parts.clock;
    this.doors = parts.doors;
    this.games = parts.doors.filter((door) => door.kind === 'game');
    this.newSeed = parts.newSeed;
    this.gallery = new Gallery(parts.dataFolder, parts.clock, parts.log);
    this.bulletins = new Bulletins(this, parts.dataFolder);
    this.online = new OnlineCallers(parts.store, parts.clock, parts.log);
    this.members = new Members(this);
    this.matches = new MatchKeeper({
      ...parts,
      today: () => this.today(),
      scoresChanged: () => this.bulletins.refreshSoon(),
    });
    this.upkeep = new Upkeep(this);
    this.work = new WorkLedger(parts.config.limits.workMsPerSecond);
    this.liveTables = new LiveTables({
      ...parts,
      matches: this.matches,
      listChanged: () => this.online.post({ kind: 'tables' }),
    });
  }

  /** The date in the board's time zone. */
  today(): Day {
    return dayOf(this.clock.now(), this.config.board.timeZone);
  }

  /** When that date next changes. */
  nextMidnight(): number {
    return nextMidnight(this.clock.now(), this.config.board.timeZone);
  }

  /** Finishes what is being written. End the calls first. */
  async close(): Promise<void> {
    await Promise.all([this.online.stop(), this.bulletins.stop(), this.upkeep.stop()]);
    // The log goes last, whatever fails: it may hold the reason why the last call ended.
    for (const outcome of await Promise.allSettled([this.store.close(), this.library.close()])) {
      if (outcome.status === 'rejected')
        this.log.write('error', { in: 'closing', cause: causeOf(outcome.reason) });
    }
    await this.log.flush();
  }
}
