import { DELETED_ID, DELETED_NAME } from './challenges.ts';
import { placeDailies } from './results.ts';
import { placeChallenges } from './rivals.ts';
import { RECOUNT_STREAKS } from './streaks.ts';

/** How one table's rows follow their account. In the SQL, ?1 is the account that goes and ?2 the one that stays. */
export interface AccountData {
  /** Its columns that end in `account_id`, as `table.column`. A test finds any that this list lacks. */
  readonly columns: readonly string[];
  /** Run in order; each must use ?2. What is still the first account's afterwards is deleted. */
  readonly merge: readonly string[];
  readonly delete: readonly string[];
  /** What the sysop is told that a merge has dropped, because both accounts had one. */
  readonly clash?: { readonly what: string; readonly count: string };
}

/** Rows that move as they are. Where a unique key allows only one, that of the account that stays is kept. */
function owned(table: string, column = 'account_id'): AccountData {
  return {
    columns: [`${table}.${column}`],
    merge: [`UPDATE OR IGNORE ${table} SET ${column} = ?2 WHERE ${column} = ?1`],
    delete: [`DELETE FROM ${table} WHERE ${column} = ?1`],
  };
}

/**
 * Deletes the results whose ids a query gives, at most one of each daily, and moves up those who were behind them.
 * Ranking every such day afresh would hold the write lock for twice as long.
 */
function deleteResults(ids: string): string[] {
  return [
    `UPDATE results SET place = results.place - 1, won = results.place = 2 AND results.score > 0
     FROM (SELECT day, door, place FROM results WHERE id IN (${ids}) AND mode = 'daily') AS gone
     WHERE results.day = gone.day AND results.door = gone.door AND mode = 'daily' AND listed = 1 AND results.place > gone.place`,
    // A player who is left with no rival has to be judged again.
    `UPDATE results AS gone SET listed = 0 WHERE id IN (${ids}) AND mode = 'daily' AND place <= 2 AND 2 = (
       SELECT count(*) FROM results WHERE day = gone.day AND door = gone.door AND mode = 'daily' AND listed = 1)`,
    placeDailies(`SELECT day, door FROM results WHERE id IN (${ids}) AND mode = 'daily' AND listed = 0`),
    `DELETE FROM results WHERE id IN (${ids})`,
  ];
}

/** How the suggestions, which guests make too, name an account. */
const AS_TEXT = (id: string): string => `'account ' || CAST(${id} AS INTEGER)`;
const SAME_GAME = `FROM results AS one JOIN results AS other ON other.door = one.door
    AND (other.game = one.game OR (other.puzzle = one.puzzle AND one.mode = 'solo' AND other.mode = 'solo'))
  WHERE one.account_id = ?1 AND other.account_id = ?2`;

/** The seats of the two accounts at shared puzzles. `OTHER` is then the account that the seat is not of. */
const TRIES = `FROM seats AS own CROSS JOIN matches ON matches.id = own.match_id
  WHERE own.account_id IN (?1, ?2) AND matches.name <> ''`;
const OTHER = 'iif(own.account_id = ?1, ?2, ?1)';
const RESULT_OF = (account: string): string =>
  `(SELECT id FROM results WHERE account_id = ${account} AND door = matches.door AND game = matches.name)`;
/** The other account sent the challenge, or finished the puzzle first. */
const GIVES_WAY = `CASE (SELECT from_account_id FROM challenges
    WHERE id = matches.challenge_id)
  WHEN ${OTHER} THEN true WHEN own.account_id THEN false
  ELSE ${RESULT_OF(OTHER)} < coalesce(${RESULT_OF('own.account_id')}, 1e18) END`;

/** For a row of `challenges`. */
const ITS_SEATS = `FROM matches CROSS JOIN seats ON match_id = matches.id
  WHERE matches.door = challenges.door AND matches.name = 'challenge:' || challenges.id AND matches.name <> ''`;
const IS_PARTY = '?1 IN (from_account_id, to_account_id)';

