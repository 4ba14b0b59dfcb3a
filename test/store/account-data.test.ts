import { expect, it, onTestFinished } from 'vitest';
import { ACCOUNT_DATA } from '../../src/store/account-data.ts';
import { connect } from '../../src/store/connect.ts';
import { databaseFile, openStore } from '../../src/store/store.ts';
import { result } from '../support/board.ts';
import { dataFolder } from '../support/folders.ts';

it('says how to merge and delete every column that names an account', () => {
  const db = connect(databaseFile(dataFolder()));
  onTestFinished(() => db.close());
  const inSchema = db.all<{ name: string }>(
    `SELECT tables.name || '.' || columns.name AS name
     FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.type = 'table' AND columns.name GLOB '*account_id'`,
  );
  expect(ACCOUNT_DATA.flatMap((data) => data.columns).sort()).toEqual(
    inSchema.map(({ name }) => name).sort(),
  );
});

it.each([
  ['deleted', undefined, { ann: 1, cy: 1, dee: 3, eve: 4 }],
  ['merged into one that tried first', 1, { ann: 1, cy: 1, dee: 3, eve: 4 }],
  ['merged into one that tried later', 4, { bob: 1, ann: 2, cy: 2, eve: 4 }],
])("moves a daily's players up when an account is %s", async (_, heirId, places) => {
  const store = await openStore(dataFolder());
  onTestFinished(() => store.close());
  const day = '2031-01-01';
  for (const [name, score] of Object.entries({ ann: 50, bob: 60, cy: 50, dee: 40, eve: 30 })) {
    const account = await store.accounts.create(
      { handle: name, key: name, passwordHash: '', isSysop: false },
      0,
    );
    await store.results.add(
      result({ mode: 'daily', game: `daily:${day}`, day, accountId: account!.id, name, score }),
    );
  }
  await store.accounts.remove(2, heirId);

  const { rows } = await store.scores.ofDay('wordo', day, 0, 9);
  expect(Object.fromEntries(rows.map(({ name, place }) => [name, place]))).toEqual(places);
  for (const { accountId, place } of rows)
    expect(await store.results.totals(accountId!)).toMatchObject([{ games: 1, wins: Number(place === 1) }]);
});
