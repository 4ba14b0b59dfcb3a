// A caller logs in by password, and a browser then stays logged in by a random token, of which the board keeps a hash.
import { createHash, randomBytes } from 'node:crypto';
import { HOUR, SECOND } from '../engine/clock.ts';
import type { Account } from '../engine/hall.ts';
import type { Session } from '../engine/session/session.ts';
import { ask, confirm, orProblem, tell } from '../engine/ui/prompts.ts';
import { bad, type Note } from '../engine/view.ts';

/** Counted from the token's last call. */
const TOKEN_MS = 30 * 24 * HOUR;
const TOKEN_BYTES = 32;

/** A token cannot be guessed, so it needs neither salt nor a slow hash. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function hold(session: Session, token: string | undefined): void {
  session.token = token;
  session.link.keepToken?.(token ?? '', token === undefined ? 0 : TOKEN_MS / SECOND);
}

/**
 * Asks until the password is right; `undefined` if the caller backs out. A refusal never leaves the masked prompt,
 * since the caller's next keys are usually the real password.
 */
export async function logInByPassword(
  session: Session,
  handle: string,
  question = `Password for ${handle}?`,
): Promise<Account | undefined> {
  let note: Note | undefined;
  for (;;) {
    const password = await ask(session, { question, longest: Infinity, isSecret: true, note });
    if (password === undefined) return undefined;
    // A client that sends whole lines may have no Esc. Until it is told so, an empty line may be a doubled Enter.
    if (password === '' && session.typesByLines && note) return undefined;
    const outcome =
      password === ''
        ? bad('Type your password.')
        : await orProblem(() => session.hall.members.logIn(handle, password, session.address));
    if ('handle' in outcome) return outcome;
    note = session.typesByLines ? bad(`${outcome.text} An empty line goes back.`) : outcome;
  }
}

/** The account that the caller's token opens, if they have one that is still good. */
export async function logInByToken(session: Session): Promise<Account | undefined> {
  const { token } = session.arrival;
  if (token === undefined) return undefined;
  const { store, clock } = session.hall;
  const now = clock.now();
  const accountId = await store.loginTokens.accountOf(hashOf(token), now);
  const account = accountId === undefined ? undefined : await store.accounts.byId(accountId);
  if (!account) return undefined;
  // On a full disk the token only keeps its old date.
  await orProblem(() => store.loginTokens.renew(hashOf(token), now, now + TOKEN_MS));
  session.owesPassword = true;
  hold(session, token);
  return account;
}

/** Gives a browser a new token, once its caller has shown their password. Other ways in get none. */
export async function rememberLogin(session: Session, account: Account): Promise<void> {
  if (!session.link.keepToken) return;
  const { store, clock } = session.hall;
  const token = randomBytes(TOKEN_BYTES).toString('base64url');
  const now = clock.now();
  const failure = await orProblem(() =>
    store.loginTokens.add(hashOf(token), account.id, now, now + TOKEN_MS),
  );
  hold(session, failure ? undefined : token);
}

export async function offerToForget(session: Session): Promise<void> {
  const { token, caller, hall } = session;
  if (token === undefined) return;
  if (!(await confirm(session, `This browser stays logged in as ${caller.name}. Forget that?`, false)))
    return;
  const failure = await orProblem(() => hall.store.loginTokens.remove(hashOf(token)));
  hold(session, undefined);
  if (failure) await tell(session, `The browser has forgotten it, but the board could not. ${failure.text}`);
}

/** Whoever picks up a phone has its token, so some rooms need the password too. False if the caller backs out. */
export async function provePassword(session: Session): Promise<boolean> {
  const { account } = session.caller;
  if (!session.owesPassword || !account) return true;
  if (!(await logInByPassword(session, account.handle))) return false;
  session.owesPassword = false;
  return true;
}
