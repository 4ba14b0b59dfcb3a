import { DAY } from '../system/clock.ts';
import type { Database, Page } from './database.ts';
import type { Matches, Entrant, Progress, StoredEntry, Terms } from './matches.ts';
import type { Puzzles } from './puzzles.ts';
import type { Saved } from './saves.ts';

export const CHALLENGE_DAYS = 3;
export const CHALLENGE_MS = CHALLENGE_DAYS * DAY;
export const MOST_OPEN_CHALLENGES = 5;
/** These stand for a deleted account in a challenge that others still have. No account has this id. */
export const DELETED_ID = 0;
export const DELETED_NAME = '(deleted)';

/** A challenge's puzzle, each try at it and each result of one all have this name. */
export function challengeName(id: number): string {
  return `challenge:${id}`;
}

export function challengeTerms(door: string, id: number): Terms {
  return { door, mode: 'challenge', name: challengeName(id), day: '', ranking: 'contest', challengeId: id };
}

export interface NewChallenge {
  readonly door: string;
  readonly sender: Entrant & { readonly accountId: number };
  /** `null` for everyone. */
  readonly toId: number | null;
  readonly puzzle: Saved;
  /** The match that it was made from, and the sender's moves as a try. A puzzle that the sender set has none. */
  readonly played?:
    | { readonly sourceId: number; readonly entries: readonly StoredEntry[]; readonly progress: Progress }
    | undefined;
}

/** A challenge, as it stands for one account. */
export interface Challenge {
  readonly id: number;
  readonly door: string;
  readonly fromId: number;
  readonly toId: number | null;
  readonly sentAt: number;
  /** 1 if the account can play it now; and 1 if it has begun to. */
  readonly isWaiting: number;
  readonly isUnderWay: number;
  /** What the account has done with it; or for its sender, what its one receiver has. */
  readonly answer: 'won' | 'lost' | 'drawn' | 'declined' | 'seen' | 'closed' | null;
  /** The account's own place among all who have played it, and 1 if that is a win. */
  readonly place: number | null;
  readonly hasWon: number | null;
  /** How many have played it, besides the sender. */
  readonly takers: number;
}

/** Whether an answer was a game, and not a refusal or a lapse. */
export function wasPlayed(answer: Challenge['answer']): answer is 'won' | 'lost' | 'drawn' {
  return answer === 'won' || answer === 'lost' || answer === 'drawn';
}

// In these, ?1 is the account and ?2 the time before which a challenge has closed.
const IS_UNANSWERED =
  'NOT EXISTS (SELECT 1 FROM challenge_answers WHERE challenge_id = id AND account_id = ?1)';
const IS_OFFERED = `(sent_at > ?2 AND from_account_id NOT IN (?1, ${DELETED_ID}) AND coalesce(to_account_id, ?1) = ?1 AND ${IS_UNANSWERED})`;
const UNDER_WAY = `SELECT challenge_id FROM seats INDEXED BY seats_by_slot JOIN matches ON matches.id = match_id
  WHERE account_id = ?1 AND slot NOT NULL AND challenge_id NOT NULL`;
const IS_UNDER_WAY = `id IN (${UNDER_WAY})`;
/** A try that was begun in time may be finished later. */
const WAITING = `SELECT id FROM challenges INDEXED BY challenges_by_time WHERE ${IS_OFFERED} UNION ${UNDER_WAY}`;
const OWN_RESULT = `FROM results WHERE account_id = ?1 AND door = challenges.door AND game = 'challenge:' || challenges.id`;
const OWN = `${WAITING} UNION SELECT id FROM challenges WHERE from_account_id = ?1
  UNION SELECT id FROM challenges WHERE to_account_id = ?1
  UNION SELECT challenge_id FROM challenge_answers WHERE account_id = ?1 AND answer <> 'seen'`;
const SELECT = `SELECT id, door, from_account_id AS fromId, to_account_id AS toId, sent_at AS sentAt,
    ${IS_OFFERED} OR ${IS_UNDER_WAY} AS isWaiting, ${IS_UNDER_WAY} AS isUnderWay,
    (SELECT answer FROM challenge_answers
      WHERE challenge_id = id AND account_id = iif(from_account_id = ?1, to_account_id, ?1)) AS answer,
    (SELECT place ${OWN_RESULT}) AS place, (SELECT won ${OWN_RESULT}) AS hasWon,
    (SELECT count(*) FROM challenge_answers WHERE challenge_id = id AND answer IN ('won', 'lost', 'drawn')) AS takers
  FROM challenges`;
/** Those that can still be taken up. One for a single caller closes with their answer. */
const IS_OPEN = `NOT EXISTS
  (SELECT 1 FROM challenge_answers WHERE challenge_id = challenges.id AND account_id = to_account_id)`;

