import { ACCOUNT_DATA } from './account-data.ts';
import type { Database, Page } from './database.ts';

export type Preferences = Readonly<Record<string, string>>;

export interface Account {
  readonly id: number;
  readonly handle: string;
  /** The BBS that vouches for the caller, or empty for an account with a password here. */
  readonly bbs: string;
  /** Empty where the BBS gives none. */
  readonly userNumber: string;
  /** Whether someone here or on another BBS has the same handle. */
  readonly hasNamesake: boolean;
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

/** Things of one kind that a merge could not keep. */
export interface Dropped {
  readonly what: string;
  readonly count: number;
}

type Row = Omit<Account, 'hasNamesake' | 'isSysop' | 'isBanned' | 'preferences'> & {
  readonly hasNamesake: number;
  readonly isSysop: number;
  readonly isBanned: number;
  readonly preferences: string;
};

const SELECT = `SELECT id, handle, bbs, sysop AS isSysop, banned AS isBanned, preferences,
  user_number AS userNumber, created_at AS createdAt,
  EXISTS (SELECT 1 FROM accounts AS other WHERE other.handle_key = accounts.handle_key AND other.bbs <> accounts.bbs)
    AS hasNamesake
  FROM accounts`;

const UNBANNED = 'accounts INDEXED BY unbanned_accounts WHERE banned = 0';
const COUNT_UNBANNED = '(SELECT count(*) FROM accounts) - (SELECT count(*) FROM accounts WHERE banned = 1)';

function fromRow(row: Row): Account {
  const preferences = JSON.parse(row.preferences) as Preferences;
  return {
    ...row,
    hasNamesake: row.hasNamesake === 1,
    isSysop: row.isSysop === 1,
    isBanned: row.isBanned === 1,
    preferences,
  };
}

export class Accounts {
  constructor(private readonly db: Database) {}

  byId(id: number): Account | undefined {
    return this.where('id = ?', id)[0];
  }

