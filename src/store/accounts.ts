import type { Database } from './database.ts';

export type Preferences = Readonly<Record<string, string>>;

export interface Account {
  readonly id: number;
  readonly handle: string;
  /** The BBS that vouches for the caller, or empty for an account with a password here. */
  readonly bbs: string;
  readonly isSysop: boolean;
  readonly isBanned: boolean;
  readonly preferences: Preferences;
  readonly createdAt: number;
}

export interface NewAccount {
  readonly handle: string;
  /** What makes two handles the same. */
  readonly key: string;
  readonly passwordHash: string;
  readonly isSysop: boolean;
}

export interface BbsUser {
  readonly bbs: string;
  readonly userNumber: string;
  readonly handle: string;
  readonly key: string;
}

type Row = Omit<Account, 'isSysop' | 'isBanned' | 'preferences'> & {
  readonly isSysop: number;
  readonly isBanned: number;
  readonly preferences: string;
};

const SELECT = `SELECT id, handle, bbs, sysop AS isSysop, banned AS isBanned, preferences,
  created_at AS createdAt FROM accounts`;

function fromRow(row: Row): Account {
  const preferences = JSON.parse(row.preferences) as Preferences;
  return { ...row, isSysop: row.isSysop === 1, isBanned: row.isBanned === 1, preferences };
}

export class Accounts {
  constructor(private readonly db: Database) {}

  byId(id: number): Account | undefined {
    return this.where('id = ?', id)[0];
  }

  /** The account with a password here. A BBS's caller of the same name is someone else. */
  local(key: string): Account | undefined {
    return this.where(`handle_key = ? AND bbs = ''`, key)[0];
  }

  /** Everyone with this handle, here or on any BBS. */
  named(key: string): Account[] {
    return this.where('handle_key = ?', key);
  }

  list(offset: number, count: number): { total: number; rows: Account[] } {
    const rows = this.db.all<Row>(`${SELECT} ORDER BY handle_key, bbs, id LIMIT ? OFFSET ?`, count, offset);
    return { total: this.db.count('SELECT count(*) FROM accounts'), rows: rows.map(fromRow) };
  }

  /** Where the first handle from `key` on stands in the list. */
  positionOf(key: string): number {
    return this.db.count('SELECT count(*) FROM accounts WHERE handle_key < ?', key);
  }

  passwordHash(id: number): string | undefined {
    const row = this.db.first<{ password: string | null }>('SELECT password FROM accounts WHERE id = ?', id);
    return row?.password ?? undefined;
  }

  /** `undefined` if the handle is taken. */
  create(account: NewAccount, now: number): Account | undefined {
    const id = this.db.insert(
      'INSERT OR IGNORE INTO accounts (handle, handle_key, password, sysop, created_at) VALUES (?, ?, ?, ?, ?)',
      account.handle,
      account.key,
      account.passwordHash,
      Number(account.isSysop),
      now,
    );
    return id === undefined ? undefined : this.byId(id);
  }

  /** The account of a BBS's caller, made on their first call. */
  forBbsUser(user: BbsUser, now: number): Account {
    const { bbs, userNumber, handle, key } = user;
    const [known] = this.where(
      `bbs = ? AND user_number = ? AND handle = ? AND bbs <> ''`,
      bbs,
      userNumber,
      handle,
    );
    if (known) return known;
    if (bbs === '') throw new Error('a BBS account needs the name of its BBS');
    this.db.change(
      'INSERT OR IGNORE INTO accounts (bbs, user_number, handle, handle_key, created_at) VALUES (?, ?, ?, ?, ?)',
      bbs,
      userNumber,
      handle,
      key,
      now,
    );
    return this.forBbsUser(user, now);
  }

  setPasswordHash(id: number, hash: string): void {
    this.db.change(`UPDATE accounts SET password = ? WHERE id = ? AND bbs = ''`, hash, id);
  }

  setSysop(id: number, isSysop: boolean): void {
    this.db.change(`UPDATE accounts SET sysop = ? WHERE id = ? AND bbs = ''`, Number(isSysop), id);
  }

  setBanned(id: number, isBanned: boolean): void {
    this.db.change('UPDATE accounts SET banned = ? WHERE id = ?', Number(isBanned), id);
  }

  /** In one step, so that two sysops cannot both remove the other. False if it would leave no sysop. */
  restrict(id: number, how: 'demote' | 'ban'): boolean {
    return this.db.atomically(() => {
      const sysops = this.where('sysop = 1 AND banned = 0');
      if (sysops.length === 1 && sysops[0]?.id === id) return false;
      if (how === 'demote') this.setSysop(id, false);
      else this.setBanned(id, true);
      return true;
    });
  }

  setPreference(id: number, key: string, value: string): void {
    const change = JSON.stringify({ [key]: value });
    this.db.change('UPDATE accounts SET preferences = json_patch(preferences, ?) WHERE id = ?', change, id);
  }

  private where(condition: string, ...values: (string | number)[]): Account[] {
    return this.db.all<Row>(`${SELECT} WHERE ${condition}`, ...values).map(fromRow);
  }
}
