import type { Database, Page } from './database.ts';
import type { Mode, Result, Results } from './results.ts';
import type { Saved } from './saves.ts';

/** What orders a match on its table: nothing, the game's own score, or the score of a fair contest. */
export type RankedBy = 'none' | 'score' | 'contest';

/** A live table is `open` until it is dealt. A match that cannot be read is put `aside`. */
export type Stage = 'open' | 'playing' | 'over' | 'aside';

export interface Terms {
  readonly door: string;
  readonly mode: Mode;
  /** Of the shared puzzle that it is a try at; otherwise empty. */
  readonly name: string;
  /** The day that a daily counts for; otherwise empty. */
  readonly day: string;
  readonly ranking: RankedBy;
}

export interface Entrant {
  /** `null` for a guest or the computer. */
  readonly accountId: number | null;
  readonly name: string;
  readonly address: string;
}

export interface StoredSeat extends Pick<Entrant, 'accountId' | 'name'> {
  /** The call that took a live seat last, and when its process last showed that it is there. */
  readonly holder: string;
  readonly seenAt: number | null;
  /** How well the computer plays this seat; `null` for a caller's. */
  readonly strength: string | null;
  readonly notepad: string;
}

export interface StoredEntry {
  readonly seat: number;
  readonly at: number;
  /** As JSON. */
  readonly move: string;
}

export interface StoredMatch extends Terms, Saved {
  readonly id: number;
  readonly stage: Stage;
  /** A live match's own time, and the time of day at which that was written. */
  readonly clock: number;
  readonly touchedAt: number;
  readonly seats: readonly StoredSeat[];
  readonly entries: readonly StoredEntry[];
}

export interface Tally {
  readonly score: number;
  readonly tieBreak: number;
  readonly detail: string;
}

/** How one seat stands: for good once the match is over, and until then so far. */
export interface SeatVerdict extends Tally {
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly hasWon: boolean;
  /** Its player resigned, or stayed away too long. */
  readonly isOut: boolean;
}

/** What changes with a move, besides the log. */
export interface Progress {
  readonly now: number;
  /** For each seat. */
  readonly verdict: readonly SeatVerdict[];
  /** Given if the match is over. */
  readonly results?: readonly Result[];
  /** The first seat's words, if the match is over and its game has such. */
  readonly finds?: readonly string[] | undefined;
}

/** A finished match in an account's record. */
export interface KeptMatch extends Omit<Terms, 'ranking'>, Omit<Tally, 'tieBreak'> {
  readonly id: number;
  readonly seat: number;
  readonly endedAt: number;
}

/** Besides its dailies and challenges. */
const KEPT_FOR_EACH_ACCOUNT = 20;
const FINISHED = `FROM seats JOIN matches ON id = match_id WHERE account_id = ? AND stage = 'over'`;
const SELECT_KEPT = `SELECT id, seat, door, mode, matches.name, day, score, detail, touched_at AS endedAt ${FINISHED}`;

/** An account has one match under way in each slot: its solo game, and its try at each shared puzzle. */
export function slotOf({ door, name }: Pick<Terms, 'door' | 'name'>): string {
  return `${door} ${name === '' ? 'solo' : name}`;
}

/** Puzzles and their logs of moves. A move's number is unique, so two processes can never both make the next. */
export class Matches {
  constructor(
    private readonly db: Database,
    private readonly results: Results,
    private readonly onFinished: (id: number, progress: Progress) => void,
  ) {}

  /** With its entries from number `from` on. */
  load(id: number, from = 0): StoredMatch | undefined {
    const match = this.db.first<Omit<StoredMatch, 'seats' | 'entries'>>(
      `SELECT id, door, mode, name, day, ranking, stage, version, clock, touched_at AS touchedAt,
         coalesce(puzzle, (SELECT state FROM puzzles WHERE door = matches.door AND name = matches.name), '') AS state
       FROM matches WHERE id = ?`,
      id,
    );
    if (!match) return undefined;
    const seats = this.db.all<StoredSeat>(
      `SELECT account_id AS accountId, name, holder, seen_at AS seenAt, strength, notepad
       FROM seats WHERE match_id = ? ORDER BY seat`,
      id,
    );
    const sql = 'SELECT seat, at, move FROM moves WHERE match_id = ? AND number >= ? ORDER BY number';
    return { ...match, seats, entries: this.db.all(sql, id, from) };
  }

  underWay(accountId: number, slot: string): StoredMatch | undefined {
    const sql = 'SELECT match_id FROM seats WHERE account_id = ? AND slot = ?';
    const id = this.db.count(sql, accountId, slot);
    return id === 0 ? undefined : this.load(id);
  }

  /** The days of an account's dailies that are under way, oldest first. */
  dailiesUnderWay(accountId: number, door: string): Pick<Terms, 'day' | 'ranking'>[] {
    return this.db.all(
      `SELECT day, ranking FROM seats JOIN matches ON id = match_id
       WHERE account_id = ? AND slot BETWEEN ? AND ? ORDER BY slot`,
      accountId,
      slotOf({ door, name: 'daily:' }),
      slotOf({ door, name: 'daily;' }),
    );
  }

  /** Begins an account's solo match in place of any under way. A guest's match brings its entries along. */
  beginSolo(
    terms: Terms,
    puzzle: Saved,
    player: Entrant,
    now: number,
    entries: readonly StoredEntry[],
  ): number {
    return this.db.atomically(() => {
      this.drop(player.accountId, slotOf(terms));
      const id = this.insert(terms, puzzle, player, now);
      entries.forEach((entry, number) => this.insertEntry(id, number, entry));
      return id;
    });
  }

