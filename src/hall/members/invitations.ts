import type { SignUpCode } from '../../store/sign-up-codes.ts';
import { DAY } from '../../system/clock.ts';
import { dayOf } from '../../system/days.ts';
import { networkOf } from '../../system/network.ts';
import { Problem, throwIfFault } from '../../system/problem.ts';
import { Queue } from '../../system/queue.ts';
import { counted } from '../../system/text.ts';
import { LOGIN_WINDOW, type LoginParts } from './logins.ts';
import { hashToken, randomText } from './passwords.ts';
import { Throttle, tooMany } from './throttle.ts';

const DAYS_VALID = 7;
const MOST_USES = 100;
/** A code is three groups of this many characters: about 59 bits. The first group is its label. */
const GROUP = 4;

export const BAD_CODE = 'That code is wrong, used up or expired. Ask the sysop for another.';
export const OPEN_TO_ALL = 'Anyone can sign up until wordhall.toml has sign_up = "invite".';

/** An invitation as it is shown, once, to the sysop who made it. */
export interface NewInvitation {
  readonly code: string;
  /** Opens the board's page with the code filled in. There is none unless the board has a web address. */
  readonly link: string | undefined;
  /** A sentence that says for how many people, and until when. */
  readonly terms: string;
  /** Safe to log. */
  readonly label: string;
}

/** Capitals, spaces and dashes make no difference, and a whole link will do. */
export function hashOfCode(typed: string): string {
  return hashToken(typed.toLowerCase().replace(/^.*=|[^a-z\d]/g, ''));
}

/** The code goes in the fragment, which a browser does not send, so it stays out of a proxy's log. */
function linkWith(code: string, address = ''): string | undefined {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  return new URL(`#invite=${code}`, address).href;
}

/** Makes and checks the codes that signing up needs under `sign_up = "invite"`. */
export class Invitations {
  private readonly failures: Throttle;
  /** One try at a time, or many at once would all get past the throttle. */
  private readonly queue = new Queue();

  constructor(private readonly parts: LoginParts) {
    this.failures = new Throttle(parts.config.limits.failedLogins, LOGIN_WINDOW, parts.clock);
  }

  get areNeeded(): boolean {
    return this.parts.config.board.signUp === 'invite';
  }

  /** `uses` is as the sysop typed it. */
  usesFault(uses: string): string | undefined {
    const isValid = /^[1-9]\d*$/.test(uses) && Number(uses) <= MOST_USES;
    return isValid ? undefined : `An invitation is for 1 to ${MOST_USES} people.`;
  }

  async create(uses: number): Promise<NewInvitation> {
    const { store, clock, config } = this.parts;
    const label = randomText(GROUP);
    const code = [label, randomText(GROUP), randomText(GROUP)].join('-');
    const expiresAt = clock.now() + DAYS_VALID * DAY;
    await store.signUpCodes.add({ hash: hashOfCode(code), label, usesLeft: uses, expiresAt }, clock.now());
    const people = counted(uses, 'person', 'people');
    const terms = `It lets ${people} sign up, and expires on ${dayOf(expiresAt, config.board.timeZone)}.`;
    return { code, link: linkWith(code, config.board.address), terms, label };
  }

  list(): Promise<SignUpCode[]> {
    return this.parts.store.signUpCodes.open(this.parts.clock.now());
  }

  /** Resolves to false if it had already expired or been used up. */
  revoke({ hash }: SignUpCode): Promise<boolean> {
    return this.parts.store.signUpCodes.revoke(hash, this.parts.clock.now());
  }

  /** Throws a `Problem` unless the code can be used now. It does not spend the code. */
  check(code: string, address: string): Promise<void> {
    const { store, clock, log } = this.parts;
    const network = networkOf(address);
    return this.queue.run(async () => {
      throwIfFault(tooMany('wrong codes', this.failures.minutesToWait(network)));
      if (await store.signUpCodes.isOpen(hashOfCode(code), clock.now())) return;
      this.failures.count(network);
      log.write('failed invitation', { address });
      throw new Problem(BAD_CODE);
    });
  }
}
