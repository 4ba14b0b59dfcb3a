import type { LiveTable } from '../engine/live/live-table.ts';
import type { Session } from '../engine/session/session.ts';

const KEYS = Array.from('123456789');

/** The open tables that one caller sees. Each keeps its number, so a key never lands on one that has just moved up. */
export class TableList {
  private readonly byKey = new Map<string, LiveTable>();
  /** Those of earlier pages. */
  private readonly passed = new Set<LiveTable>();

  constructor(private readonly session: Session) {}

  get hasMore(): boolean {
    return this.unlisted().length > 0;
  }

  get(key: string): LiveTable | undefined {
    return this.byKey.get(key);
  }

  numbered(): [key: string, table: LiveTable][] {
    return [...this.byKey].sort(([one], [other]) => Number(one) - Number(other));
  }

  /** Drops the tables that have filled, and gives their numbers to others. */
  update(): void {
    for (const [key, table] of this.byKey) if (!table.hasRoom) this.byKey.delete(key);
    if (this.byKey.size === 0 && this.unseen().length === 0) this.passed.clear();
    const unseen = this.unseen();
    for (const key of KEYS) {
      const table = this.byKey.has(key) ? undefined : unseen.shift();
      if (table) this.byKey.set(key, table);
    }
  }

  /** After the last page comes the first. */
  turnPage(): void {
    for (const table of this.byKey.values()) this.passed.add(table);
    this.byKey.clear();
  }

  /** An invitation comes first. */
  private unlisted(): LiveTable[] {
    const { liveTables } = this.session.hall;
    const invitation = liveTables.inviting(this.session);
    const tables = new Set([...(invitation ? [invitation] : []), ...liveTables.withRoom()]);
    for (const table of this.byKey.values()) tables.delete(table);
    return [...tables];
  }

  private unseen(): LiveTable[] {
    return this.unlisted().filter((table) => !this.passed.has(table));
  }
}
