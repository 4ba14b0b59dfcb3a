import { createHash, timingSafeEqual } from 'node:crypto';
import { systemClock } from '../../system/clock.ts';
import { LOGIN_WINDOW } from '../../hall/members/logins.ts';
import { Throttle } from '../../hall/members/throttle.ts';
import type { RloginBbs } from '../../system/config.ts';
import { networkOf } from '../../system/network.ts';
import { Problem } from '../../system/problem.ts';
import { addressTest, type AddressTest } from '../addresses.ts';
import type { Greeting } from './greeting.ts';

// The same words whichever credential failed, so that a stranger learns nothing.
const NOT_ADMITTED = 'This BBS is not admitted. Ask the sysop to check its tag, address and secret.';

interface Member {
  readonly tag: string;
  readonly callsFrom: AddressTest;
  readonly secretHash: Buffer | undefined;
}

/** Hashes have one length, which timingSafeEqual needs. */
function hash(secret: string | Buffer): Buffer {
  return createHash('sha256').update(secret).digest();
}

function toMember({ tag, addresses, secret = '' }: RloginBbs): Member {
  if (addresses.length === 0 && secret === '') {
    throw new Problem(`the RLogin BBS ${tag} needs addresses or a secret`);
  }
  return {
    tag,
    callsFrom: addresses.length === 0 ? () => true : addressTest(addresses, `the addresses of ${tag}`),
    secretHash: secret === '' ? undefined : hash(secret),
  };
}

/** Decides which listed BBS a call comes from. */
export class Admission {
  readonly #members: readonly Member[];
  /** Wrong secrets, by tag and address. */
  readonly #failures: Throttle;

  constructor(bbses: readonly RloginBbs[], failuresAllowed: number) {
    this.#members = bbses.map(toMember);
    this.#failures = new Throttle(failuresAllowed, LOGIN_WINDOW, systemClock);
  }

  decide(greeting: Greeting, address: string): { readonly tag: string } | { readonly refusal: string } {
    if (greeting.tag === '' || greeting.handle === '')
      return { refusal: 'Send the user name as [TAG]handle.' };
    const member = this.#members.find(
      (candidate) =>
        candidate.tag.toLowerCase() === greeting.tag.toLowerCase() &&
        candidate.callsFrom(address) &&
        this.#knowsSecret(candidate, greeting.secret, address),
    );
    return member === undefined ? { refusal: NOT_ADMITTED } : { tag: member.tag };
  }

  #knowsSecret({ tag, secretHash }: Member, secret: Buffer, address: string): boolean {
    if (secretHash === undefined) return true;
    const key = `${networkOf(address)} ${tag}`;
    if (this.#failures.minutesToWait(key) === 0 && timingSafeEqual(hash(secret), secretHash)) return true;
    this.#failures.count(key);
    return false;
  }
}
