import type { Account } from '../../store/accounts.ts';
import { networkOf } from '../../system/network.ts';
import { Problem } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import { counted } from '../../system/text.ts';
import { HOUR, MINUTE } from '../clock.ts';
import type { Hall } from '../hall.ts';
import { keyOf, nameFault, nameOf, SYSOP } from './names.ts';
import { hashPassword, matchesHash, passwordFault } from './passwords.ts';
import { Throttle } from './throttle.ts';

const LOGIN_WINDOW = 15 * MINUTE;
/** An address may fail this many times the limit for one account, over all accounts together. */
const ACCOUNTS_TRIED = 4;

export const BANNED = 'This account is banned.';

/** The rules for accounts, the same on every way in and on the command line. A refusal is a `Problem`. */
export class Members {
  private readonly failuresByAccount: Throttle;
  private readonly failuresByAddress: Throttle;
  private readonly signUps: Throttle;
  private readonly loginQueue = new Queue();

  constructor(private readonly hall: Hall) {
    const { failedLogins, signUpsPerHour } = hall.config.limits;
    this.failuresByAccount = new Throttle(failedLogins, LOGIN_WINDOW, hall.clock);
    this.failuresByAddress = new Throttle(failedLogins * ACCOUNTS_TRIED, LOGIN_WINDOW, hall.clock);
    this.signUps = new Throttle(signUpsPerHour, HOUR, hall.clock);
  }

  find(handle: string): Promise<Account | undefined> {
    return this.hall.store.accounts.local(keyOf(handle));
  }

  /** Throttled by address and account together, so that nobody can lock an account's owner out. */
  async logIn(handle: string, password: string, address: string): Promise<Account> {
    const network = networkOf(address);
    const pair = `${network} ${keyOf(handle).slice(0, 64)}`;
    this.refuseIfThrottled(network, pair);
    const account = await this.find(handle);
    const hash = account && (await this.hall.store.accounts.passwordHash(account.id));

    // One at a time, or many tries at once would all get past the throttle.
    return this.loginQueue.run(async () => {
      this.refuseIfThrottled(network, pair);
      if (account && hash !== undefined && (await matchesHash(password, hash))) {
        if (account.isBanned) throw new Problem(BANNED);
        return account;
      }
      this.failuresByAccount.count(pair);
      this.failuresByAddress.count(network);
      // An unknown handle stays out of the log: it may be a password typed in the wrong place.
      this.hall.log.write('failed login', { name: account?.handle, address });
      throw new Problem('Wrong password.');
    });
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

  async setPassword(account: Account, password: string): Promise<void> {
    refuseBbsCaller(account, 'has no password here');
    refuse(this.passwordFault(password));
    await this.hall.store.accounts.setPasswordHash(account.id, await hashPassword(password));
  }

  /** Reaches the account's calls at once, in every process. */
  async setSysop(account: Account, isSysop: boolean): Promise<void> {
    refuseBbsCaller(account, 'takes their role from there');
    await this.hall.store.accounts.setSysop(account.id, isSysop);
    await this.hall.exchange.post({ kind: 'account', accountId: account.id });
  }

  /** Reaches the account's calls at once, in every process. */
  async setBanned(account: Account, isBanned: boolean): Promise<void> {
    await this.hall.store.accounts.setBanned(account.id, isBanned);
    await this.hall.exchange.post({ kind: 'account', accountId: account.id });
  }

  /** Demotes or bans as the two above do, but never the board's only sysop. */
  async restrict(account: Account, how: 'demote' | 'ban'): Promise<void> {
    if (how === 'demote') refuseBbsCaller(account, 'takes their role from there');
    if (!(await this.hall.store.accounts.restrict(account.id, how)))
      throw new Problem(`${account.handle} is the only sysop. Promote someone else first.`);
    await this.hall.exchange.post({ kind: 'account', accountId: account.id });
  }

  /** Why a caller may not be listed under this name. */
  async aliasFault(alias: string, own: Account | undefined): Promise<string | undefined> {
    const owners = await this.hall.store.accounts.named(keyOf(alias));
    return (
      nameFault(alias) ?? (owners.some(({ id }) => id !== own?.id) ? "That is someone's handle." : undefined)
    );
  }

  private refuseIfThrottled(network: string, pair: string): void {
    const wait = Math.max(
      this.failuresByAccount.minutesToWait(pair),
      this.failuresByAddress.minutesToWait(network),
    );
    if (wait > 0) throw new Problem(`Too many failed logins. Try again in ${counted(wait, 'minute')}.`);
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

function refuseBbsCaller(account: Account, consequence: string): void {
  if (account.bbs !== '') throw new Problem(`${nameOf(account)} calls through a BBS, and ${consequence}.`);
}
