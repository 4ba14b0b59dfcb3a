import type { Account } from '../../store/accounts.ts';
import type { Store } from '../../store/store.ts';
import { type Clock, MINUTE } from '../../system/clock.ts';
import type { Config } from '../../system/config.ts';
import type { Log } from '../../system/log.ts';
import { networkOf } from '../../system/network.ts';
import { Problem, throwIfFault } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import { keyOf } from './names.ts';
import { matchesHash } from './passwords.ts';
import { Throttle, tooMany } from './throttle.ts';

export const LOGIN_WINDOW = 15 * MINUTE;
/** An address's limit on failures over all accounts, as a multiple of its limit for one account. */
const ACCOUNTS_TRIED = 4;
const WRONG = 'Wrong password. The sysop can reset it.';

export const BANNED = 'This account is banned.';

export interface LoginParts {
  readonly config: Config;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Log;
}

/** Checks passwords. Failures count by address and account together, so that nobody can lock an owner out. */
export class Logins {
  private readonly failuresByAccount: Throttle;
  private readonly failuresByAddress: Throttle;
  /** One try at a time, or many at once would all get past the throttle. */
  private readonly queue = new Queue();
  /** Logins in progress, by network. They carry on after a hang-up, so the limit on connections does not limit them. */
  private readonly pending = new Map<string, number>();

  constructor(private readonly parts: LoginParts) {
    const { failedLogins } = parts.config.limits;
    this.failuresByAccount = new Throttle(failedLogins, LOGIN_WINDOW, parts.clock);
    this.failuresByAddress = new Throttle(failedLogins * ACCOUNTS_TRIED, LOGIN_WINDOW, parts.clock);
  }

  async check(handle: string, password: string, address: string): Promise<Account> {
    const network = networkOf(address);
    if ((this.pending.get(network) ?? 0) >= this.parts.config.limits.perAddress)
      throw new Problem('Too many logins at once from your address. Try again in a moment.');
    this.countPending(network, 1);
    try {
      return await this.identify(handle, password, address);
    } finally {
      this.countPending(network, -1);
    }
  }

  private async identify(handle: string, password: string, address: string): Promise<Account> {
    const network = networkOf(address);
    const before = await this.lookUp(handle);
    // The key includes the hash, so that a password reset in any process restarts the count.
    const pair = `${network} ${keyOf(handle).slice(0, 64)} ${before.hash ?? ''}`;
    this.refuseIfThrottled(network, pair);
    await this.queue.run(async () => {
      this.refuseIfThrottled(network, pair);
      if (before.hash !== undefined && (await matchesHash(password, before.hash))) return;
      this.failuresByAccount.count(pair);
      this.failuresByAddress.count(network);
      // An unknown handle stays out of the log: it may be a password typed in the wrong place.
      this.parts.log.write('failed login', { name: before.account?.handle, address });
      throw new Problem(WRONG);
    });

    // A ban or a new password may have come during the wait.
    const { account, hash } = await this.lookUp(handle);
    if (!account || hash !== before.hash) throw new Problem(WRONG);
    if (account.isBanned) throw new Problem(BANNED);
    return account;
  }

  private async lookUp(handle: string): Promise<{ account: Account | undefined; hash: string | undefined }> {
    const account = await this.parts.store.accounts.local(keyOf(handle));
    return { account, hash: account && (await this.parts.store.accounts.passwordHash(account.id)) };
  }

  private refuseIfThrottled(network: string, pair: string): void {
    const wait = Math.max(
      this.failuresByAccount.minutesToWait(pair),
      this.failuresByAddress.minutesToWait(network),
    );
    throwIfFault(tooMany('failed logins', wait));
  }

  private countPending(network: string, change: number): void {
    const count = (this.pending.get(network) ?? 0) + change;
    if (count > 0) this.pending.set(network, count);
    else this.pending.delete(network);
  }
}
