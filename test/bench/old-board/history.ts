// Writes a busy board of any age as release 1.1.0 would have left it. Every later column is then filled by the real
// upgrade, and so holds what it would on a real board.
import { DatabaseSync } from '@photostructure/sqlite';
import type { Club } from '../../../src/club/club.ts';
import { dailyName, encodePuzzle } from '../../../src/engine/match/keeper.ts';
import { MIGRATIONS } from '../../../src/store/migrations.ts';
import { databaseFile } from '../../../src/store/store.ts';
import { DAY } from '../../../src/system/clock.ts';

/** Late in its month, when the month's tables are at their longest. */
export const TODAY = '2036-03-28';
/** The id and handle of a sysop who has played every daily since the first day. */
export const VETERAN = 1;
export const VETERANS_HANDLE = 'bcaller1';

const A_YEAR = { days: 365, accounts: 2000 };
/** Of the day's results, 300 are dailies, 200 solo, 30 live and 18 challenges. */
const RESULTS_A_DAY = 548;
const DAILY_PLAYERS = 100;
const CHALLENGES_A_DAY = 9;
/** Of Wordo's words and Text Twist's racks, roughly. The count of those used starts again when all are. */
const ANSWERS_IN_A_POOL = 1500;

/** How many of the migrations release 1.1.0 had. */
const OLD_FORMAT = 6;

export const NOW = Date.parse(`${TODAY}T12:00:00Z`);
const DOOR = (n: string) => `CASE (${n}) % 3 WHEN 0 THEN 'wordo' WHEN 1 THEN 'lettrix' ELSE 'twist' END`;
/** From 0 to below `bound`, evenly and the same on every run. */
const scattered = (n: string, bound: number | string) => `((${n}) * 2654435761 % 4294967291 % ${bound})`;
/** The table `n`, with `i` from 0. */
const counting = (count: number) =>
  `WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})`;

function runSql(folder: string, sql: string) {
  const database = new DatabaseSync(databaseFile(folder));
  database.exec(
    `PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -600000; BEGIN; ${sql}; COMMIT`,
  );
  database.close();
}

/** A puzzle of each game, as `(door, version, state, word_set)`, and the word lists that they name. */
async function samplePuzzles(hall: Club): Promise<string> {
  const quoted = (text?: string) => (text === undefined ? 'NULL' : `'${text.replaceAll("'", "''")}'`);
  const steps = ['CREATE TEMP TABLE samples (door, version, state, word_set)'];
  for (const game of hall.games) {
    const { version, state, wordSet } = encodePuzzle(game, await hall.matches.deal(game, 'daily'));
    steps.push(`INSERT INTO samples VALUES ('${game.id}', ${version}, ${quoted(state)}, ${quoted(wordSet)})`);
    const words = wordSet && (await hall.store.puzzles.wordSet(wordSet));
    if (words) steps.push(`INSERT OR IGNORE INTO word_sets (hash, words) VALUES ('${wordSet}', '${words}')`);
  }
  return steps.join(';');
}

/** Accounts and results. Each day's players are the veteran and a group that drifts through the accounts. */
function results(years: number): string {
  const [days, accounts] = [A_YEAR.days * years, A_YEAR.accounts * years];
  const handle = (id: string) => `char(97 + (${id}) % 26) || 'caller' || (${id})`;
  return `${counting(accounts)} INSERT INTO accounts (handle, handle_key, password, sysop, banned, created_at)
      SELECT ${handle('i + 1')}, ${handle('i + 1')}, '', i = 0, i % 200 = 199, ${NOW - days * DAY} FROM n;
    ${counting(days * RESULTS_A_DAY)},
      slots AS (SELECT i, i / ${RESULTS_A_DAY} AS d, i % ${RESULTS_A_DAY} AS k FROM n),
      games AS (SELECT i, ${DOOR('k')} AS door, date('${TODAY}', (d + 1 - ${days}) || ' days') AS day,
        CASE WHEN k < 300 THEN 'daily' WHEN k < 500 THEN 'solo' WHEN k < 530 THEN 'live' ELSE 'challenge' END AS mode,
        iif(k % 300 < 3, ${VETERAN}, 2 + (d * ${accounts} / ${days} + k / 3 % ${DAILY_PLAYERS}) % ${accounts - 1}) AS who,
        51 + ${scattered('i', 60)} * ${scattered('i * 7', 60)} / iif(k % 3 = 2 AND k >= 300, 1, 30) AS score FROM slots)
    INSERT INTO results (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time)
      SELECT door, mode, CASE WHEN mode = 'daily' THEN 'daily:' || day
          WHEN mode = 'solo' AND door = 'lettrix' THEN printf('board:%016d', i) ELSE 'game ' || i END,
        who, ${handle('who')}, score, i % 2,
        '12 words', iif(mode = 'daily', '####..', ''), day,
        mode = 'daily' OR (mode = 'solo' AND (door = 'twist' OR i < 5000 OR i % 2000 = 0)), mode = 'daily' FROM games`;
}

