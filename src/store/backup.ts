import { connect } from './connect.ts';
import { asProblem, type Database } from './database.ts';

/**
 * The database as it stands at one moment, whoever is writing to it. A damaged database is refused, and an old one
 * is not upgraded.
 */
export class Snapshot {
  readonly bytes: number;
  private readonly db: Database;

  constructor(file: string) {
    this.db = connect(file, { checkWhole: true, keepFormat: true });
    try {
      // Without an open read transaction, every write by another process would restart the copy.
      this.db.execute('BEGIN');
      this.bytes = this.db.count('PRAGMA page_count') * this.db.count('PRAGMA page_size');
    } catch (error) {
      this.close();
      throw asProblem(error);
    }
  }

  copyTo(file: string, onProgress: (done: number) => void): Promise<void> {
    return this.db.copyTo(file, onProgress);
  }

  close(): void {
    this.db.close();
  }
}
