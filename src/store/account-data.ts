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

const VOTER = (id: string): string => `'account ' || CAST(${id} AS INTEGER)`;
const SAME_GAME = `FROM results AS one JOIN results AS other USING (door, game)
  WHERE one.account_id = ?1 AND other.account_id = ?2`;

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
    ...owned('seats'),
    // A match that others played too stays theirs.
    delete: [
      `DELETE FROM matches WHERE mode <> 'live' AND id IN (SELECT match_id FROM seats WHERE account_id = ?1)`,
      'UPDATE seats SET account_id = NULL, slot = NULL WHERE account_id = ?1',
    ],
    clash: {
      what: 'unfinished game',
      count: `SELECT count(*) FROM seats AS one JOIN seats AS other USING (slot)
        WHERE one.account_id = ?1 AND other.account_id = ?2`,
    },
  },
  {
    ...owned('results'),
    // A daily puzzle has one try, so of two the first stands.
    merge: [
      `DELETE FROM results WHERE id IN (SELECT max(one.id, other.id) ${SAME_GAME})`,
      ...owned('results').merge,
    ],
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
  {
    ...owned('totals'),
    merge: [
      `INSERT OR REPLACE INTO totals SELECT account_id, door, mode, count(*), sum(won), max(score)
       FROM results WHERE account_id = ?2 GROUP BY door, mode`,
    ],
  },
  { ...owned('streaks'), merge: ['DELETE FROM streaks WHERE account_id = ?2', RECOUNT_STREAKS] },
  owned('challenges', 'from_account_id'),
  {
    ...owned('challenges', 'to_account_id'),
    // Nobody is their own rival.
    merge: [
      ...owned('challenges', 'to_account_id').merge,
      'DELETE FROM challenges WHERE from_account_id = ?2 AND to_account_id = ?2',
    ],
  },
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
    merge: [`UPDATE OR IGNORE suggestions SET who = ${VOTER('?2')} WHERE who = ${VOTER('?1')}`],
    delete: [`DELETE FROM suggestions WHERE who = ${VOTER('?1')}`],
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