/** What a board keeps beside the results: a year of logs and challenges, the wall, rivals and last calls. */
function clubLife(years: number): string {
  const [days, accounts] = [A_YEAR.days * years, A_YEAR.accounts * years];
  const challenges = A_YEAR.days * CHALLENGES_A_DAY;
  const [first, firstSolo] = [10_000_000, 20_000_000];
  const yearsResults = `FROM results JOIN samples USING (door)
    WHERE mode = 'daily' AND day > date('${TODAY}', '-365 days')`;
  return `INSERT OR REPLACE INTO puzzles (door, name, version, state, word_set, ranking)
      SELECT door, game, version, state, word_set, 'contest' ${yearsResults} AND account_id = ${VETERAN};
    ${counting(days)} INSERT INTO daily_answers SELECT 'lettrix', printf('%016d', i) FROM n
      UNION ALL SELECT 'wordo', printf('%05d', i) FROM n WHERE i < ${days % ANSWERS_IN_A_POOL}
      UNION ALL SELECT 'twist', printf('%07d', i) FROM n WHERE i < ${days % ANSWERS_IN_A_POOL};

    ${counting(accounts * 20)} INSERT INTO matches (id, door, mode, ranking, stage, version, puzzle, word_set, touched_at)
      SELECT ${firstSolo} + i, door, 'solo', 'score', 'over', version, iif(i < 20, state, '{}'), word_set, ${NOW - DAY} - i
      FROM n CROSS JOIN samples ON door = ${DOOR('i')};
    INSERT INTO seats (match_id, seat, account_id, name)
      SELECT id, 0, 1 + (id - ${firstSolo}) / 20, 'caller' FROM matches WHERE id >= ${firstSolo};
    INSERT INTO matches (id, door, mode, name, day, ranking, stage, version, touched_at)
      SELECT ${first} + id, door, mode, game, day, 'contest', 'over', version, unixepoch(day) * 1000 ${yearsResults};
    INSERT INTO seats (match_id, seat, account_id, name, score, detail)
      SELECT ${first} + id, 0, account_id, name, score, detail ${yearsResults};

    ${counting(challenges)} INSERT INTO challenges (id, door, from_account_id, to_account_id, sent_at)
      SELECT i + 1, ${DOOR('i')}, iif(i % 18 = 0, ${VETERAN}, 2 + i % 900), iif(i % 18 = 9, ${VETERAN}, 1000 + i % 900),
        ${NOW} - (${challenges} - i) * ${DAY / CHALLENGES_A_DAY} FROM n;
    INSERT INTO puzzles (door, name, version, state, word_set, ranking)
      SELECT door, 'challenge:' || id, version, state, word_set, 'contest' FROM challenges JOIN samples USING (door);
    INSERT INTO challenge_answers SELECT id, to_account_id, 'won' FROM challenges WHERE sent_at < ${NOW - 2 * DAY};
    INSERT INTO matches (id, door, mode, name, ranking, stage, version, touched_at)
      SELECT ${first / 2} + id * 2 + side, door, 'challenge', 'challenge:' || id, 'contest', 'over', version, sent_at
      FROM challenges JOIN samples USING (door), (SELECT 0 AS side UNION SELECT 1) WHERE side = 0 OR sent_at < ${NOW - 2 * DAY};
    INSERT INTO seats (match_id, seat, account_id, name, score)
      SELECT matches.id, 0, iif(matches.id % 2, to_account_id, from_account_id), 'caller', 50 + matches.id % 2
      FROM matches JOIN challenges ON challenges.id = (matches.id - ${first / 2}) / 2 WHERE mode = 'challenge';
    INSERT INTO moves SELECT id, 0, 0, 0, '"resign"' FROM matches WHERE id >= ${first / 2};

    ${counting(accounts * 5)} INSERT OR IGNORE INTO head_to_head
      SELECT iif(i % 50 = 0, ${VETERAN}, 2 + i / 5), 2 + ${scattered('i', accounts - 1)}, i % 7, i % 5, i % 3 FROM n;
    ${counting(1200)} INSERT INTO wall (account_id, door, day, text, at)
      SELECT 2 + i, iif(i % 6, ${DOOR('i')}, ''), iif(i % 6, date('${TODAY}', (i / 20 - 59) || ' days'), ''),
        'What a board that was', ${NOW} - (1200 - i) * ${DAY / 20} FROM n;
    INSERT INTO wall_writers (account_id) SELECT id FROM accounts WHERE id % 4 = 0;
    INSERT INTO visits (account_id, called_at) SELECT id, ${NOW} - id * 60000 FROM accounts`;
}

/** The results go into the first format, whose later migrations total them faster than the triggers would. */
export async function writeOldBoard(folder: string, years: number, dealer: Club): Promise<void> {
  const steps = [
    MIGRATIONS[0],
    results(years),
    ...MIGRATIONS.slice(1, OLD_FORMAT),
    await samplePuzzles(dealer),
    clubLife(years),
  ];
  runSql(
    folder,
    `${steps.join(';')}; PRAGMA application_id = ${0x5764486c}; PRAGMA user_version = ${OLD_FORMAT}`,
  );
}

/** Lets the veteran play today's dailies again, as the first caller of the day, for whom they must be dealt. */
export function undoTodaysDailies(folder: string) {
  const name = dailyName(TODAY);
  runSql(
    folder,
    `DELETE FROM results WHERE account_id = ${VETERAN} AND door IN ('wordo', 'lettrix', 'twist') AND game = '${name}';
     DELETE FROM puzzles WHERE door IN ('wordo', 'lettrix', 'twist') AND name = '${name}';
     DELETE FROM matches WHERE id IN
       (SELECT id FROM seats CROSS JOIN matches ON id = match_id WHERE account_id = ${VETERAN} AND matches.name = '${name}')`,
  );
}
