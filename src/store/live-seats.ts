import type { Database } from './database.ts';
import { type Entrant, matchName, type Stage } from './matches.ts';
import type { Rivals } from './rivals.ts';
import type { Saved } from './saves.ts';

/** A caller, or with a `strength` the computer. */
export interface Sitter extends Entrant {
  readonly callId: string;
  readonly strength?: string;
}

export interface OpenTable {
  readonly id: number;
  readonly door: string;
  readonly host: string;
  readonly seats: number;
  /** 1 if the caller who asked has been invited to it. */
  readonly isInviting: number;
}

/** A seat that is being kept: at a table that is waiting or playing, or at one whose result its player has not seen. */
export interface KeptSeat {
  readonly id: number;
  readonly door: string;
  readonly stage: Stage;
}

/** A live match as one of a run of rematches. */
export interface Series {
  /** From 1. */
  readonly round: number;
  /** By seat, with this match included once it is over. */
  readonly totals: readonly { readonly wins: number; readonly points: number }[];
  /** The callers who saw the match before to its end and have no seat here: those still invited, and the rest. */
  readonly awaited: readonly string[];
  readonly declined: readonly string[];
  /** Who is waiting at the table of the match after. */
  readonly waitingForRematch: readonly string[];
}

/** An account may come back on a new call; a guest has only the one. */
const IS_OWN = '(account_id = ?1 OR (?1 IS NULL AND account_id IS NULL AND holder = ?2))';
/** For a seat named `earlier`: it is in the match before ?1, and it was that of the caller in `seats`. */
const IS_EARLIER = 'earlier.match_id = (SELECT previous_id FROM matches WHERE id = ?1)';
const IS_SAME_CALLER = '(earlier.account_id = seats.account_id OR earlier.holder = seats.holder)';
/** For a row of `invitations`: it is to account ?1, or to call ?2. */
const IS_OWN_INVITATION = '(invitations.account_id = ?1 OR call_id = ?2)';
const IS_INVITED = `EXISTS (SELECT 1 FROM invitations
  WHERE match_id = ?1 AND (call_id = earlier.holder OR invitations.account_id = earlier.account_id))`;
const ABSENTEES = `SELECT name FROM seats AS earlier WHERE ${IS_EARLIER} AND strength IS NULL AND NOT resigned
  AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND ${IS_SAME_CALLER})`;

/** Who sits where in live matches. It is all in the database, so any process can hold any seat. */
export class LiveSeats {
  constructor(
    private readonly db: Database,
    private readonly rivals: Rivals,
  ) {}

  /** Changes whenever another process has written. It reads no table, so it can be asked often. */
  changeCount(): number {
    return this.db.count('PRAGMA data_version');
  }

  /**
   * Oldest first. A table counts only while a caller at it has been seen between the two times, and a rematch
   * only for a caller who is invited to it.
   */
  openTables(accountId: number | null, callId: string, earliest: number, latest: number): OpenTable[] {
    return this.db.all(
      `SELECT id, door,
         (SELECT name FROM seats WHERE match_id = id AND strength IS NULL ORDER BY left_at NOT NULL, seat) AS host,
         (SELECT count(*) FROM seats WHERE match_id = id) AS seats,
         EXISTS (SELECT 1 FROM invitations WHERE match_id = id AND ${IS_OWN_INVITATION}) AS isInviting
       FROM matches WHERE stage = 'open' AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND left_at IS NULL AND seen_at BETWEEN ?3 AND ?4)
         AND (previous_id IS NULL OR isInviting)
       ORDER BY id`,
      ...[accountId, callId, earliest, latest],
    );
  }

  /** A match under way comes first. A waiting room counts only if the seat was seen there `since`. */
  keptFor(accountId: number | null, callId: string, since: number): KeptSeat | undefined {
    return this.db.first(
      `SELECT id, door, stage FROM seats INDEXED BY seats_by_slot JOIN matches ON id = match_id
       WHERE account_id IS ?1 AND (?1 NOT NULL OR holder = ?2) AND slot NOT NULL AND mode = 'live'
         AND (stage = 'over' OR (stage = 'playing' AND NOT resigned) OR (stage = 'open' AND seen_at >= ?3))
       ORDER BY stage <> 'playing', id DESC`,
      ...[accountId, callId, since],
    );
  }

  open(door: string, now: number): number {
    const sql = `INSERT INTO matches (door, mode, ranking, stage, version, touched_at) VALUES (?, 'live', 'none', 'open', 0, ?)`;
    return this.db.insert(sql, door, now) ?? 0;
  }

