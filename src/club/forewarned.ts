import type { DailyTry } from '../store/dailies.ts';
import { networkOf } from '../system/network.ts';

/** The first player to finish a daily at an address, and a later one there who may have been shown its answers. */
export interface Forewarning extends Pick<DailyTry, 'accountId' | 'name'> {
  readonly laterId: number;
}

/**
 * `tries` are of one puzzle, in the order in which they ended. Addresses that many callers share are skipped: a
 * door's callers are all `local`, and a BBS's all have the BBS's address.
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
