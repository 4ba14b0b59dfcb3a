import type { Database, Page } from './database.ts';
import type { Stage, Tally, Terms } from './matches.ts';

/** One account's match at a shared puzzle. */
export interface Try extends Tally {
  readonly id: number;
  readonly accountId: number;
  readonly name: string;
  readonly stage: Stage;
  /** Among the finished tries, if it has one. */
  readonly place: number | null;
}

/** How an account has done against another, in challenges and live games. */
export interface HeadToHead {
  readonly accountId: number;
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

interface FindCounts {
  readonly players: number;
  readonly counts: [word: string, finders: number][];
}

const TRIES = `FROM matches INDEXED BY matches_by_name CROSS JOIN seats ON match_id = id
  WHERE door = ?1 AND matches.name = ?2 AND matches.name <> '' AND stage IN ('playing', 'over')`;
const SELECT_TRIES = `SELECT id, account_id AS accountId, seats.name, stage, score, tie_break AS tieBreak, detail,
  (SELECT place FROM results WHERE account_id = seats.account_id AND door = matches.door AND game = matches.name) AS place
  ${TRIES}`;

const ADD_UP = `ON CONFLICT DO UPDATE SET
  wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws`;

/** SQL that places the results of some challenges, given as a query for `(door, name)`. First place with a score is a win. */
export function placeChallenges(names: string): string {
  return `UPDATE results SET place = placed.place, won = placed.place = 1 AND score > 0 FROM (
      SELECT account_id, door, matches.name, rank() OVER (PARTITION BY challenge_id ORDER BY score DESC, tie_break DESC) AS place
      FROM (${names}) AS wanted CROSS JOIN matches INDEXED BY matches_by_name USING (door, name) CROSS JOIN seats ON match_id = id
      WHERE matches.name <> '' AND stage = 'over') AS placed
    WHERE results.account_id = placed.account_id AND results.door = placed.door AND game = placed.name`;
}

/** How players stand against each other. It is counted as each match ends, so reading it costs little. */
export class Rivals {
  constructor(private readonly db: Database) {}

  tryOf(door: string, name: string, accountId: number): Try | undefined {
    return this.db.first(`${SELECT_TRIES} AND account_id = ? ORDER BY id`, door, name, accountId);
  }

  /** Best first, and those under way last. */
  tries(door: string, name: string, offset: number, count: number): Page<Try> {
    const sql = `${SELECT_TRIES} ORDER BY stage = 'playing', score DESC, tie_break DESC, id LIMIT ? OFFSET ?`;
    return {
      total: this.db.count(`SELECT count(*) ${TRIES}`, door, name),
      rows: this.db.all(sql, door, name, count, offset),
    };
  }

  /** How many have finished a shared puzzle, and how many of them found each word. Unknown if 1.0.0 dealt it. */
  finds(door: string, name: string): FindCounts | undefined {
    const row = this.db.first<{ players: number; finds: string }>(
      `SELECT finishers AS players, finds FROM puzzles WHERE door = ? AND name = ? AND ranking = 'contest'`,
      door,
      name,
    );
    return row && { players: row.players, counts: JSON.parse(row.finds) as FindCounts['counts'] };
  }

  /** Those met most often come first. */
  headToHead(accountId: number, offset: number, count: number): Page<HeadToHead> {
    const sql = `SELECT rival_account_id AS accountId, '' AS name, wins, losses, draws FROM head_to_head
      WHERE account_id = ? ORDER BY wins + losses + draws DESC, rival_account_id LIMIT ? OFFSET ?`;
    return {
      total: this.db.count('SELECT count(*) FROM head_to_head WHERE account_id = ?', accountId),
      rows: this.db.all(sql, accountId, count, offset),
    };
  }