  /** An account's one try at a shared puzzle, new or under way. `undefined` if it is over. */
  attempt(
    terms: Terms,
    version: number,
    player: Entrant & { accountId: number },
    now: number,
  ): StoredMatch | undefined {
    return this.db.atomically(() => {
      if (this.results.has(player.accountId, terms.door, terms.name)) return undefined;
      return (
        this.underWay(player.accountId, slotOf(terms)) ??
        this.load(this.insert(terms, { version }, player, now))
      );
    });
  }

  /** Gives the ids of the results, if any. `undefined` if `number` is taken, or the match is no longer on. */
  append(
    id: number,
    number: number,
    entries: readonly StoredEntry[],
    progress?: Progress,
  ): (number | undefined)[] | undefined {
    const write = (): (number | undefined)[] | undefined => {
      if (!entries.every((entry, index) => this.insertEntry(id, number + index, entry))) return undefined;
      return progress ? this.record(id, progress) : [];
    };
    // Most moves are one row, which needs no savepoint.
    return entries.length === 1 && !progress ? write() : this.db.atomically(write);
  }

  keepNotepad(id: number, seat: number, notepad: string): void {
    this.db.change('UPDATE seats SET notepad = ? WHERE match_id = ? AND seat = ?', notepad, id, seat);
  }

  /** Forgets a match under way, and records nothing. */
  drop(accountId: number | null, slot: string): void {
    const sql =
      'DELETE FROM matches WHERE id = (SELECT match_id FROM seats WHERE account_id = ? AND slot = ?)';
    this.db.change(sql, accountId, slot);
  }

  /** Frees the slots of a match that cannot be read, and keeps its rows for the sysop. */
  setAside(id: number, now: number): void {
    this.db.change(`UPDATE matches SET stage = 'aside', touched_at = ? WHERE id = ?`, now, id);
    this.db.change('UPDATE seats SET slot = NULL WHERE match_id = ?', id);
  }

  /** Newest first. */
  kept(accountId: number, offset: number, count: number): Page<KeptMatch> {
    const sql = `${SELECT_KEPT} ORDER BY touched_at DESC, id DESC LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(*) ${FINISHED}`, accountId),
      rows: this.db.all(sql, accountId, count, offset),
    };
  }

  /** The solo and live ones among them that ended at `since` or later. */
  keptUnshared(accountId: number, since: number): KeptMatch[] {
    const sql = `${SELECT_KEPT} AND matches.name = '' AND touched_at >= ? ORDER BY touched_at DESC, id DESC`;
    return this.db.all(sql, accountId, since);
  }

  /** Without a `state`, the puzzle is the shared one of the match's name. */
  private insert(terms: Terms, puzzle: Partial<Saved>, player: Entrant, now: number): number {
    const { door, mode, name, day, ranking } = terms;
    const id =
      this.db.insert(
        `INSERT INTO matches (door, mode, name, day, ranking, stage, version, puzzle, word_set, touched_at)
         VALUES (?, ?, ?, ?, ?, 'playing', ?, ?, ?, ?)`,
        ...[door, mode, name, day, ranking],
        ...[puzzle.version ?? 0, puzzle.state ?? null, puzzle.wordSet ?? null, now],
      ) ?? 0;
    this.db.change(
      'INSERT INTO seats (match_id, seat, account_id, name, address, slot) VALUES (?, 0, ?, ?, ?, ?)',
      ...[id, player.accountId, player.name, player.address, slotOf(terms)],
    );
    return id;
  }

  private insertEntry(id: number, number: number, { seat, at, move }: StoredEntry): boolean {
    const sql = `INSERT OR IGNORE INTO moves (match_id, number, seat, at, move)
      SELECT id, ?, ?, ?, ? FROM matches WHERE id = ? AND stage = 'playing'`;
    return this.db.change(sql, number, seat, at, move, id) > 0;
  }

  private record(id: number, progress: Progress): (number | undefined)[] {
    const { now, verdict, results } = progress;
    verdict.forEach(({ score, tieBreak, detail, isOut }, seat) =>
      this.db.change(
        'UPDATE seats SET score = ?, tie_break = ?, detail = ?, resigned = ? WHERE match_id = ? AND seat = ?',
        ...[score, tieBreak, detail, Number(isOut), id, seat],
      ),
    );
    if (!results) {
      // A live match's time is written together with its clock.
      this.db.change(`UPDATE matches SET touched_at = ? WHERE id = ? AND mode <> 'live'`, now, id);
      return [];
    }
    this.db.change(`UPDATE matches SET stage = 'over', touched_at = ? WHERE id = ?`, now, id);
    // A live seat stays its player's until they have seen the result.
    this.db.change(`UPDATE seats SET slot = NULL WHERE match_id = ? AND slot NOT LIKE 'live %'`, id);
    this.onFinished(id, progress);
    for (const { accountId } of results) if (accountId !== null) this.forgetOldest(accountId);
    return results.map((result) => this.results.add(result));
  }

  /** A live match goes when the last of its players has no more room for it. */
  private forgetOldest(accountId: number): void {
    const oldest = this.db.all<{ id: number }>(
      `SELECT id ${FINISHED} AND mode IN ('solo', 'live') ORDER BY touched_at DESC, id DESC LIMIT -1 OFFSET ?`,
      accountId,
      KEPT_FOR_EACH_ACCOUNT,
    );
    for (const { id } of oldest) {
      // `holder` still says whose it was, so that deleting the account can take the name off a rival's replay.
      const sql = `UPDATE seats SET account_id = NULL, slot = NULL, address = '', holder = 'account ' || account_id
        WHERE match_id = ? AND account_id = ?`;
      this.db.change(sql, id, accountId);
      this.db.change(
        'DELETE FROM matches WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND account_id NOT NULL)',
        id,
      );
    }
  }
}
