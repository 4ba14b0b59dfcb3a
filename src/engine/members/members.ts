import type { Account } from '../../store/accounts.ts';
import { networkOf } from '../../system/network.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { HOUR } from '../clock.ts';
import type { Hall } from '../hall.ts';
import { Logins } from './logins.ts';
import { keyOf, nameFault, nameOf, SYSOP } from './names.ts';
import { hashPassword, passwordFault } from './passwords.ts';
import { Throttle } from './throttle.ts';

/** The rules for accounts, the same on every way in and on the command line. A refusal is a `Problem`. */
export class Members {
  private readonly logins: Logins;
  private readonly signUps: Throttle;
  private readonly games: Throttle;

  constructor(private readonly hall: Hall) {
    const { signUpsPerHour, gamesPerHour } = hall.config.limits;
    this.logins = new Logins(hall);
    this.signUps = new Throttle(signUpsPerHour, HOUR, hall.clock);
    this.games = new Throttle(gamesPerHour, HOUR, hall.clock);
  }

  find(handle: string): Promise<Account | undefined> {
    return this.hall.store.accounts.local(keyOf(handle));
  }

  logIn(handle: string, password: string, address: string): Promise<Account> {
    return this.logins.check(handle, password, address);
  }

  /** Counts a new game against the account's limit, since each one leaves a result in the database for good. */
  countGame(accountId: number): void {
    const wait = this.games.minutesToWait(String(accountId));
    if (wait > 0) throw new Problem(`Too many new games. Try again in ${counted(wait, 'minute')}.`);
    this.games.count(String(accountId));
  }

  /** Why this address may not make an account just now. */
  signUpFault(address: string): string | undefined {
    const wait = this.signUps.minutesToWait(networkOf(address));
    return wait > 0
      ? `Too many sign-ups from your address. Try again in ${counted(wait, 'minute')}.`
      : undefined;
  }

  async signUp(handle: string, password: string, address: string): Promise<Account> {
    refuse(this.signUpFault(address));
    this.signUps.count(networkOf(address));
    const account = await this.add(handle, password);
    this.hall.log.write('sign-up', { name: handle, address });
    return account;
  }

  async add(handle: string, password: string): Promise<Account> {
    refuse(nameFault(handle));
    const account = await this.create(handle, password, false);
    if (!account) throw new Problem(`The handle ${handle} is taken.`);
    return account;
  }

  /** Makes the account `sysop`, unless it exists. */
  addSysop(password: string): Promise<Account | undefined> {
    return this.create(SYSOP, password, true);
  }

  passwordFault(password: string): string | undefined {
    return passwordFault(password, this.hall.config.limits.lineLength);
  }

  /** Ends the account's calls, in every process, except the one that makes the change. */
  async setPassword(account: Account, password: string, byCallId = ''): Promise<void> {
    refuse(bbsFault(account, 'password'));
    refuse(this.passwordFault(password));
    await this.hall.store.accounts.setPasswordHash(account.id, await hashPassword(password));
    await this.hall.online.post({ kind: 'password', accountId: account.id, byCallId });
  }

  /** Reaches the account's calls at once, in every process. */
  async setSysop(account: Account, isSysop: boolean): Promise<void> {
    refuse(bbsFault(account, 'role'));
    await this.hall.store.accounts.setSysop(account.id, isSysop);
    await this.hall.online.post({ kind: 'account', accountId: account.id });
  }

  /** Reaches the account's calls at once, in every process. */
  async setBanned(account: Account, isBanned: boolean): Promise<void> {
    await this.hall.store.accounts.setBanned(account.id, isBanned);
    await this.hall.online.post({ kind: 'account', accountId: account.id });
  }

  /** Demotes or bans as the two above do, but never the board's only sysop. */
  async restrict(account: Account, how: 'demote' | 'ban'): Promise<void> {
    if (how === 'demote') refuse(bbsFault(account, 'role'));
    if (!(await this.hall.store.accounts.restrict(account.id, how)))
      throw new Problem(`${account.handle} is the only sysop. Promote someone else first.`);
    await this.hall.online.post({ kind: 'account', accountId: account.id });
  }

  /** Why a caller may not be listed under this name. */
  async aliasFault(alias: string, own: Account | undefined): Promise<string | undefined> {
    const owners = await this.hall.store.accounts.named(keyOf(alias));
    return (
      nameFault(alias) ?? (owners.some(({ id }) => id !== own?.id) ? "That is someone's handle." : undefined)
    );
  }

  private async create(handle: string, password: string, isSysop: boolean): Promise<Account | undefined> {
    refuse(this.passwordFault(password));
    const account = { handle, key: keyOf(handle), passwordHash: await hashPassword(password), isSysop };
    return this.hall.store.accounts.create(account, this.hall.clock.now());
  }
}

function refuse(fault: string | undefined): void {
  if (fault !== undefined) throw new Problem(fault);
}

const KEPT_BY_BBS = { password: 'has no password here', role: 'takes their role from there' };

/** Why a BBS's caller cannot have this changed here. */
export function bbsFault(account: Account, change: keyof typeof KEPT_BY_BBS): string | undefined {
  return account.bbs === ''
    ? undefined
    : `${nameOf(account)} calls through a BBS, and ${KEPT_BY_BBS[change]}.`;
}
