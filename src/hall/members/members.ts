import type { Account, Dropped, NewAccount } from '../../store/accounts.ts';
import type { Page } from '../../store/database.ts';
import { HOUR } from '../../system/clock.ts';
import { type Day, monthBefore } from '../../system/days.ts';
import { networkOf } from '../../system/network.ts';
import { Problem, throwIfFault } from '../../system/problem.ts';
import type { OnlineCallers } from '../online-callers.ts';
import { BAD_CODE, hashOfCode, Invitations } from './invitations.ts';
import { type LoginParts, Logins } from './logins.ts';
import { asChampion, isAlias, keyOf, nameFault, nameOf, shownName, SYSOP } from './names.ts';
import { hashPassword, passwordFault } from './passwords.ts';
import { Throttle, tooMany } from './throttle.ts';

interface MemberParts extends LoginParts {
  readonly online: OnlineCallers;
  today(): Day;
}

/** How an account is written. Absent: as callers see it. */
export type Naming = (account: Account) => string;

/** A stored row that names someone: an account, or with no id a guest or the computer. */
interface Signed {
  readonly accountId: number | null;
  /** As stored, if the row has one. */
  readonly name?: string;
}

type Named<Row> = Row & { readonly name: string; readonly owner?: string };

/** The rules for accounts, shared by every transport and the command line. A refusal is a `Problem`. */
export class Members {
  readonly invitations: Invitations;
  private readonly logins: Logins;
  private readonly signUps: Throttle;
  private readonly games: Throttle;

  constructor(private readonly parts: MemberParts) {
    const { signUpsPerHour, gamesPerHour } = parts.config.limits;
    this.invitations = new Invitations(parts);
    this.logins = new Logins(parts);
    this.signUps = new Throttle(signUpsPerHour, HOUR, parts.clock);
    this.games = new Throttle(gamesPerHour, HOUR, parts.clock);
  }

  find(handle: string): Promise<Account | undefined> {
    return this.parts.store.accounts.local(keyOf(handle));
  }

  logIn(handle: string, password: string, address: string): Promise<Account> {
    return this.logins.check(handle, password, address);
  }

  /** Counts a new game against the account's limit, since each one leaves a result in the database for good. */
  countGame(accountId: number): void {
    throwIfFault(tooMany('new games', this.games.minutesToWait(String(accountId))));
    this.games.count(String(accountId));
  }

  /** Why this address may not make an account just now. */
  signUpFault(address: string): string | undefined {
    return tooMany('sign-ups from your address', this.signUps.minutesToWait(networkOf(address)));
  }

  /** A caller makes their own account. On a private board that spends a use of the invitation `code`. */
  async signUp(handle: string, password: string, address: string, code = ''): Promise<Account> {
    const { store, clock, log } = this.parts;
    throwIfFault(nameFault(handle) ?? this.signUpFault(address));
    this.signUps.count(networkOf(address));
    const wanted = await this.newAccount(handle, password);
    const account = this.invitations.areNeeded
      ? await store.signUpCodes.redeem(hashOfCode(code), wanted, clock.now())
      : await store.accounts.create(wanted, clock.now());
    if (account === 'not open') throw new Problem(BAD_CODE);
    if (!account) throw taken(handle);
    log.write('sign-up', { name: handle, address });
    return account;
  }

  /** The sysop makes an account, which needs no invitation. */
  async add(handle: string, password: string): Promise<Account> {
    const { store, clock } = this.parts;
    throwIfFault(nameFault(handle));
    const account = await store.accounts.create(await this.newAccount(handle, password), clock.now());
    if (!account) throw taken(handle);
    return account;
  }

  /** Makes the account `sysop`, unless it exists. */
  async addSysop(password: string): Promise<Account | undefined> {
    const { store, clock } = this.parts;
    return store.accounts.create({ ...(await this.newAccount(SYSOP, password)), isSysop: true }, clock.now());
  }

  /** Why a password may not be set. Give the handle where it is known. */
  passwordFault(password: string, handle?: string): string | undefined {
    if (handle !== undefined && keyOf(password) === keyOf(handle))
      return 'A password cannot be the handle, which everyone sees.';
    return passwordFault(password, this.parts.config.limits.lineLength);
  }

  /** Ends the account's calls, in every process, except the one that makes the change. */
  async setPassword(account: Account, password: string, byCallId = ''): Promise<void> {
    throwIfFault(bbsFault(account, 'password'));
    throwIfFault(this.passwordFault(password, account.handle));
    await this.parts.store.accounts.setPasswordHash(account.id, await hashPassword(password));
    await this.parts.online.post({ kind: 'password', accountId: account.id, byCallId });
  }

  /** Reaches the account's calls at once, in every process. */
  async setSysop(account: Account, isSysop: boolean): Promise<void> {
    throwIfFault(bbsFault(account, 'role'));
    await this.parts.store.accounts.setSysop(account.id, isSysop);
    await this.parts.online.post({ kind: 'account', accountId: account.id });
  }

