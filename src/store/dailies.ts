import type { Database } from './database.ts';
import type { Puzzles } from './puzzles.ts';
import type { Saved } from './saves.ts';

/** A finished, ranked try. */
export interface Placing {
  readonly id: number;
  readonly door: string;
  readonly accountId: number | null;
  readonly name: string;
  readonly score: number;
  readonly place: number;
}

export interface DailyTry {
  readonly accountId: number;
  readonly name: string;
  /** Where it was begun from. */
  readonly address: string;
  /** Empty for an account of this board's own. */
  readonly bbs: string;
  /** `null` while it is under way. */
  readonly endedAt: number | null;
}

const PLACINGS = `SELECT id, door, account_id AS accountId, name, score, place FROM results INDEXED BY daily_scores
  WHERE mode = 'daily' AND listed = 1 AND day = ?`;
/** Of game ?1 and day ?2. */
const ITS_MATCHES = `door = ?1 AND matches.name = 'daily:' || ?2 AND matches.name <> ''`;
/** The ranked ones, on the table or taken off it. On its own day a puzzle has no others. */
const ITS_RESULTS = `id IN (
  SELECT id FROM results INDEXED BY daily_scores WHERE door = ?1 AND day = ?2 AND mode = 'daily' AND listed = 1
  UNION ALL SELECT id FROM results INDEXED BY removed_dailies WHERE door = ?1 AND day = ?2 AND on_time = 1 AND listed = 0)`;

/** What has happened in one day's puzzles. Every query reads that day alone. */
export class Dailies {
  constructor(
    private readonly db: Database,
    private readonly puzzles: Puzzles,
  ) {}

  winners(day: string): Placing[] {
    return this.db.all(`${PLACINGS} AND place = 1 AND score > 0 ORDER BY id`, day);
  }

  /** Those of an account's tries that scored. */
  placings(accountId: number, day: string): Placing[] {
    return this.db.all(`${PLACINGS} AND account_id = ? AND score > 0`, day, accountId);
  }

  /** The results that have beaten an account's since it finished, of those after `resultId`. Oldest first. */
  overtakers(accountId: number, day: string, resultId: number): Omit<Placing, 'place' | 'score'>[] {
    return this.db.all(
      `SELECT other.id, other.door, other.account_id AS accountId, other.name
       FROM results AS own INDEXED BY daily_scores
       CROSS JOIN results AS other INDEXED BY daily_scores ON other.day = own.day AND other.door = own.door
       WHERE own.account_id = ? AND own.day = ? AND own.mode = 'daily' AND own.listed = 1
         AND other.mode = 'daily' AND other.listed = 1 AND other.id > max(own.id, ?)
         AND other.place < own.place
       ORDER BY other.id`,
      ...[accountId, day, resultId],
    );
  }

  /** Whether a ranked try is still under way, which it may be after its day. */
  isOpen(door: string, day: string): boolean {
    const sql = `SELECT count(*) FROM matches WHERE ${ITS_MATCHES} AND stage = 'playing' AND ranking <> 'none'`;
    return this.db.count(sql, door, day) > 0;
  }

  /** An account on the day's table that played this word. */
  finderOf(door: string, day: string, word: string): number | undefined {
    return this.db.first<{ id: number }>(
      `SELECT account_id AS id FROM matches CROSS JOIN seats ON seats.match_id = matches.id
       WHERE ${ITS_MATCHES} AND account_id IN (SELECT account_id FROM results INDEXED BY daily_scores
           WHERE door = ?1 AND day = ?2 AND mode = 'daily' AND listed = 1)
         AND EXISTS (SELECT 1 FROM moves WHERE moves.match_id = matches.id AND instr(move, json_quote(?3)))`,
      ...[door, day, word],
    )?.id;
  }

  /** Which of these games' dailies an account has finished. */
  finished(accountId: number, doors: readonly string[], day: string): string[] {
    const sql = `SELECT door FROM results
      WHERE account_id = ? AND door IN (SELECT value FROM json_each(?)) AND game = 'daily:' || ?`;
    return this.db.all<{ door: string }>(sql, accountId, JSON.stringify(doors), day).map(({ door }) => door);
  }

  /** Ranked or not, in the order in which they ended. */
  tries(door: string, day: string): DailyTry[] {
    return this.db.all(
      `SELECT account_id AS accountId, seats.name, address, bbs, iif(stage = 'over', touched_at, NULL) AS endedAt
       FROM matches JOIN seats ON match_id = matches.id JOIN accounts ON accounts.id = account_id
       WHERE ${ITS_MATCHES} AND stage <> 'aside' ORDER BY endedAt NULLS LAST, match_id`,
      door,
      day,
    );
  }

  countTries(door: string, day: string): { finished: number; underWay: number } {
    return {
      finished: this.db.count(`SELECT count(*) FROM results WHERE ${ITS_RESULTS}`, door, day),
      underWay: this.tries(door, day).filter(({ endedAt }) => endedAt === null).length,
    };
  }

  /** Puts a new puzzle in place of today's, and erases all that came of the old one. Gives the number of tries. */
  replace(door: string, day: string, puzzle: Saved, answer: string | undefined): number {
    return this.db.atomically(() => {
      const { finished, underWay } = this.countTries(door, day);
      this.db.change(`DELETE FROM matches WHERE ${ITS_MATCHES}`, door, day);
      this.db.change(`DELETE FROM results WHERE ${ITS_RESULTS}`, door, day);
      this.db.change('DELETE FROM wall WHERE door = ? AND day = ?', door, day);
      this.db.change(`DELETE FROM puzzles WHERE door = ? AND name = 'daily:' || ?`, door, day);
      this.puzzles.fix(door, `daily:${day}`, puzzle, answer);
      return finished + underWay;
    });
  }
}