/** Judges the accounts' challenges again, once some tries have gone. A sender who has no rival left has no result. */
function rejudgeChallenges(accounts: string): string[] {
  const names = `SELECT DISTINCT door, game AS name FROM results
    WHERE account_id IN (${accounts}) AND mode = 'challenge' AND place NOT NULL`;
  return [
    placeChallenges(names),
    `DELETE FROM results WHERE (account_id, door, game) IN (SELECT from_account_id, door, 'challenge:' || id FROM challenges
       WHERE (door, 'challenge:' || id) IN (${names}) AND (SELECT count(*) ${ITS_SEATS} AND stage = 'over') = 1)`,
  ];
}

/** A challenge stays while its sender or a player of it has an account, and so does the try that they compare with. */
const CHALLENGES: AccountData = {
  columns: ['challenges.from_account_id', 'challenges.to_account_id'],
  merge: [
    ...owned('challenges', 'from_account_id').merge,
    ...owned('challenges', 'to_account_id').merge,
    // Nobody is their own rival.
    'DELETE FROM challenges WHERE from_account_id = ?2 AND to_account_id = ?2',
    `DELETE FROM challenge_answers
     WHERE account_id IN (?1, ?2) AND challenge_id IN (SELECT id FROM challenges WHERE from_account_id = ?2)`,
  ],
  delete: [
    `DELETE FROM challenges WHERE ${IS_PARTY} AND from_account_id IN (?1, ${DELETED_ID})
     AND NOT EXISTS (SELECT 1 ${ITS_SEATS} AND account_id NOT IN (?1, ${DELETED_ID}))`,
    `UPDATE seats SET account_id = ${DELETED_ID}, name = '${DELETED_NAME}', address = '' WHERE account_id = ?1 AND match_id IN (
       SELECT (SELECT match_id ${ITS_SEATS} AND account_id = ?1 AND stage = 'over') FROM challenges WHERE ${IS_PARTY})`,
    `INSERT OR REPLACE INTO challenge_answers
     SELECT id, ${DELETED_ID}, coalesce((SELECT answer FROM challenge_answers WHERE challenge_id = id AND account_id = ?1), 'closed')
     FROM challenges WHERE to_account_id = ?1`,
    `UPDATE challenges SET from_account_id = ${DELETED_ID} WHERE from_account_id = ?1`,
    `UPDATE challenges SET to_account_id = ${DELETED_ID} WHERE to_account_id = ?1`,
  ],
};