  /** The table of a match's rematch. The first to ask opens it, with the same computers, and invites the others. */
  rematch(previousId: number, now: number): number | undefined {
    return this.db.atomically(() => {
      const id = this.db.insert(
        `INSERT OR IGNORE INTO matches (door, mode, ranking, stage, version, touched_at, previous_id, round)
         SELECT door, mode, ranking, 'open', 0, ?, id, round + 1 FROM matches WHERE id = ? AND stage = 'over'`,
        ...[now, previousId],
      );
      if (id === undefined)
        return this.db.count('SELECT id FROM matches WHERE previous_id = ?', previousId) || undefined;
      // Each computer gets a new seed.
      this.db.change(
        `INSERT INTO seats (match_id, seat, name, holder, strength, wins, points)
         SELECT ?1, seat, name, hex(randomblob(8)), strength, wins, points FROM seats WHERE match_id = ?2 AND strength NOT NULL`,
        ...[id, previousId],
      );
      this.db.change(
        'INSERT OR IGNORE INTO invitations SELECT ?, holder, account_id FROM seats WHERE match_id = ? AND strength IS NULL',
        ...[id, previousId],
      );
      return id;
    });
  }

  /** Turns down the rematch of a match, if one has been offered. */
  declineRematch(previousId: number, accountId: number | null, callId: string): boolean {
    const sql = `DELETE FROM invitations WHERE ${IS_OWN_INVITATION} AND match_id = (SELECT id FROM matches WHERE previous_id = ?3)`;
    return this.db.change(sql, accountId, callId, previousId) > 0;
  }

  series(id: number): Series {
    const names = (sql: string): string[] => this.db.all<{ name: string }>(sql, id).map(({ name }) => name);
    return {
      round: this.db.count('SELECT round FROM matches WHERE id = ?', id),
      totals: this.db.all('SELECT wins, points FROM seats WHERE match_id = ? ORDER BY seat', id),
      awaited: names(`${ABSENTEES} AND ${IS_INVITED} ORDER BY seat`),
      declined: names(`${ABSENTEES} AND NOT ${IS_INVITED} ORDER BY seat`),
      waitingForRematch: names(
        `SELECT seats.name FROM matches JOIN seats ON match_id = id
         WHERE previous_id = ? AND stage = 'open' AND strength IS NULL ORDER BY seat`,
      ),
    };
  }

  /** Takes the sitter's own seat again, or else a new one if fewer than `most` are taken. */
  sit(id: number, sitter: Sitter, most: number, now: number): boolean {
    const { accountId, callId, name, address, strength = null } = sitter;
    const retake = `UPDATE seats SET holder = ?2, seen_at = ?3, left_at = NULL WHERE match_id = ?4 AND strength IS NULL AND ${IS_OWN}`;
    if (strength === null && this.db.change(retake, accountId, callId, now, id) > 0) return true;
    const added = this.db.change(
      `INSERT INTO seats (match_id, seat, account_id, name, address, holder, seen_at, strength, slot)
       SELECT id, (SELECT coalesce(max(seat) + 1, 0) FROM seats WHERE match_id = id), ?, ?, ?, ?, ?, ?, ?
       FROM matches WHERE id = ? AND stage = 'open' AND (SELECT count(*) FROM seats WHERE match_id = id) < ?`,
      ...[accountId, name, address, callId],
      ...(strength === null ? [now, null, `live ${id}`] : [null, strength, null]),
      ...[id, most],
    );
    this.db.change(
      `UPDATE seats SET wins = earlier.wins, points = earlier.points FROM seats AS earlier
       WHERE ?3 AND seats.match_id = ?1 AND seats.holder = ?2 AND ${IS_EARLIER} AND ${IS_SAME_CALLER}`,
      ...[id, callId, added],
    );
    this.db.change(
      `DELETE FROM invitations WHERE match_id = ?3 AND ${IS_OWN_INVITATION}`,
      accountId,
      callId,
      id,
    );
    return added > 0;
  }

  /** Notes that a seat's player has been away since `time`, on the match's clock. */
  markLeft(id: number, holder: string, time: number): void {
    this.db.change(
      'UPDATE seats SET left_at = ? WHERE match_id = ? AND holder = ? AND left_at IS NULL',
      time,
      id,
      holder,
    );
  }

  /** Gives up a seat before the deal. The table goes with its last caller. */
  unseat(id: number, holder: string): void {
    const isOpen = `(SELECT stage FROM matches WHERE id = ?1) = 'open'`;
    this.db.change(`DELETE FROM seats WHERE match_id = ?1 AND holder = ?2 AND ${isOpen}`, id, holder);
    this.db.change(
      `DELETE FROM matches WHERE id = ?1 AND stage = 'open'
       AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND strength IS NULL)`,
      id,
    );
  }

