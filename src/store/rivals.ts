import type { Database, Page } from './database.ts';
import type { Progress, Stage, Tally, Terms } from './matches.ts';

/** One account's match at a shared puzzle. */
export interface Try extends Tally {
  readonly id: number;
  readonly accountId: number;
  readonly name: string;
  readonly stage: Stage;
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
  WHERE door = ? AND matches.name = ? AND matches.name <> '' AND stage IN ('playing', 'over')`;
const SELECT_TRIES = `SELECT id, account_id AS accountId, seats.name, stage, score, tie_break AS tieBreak, detail ${TRIES}`;

/** 1, 0 or -1, by the first figure in which two lists differ. */
function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((figure, index) => Math.sign(figure - (other[index] ?? 0))).find((sign) => sign !== 0) ?? 0;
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

  /** For `Matches`, in the step that ends a match. */
  countFinished(id: number, progress: Progress): void {
    const terms = this.db.first<Terms>('SELECT door, mode, name FROM matches WHERE id = ?', id);
    if (terms?.mode === 'live') this.countLive(id, progress);
    if (terms?.mode === 'challenge') this.countChallenge(terms, progress);
    if (terms?.name && progress.finds) this.countFinds(terms, progress.finds);
  }

  private countFinds({ door, name }: Terms, words: readonly string[]): void {
    const counts = new Map(this.finds(door, name)?.counts);
    for (const word of new Set(words)) counts.set(word, (counts.get(word) ?? 0) + 1);
    const sql = 'UPDATE puzzles SET finishers = finishers + 1, finds = ? WHERE door = ? AND name = ?';
    this.db.change(sql, JSON.stringify([...counts]), door, name);
  }

  /** A try stands against the sender's own. A puzzle that the sender set is won by winning it. */
  private countChallenge({ door, name }: Terms, { results = [] }: Progress): void {
    const [result] = results;
    const id = Number(name.split(':')[1]);
    const sql = 'SELECT from_account_id AS senderId FROM challenges WHERE id = ?';
    const { senderId } = this.db.first<{ senderId: number }>(sql, id) ?? {};
    if (!result?.accountId || senderId === undefined) return;
    const senders = this.tryOf(door, name, senderId);
    const byWinning = result.won ? 1 : -1;
    const sign = senders
      ? compare([result.score, result.tieBreak ?? 0], [senders.score, senders.tieBreak])
      : byWinning;
    const answer = ['lost', 'drawn', 'won'][sign + 1] ?? null;
    this.db.change('INSERT OR REPLACE INTO challenge_answers VALUES (?, ?, ?)', id, result.accountId, answer);
    this.add(result.accountId, senderId, sign);
    this.add(senderId, result.accountId, -sign);
  }

  private countLive(id: number, { results = [], verdict }: Progress): void {
    const players = verdict.map(({ place }, seat) => ({
      accountId: results[seat]?.accountId ?? null,
      place,
    }));
    for (const one of players)
      for (const other of players)
        this.add(one.accountId, other.accountId, Math.sign(other.place - one.place));
    const sql = 'UPDATE seats SET wins = wins + ?, points = points + ? WHERE match_id = ? AND seat = ?';
    results.forEach(({ won, score }, seat) => this.db.change(sql, Number(won), score, id, seat));
  }

  /** Only two different accounts that still exist have a tally. */
  private add(accountId: number | null, rivalId: number | null, sign: number): void {
    this.db.change(
      `INSERT INTO head_to_head SELECT ?1, ?2, ?3 > 0, ?3 < 0, ?3 = 0
       WHERE (SELECT count(*) FROM accounts WHERE id IN (?1, ?2)) = 2
       ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws`,
      ...[accountId, rivalId, sign],
    );
  }
}
