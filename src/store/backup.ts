import { pathToFileURL } from 'node:url';
import { connect } from './connect.ts';
import { asProblem, type Database } from './database.ts';

/** The database, open to be backed up. A damaged one is refused, and an old one is not upgraded. */
export class Snapshot {
  private readonly db: Database;

  constructor(file: string) {
    this.db = connect(file, { checkWhole: true, keepFormat: true });
  }

  bytes(): number {
    return this.db.count('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size');
  }

  /** A database of 1.1.0 or before has none. */
  boardId(): string | undefined {
    if (this.db.count(`SELECT count(*) FROM pragma_table_info('board')`) === 0) return undefined;
    return this.db.first<{ id: string }>('SELECT id FROM board')?.id;
  }

  /** Counts the accounts of another database, and those of them that were made here too, at the same moment. */
  compareAccounts(otherFile: string): { total: number; shared: number } {
    this.db.all('ATTACH ? AS other', `${pathToFileURL(otherFile).href}?immutable=1`);
    try {
      return {
        total: this.db.count('SELECT count(*) FROM other.accounts'),
        shared: this.db.count(
          'SELECT count(*) FROM other.accounts JOIN main.accounts USING (id, created_at)',
        ),
      };
    } finally {
      this.db.execute('DETACH other');
    }
  }

  /** Copies the database as it is at this moment, whoever writes to it meanwhile. Call it last. */
  async copyTo(file: string, onProgress: (done: number) => void): Promise<void> {
    try {
      // Without an open read transaction, every write by another process would restart the copy.
      this.db.execute('BEGIN; SELECT count(*) FROM sqlite_schema');
      await this.db.copyTo(file, onProgress);
    } catch (error) {
      throw asProblem(error);
    }
  }

  close(): void {
    this.db.close();
  }
}
