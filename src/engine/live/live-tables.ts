import type { Call } from '../call.ts';
import type { GameInfo } from '../door.ts';
import type { Hall } from '../hall.ts';
import type { Session } from '../session/session.ts';
import { LiveTable } from './live-table.ts';
import type { LiveOffer } from './offer.ts';

/** This process's live tables, oldest first. */
export class LiveTables {
  /** Calls that are looking at the list. */
  readonly watchers = new Set<Call>();
  private readonly tables = new Set<LiveTable>();

  constructor(private readonly hall: Hall) {}

  open(game: GameInfo, offer: LiveOffer): LiveTable {
    const table: LiveTable = new LiveTable(this.hall, game, offer, () => {
      if (table.stage === 'over') this.tables.delete(table);
      for (const watcher of this.watchers) watcher.notify();
    });
    this.tables.add(table);
    return table;
  }

  withRoom(): LiveTable[] {
    return [...this.tables].filter((table) => table.hasRoom);
  }

  /** The table that is keeping a seat for the caller. */
  seating(session: Session): LiveTable | undefined {
    return [...this.tables].find((table) => table.seatOf(session));
  }

  inviting(call: Call): LiveTable | undefined {
    return this.withRoom().findLast((table) => table.invited.has(call.id));
  }

  closeAll(): void {
    for (const table of this.tables) table.close();
  }
}
