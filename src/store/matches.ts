import type { Database, Page } from './database.ts';
import type { Mode, Result, Results } from './results.ts';
import type { Saved } from './saves.ts';

/** What a match is ranked by: nothing, its outcome's `score`, or its outcome's `contest`. */
export type RankedBy = 'none' | 'score' | 'contest';

/** A live table is `open` until it is dealt. A match that cannot be read is put `aside`. */
export type Stage = 'open' | 'playing' | 'over' | 'aside';

export interface Terms {
  readonly door: string;
  readonly mode: Mode;
  /** The name of its daily or challenge puzzle. Empty for a solo or live match. */
  readonly name: string;
  /** The day that a daily counts for; otherwise empty. */
  readonly day: string;
  readonly ranking: RankedBy;
  readonly challengeId?: number;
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
  /** When its player left a live table, on the match's clock. */
  readonly leftAt: number | null;
  /** How well the computer plays this seat; `null` for a caller's. */
  readonly strength: string | null;
  readonly notepad: string;
  /** Final once the match is over. */
  readonly verdict: SeatVerdict;
  /** False if its player had seen the puzzle's answers before. The game is then in no record or table. */
  readonly counts: boolean;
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
  /** Its player is out of the match: by resigning, or with `wasAway` by staying away too long. */
  readonly isOut: boolean;
  readonly wasAway: boolean;
}

/** What changes with a move, besides the log. */
export interface Progress {
  readonly now: number;
  /** For each seat. */
  readonly verdict: readonly SeatVerdict[];
  /** Given if the match is over: one for each seat, and then any for the house. */
  readonly results?: readonly Result[];
  /** The first seat's words, if the match is over and its game has such. */
  readonly finds?: readonly string[] | undefined;
}

/** A finished match in an account's record. */
export interface KeptMatch extends Omit<Terms, 'ranking'>, Pick<StoredSeat, 'verdict' | 'counts'> {
  readonly id: number;
  readonly seat: number;
  readonly endedAt: number;
  /** Whether its place is among other players, and not against the house. */
  readonly hasRivals: boolean;
  /** Why it has no place: nobody has answered the challenge that it was `sent` as, or a sysop has `removed` the daily. */
  readonly unplaced: 'sent' | 'removed' | null;
}

type Flagged<Row> = { [Key in keyof Row]: Row[Key] extends boolean ? number : Row[Key] };

/** SQLite has no booleans, and no nested rows. */
function withVerdict<Row extends Flagged<SeatVerdict> & { counts: number }>(
  row: Row,
): Omit<Row, keyof SeatVerdict | 'counts'> & Pick<StoredSeat, 'verdict' | 'counts'> {
  const { score, tieBreak, detail, place, hasWon, isOut, wasAway, counts, ...rest } = row;
  const verdict = {
    score,
    tieBreak,
    detail,
    place,
    hasWon: hasWon === 1,
    isOut: isOut === 1,
    wasAway: wasAway === 1,
  };
  return { ...rest, verdict, counts: counts === 1 };
}

type WithVerdictColumns<Shape> = Flagged<Omit<Shape, 'verdict'> & SeatVerdict>;

/** How many solo and live matches are kept for replays. Dailies and challenges are kept by age. */
const KEPT_FOR_EACH_ACCOUNT = 20;
const FINISHED = `FROM seats JOIN matches ON matches.id = match_id WHERE seats.account_id = ? AND stage = 'over'`;
const VERDICT = `seats.score, seats.tie_break AS tieBreak, seats.detail, resigned AS isOut, was_away AS wasAway, counts`;
/** A try at a shared puzzle has its place and its win in its result, since they depend on other matches. */
const SELECT_KEPT = `SELECT matches.id, seat, matches.door, matches.mode, matches.name, matches.day, touched_at AS endedAt,
    ${VERDICT}, iif(results.place > 1, results.place, seats.place) AS place, coalesce(results.won, seats.won) AS hasWon,
    results.place > 1 OR matches.mode = 'live' AS hasRivals,
    CASE WHEN matches.mode = 'challenge' AND results.id IS NULL THEN 'sent' WHEN on_time AND NOT listed THEN 'removed' END AS unplaced
  FROM seats JOIN matches ON matches.id = match_id
    LEFT JOIN results ON results.account_id = seats.account_id AND results.door = matches.door AND game = matches.name
  WHERE seats.account_id = ? AND stage = 'over'`;