  /** For `Matches`, in the step that ends a match, once its verdict and results are stored. */
  countFinished(id: number, finds: readonly string[] | undefined): void {
    const terms = this.db.first<Terms>(
      'SELECT door, mode, name, challenge_id AS challengeId FROM matches WHERE id = ?',
      id,
    );
    if (terms?.mode === 'live') {
      this.countLive(id);
      this.db.change('UPDATE seats SET wins = wins + won, points = points + score WHERE match_id = ?', id);
    }
    if (terms?.mode === 'challenge') this.countChallenge(id, terms);
    if (terms?.name && finds) this.countFinds(terms, finds);
  }

  /** Counts a finished live match between every two of its accounts, or only between one account and the others. */
  countLive(id: number, accountId: number | null = null): void {
    this.db.change(
      `INSERT INTO head_to_head
       SELECT one.account_id, other.account_id, one.place < other.place, one.place > other.place, one.place = other.place
       FROM seats AS one JOIN seats AS other USING (match_id)
       WHERE match_id = ?1 AND one.account_id <> other.account_id AND (?2 IS NULL OR ?2 IN (one.account_id, other.account_id))
       ${ADD_UP}`,
      ...[id, accountId],
    );
  }

  private countFinds({ door, name }: Terms, words: readonly string[]): void {
    const counts = new Map(this.finds(door, name)?.counts);
    for (const word of new Set(words)) counts.set(word, (counts.get(word) ?? 0) + 1);
    const sql = 'UPDATE puzzles SET finishers = finishers + 1, finds = ? WHERE door = ? AND name = ?';
    this.db.change(sql, JSON.stringify([...counts]), door, name);
  }

  /** Head to head, a try stands against the sender's own. A puzzle that the sender set is won by reaching its goal. */
  private countChallenge(id: number, terms: Terms): void {
    const { door, name, challengeId = null } = terms;
    const own = this.db.first<Tally & { accountId: number; senderId: number; won: number }>(
      `SELECT account_id AS accountId, from_account_id AS senderId, score, tie_break AS tieBreak, won
       FROM seats, challenges WHERE match_id = ? AND id = ? AND account_id <> from_account_id`,
      ...[id, challengeId],
    );
    if (!own) return;
    const senders = this.tryOf(door, name, own.senderId);
    const sign = senders
      ? Math.sign(own.score - senders.score || own.tieBreak - senders.tieBreak)
      : own.won || -1;
    const answer = ['lost', 'drawn', 'won'][sign + 1] ?? null;
    this.db.change(
      'INSERT OR REPLACE INTO challenge_answers VALUES (?, ?, ?)',
      challengeId,
      own.accountId,
      answer,
    );
    this.add(own.accountId, own.senderId, sign);
    this.add(own.senderId, own.accountId, -sign);
    if (senders) this.placeTries(terms, own.accountId, senders.id);
  }

  /** Places a challenge's results. The sender's try gets its result here, as it has had no rival until now. */
  private placeTries({ door, name }: Terms, finisherId: number, sendersMatch: number): void {
    this.db.change(
      `INSERT OR IGNORE INTO results (door, mode, game, puzzle, day, account_id, name, score, tie_break, detail, won, share, listed, on_time)
       SELECT door, mode, game, puzzle, day, seats.account_id, seats.name, seats.score, seats.tie_break, seats.detail, 0, '', 0, 0
       FROM results, seats JOIN accounts ON accounts.id = seats.account_id
       WHERE results.account_id = ? AND door = ? AND game = ? AND match_id = ?`,
      ...[finisherId, door, name, sendersMatch],
    );
    this.db.change(placeChallenges('SELECT ? AS door, ? AS name'), door, name);
  }

  /** Adds one result to a head-to-head tally, if the two are different accounts that still exist. */
  private add(accountId: number, rivalId: number, sign: number): void {
    this.db.change(
      `INSERT INTO head_to_head SELECT ?1, ?2, ?3 > 0, ?3 < 0, ?3 = 0
       WHERE (SELECT count(*) FROM accounts WHERE id IN (?1, ?2)) = 2
       ${ADD_UP}`,
      ...[accountId, rivalId, sign],
    );
  }
}
