import type { Account } from '../store/accounts.ts';
import type { Config } from '../system/config.ts';
import type { Arrival } from '../hall/arrival.ts';
import { type Caller, RoleLost } from '../ui/call.ts';

/** A BBS says who its sysops are. Telnet carries a password in the clear, so it may be barred. */
export function holdsRole(account: Account, { identity, via }: Arrival, { server }: Config): boolean {
  if (account.isBanned || (via === 'telnet' && !server.sysopOverTelnet)) return false;
  return identity?.kind === 'bbs' ? identity.sysop : account.isSysop;
}

/** Lets a flow go on only for as long as its caller is a sysop. */
export class SysopMode {
  isOn = false;

  constructor(private readonly call: { readonly caller: Caller; reloadAccount(): Promise<void> }) {}

  async run(flow: () => Promise<void>): Promise<void> {
    await this.requireRole();
    this.isOn = true;
    try {
      await flow();
    } finally {
      this.isOn = false;
    }
  }

  /** Asks the store, since another process may have taken the role away. */
  async requireRole(): Promise<void> {
    await this.call.reloadAccount();
    if (!this.call.caller.isSysop) throw new RoleLost();
  }

  /** In the sysop's mode, checks the role before a wait and again after it, so that no key acts without it. */
  async checked<Event>(wait: () => Promise<Event>): Promise<Event> {
    if (!this.isOn) return wait();
    if (!this.call.caller.isSysop) throw new RoleLost();
    const event = await wait();
    await this.requireRole();
    return event;
  }
}