/** Everything that belongs to an account. `user merge` and `user delete` go through it in this order. */
export const ACCOUNT_DATA: readonly AccountData[] = [
  // A browser that was logged in to the account that goes must log in anew.
  { ...owned('login_tokens'), merge: [] },
  {
    ...owned('saves'),
    clash: {
      what: 'saved game',
      count: `SELECT count(*) FROM saves AS one JOIN saves AS other USING (door, slot)
        WHERE one.account_id = ?1 AND other.account_id = ?2`,
    },
  },
  {
    columns: [],
    // An account has one try at a shared puzzle. Its result and its answer to a challenge go with the try that stands.
    merge: [
      `DELETE FROM results WHERE id IN (SELECT ${RESULT_OF('own.account_id')} ${TRIES}
         AND EXISTS (SELECT 1 FROM challenges WHERE id = matches.challenge_id AND from_account_id = ${OTHER}))`,
      `DELETE FROM matches WHERE id IN (SELECT own.match_id ${TRIES} AND ${GIVES_WAY})`,
      `DELETE FROM challenge_answers AS own WHERE account_id IN (?1, ?2)
       AND EXISTS (SELECT 1 FROM challenges WHERE id = challenge_id
         AND EXISTS (SELECT 1 ${ITS_SEATS} AND seats.account_id = ${OTHER}))`,
      ...rejudgeChallenges('?1, ?2'),
    ],
    delete: [],
  },
  CHALLENGES,
  {
    columns: ['seats.account_id', 'seats.former_account_id'],
    // Of two seats at one live table, only that of the account that stays is still its own.
    merge: [
      `UPDATE OR IGNORE seats SET account_id = ?2
       WHERE account_id = ?1 AND match_id NOT IN (SELECT match_id FROM seats WHERE account_id = ?2)`,
      'UPDATE seats SET former_account_id = ?2 WHERE former_account_id = ?1',
    ],
    // A match that others played too stays theirs.
    delete: [
      `DELETE FROM matches WHERE mode <> 'live' AND id IN (SELECT match_id FROM seats WHERE account_id = ?1)`,
      `UPDATE seats SET account_id = NULL, former_account_id = NULL, slot = NULL, name = '${DELETED_NAME}', address = ''
       WHERE ?1 IN (account_id, former_account_id)`,
      ...rejudgeChallenges('?1'),
    ],
    clash: {
      what: 'unfinished game',
      count: `SELECT (SELECT count(*) ${TRIES} AND stage = 'playing' AND ${GIVES_WAY}) + count(*)
        FROM seats AS one JOIN seats AS other USING (slot) JOIN matches ON id = one.match_id
        WHERE one.account_id = ?1 AND other.account_id = ?2 AND stage <> 'over'`,
    },
  },
  {
    ...owned('results'),
    // A puzzle has one try, so of two the first stands. At a live table the result goes with the seat.
    merge: [
      `UPDATE seats SET counts = 0 WHERE account_id = ?2 AND 'match ' || match_id IN (
         SELECT iif(one.id > other.id, one.game, other.game) ${SAME_GAME} AND one.mode = 'solo')`,
      ...deleteResults(`SELECT iif(one.mode = 'live', one.id, max(one.id, other.id)) ${SAME_GAME}`),
      ...owned('results').merge,
    ],
    delete: deleteResults('SELECT id FROM results WHERE account_id = ?1'),
    clash: { what: 'repeated result', count: `SELECT count(*) ${SAME_GAME}` },
  },
  // The change to the results has opened these months, so they are worked out again.
  { ...owned('standings'), merge: [] },
  owned('wall'),
  {
    ...owned('wall_writers'),
    merge: [
      `INSERT INTO wall_writers (account_id, muted) SELECT ?2, 1 FROM wall_writers WHERE account_id = ?1 AND muted = 1
       ON CONFLICT DO UPDATE SET muted = 1`,
    ],
  },
  owned('visits'),
  owned('remarks_read'),
  owned('invitations'),
  {
    ...owned('totals'),
    merge: [
      `INSERT OR REPLACE INTO totals SELECT account_id, door, mode, count(*), sum(won), max(score)
       FROM results WHERE account_id = ?2 GROUP BY door, mode`,
    ],
  },
  { ...owned('streaks'), merge: ['DELETE FROM streaks WHERE account_id = ?2', RECOUNT_STREAKS] },
  owned('challenge_answers'),
  {
    columns: ['head_to_head.account_id', 'head_to_head.rival_account_id'],
    merge: [
      `INSERT INTO head_to_head
       SELECT iif(account_id = ?1, ?2, account_id), iif(rival_account_id = ?1, ?2, rival_account_id), wins, losses, draws
       FROM head_to_head WHERE ?1 IN (account_id, rival_account_id) AND ?2 NOT IN (account_id, rival_account_id)
       ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws`,
    ],
    delete: ['DELETE FROM head_to_head WHERE ?1 IN (account_id, rival_account_id)'],
  },
  {
    columns: [],
    merge: [`UPDATE OR IGNORE suggestions SET who = ${AS_TEXT('?2')} WHERE who = ${AS_TEXT('?1')}`],
    delete: [`DELETE FROM suggestions WHERE who = ${AS_TEXT('?1')}`],
  },
  {
    columns: [],
    merge: [
      `UPDATE accounts SET banned = max(accounts.banned, old.banned),
         created_at = min(accounts.created_at, old.created_at),
         preferences = json_patch(old.preferences, accounts.preferences)
       FROM accounts AS old WHERE old.id = ?1 AND accounts.id = ?2`,
    ],
    delete: ['DELETE FROM accounts WHERE id = ?1'],
  },
];
