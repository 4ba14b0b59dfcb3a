import type { Database, Page } from './database.ts';

export interface Suggestion {
  readonly word: string;
  readonly votes: number;
}

/** Guests cost nothing to make, so the queue as a whole needs a limit too. */
const MOST_IN_ALL = 20_000;

/** Refused words that callers have asked the sysop to add. */
export class Suggestions {
  constructor(private readonly db: Database) {}

  /** `who` has one vote for each word, and at most `most` words waiting. */
  add(word: string, who: string, most: number): 'added' | 'repeated' | 'too many' {
    return this.db.atomically(() => {
      if (this.db.count('SELECT count(*) FROM suggestions WHERE word = ? AND who = ?', word, who))
        return 'repeated';
      const theirs = this.db.count('SELECT count(*) FROM suggestions WHERE who = ?', who);
      if (theirs >= most || this.db.count('SELECT count(*) FROM suggestions') >= MOST_IN_ALL)
        return 'too many';
      this.db.change('INSERT INTO suggestions (word, who) VALUES (?, ?)', word, who);
      return 'added';
    });
  }

  /** Most wanted first. */
  queue(offset: number, count: number): Page<Suggestion> {
    const sql = `SELECT word, count(*) AS votes FROM suggestions
      GROUP BY word ORDER BY votes DESC, min(rowid) LIMIT ? OFFSET ?`;
    return {
      total: this.db.count('SELECT count(DISTINCT word) FROM suggestions'),
      rows: this.db.all(sql, count, offset),
    };
  }

  /** Returns those who had asked for the word, for `restore`. */
  remove(word: string): string[] {
    return this.db.atomically(() => {
      const voters = this.db.all<{ who: string }>('SELECT who FROM suggestions WHERE word = ?', word);
      this.db.change('DELETE FROM suggestions WHERE word = ?', word);
      return voters.map(({ who }) => who);
    });
  }

  /** Undoes `remove`, whatever the limits. */
  restore(word: string, voters: readonly string[]): void {
    this.db.atomically(() => {
      for (const who of voters)
        this.db.change('INSERT OR IGNORE INTO suggestions (word, who) VALUES (?, ?)', word, who);
    });
  }
}
