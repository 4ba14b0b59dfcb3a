import type { Account, Accounts, NewAccount } from './accounts.ts';
import type { Database } from './database.ts';

export interface SignUpCode {
  /** Of the code, which is not kept. */
  readonly hash: string;
  /** The start of the code, by which a sysop tells codes apart. */
  readonly label: string;
  readonly usesLeft: number;
  readonly expiresAt: number;
}

const SELECT = 'SELECT hash, label, uses_left AS usesLeft, expires_at AS expiresAt FROM sign_up_codes';
const IS_OPEN = 'uses_left > 0 AND expires_at > ?1';

/** The codes that let people sign up on a private board. */
export class SignUpCodes {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
  ) {}

  add({ hash, label, usesLeft, expiresAt }: SignUpCode, now: number): void {
    this.db.atomically(() => {
      this.db.change(`DELETE FROM sign_up_codes WHERE NOT (${IS_OPEN})`, now);
      this.db.change('INSERT INTO sign_up_codes VALUES (?, ?, ?, ?)', hash, label, usesLeft, expiresAt);
    });
  }

  /** Those that can still be used, newest first. */
  open(now: number): SignUpCode[] {
    return this.db.all(`${SELECT} WHERE ${IS_OPEN} ORDER BY rowid DESC`, now);
  }

  isOpen(hash: string, now: number): boolean {
    return this.db.count(`SELECT count(*) FROM sign_up_codes WHERE ${IS_OPEN} AND hash = ?2`, now, hash) > 0;
  }

  /** Whether it could still have been used. */
  revoke(hash: string, now: number): boolean {
    return this.db.change(`DELETE FROM sign_up_codes WHERE ${IS_OPEN} AND hash = ?2`, now, hash) > 0;
  }

  removeAll(): void {
    this.db.change('DELETE FROM sign_up_codes');
  }

  /**
   * Makes the account and spends a use in one transaction, so that two callers cannot share the last use.
   * `undefined` if the handle is taken, which spends nothing.
   */
  redeem(hash: string, account: NewAccount, now: number): Account | 'not open' | undefined {
    return this.db.atomically(() => {
      if (!this.isOpen(hash, now)) return 'not open';
      const made = this.accounts.create(account, now);
      if (made) this.db.change('UPDATE sign_up_codes SET uses_left = uses_left - 1 WHERE hash = ?', hash);
      return made;
    });
  }
}