  /** Reaches the account's calls at once, in every process. */
  async setBanned(account: Account, isBanned: boolean): Promise<void> {
    await this.parts.store.accounts.setBanned(account.id, isBanned);
    await this.parts.online.post({ kind: 'account', accountId: account.id });
  }

  /** Demotes or bans as the two above do, but never the board's only sysop. */
  async restrict(account: Account, how: 'demote' | 'ban'): Promise<void> {
    if (how === 'demote') throwIfFault(bbsFault(account, 'role'));
    if (!(await this.parts.store.accounts.restrict(account.id, how))) throw onlySysop(account);
    await this.parts.online.post({ kind: 'account', accountId: account.id });
  }

  /** For a BBS's caller, `to` is what their BBS sends from now on. */
  async rename(account: Account, to: Pick<Account, 'handle' | 'bbs' | 'userNumber'>): Promise<void> {
    const handle = to.bbs === '' ? to.handle : to.handle.trim();
    if (to.bbs === '') throwIfFault(nameFault(handle));
    if (handle === '') throw new Problem('The new handle is empty.');
    const holder = await this.parts.store.accounts.rename(account.id, { ...to, handle, key: keyOf(handle) });
    if (holder) {
      const cure = `wordhall user merge id:${account.id} id:${holder.id}`;
      throw new Problem(`${nameOf(holder)} is taken. If they are one person: ${cure}`);
    }
    await this.parts.online.post({ kind: 'account', accountId: account.id });
  }

  /** Ends the calls of an account that is about to be removed, unless it cannot be. */
  async endCallsToRemove(account: Account): Promise<void> {
    if (await this.parts.store.accounts.isOnlySysop(account.id)) throw onlySysop(account);
    await this.parts.online.post({ kind: 'removed', accountId: account.id });
  }

  /** Deletes an account, or merges it into `heir`, which keeps its own name, password and role. */
  async remove(account: Account, heir?: Account): Promise<Dropped[]> {
    const { store, online } = this.parts;
    if (heir && account.isBanned && (await store.accounts.isOnlySysop(heir.id)))
      throw new Problem(`The ban on ${nameOf(account)} would pass to the only sysop. Unban them first.`);
    const outcome = await store.accounts.remove(account.id, heir?.id);
    if (outcome === 'only sysop') throw onlySysop(account);
    if (outcome === 'gone') throw new Problem('One of the accounts has just been removed.');
    await online.post({ kind: 'removed', accountId: account.id });
    if (heir) await online.post({ kind: 'account', accountId: heir.id });
    return outcome;
  }

  /**
   * Replaces each row's stored name by its account's current one. A row under an alias keeps it, and gains `owner`.
   * Without `naming`, the names are those that callers see, with "(champ)" after last month's champion.
   */
  async named<Row extends Signed>(stored: readonly Row[], naming?: Naming): Promise<Named<Row>[]> {
    const rows = stored.map((row) => ({ ...row, name: row.name ?? '' }));
    const ids = [...new Set(rows.map(({ accountId }) => accountId))].filter((id) => id !== null);
    if (ids.length === 0) return rows;
    const { store } = this.parts;
    const [accounts, champions] = await Promise.all([
      store.accounts.byIds(ids),
      naming ? Array<number>() : store.standings.championsOf(monthBefore(this.parts.today())),
    ]);
    const byId = new Map<number | null, Account>(accounts.map((account) => [account.id, account]));
    return rows.map((row) => {
      const account = byId.get(row.accountId);
      if (!account) return row;
      if (isAlias(row.name)) return { ...row, owner: nameOf(account) };
      const name = (naming ?? shownName)(account);
      return { ...row, name: champions.includes(account.id) ? asChampion(name) : name };
    });
  }

  /** The same, for a page of a table. */
  async namedPage<Row extends Signed>(
    { total, rows }: { readonly total: number; readonly rows: readonly Row[] },
    naming?: Naming,
  ): Promise<Page<Named<Row>>> {
    return { total, rows: await this.named(rows, naming) };
  }

  /** Why a caller may not be listed under this name. */
  async aliasFault(alias: string, own: Account | undefined): Promise<string | undefined> {
    const owners = await this.parts.store.accounts.named(keyOf(alias));
    return (
      nameFault(alias) ?? (owners.some(({ id }) => id !== own?.id) ? "That is someone's handle." : undefined)
    );
  }

  private async newAccount(handle: string, password: string): Promise<NewAccount> {
    throwIfFault(this.passwordFault(password, handle));
    return { handle, key: keyOf(handle), passwordHash: await hashPassword(password), isSysop: false };
  }
}

function taken(handle: string): Problem {
  return new Problem(`The handle ${handle} is taken.`);
}

function onlySysop(account: Account): Problem {
  return new Problem(`${account.handle} is the only sysop. Promote someone else first.`);
}

const KEPT_BY_BBS = { password: 'has no password here', role: 'takes their role from there' };

/** Why a BBS's caller cannot have this changed here. */
export function bbsFault(account: Account, change: keyof typeof KEPT_BY_BBS): string | undefined {
  return account.bbs === ''
    ? undefined
    : `${nameOf(account)} calls through a BBS, and ${KEPT_BY_BBS[change]}.`;
}
