import type { Database } from './database.ts';

/** Times of day, and a date, before which things are old enough to go. */
export interface Cutoffs {
  /** A live table that no process has had open. */
  readonly table: number;
  /** A try at a shared puzzle with no move, and a live result that nobody came back for. */
  readonly attempt: number;
  /** A daily's or a challenge's moves, and whatever was set aside. */
  readonly log: number;
  readonly logDay: string;
}

/** Keeps each step's hold on the database short. */
const BATCH = 200;

/** Finds and deletes what would otherwise grow with the board's age. Results are never touched. */
export class Upkeep {
  constructor(private readonly db: Database) {}

  /** True for one process only, if none has claimed the work between the two times. */
  claim(since: number, now: number): boolean {
    const isRecent = `SELECT count(*) FROM upkeep WHERE begun_at BETWEEN ? AND ?`;
    if (this.db.count(isRecent, since, now) > 0) return false;
    return (
      this.db.change('UPDATE upkeep SET begun_at = ?2 WHERE begun_at NOT BETWEEN ?1 AND ?2', since, now) > 0
    );
  }

  /** A match that nobody is going to finish. */
  abandoned({ table, attempt }: Cutoffs): number | undefined {
    return this.db.first<{ id: number }>(
      `SELECT id FROM matches WHERE stage = 'playing' AND mode = 'live' AND touched_at < ?
       UNION ALL SELECT id FROM matches WHERE stage = 'playing' AND mode IN ('daily', 'challenge') AND touched_at < ?
       LIMIT 1`,
      table,
      attempt,
    )?.id;
  }

  /** Deletes some old matches, and says whether there may be more. */
  pruneMatches({ table, log }: Cutoffs): boolean {
    const deleted = this.db.change(
      `DELETE FROM matches WHERE id IN (
         SELECT id FROM matches WHERE stage = 'open' AND touched_at < ?1
         UNION ALL SELECT id FROM matches WHERE stage = 'aside' AND touched_at < ?2
         UNION ALL SELECT id FROM matches WHERE stage = 'over' AND mode IN ('daily', 'challenge') AND touched_at < ?2
         UNION ALL SELECT id FROM matches WHERE stage = 'over' AND mode = 'live' AND touched_at < ?1
           AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND account_id NOT NULL)
         LIMIT ?3)`,
      ...[table, log, BATCH],
    );
    return deleted === BATCH;
  }

  /** What only the deleted matches needed. */
  pruneLeftovers({ attempt, log, logDay }: Cutoffs): void {
    // A challenge takes its puzzle, its tries and its answers with it.
    this.db.change('DELETE FROM challenges WHERE sent_at < ?', log);
    this.db.change('DELETE FROM remarks_read WHERE day < ?', logDay);
    this.db.change(
      `UPDATE seats SET slot = NULL WHERE slot NOT NULL
       AND EXISTS (SELECT 1 FROM matches WHERE id = match_id AND stage = 'over' AND touched_at < ?)`,
      attempt,
    );
    this.db.change(
      `DELETE FROM puzzles WHERE name LIKE '%daily:%' AND substr(name, -10) < ? AND NOT EXISTS
         (SELECT 1 FROM matches WHERE door = puzzles.door AND matches.name = puzzles.name AND matches.name <> '')`,
      logDay,
    );
    // A list that was dealt from lately may be named by a guest's game, which is in no table.
    this.db.change(
      `DELETE FROM word_sets WHERE used_at < ? AND NOT EXISTS (SELECT 1 FROM matches WHERE word_set = hash)
       AND NOT EXISTS (SELECT 1 FROM puzzles WHERE word_set = hash)`,
      attempt,
    );
  }
}
