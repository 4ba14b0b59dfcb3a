import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Problem } from '../system/problem.ts';
import { connect } from './connect.ts';

/** The database as it stands at one moment, whoever is writing to it. A damaged one is refused. */
export function snapshotOf(file: string): Buffer {
  const db = connect(file, { checkWhole: true });
  let scratch: string | undefined;
  try {
    // Not in the data folder, whose disk may be the reason for the backup.
    scratch = mkdtempSync(join(tmpdir(), 'wordhall-'));
    const copy = join(scratch, 'copy.db');
    db.execute(`VACUUM INTO '${copy.replaceAll("'", "''")}'`);
    return readFileSync(copy);
  } catch (error) {
    throw new Problem(`cannot copy the database to ${tmpdir()}: ${causeOf(error)}`);
  } finally {
    db.close();
    if (scratch !== undefined) rmSync(scratch, { recursive: true, force: true });
  }
}