  /** The player has seen the result, or has forfeited and gone. */
  release(id: number, callId: string): void {
    this.db.change('UPDATE seats SET slot = NULL WHERE match_id = ? AND holder = ?', id, callId);
  }

  /** Shows that these calls are still at the table, and how far the match's clock has come. */
  stayAt(id: number, callIds: readonly string[], clock: number, now: number): void {
    const sql =
      'UPDATE seats SET seen_at = ?, left_at = NULL WHERE match_id = ? AND holder IN (SELECT value FROM json_each(?))';
    this.db.change(sql, now, id, JSON.stringify(callIds));
    this.db.change(
      `UPDATE matches SET clock = max(clock, ?), touched_at = ? WHERE id = ? AND stage IN ('open', 'playing')`,
      ...[clock, now, id],
    );
  }

  /**
   * For a server that is stopping. The clock of a match that every player has left would otherwise run on while none
   * of them can come back. Forgetting when they were seen is what stops it.
   */
  stopClocks(now: number): void {
    const players = 'FROM seats WHERE match_id = id AND strength IS NULL AND NOT resigned';
    const running = `SELECT id FROM matches WHERE stage = 'playing' AND mode = 'live'
      AND (SELECT count(left_at) = count(*) AND count(seen_at) > 0 ${players})`;
    this.db.atomically(() => {
      this.db.change(
        `UPDATE matches SET clock = clock + max(0, ?1 - touched_at), touched_at = ?1 WHERE id IN (${running})`,
        now,
      );
      this.db.change(`UPDATE seats SET seen_at = NULL WHERE match_id IN (${running})`);
    });
  }

  /** Begins the match, unless another process has, or too few players are there. Those who are away lose their seats. */
  start(id: number, puzzle: Saved, fewest: number, now: number): void {
    this.db.atomically(() => {
      const started = this.db.change(
        `UPDATE matches SET stage = 'playing', version = ?, puzzle = ?, word_set = ?, touched_at = ?
         WHERE id = ? AND stage = 'open' AND (SELECT count(*) FROM seats WHERE match_id = id AND left_at IS NULL) >= ?`,
        ...[puzzle.version, puzzle.state, puzzle.wordSet ?? null, now, id, fewest],
      );
      if (started === 0) return;
      this.db.change('DELETE FROM seats WHERE match_id = ? AND left_at NOT NULL', id);
      // Those who left have made gaps in the numbers.
      const seats = this.db.all<{ seat: number }>(
        'SELECT seat FROM seats WHERE match_id = ? ORDER BY seat',
        id,
      );
      seats.forEach(({ seat }, number) =>
        this.db.change('UPDATE seats SET seat = ? WHERE match_id = ? AND seat = ?', number, id, seat),
      );
    });
  }

  /** An account's invitation outlasts the call that it was sent to. */
  invite(id: number, { callId, accountId }: Pick<Sitter, 'callId' | 'accountId'>): void {
    const sql = `INSERT OR IGNORE INTO invitations SELECT id, ?, ? FROM matches WHERE id = ? AND stage = 'open'`;
    this.db.change(sql, callId, accountId, id);
  }

  /** A guest who logs in keeps their seats, and gets the results of the matches that are over. */
  adopt(callId: string, accountId: number, name: string, today: string): void {
    this.db.atomically(() => {
      const seats = this.db.all<{ id: number }>(
        `UPDATE seats SET account_id = ?1, name = ?2 WHERE account_id IS NULL AND holder = ?3 AND NOT EXISTS
           (SELECT 1 FROM seats AS own WHERE own.match_id = seats.match_id AND own.account_id = ?1)
         RETURNING match_id AS id`,
        ...[accountId, name, callId],
      );
      for (const { id } of seats) {
        const isOver = this.db.change(
          `INSERT OR IGNORE INTO results (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time)
           SELECT door, iif((SELECT count(*) FROM seats WHERE match_id = id AND strength IS NULL) > 1, 'live', 'amiga'),
             ?3, account_id, seats.name, score, won, detail, '', ?4, 0, 0
           FROM matches JOIN seats ON match_id = id WHERE id = ?1 AND account_id = ?2 AND stage = 'over'`,
          ...[id, accountId, matchName(id), today],
        );
        if (isOver) this.rivals.countLive(id, accountId);
      }
    });
  }
}
