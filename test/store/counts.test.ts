// What triggers keep beside the results must always agree with the results.
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { addDays } from '../../src/system/days.ts';
import { seededRandom } from '../../src/system/random.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { MOST_ANSWERS_KEPT } from '../../src/store/puzzles.ts';
import { databaseFile, openStore, type Store } from '../../src/store/store.ts';
import { runSql } from '../engine/games.ts';
import { result } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';

const PUZZLE = { version: 1, state: '{}' };
const dayOf = (number: number) => addDays('2031-01-01', number);

async function open(folder = dataFolder(), handles = ['ann', 'bob', 'cy']) {
  const store = await openStore(folder);
  onTestFinished(() => store.close());
  await Promise.all(
    handles.map((key) => store.accounts.create({ handle: key, key, passwordHash: '', isSysop: false }, 0)),
  );
  return store;
}

function playDaily(store: Store, accountId: number, number: number, isListed = true) {
  const day = dayOf(number);
  return store.results.add(
    result({ door: 'wordo', mode: 'daily', game: `daily:${day}`, day, accountId, isListed }),
  );
}

function streakOf(days: ReadonlySet<number>, day: number) {
  const runTo = (last: number): number => (days.has(last) ? 1 + runTo(last - 1) : 0);
  return { current: runTo(day) || runTo(day - 1), best: Math.max(0, ...[...days].map(runTo)) };
}

describe('the high scores', () => {
  it.each(['a', 'b', 'c'])(
    'have the right pages and places through every kind of change (%s)',
    async (seed) => {
      const [store, random] = [await open(), seededRandom(seed)];
      const check = async () => {
        const all = await store.scores.highAfter('twist', undefined, 1000);
        for (let offset = 0; offset <= all.length + 1; offset++) {
          const rows = all.slice(offset, offset + 7);
          expect(await store.scores.high('twist', offset, 7)).toEqual({ total: all.length, rows });
        }
        for (const [index, { id, score, place }] of all.entries()) {
          expect(place).toBe(1 + all.filter((row) => row.score > score).length);
          expect(await store.scores.positionOf('twist', score, id)).toBe(index + 1);
          expect(await store.scores.positionOf('twist', score)).toBe(
            1 + all.filter((row) => row.score >= score).length,
          );
        }
        return all.length;
      };
      const add = () =>
        store.results.add(
          result({
            ...{
              door: random(5) ? 'twist' : 'wordo',
              mode: random(5) ? 'solo' : 'live',
              game: `${random(80)}`,
            },
            ...{ accountId: 1 + random(3), score: random(15), isListed: random(5) > 0 },
          }),
        );
      await Promise.all(Array.from({ length: 150 }, add));
      expect(await check()).toBeGreaterThan(30);
      await Promise.all(Array.from({ length: 40 }, () => store.scores.remove(1 + random(60))));
      await check();
      await store.accounts.remove(1, 2);
      await check();
      await store.accounts.remove(3);
      await check();
      await store.scores.removeAll('twist');
      await Promise.all(Array.from({ length: 20 }, add));
      expect(await check()).toBeLessThan(20);
    },
  );
});

describe('streaks', () => {
  it.each(['a', 'b', 'c'])(
    'follow days that end in any order, are dealt again, or are merged (%s)',
    async (seed) => {
      const [store, random] = [await open(), seededRandom(seed)];
      const played = [new Set<number>(), new Set<number>()];
      const check = async (accountId: number, days: ReadonlySet<number>) => {
        for (let day = 0; day < 33; day++)
          expect(await store.streaks.on(accountId, 'wordo', dayOf(day))).toEqual(streakOf(days, day));
      };
      for (let step = 0; step < 50; step++) {
        const [who, day] = [random(2), random(30)];
        if (random(6) === 0) {
          await store.dailies.replace('wordo', dayOf(day), PUZZLE, undefined);
          for (const days of played) days.delete(day);
        } else {
          await playDaily(store, who + 1, day);
          played[who].add(day);
        }
        await check(who + 1, played[who]);
      }
      await playDaily(store, 2, 30, false);
      await store.accounts.remove(1, 2);
      await check(2, new Set([...played[0], ...played[1]]));
      await check(1, new Set());
    },
  );

  it('keep the best of long ago', async () => {
    const store = await open();
    for (const day of [0, 2, 3, 4, 6, 7, 900, 1500, 1501]) await playDaily(store, 1, day);
    expect(await store.streaks.on(1, 'wordo', dayOf(1501))).toEqual({ current: 2, best: 3 });
  });
});

it('counts the scores and streaks that 1.0.0 stored', async () => {
  const folder = dataFolder();
  const rows = [
    ...[0, 1, 2, 4, 5].map((day) => `('daily', 'daily:${dayOf(day)}', 9, '${dayOf(day)}', 1, 1)`),
    `('daily', 'daily:${dayOf(3)}', 9, '${dayOf(3)}', 0, 0)`,
    ...[70, 60, 70, 80].map((score, game) => `('solo', '${game}', ${score}, '', ${Number(game < 3)}, 0)`),
  ];
  const old = new DatabaseSync(databaseFile(folder));
  old.exec(`${MIGRATIONS[0]}; PRAGMA application_id = ${0x5764486c}; PRAGMA user_version = 1;
    INSERT INTO results (mode, game, score, day, listed, on_time, door, account_id, name, won, detail, share)
    SELECT *, 'wordo', 1, 'ann', 0, '', '' FROM (VALUES ${rows.join()})`);
  old.close();
  const store = await open(folder);
  expect(await store.streaks.on(1, 'wordo', dayOf(6))).toEqual({ current: 2, best: 3 });
  expect(await store.scores.high('wordo', 2, 5)).toMatchObject({ total: 3, rows: [{ score: 60 }] });
});

it('lists accounts in one order from either end, with or without the banned', async () => {
  const handles = Array.from({ length: 23 }, (_, index) => `h${(index * 7) % 23}`);
  const store = await open(undefined, handles);
  for (const id of [2, 9]) await store.accounts.setBanned(id, true);
  const others = handles.filter((_, index) => ![2, 5, 9].includes(index + 1));
  for (const [index, handle] of others.toSorted().entries())
    expect(await store.accounts.positionAmongOthers(5, handle)).toBe(index);
  for (const [index, key] of [...handles.toSorted(), 'z'].entries())
    expect(await store.accounts.positionOf(key)).toBe(index);
  for (let offset = 0; offset < 26; offset++) {
    const pages = [await store.accounts.list(offset, 4), await store.accounts.othersThan(5, offset, 4)];
    expect(pages.map(({ total, rows }) => [total, rows.map(({ handle }) => handle)])).toEqual(
      [handles, others].map((all) => [all.length, all.toSorted().slice(offset, offset + 4)]),
    );
  }
});

it('forgets the used answers of a game that never runs out of them', async () => {
  const folder = dataFolder();
  const store = await open(folder);
  await runSql(
    folder,
    `WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${MOST_ANSWERS_KEPT})
     INSERT INTO daily_answers SELECT 'lettrix', i FROM n`,
  );
  await store.puzzles.fix('lettrix', 'one', PUZZLE, 'last');
  expect(await store.puzzles.usedAnswers('lettrix')).toHaveLength(MOST_ANSWERS_KEPT);
  await store.puzzles.fix('lettrix', 'two', PUZZLE, 'first');
  expect(await store.puzzles.usedAnswers('lettrix')).toEqual(['first']);
});