const NEWEST_FIRST = 'ORDER BY touched_at DESC, matches.id DESC';
/** The matches that account ?1 has under way, or whose live result it has still to see. */
const UNDER_WAY = `FROM seats INDEXED BY seats_by_slot JOIN matches ON id = match_id WHERE account_id IS ?1 AND slot NOT NULL`;

/** An account has one match under way in each slot: its solo game, and its try at each shared puzzle. It is only a key. */
export function slotOf({ door, name }: Pick<Terms, 'door' | 'name'>): string {
  return `${door} ${name === '' ? 'solo' : name}`;
}

/** The `game` of a result that is not of a shared puzzle. */
export function matchName(id: number): string {
  return `match ${id}`;
}

/** Puzzles and their logs of moves. A move's number is unique, so two processes can never both make the next. */
export class Matches {
  constructor(
    private readonly db: Database,
    private readonly results: Results,
    private readonly onFinished: (id: number, finds: readonly string[] | undefined) => void,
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
    const seats = this.db
      .all<WithVerdictColumns<StoredSeat>>(
        `SELECT account_id AS accountId, name, holder, seen_at AS seenAt, left_at AS leftAt, strength, notepad,
         ${VERDICT}, place, won AS hasWon
       FROM seats WHERE match_id = ? ORDER BY seat`,
        id,
      )
      .map(withVerdict);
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
      `SELECT day, ranking ${UNDER_WAY} AND door = ?2 AND mode = 'daily' ORDER BY day`,
      accountId,
      door,
    );
  }

  /** The mode of a daily, a challenge or a live match of one game that an account, or a guest's call, has not finished. */
  sharedUnderWay(accountId: number | null, callId: string, door: string): Mode | undefined {
    const sql = `SELECT mode ${UNDER_WAY} AND (?1 NOT NULL OR holder = ?2)
      AND door = ?3 AND mode <> 'solo' AND stage = 'playing' AND NOT resigned`;
    return this.db.first<Pick<Terms, 'mode'>>(sql, accountId, callId, door)?.mode;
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

  /** Gives an account a solo game that its caller finished as a guest. `listedId` is the guest's high score, if any. */
  adoptFinished(
    terms: Terms,
    puzzle: Saved,
    player: Entrant,
    entries: readonly StoredEntry[],
    progress: Progress,
    listedId?: number,
  ): void {
    this.db.atomically(() => {
      const id = this.insert(terms, puzzle, player, progress.now, null);
      const isListed = this.db.count('SELECT listed FROM results WHERE id = ?', listedId ?? null) === 1;
      const results =
        progress.results?.slice(0, 1).map((result) => ({ ...result, game: matchName(id), isListed })) ?? [];
      const [resultId] = this.append(id, 0, entries, { ...progress, results }) ?? [];
      if (resultId !== undefined) this.db.change('DELETE FROM results WHERE id = ?', listedId ?? null);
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
    return this.db.atomically(() => {
      if (!entries.every((entry, index) => this.insertEntry(id, number + index, entry))) return undefined;
      return progress ? this.record(id, progress) : [];
    });
  }

  /** Compare-and-swap: stores `after` only if the notepad is still `before`. Returns what is stored now. */
  swapNotepad(id: number, seat: number, before: string, after: string): string {
    this.db.change(
      'UPDATE seats SET notepad = ? WHERE match_id = ? AND seat = ? AND notepad = ?',
      after,
      id,
      seat,
      before,
    );
    const sql = 'SELECT notepad FROM seats WHERE match_id = ? AND seat = ?';
    return this.db.first<Pick<StoredSeat, 'notepad'>>(sql, id, seat)?.notepad ?? after;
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
    return {
      total: this.db.count(`SELECT count(*) ${FINISHED}`, accountId),
      rows: this.keptWhere(`${NEWEST_FIRST} LIMIT ? OFFSET ?`, accountId, count, offset),
    };
  }

  /** The solo and live ones among them that ended at `since` or later. */
  keptUnshared(accountId: number, since: number): KeptMatch[] {
    return this.keptWhere(`AND matches.name = '' AND touched_at >= ? ${NEWEST_FIRST}`, accountId, since);
  }

  private keptWhere(rest: string, ...values: number[]): KeptMatch[] {
    const rows = this.db.all<WithVerdictColumns<KeptMatch>>(`${SELECT_KEPT} ${rest}`, ...values);
    return rows.map((row) => ({ ...withVerdict(row), hasRivals: row.hasRivals === 1 }));
  }

  /** Without a `state`, the puzzle is the shared one of the match's name. */
  private insert(
    terms: Terms,
    puzzle: Partial<Saved>,
    player: Entrant,
    now: number,
    slot: string | null = slotOf(terms),
  ): number {
    const { door, mode, name, day, ranking, challengeId = null } = terms;
    const id =
      this.db.insert(
        `INSERT INTO matches (door, mode, name, day, ranking, challenge_id, stage, version, puzzle, word_set, touched_at)
         VALUES (?, ?, ?, ?, ?, ?, 'playing', ?, ?, ?, ?)`,
        ...[door, mode, name, day, ranking, challengeId],
        ...[puzzle.version ?? 0, puzzle.state ?? null, puzzle.wordSet ?? null, now],
      ) ?? 0;
    this.db.change(
      'INSERT INTO seats (match_id, seat, account_id, name, address, slot) VALUES (?, 0, ?, ?, ?, ?)',
      ...[id, player.accountId, player.name, player.address, slot],
    );
    return id;
  }

  private insertEntry(id: number, number: number, { seat, at, move }: StoredEntry): boolean {
    const sql = `INSERT OR IGNORE INTO moves (match_id, number, seat, at, move)
      SELECT id, ?, ?, ?, ? FROM matches WHERE id = ? AND stage = 'playing'`;
    return this.db.change(sql, number, seat, at, move, id) > 0;
  }

  private record(id: number, progress: Progress): (number | undefined)[] {
    const { now, verdict, results, finds } = progress;
    verdict.forEach(({ score, tieBreak, detail, place, hasWon, isOut, wasAway }, seat) =>
      this.db.change(
        `UPDATE seats SET score = ?, tie_break = ?, detail = ?, place = ?, won = ?, resigned = ?, was_away = ?
         WHERE match_id = ? AND seat = ?`,
        ...[score, tieBreak, detail, place, ...[hasWon, isOut, wasAway].map(Number), id, seat],
      ),
    );
    if (!results) {
      // A live match's time is written together with its clock.
      this.db.change(`UPDATE matches SET touched_at = ? WHERE id = ? AND mode <> 'live'`, now, id);
      return [];
    }
    this.db.change(`UPDATE matches SET stage = 'over', touched_at = ? WHERE id = ?`, now, id);
    // A live seat stays its player's until they have seen the result.
    this.db.change(
      `UPDATE seats SET slot = NULL FROM matches WHERE id = match_id AND id = ? AND mode <> 'live'`,
      id,
    );
    // A seat can change hands during a match, by a login or a merge, so its owner is read only now.
    const owners = this.db.all<Entrant>(
      'SELECT account_id AS accountId, name FROM seats WHERE match_id = ? ORDER BY seat',
      id,
    );
    const ids = results.map((result, seat) => {
      const owner = owners[seat];
      const resultId = this.results.add({ ...result, ...owner });
      if (owner?.accountId && resultId === undefined)
        this.db.change('UPDATE seats SET counts = 0 WHERE match_id = ? AND seat = ?', id, seat);
      return resultId;
    });
    this.onFinished(id, finds);
    for (const { accountId } of owners) if (accountId !== null) this.forgetOldest(accountId);
    return ids;
  }

  /** Deletes an account's matches past that number. A live match stays while any of its players still keeps it. */
  private forgetOldest(accountId: number): void {
    const oldest = this.db.all<{ id: number }>(
      `SELECT id ${FINISHED} AND mode IN ('solo', 'live') ${NEWEST_FIRST} LIMIT -1 OFFSET ?`,
      accountId,
      KEPT_FOR_EACH_ACCOUNT,
    );
    for (const { id } of oldest) {
      // The seat remembers whose it was, so that deleting the account can take the name off a rival's replay.
      const sql = `UPDATE seats SET account_id = NULL, slot = NULL, address = '', holder = '', former_account_id = account_id
        WHERE match_id = ? AND account_id = ?`;
      this.db.change(sql, id, accountId);
      this.db.change(
        'DELETE FROM matches WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND account_id NOT NULL)',
        id,
      );
    }
  }
}
