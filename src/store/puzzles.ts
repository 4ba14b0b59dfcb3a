import type { Database } from './database.ts';
import type { RankedBy } from './matches.ts';
import type { Saved } from './saves.ts';

export interface SharedPuzzle extends Saved {
  readonly ranking: RankedBy;
}

/** Over ten years of dailies. A game whose answers never run out would otherwise grow the table for ever. */
export const MOST_ANSWERS_KEPT = 4000;

/** Puzzles that several matches start from, and the word lists that puzzles name. */
export class Puzzles {
  constructor(private readonly db: Database) {}

  find(door: string, name: string): SharedPuzzle | undefined {
    return this.db.first(
      'SELECT version, state, ranking FROM puzzles WHERE door = ? AND name = ?',
      door,
      name,
    );
  }

  /**
   * Stores a puzzle under a name unless another process has, and returns the stored one. An
   * `answer` that has been used before means that none is left, so the list of used answers is cleared.
   */
  fix(door: string, name: string, offer: Saved, answer?: string): SharedPuzzle {
    const isFirst = this.db.change(
      `INSERT OR IGNORE INTO puzzles (door, name, version, state, word_set, ranking) VALUES (?, ?, ?, ?, ?, 'contest')`,
      ...[door, name, offer.version, offer.state, offer.wordSet ?? null],
    );
    if (isFirst && answer !== undefined) {
      const isUsedUp = `SELECT EXISTS (SELECT 1 FROM daily_answers WHERE door = ?1 AND answer = ?2)
        OR (SELECT count(*) FROM daily_answers WHERE door = ?1) >= ${MOST_ANSWERS_KEPT}`;
      if (this.db.count(isUsedUp, door, answer))
        this.db.change('DELETE FROM daily_answers WHERE door = ?', door);
      this.db.change('INSERT INTO daily_answers (door, answer) VALUES (?, ?)', door, answer);
    }
    return this.find(door, name) ?? { ...offer, ranking: 'contest' };
  }

  usedAnswers(door: string): string[] {
    // As one JSON array, which is much quicker to fetch than thousands of rows.
    const sql = 'SELECT json_group_array(answer) AS list FROM daily_answers WHERE door = ?';
    return JSON.parse(this.db.first<{ list: string }>(sql, door)?.list ?? '[]') as string[];
  }

  /** Frees the name of a puzzle that cannot be read, and keeps its row for the sysop. */
  setAside(door: string, name: string): void {
    this.db.change(
      `UPDATE OR REPLACE puzzles SET name = 'aside:' || name WHERE door = ? AND name = ?`,
      door,
      name,
    );
  }

  /**
   * Puzzles whose answers are still secret: `today`'s, the live ones, any with a ranked try that has moved `since`,
   * and the challenges sent after `sentAfter` that can still be taken up. The upgrade from 1.0.0 touched every try,
   * so one of an earlier day must have a move to show.
   */
  inPlay(door: string, today: string, since: number, sentAfter: number): Saved[] {
    return this.db.all(
      `SELECT version, state FROM puzzles WHERE door = ?1 AND name IN (SELECT ?2 UNION SELECT name FROM matches
         WHERE stage = 'playing' AND mode IN ('daily', 'challenge') AND touched_at >= ?3 AND +door = ?1 AND ranking <> 'none'
           AND (day = '' OR day >= date(?3 / 1000, 'unixepoch', '-1 day') OR EXISTS (SELECT 1 FROM moves WHERE match_id = id))
         UNION SELECT 'challenge:' || id FROM challenges WHERE sent_at > ?4 AND NOT EXISTS
           (SELECT 1 FROM challenge_answers WHERE challenge_id = id AND account_id = to_account_id))
       UNION ALL SELECT version, puzzle FROM matches WHERE stage = 'playing' AND mode = 'live' AND door = ?1`,
      door,
      today,
      since,
      sentAfter,
    );
  }

  /** Keeps a large word list once, for all the puzzles that name its hash. It notes the day of each use. */
  keepWordSet(hash: string, words: string, now: number): void {
    const isFresh = 'SELECT count(*) FROM word_sets WHERE hash = ? AND abs(used_at - ?) < 86400000';
    if (this.db.count(isFresh, hash, now) > 0) return;
    this.db.change(
      'INSERT INTO word_sets (hash, words, used_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET used_at = excluded.used_at',
      hash,
      words,
      now,
    );
  }

  wordSet(hash: string): string | undefined {
    return this.db.first<{ words: string }>('SELECT words FROM word_sets WHERE hash = ?', hash)?.words;
  }
}
