import type { DailyTry } from '../store/dailies.ts';
import { networkOf } from '../system/network.ts';

/** The first try that ended at an address, and the account of another there that had not ended by then. */
export interface Forewarning extends Pick<DailyTry, 'accountId' | 'name'> {
  readonly laterId: number;
}

/**
 * From one puzzle's tries, in the order in which they ended. A door's callers are all `local`, and a BBS's all
 * come from the BBS, so those addresses tell nothing.
 */
export function forewarnedTries(tries: readonly DailyTry[]): Forewarning[] {
  const shared = new Set([
    '',
    'local',
    ...tries.filter(({ bbs }) => bbs !== '').map(({ address }) => address),
  ]);
  const firsts = new Map<string, DailyTry>();
  const found: Forewarning[] = [];
  for (const one of tries.filter(({ address }) => !shared.has(address))) {
    const first = firsts.get(networkOf(one.address));
    if (first) found.push({ accountId: first.accountId, name: first.name, laterId: one.accountId });
    else if (one.endedAt !== null) firsts.set(networkOf(one.address), one);
  }
  return found;
}
