import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connect.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { databaseFile, openStore, openStoreInThread } from '../../src/store/store.ts';
import { copyOfDatabase, result } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';

const SOLO = { door: 'wordo', mode: 'solo', name: '', day: '', ranking: 'score' } as const;
const PLAYER = { accountId: 1, name: 'Lexi', address: '' };
const entry = (move: string) => ({ seat: 0, at: 0, move });
const saved = (state: string) => ({ version: 1, state });
const named = (name: string, accountId = 1) => ({ accountId, door: 'lettrix', name });

async function open(folder = dataFolder(), opener = openStore) {
  const store = await opener(folder);
  onTestFinished(() => store.close());
  return store;
}

async function setHints(folder: string) {
  const store = await openStore(folder);
  await store.settings.set('wordo', 'hints', 'no');
  await store.close();
}

/** Stands for a later release, for the length of the test. */
function addMigration(step: string) {
  const steps = MIGRATIONS as string[];
  steps.push(step);
  onTestFinished(() => void steps.pop());
}

describe('opening', () => {
  test('uses a SQLite without the WAL-reset race, which 3.51.3 fixed', () => {
    const db = connect(databaseFile(dataFolder()));
    const { version } = db.first<{ version: string }>('SELECT sqlite_version() AS version')!;
    db.close();
    expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  });

  test('frees the write lock when it closes in mid-transaction', async () => {
    const folder = dataFolder();
    const db = connect(databaseFile(folder));
    db.change('DELETE FROM settings');
    db.close();
    const other = new DatabaseSync(databaseFile(folder));
    expect(() => other.exec('BEGIN IMMEDIATE')).not.toThrow();
    other.close();
  });

  test('makes a database that other users cannot read', async () => {
    const folder = dataFolder();
    await open(folder);
    expect(statSync(databaseFile(folder)).mode & 0o007).toBe(0);
  });

  test('takes an empty file through every migration, to durable commits', () => {
    const file = databaseFile(dataFolder());
    writeFileSync(file, '');
    const db = connect(file);
    expect(db.count('PRAGMA user_version')).toBe(MIGRATIONS.length);
    expect(db.count('SELECT count(*) FROM accounts')).toBe(0);
    expect(db.first('SELECT * FROM pragma_journal_mode, pragma_synchronous')).toEqual({
      journal_mode: 'wal',
      synchronous: 2,
    });
    db.close();
  });

  test('runs only the migrations that are new, and keeps the data', async () => {
    const folder = dataFolder();
    await setHints(folder);
    addMigration(`ALTER TABLE settings ADD COLUMN note TEXT DEFAULT 'new'`);
    await open(folder);
    expect(copyOfDatabase(folder)('SELECT value, note FROM settings')).toEqual(['no', 'new']);
  });

  test('undoes the whole of a migration that fails', async () => {
    const folder = dataFolder();
    await setHints(folder);
    addMigration('DELETE FROM settings; DROP TABLE absent');
    await expect(openStore(folder)).rejects.toThrow('absent');
    const ask = copyOfDatabase(folder);
    expect(ask('SELECT value FROM settings')).toEqual(['no']);
    expect(ask('PRAGMA user_version')).toEqual([MIGRATIONS.length - 1]);
  });

  test("leaves another program's database alone", async () => {
    const folder = dataFolder();
    new DatabaseSync(join(folder, 'wordhall.db')).exec('CREATE TABLE recipes (name)');
    const before = readFileSync(databaseFile(folder));
    await expect(openStore(folder)).rejects.toThrow("not Wordhall's");
    expect(readFileSync(databaseFile(folder)).equals(before)).toBe(true);
  });
});

describe('several writers', () => {
  const WRITERS = 4;
  const writers = (folder: string) =>
    Promise.all(Array.from({ length: WRITERS }, () => open(folder, openStoreInThread)));

  test("make the database together, and lose none of each other's results", async () => {
    const stores = await writers(dataFolder());
    await Promise.all(
      stores.map(async (store) => {
        for (let game = 0; game < 25; game++) await store.results.add(result({}));
      }),
    );
    expect((await stores[0].scores.high('wordo', 0, 1)).total).toBe(WRITERS * 25);
  });

  test('agree on one owner of a handle, and one daily puzzle', async () => {
    const stores = await writers(dataFolder());
    const lexi = { handle: 'Lexi', key: 'lexi', passwordHash: 'none', isSysop: false };
    const accounts = await Promise.all(stores.map((store) => store.accounts.create(lexi, 0)));
    const puzzles = await Promise.all(
      stores.map((store, offer) => store.puzzles.fix('wordo', 'today', saved(`${offer}`))),
    );
    expect(accounts.filter(Boolean)).toHaveLength(1);
    expect(new Set(puzzles.map(({ state }) => state)).size).toBe(1);
  });

  test("cannot pass an account's limit of saves between them", async () => {
    const stores = await writers(dataFolder());
    const tries = stores.flatMap((store, writer) =>
      [1, 2, 3].map((game) => store.saves.keep(named(`${writer}${game}`), saved(''), 5)),
    );
    expect((await Promise.all(tries)).filter(Boolean)).toHaveLength(5);
    expect(await stores[0].saves.list(1, 'lettrix')).toHaveLength(5);
  });
});

test('text that holds a NUL is not taken for the text before it', async () => {
  const { settings } = await open();
  await settings.set('wordo', 'hints', 'no');
  expect(await settings.of('wordo\0 or more')).toEqual({});
});

describe('saves', () => {
  test('at the limit, can be replaced, and count for one account alone', async () => {
    const { saves } = await open();
    const save = (key, state) => saves.keep(key, saved(state), 1);
    expect(await save(named('a'), 'first')).toBe(true);
    expect(await save(named('b'), 'one too many')).toBe(false);
    expect(await save(named('a'), 'second')).toBe(true);
    expect(await save(named('b', 2), "another's")).toBe(true);
    expect(await saves.list(1, 'lettrix')).toEqual([{ name: 'a', ...saved('second') }]);
  });
});

describe("a match's log", () => {
  test('takes each number from one writer alone', async () => {
    const folder = dataFolder();
    const stores = await Promise.all([1, 2, 3].map(() => open(folder, openStoreInThread)));
    const id = await stores[0].matches.beginSolo(SOLO, saved('{}'), PLAYER, 0, []);
    const appends = stores.map(({ matches }, writer) =>
      matches.append(id, 0, [entry(`${writer}`), entry(`${writer}`)]),
    );
    const winner = (await Promise.all(appends)).findIndex(Boolean);
    expect((await stores[0].matches.load(id))!.entries).toEqual([entry(`${winner}`), entry(`${winner}`)]);
  });

  test('loses a last move whose result cannot be recorded, which spoils nothing committed with it', async () => {
    const folder = dataFolder();
    const { matches, settings } = await open(folder);
    const id = await matches.beginSolo(SOLO, saved('{}'), PLAYER, 0, [entry('1')]);
    const ending = { now: 0, verdict: [], results: [result({ score: 0.5 })] };
    const outcomes = await Promise.allSettled([
      settings.set('wordo', 'hints', 'no'),
      matches.append(id, 1, [entry('2')], ending),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(copyOfDatabase(folder)('SELECT stage, move, value FROM matches, moves, settings')).toEqual([
      'playing',
      '1',
      'no',
    ]);
  });
});
