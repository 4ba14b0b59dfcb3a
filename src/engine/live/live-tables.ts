import type { KeptSeat, OpenTable } from '../../store/live-seats.ts';
import type { Cancel } from '../../system/clock.ts';
import type { Call } from '../../ui/call.ts';
import type { GameDoor, LiveOffer } from '../door.ts';
import { AWAY_MS, LiveTable, REJOIN_MS, type TableParts } from './live-table.ts';

/** How often other processes' moves are looked for, while a caller here is at a table. */
const POLL_MS = 100;

/** The live tables at which this process has a caller. Its callers share each one, and so are told directly. */
export class LiveTables {
  private readonly tables = new Map<number, { readonly table: LiveTable; users: number }>();
  private changeCount: number | undefined;
  private cancelPoll: Cancel | undefined;

  constructor(private readonly parts: TableParts & { gameOf(row: { door: string }): GameDoor | undefined }) {}

  /** The tables that are waiting for players, in every process. */
  list(accountId: number | null, callId: string): Promise<OpenTable[]> {
    const now = this.parts.clock.now();
    return this.parts.store.liveSeats.openTables(accountId, callId, now - AWAY_MS, now + AWAY_MS);
  }

  /** The seat that is being kept for a caller, once all that has happened in their absence is logged. */
  async keptSeat({ caller, id }: Call): Promise<KeptSeat | undefined> {
    const { store, clock } = this.parts;
    const read = (): Promise<KeptSeat | undefined> =>
      store.liveSeats.keptFor(caller.account?.id ?? null, id, clock.now() - REJOIN_MS);
    const kept = await read();
    if (kept?.stage !== 'playing') return kept;
    await this.catchUp(kept.id);
    return read();
  }

  /** Logs what has fallen due in a live match that everybody may have left. Any other match is left alone. */
  async catchUp(id: number): Promise<void> {
    const stored = await this.parts.store.matches.load(id, Number.MAX_SAFE_INTEGER);
    const game = stored?.mode === 'live' ? this.parts.gameOf(stored) : undefined;
    if (game?.live) await this.use(id, game, game.live, (table) => table.catchUp());
  }

  /** Keeps a table up to date while `visit` runs. */
  async use<Result>(
    id: number,
    game: GameDoor,
    offer: LiveOffer,
    visit: (table: LiveTable) => Promise<Result>,
  ): Promise<Result> {
    const used = this.tables.get(id) ?? { table: new LiveTable(this.parts, id, game, offer), users: 0 };
    this.tables.set(id, used);
    used.users++;
    this.pollLater();
    try {
      return await visit(used.table);
    } finally {
      if (--used.users === 0) this.tables.delete(id);
      if (this.tables.size === 0) this.stopPolling();
    }
  }

  updateAll(): void {
    for (const { table } of this.tables.values()) void table.update();
  }

  private pollLater(): void {
    this.cancelPoll ??= this.parts.clock.after(POLL_MS, () => void this.poll());
  }

  private stopPolling(): void {
    this.cancelPoll?.();
    this.cancelPoll = undefined;
  }

  private async poll(): Promise<void> {
    const before = this.changeCount;
    // After a failure every table is read again, and logs the cause itself.
    this.changeCount = await this.parts.store.liveSeats.changeCount().catch(() => undefined);
    this.stopPolling();
    if (this.tables.size > 0) this.pollLater();
    if (this.changeCount === undefined || this.changeCount !== before) this.updateAll();
  }
}