/** Puzzles that one account has sent to another, or to everyone. */
export class Challenges {
  constructor(
    private readonly db: Database,
    private readonly puzzles: Puzzles,
    private readonly matches: Matches,
  ) {}

  countWaiting(accountId: number, now: number): number {
    return this.db.count(`SELECT count(*) FROM (${WAITING})`, accountId, now - CHALLENGE_MS);
  }

  /** The first to close comes first. */
  waiting(accountId: number, now: number, count: number): Challenge[] {
    const sql = `${SELECT} WHERE id IN (${WAITING}) ORDER BY id LIMIT ?3`;
    return this.db.all(sql, accountId, now - CHALLENGE_MS, count);
  }

  /** All that an account has sent or been sent: those that wait for it, and then the newest. */
  list(accountId: number, now: number, offset: number, count: number): Page<Challenge> {
    const page = `SELECT id FROM (${OWN}) ORDER BY id IN (${WAITING}) DESC, id DESC LIMIT ?3 OFFSET ?4`;
    const sql = `${SELECT} WHERE id IN (${page}) ORDER BY isWaiting DESC, id DESC`;
    return {
      total: this.db.count(`SELECT count(*) FROM (${OWN})`, accountId, now - CHALLENGE_MS),
      rows: this.db.all(sql, accountId, now - CHALLENGE_MS, count, offset),
    };
  }

  find(id: number, accountId: number, now: number): Challenge | undefined {
    return this.db.first(`${SELECT} WHERE id = ?3`, accountId, now - CHALLENGE_MS, id);
  }

  countOpenFrom(accountId: number, now: number): number {
    const sql = `SELECT count(*) FROM challenges WHERE from_account_id = ? AND sent_at > ? AND ${IS_OPEN}`;
    return this.db.count(sql, accountId, now - CHALLENGE_MS);
  }

  /** The new challenge's id, or why there is none. `seen`: its receiver has already had this puzzle. */
  send(challenge: NewChallenge, now: number): number | 'too many' | 'seen' | 'gone' {
    const { door, sender, toId, puzzle, played } = challenge;
    return this.db.atomically(() => {
      if (this.countOpenFrom(sender.accountId, now) >= MOST_OPEN_CHALLENGES) return 'too many';
      if (toId !== null && this.db.count('SELECT count(*) FROM accounts WHERE id = ?', toId) === 0)
        return 'gone';
      const seenBy = played
        ? this.whoHasHad(played.sourceId, door, played.progress.results?.[0]?.puzzle)
        : [];
      if (seenBy.includes(null) || seenBy.includes(toId)) return 'seen';

      const id =
        this.db.insert(
          'INSERT INTO challenges (door, from_account_id, to_account_id, source_id, sent_at) VALUES (?, ?, ?, ?, ?)',
          ...[door, sender.accountId, toId, played?.sourceId ?? null, now],
        ) ?? 0;
      for (const accountId of seenBy) if (accountId !== sender.accountId) this.answer(id, accountId, 'seen');
      const name = challengeName(id);
      this.puzzles.fix(door, name, puzzle);
      if (played) {
        const match = this.matches.attempt(challengeTerms(door, id), puzzle.version, sender, now);
        // It gets a result when somebody answers it.
        this.matches.append(match?.id ?? 0, 0, played.entries, { ...played.progress, results: [] });
      }
      return id;
    });
  }

  /** False unless it is waiting for the account, which has not begun it. */
  decline(id: number, accountId: number, now: number): boolean {
    return this.db.atomically(() => {
      const challenge = this.find(id, accountId, now);
      return (
        challenge?.isWaiting === 1 && challenge.isUnderWay === 0 && this.answer(id, accountId, 'declined')
      );
    });
  }

  private answer(id: number, accountId: number | null, answer: Challenge['answer']): boolean {
    return (
      this.db.change('INSERT OR IGNORE INTO challenge_answers VALUES (?, ?, ?)', id, accountId, answer) > 0
    );
  }

  /** The accounts that played a match, have been sent its puzzle, or have finished it. `null` stands for everyone. */
  private whoHasHad(matchId: number, door: string, puzzle: string | undefined): (number | null)[] {
    const rows = this.db.all<{ id: number | null }>(
      `SELECT account_id AS id FROM seats WHERE match_id = ?1 AND account_id NOT NULL
       UNION SELECT to_account_id FROM challenges WHERE source_id = ?1 OR 'match ' || source_id IN
         (SELECT game FROM results WHERE door = ?2 AND puzzle = ?3)
       UNION SELECT account_id FROM results WHERE door = ?2 AND puzzle = ?3 AND account_id NOT NULL`,
      ...[matchId, door, puzzle ?? null],
    );
    return rows.map(({ id }) => id);
  }
}
