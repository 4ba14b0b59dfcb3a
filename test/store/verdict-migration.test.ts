import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { BOARD } from '../doors/lettrix/harness.ts';
import { runSql } from '../engine/games.ts';
import { copyOfDatabase } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import { dataFolder } from '../support/folders.ts';
import { openTestHall } from '../support/hall.ts';

const [ROOK, WREN, LARK] = [2, 4, 5];
const RESULT =
  'INSERT INTO results (door, mode, game, account_id, score, won, name, detail, share, day, listed, on_time)';
const MATCH = 'INSERT INTO matches (id, door, mode, name, ranking, stage, version, touched_at)';
const SEAT = 'INSERT INTO seats (match_id, seat, account_id, name, score, resigned)';
const UNLISTED = `'', '', '', '2026-12-24', 0, 0`;

/** Release 1.1.0's data folder with some more rows, as that release wrote them, opened by this one. */
async function upgraded(rows: string) {
  const folder = dataFolder();
  cpSync(installed('test', 'fixtures', 'releases', '1.1.0', 'data'), folder, { recursive: true });
  await runSql(folder, rows);
  const board = await openTestHall({ folder, clock: new TestClock('2026-12-25T12:00:00Z') });
  const totals = (mode: string) =>
    copyOfDatabase(folder)(
      `SELECT handle || ' ' || games || ' ' || wins FROM totals JOIN accounts ON id = account_id
       WHERE door = 'lettrix' AND mode = '${mode}' ORDER BY handle`,
    );
  return { ...board, totals };
}

describe("the upgrade of 1.1.0's results", () => {
  it('gives a challenge to the higher score, and its sender a result', async () => {
    const { totals } = await upgraded(`
      INSERT INTO challenges VALUES (2, 'lettrix', ${ROOK}, ${WREN}, NULL, 0);
      ${MATCH} VALUES (20, 'lettrix', 'challenge', 'challenge:2', 'contest', 'over', 1, 0),
        (21, 'lettrix', 'challenge', 'challenge:2', 'contest', 'over', 1, 0);
      ${SEAT} VALUES (20, 0, ${ROOK}, 'Rook', 5, 1), (21, 0, ${WREN}, 'Wren', 6, 1);
      ${RESULT} VALUES ('lettrix', 'challenge', 'challenge:2', ${WREN}, 6, 0, ${UNLISTED})`);
    expect(totals('challenge')).toEqual(['Rook 1 0', 'Wren 1 1']);
  });

  it.each([
    ['shares a first place', 'contest', ['Lark 1 1', 'Rook 1 0', 'Wren 1 1']],
    [
      'leaves the first place of a day that 1.0.0 dealt with the earlier',
      'score',
      ['Lark 1 0', 'Rook 1 0', 'Wren 1 1'],
    ],
  ])('makes first place in a daily a win, and %s', async (_, ranking, wanted) => {
    const rows = [
      [WREN, 9, 0],
      [LARK, 9, 0],
      [ROOK, 8, 1],
    ].map((row) => `('lettrix', 'daily', 'daily:2026-12-24', ${row}, '', '', '', '2026-12-24', 1, 1)`);
    const { totals } = await upgraded(`${RESULT} VALUES ${rows};
      INSERT INTO puzzles (door, name, version, state, ranking) VALUES ('lettrix', 'daily:2026-12-24', 1, '', '${ranking}')`);
    expect(totals('daily')).toEqual(wanted);
  });

  it('gives a live result to the account that had taken over its seat', async () => {
    const { totals, hall } = await upgraded(`
      ${MATCH} VALUES (20, 'lettrix', 'live', '', 'none', 'over', 1, 0);
      ${SEAT} VALUES (20, 0, ${ROOK}, 'Rook', 2, 0), (20, 1, ${WREN}, 'Wren', 7, 0);
      ${RESULT} VALUES ('lettrix', 'live', 'match 20', ${ROOK}, 2, 0, ${UNLISTED}), ('lettrix', 'live', 'match 20', 99, 7, 1, ${UNLISTED})`);
    expect(totals('live')).toEqual(['Rook 1 0', 'Wren 1 1']);
    expect((await hall.store.rivals.headToHead(WREN, 0, 9)).rows).toMatchObject([
      { accountId: ROOK, wins: 1, losses: 0 },
    ]);
  });

  it('knows the board of a Lettrix daily, and calls a daily Wordo found and not won', async () => {
    const { hall } = await upgraded(`
      ${RESULT} VALUES ('lettrix', 'daily', 'daily:2026-12-24', ${ROOK}, 3, 0, ${UNLISTED}),
        ('wordo', 'daily', 'daily:2026-11-24', ${ROOK}, 54, 1, '', 'won in 3', '', '2026-11-24', 0, 0);
      INSERT INTO puzzles (door, name, version, state, ranking) VALUES ('lettrix', 'daily:2026-12-24', 1, '{"board":"abc"}', 'contest')`);
    expect.soft(await hall.store.results.hasFinished(ROOK, 'lettrix', 'board:abc')).toBe(true);
    expect(await hall.store.results.dailies(ROOK, 'wordo', '2026-11')).toMatchObject([
      { detail: 'found it in 3' },
    ]);
  });

  it('still knows that a saved Lettrix board has been finished', async () => {
    const { hall } = await upgraded(
      `${RESULT} VALUES ('lettrix', 'solo', 'board:booetwlvsauarego', ${ROOK}, 3, 0, ${UNLISTED})`,
    );
    expect(await hall.store.results.hasFinished(ROOK, 'lettrix', `board:${BOARD}`)).toBe(true);
  });
});
