import type { Database } from './database.ts';

/** Past this many, the least recently used token is deleted, so repeated logins cannot grow the table. */
const MOST_PER_ACCOUNT = 20;

/** The hashes of the tokens that keep browsers logged in. Triggers revoke them at a new password or a ban. */
export class LoginTokens {
  constructor(private readonly db: Database) {}

  add(hash: string, accountId: number, now: number, expiresAt: number): void {
    this.db.atomically(() => {
      this.prune(now);
      this.db.change('INSERT INTO login_tokens VALUES (?, ?, ?)', hash, accountId, expiresAt);
      this.db.change(
        `DELETE FROM login_tokens WHERE rowid IN (SELECT rowid FROM login_tokens WHERE account_id = ?
           ORDER BY expires_at DESC, rowid DESC LIMIT -1 OFFSET ?)`,
        accountId,
        MOST_PER_ACCOUNT,
      );
    });
  }

  accountOf(hash: string, now: number): number | undefined {
    const sql = 'SELECT account_id AS id FROM login_tokens WHERE hash = ? AND expires_at > ?';
    return this.db.first<{ id: number }>(sql, hash, now)?.id;
  }

  renew(hash: string, now: number, expiresAt: number): void {
    this.prune(now);
    this.db.change('UPDATE login_tokens SET expires_at = ? WHERE hash = ?', expiresAt, hash);
  }

  remove(hash: string): void {
    this.db.change('DELETE FROM login_tokens WHERE hash = ?', hash);
  }

  removeAll(): void {
    this.db.change('DELETE FROM login_tokens');
  }

  private prune(now: number): void {
    this.db.change('DELETE FROM login_tokens WHERE expires_at <= ?', now);
  }
}