  byIds(ids: readonly number[]): Account[] {
    return this.where('id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
  }

  /** The account with a password here. A BBS's caller of the same name is someone else. */
  local(key: string): Account | undefined {
    return this.where(`handle_key = ? AND bbs = ''`, key)[0];
  }

  /** Everyone with this handle, here or on any BBS. */
  named(key: string): Account[] {
    return this.where('handle_key = ?', key);
  }

  list(offset: number, count: number): Page<Account> {
    const total = this.db.count('SELECT count(*) FROM accounts');
    return { total, rows: this.page('accounts', total, offset, count) };
  }

  /** Where the first handle from `key` on stands in the list. Counting those after it compares no keys, so is quicker. */
  positionOf(key: string): number {
    const sql = 'SELECT (SELECT count(*) FROM accounts) - count(*) FROM accounts WHERE handle_key >= ?';
    return this.db.count(sql, key);
  }

  /** As `list`, without one account and those that are banned. */
  othersThan(id: number, offset: number, count: number): Page<Account> {
    const unbanned = this.db.count(`SELECT ${COUNT_UNBANNED}`);
    // That account is filtered out afterwards, since a test in the query would slow down a large OFFSET.
    const rows = this.page(UNBANNED, unbanned, offset, count + 1);
    const isEarlier = `SELECT count(*) FROM accounts AS one, accounts AS first WHERE one.id = ? AND first.id = ?
      AND one.banned = 0 AND (one.handle_key, one.bbs, one.id) < (first.handle_key, first.bbs, first.id)`;
    const start = this.db.count(isEarlier, id, rows[0]?.id ?? null);
    return {
      total: unbanned - this.db.count('SELECT count(*) FROM accounts WHERE id = ? AND banned = 0', id),
      rows: rows.filter((row) => row.id !== id).slice(start, start + count),
    };
  }

  positionAmongOthers(id: number, key: string): number {
    const sql = `SELECT ${COUNT_UNBANNED} - (SELECT count(*) FROM ${UNBANNED} AND handle_key >= ?2)
      - (SELECT count(*) FROM accounts WHERE id = ?1 AND banned = 0 AND handle_key < ?2)`;
    return this.db.count(sql, id, key);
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

  /** Capitals make no difference, except where an earlier release made an account for each spelling. */
  knownAs({ bbs, userNumber, handle, key }: BbsUser): Account | undefined {
    const alike = this.where(
      `handle_key = ? AND bbs = ? AND bbs <> '' AND user_number = ? ORDER BY id`,
      key,
      bbs,
      userNumber,
    );
    return (
      alike.find((other) => other.handle === handle) ??
      alike.find((other) => other.handle.toLowerCase() === handle.toLowerCase())
    );
  }

  /** The account of a BBS's caller, made on their first call. */
  forBbsUser(user: BbsUser, now: number): Account {
    const { bbs, userNumber, handle, key } = user;
    const known = this.knownAs(user);
    if (known) return known;
    if (bbs === '') throw new Error('a BBS account needs the name of its BBS');
    // Another process may be making it at this moment, perhaps in other capitals.
    this.db.atomically(() => {
      if (this.knownAs(user)) return;
      const sql =
        'INSERT INTO accounts (bbs, user_number, handle, handle_key, created_at) VALUES (?, ?, ?, ?, ?)';
      this.db.change(sql, bbs, userNumber, handle, key, now);
    });
    return this.forBbsUser(user, now);
  }

  /** An empty `bbs` is this board. If another account has the name, returns that one and changes nothing. */
  rename(id: number, to: BbsUser): Account | undefined {
    return this.db.atomically(() => {
      const holder = to.bbs === '' ? this.local(to.key) : this.knownAs(to);
      if (holder && holder.id !== id) return holder;
      const sql = 'UPDATE accounts SET bbs = ?, user_number = ?, handle = ?, handle_key = ? WHERE id = ?';
      this.db.change(sql, to.bbs, to.userNumber, to.handle, to.key, id);
      return undefined;
    });
  }

  /** Deletes an account and its data. With an heir, the data is merged into that account first. */
  remove(id: number, heirId?: number): Dropped[] | 'only sysop' | 'gone' {
    return this.db.atomically(() => {
      if (!this.byId(id) || (heirId !== undefined && !this.byId(heirId))) return 'gone';
      if (this.isOnlySysop(id)) return 'only sysop';
      const dropped = heirId === undefined ? [] : this.handOver(id, heirId);
      for (const sql of ACCOUNT_DATA.flatMap((data) => data.delete)) this.db.change(sql, id);
      return dropped;
    });
  }

  isOnlySysop(id: number): boolean {
    const sysops = this.where('sysop = 1 AND banned = 0');
    return sysops.length === 1 && sysops[0]?.id === id;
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
      if (this.isOnlySysop(id)) return false;
      if (how === 'demote') this.setSysop(id, false);
      else this.setBanned(id, true);
      return true;
    });
  }

  setPreference(id: number, key: string, value: string): void {
    const change = JSON.stringify({ [key]: value });
    this.db.change('UPDATE accounts SET preferences = json_patch(preferences, ?) WHERE id = ?', change, id);
  }

  /** Finds the offset with the index alone, counting from whichever end of the list is nearer. */
  private page(from: string, total: number, offset: number, count: number): Account[] {
    const size = Math.max(0, Math.min(count, total - offset));
    const [way, skipped] = offset > total / 2 ? ['DESC', total - offset - size] : ['ASC', offset];
    const ids = `SELECT id FROM ${from} ORDER BY handle_key ${way}, bbs ${way}, id ${way} LIMIT ? OFFSET ?`;
    return this.where(`id IN (${ids}) ORDER BY +handle_key, bbs, id`, size, skipped);
  }

  private handOver(id: number, heirId: number): Dropped[] {
    const dropped = ACCOUNT_DATA.flatMap(({ clash }) =>
      clash ? [{ what: clash.what, count: this.db.count(clash.count, id, heirId) }] : [],
    );
    for (const sql of ACCOUNT_DATA.flatMap((data) => data.merge)) this.db.change(sql, id, heirId);
    return dropped.filter(({ count }) => count > 0);
  }

  private where(condition: string, ...values: (string | number)[]): Account[] {
    return this.db.all<Row>(`${SELECT} WHERE ${condition}`, ...values).map(fromRow);
  }
}
