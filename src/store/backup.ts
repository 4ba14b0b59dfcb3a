import { connect } from './connect.ts';
import { asProblem, type Database } from './database.ts';

const PAGES_AT_ONCE = 64;
/** sqlite_dbpage can look up one page, but would scan the whole file for a range. */
const PAGES = `WITH RECURSIVE wanted (page) AS (SELECT ? UNION ALL SELECT page + 1 FROM wanted WHERE page < ?)
  SELECT data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = page`;

/**
 * The database's file as it stands at one moment, whoever is writing to it. It is read page by page within one
 * transaction, so no copy is made on any disk. A damaged database is refused, and an old one is not upgraded.
 */
export class Snapshot {
  readonly bytes: number;
  private readonly db: Database;
  private readonly pages: number;
  private isClosed = false;

  constructor(file: string) {
    this.db = connect(file, { checkWhole: true, keepFormat: true });
    try {
      this.db.execute('BEGIN');
      this.pages = this.db.count('PRAGMA page_count');
      this.bytes = this.pages * this.db.count('PRAGMA page_size');
    } catch (error) {
      this.close();
      throw asProblem(error);
    }
  }

  *chunks(): Generator<Buffer> {
    try {
      for (let first = 1; first <= this.pages && !this.isClosed; first += PAGES_AT_ONCE) {
        const last = Math.min(first + PAGES_AT_ONCE - 1, this.pages);
        const rows = this.db.all<{ data: ArrayBuffer }>(PAGES, first, last);
        yield Buffer.concat(rows.map(({ data }) => new Uint8Array(data)));
      }
    } catch (error) {
      throw asProblem(error);
    }
  }

  close(): void {
    // A stream may still ask for a chunk, and libsql aborts the process when a closed connection is used.
    this.isClosed = true;
    if (this.db.isWriting) this.db.execute('ROLLBACK');
    this.db.close();
  }
}
