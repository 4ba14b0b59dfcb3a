import { expect, it, onTestFinished } from 'vitest';
import { ACCOUNT_DATA } from '../../src/store/account-data.ts';
import { connect } from '../../src/store/connect.ts';
import { databaseFile } from '../../src/store/store.ts';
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
