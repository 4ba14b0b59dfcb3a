// A caller logs in by password, and a browser then stays logged in by a random token, of which the board keeps a hash.
import { randomBytes } from 'node:crypto';
import type { Club, ClubSession } from '../../club/club.ts';
import { hashToken } from '../../hall/members/passwords.ts';
import type { Account } from '../../store/accounts.ts';
import { DAY, SECOND } from '../../system/clock.ts';
import { ask, confirmOrCancel, orProblem, tell } from '../../ui/prompts.ts';
import { bad, type Note } from '../../ui/view.ts';

/** How long a token lasts after its last use. */
const TOKEN_MS = 30 * DAY;
const TOKEN_BYTES = 32;

/** Stores the token in the session and in the browser, or with `undefined` clears it. */
function setToken(session: ClubSession, token: string | undefined): void {
  session.token = token;
  session.link.keepToken?.(token ?? '', token === undefined ? 0 : TOKEN_MS / SECOND);
}

/**
 * Asks for a secret until `attempt` takes it without a `Problem`; `undefined` if the caller backs out. A refusal
 * never leaves the masked prompt, since the caller's next keys are usually the real secret.
 */
export async function askUntilAccepted<Result>(
  session: ClubSession,
  question: string,
  attempt: (secret: string) => Promise<Result>,
  firstNote?: Note,
): Promise<Result | undefined> {
  let refusal = firstNote;
  for (;;) {
    const note = refusal && session.typesByLines ? bad(`${refusal.text} An empty line goes back.`) : refusal;
    const secret = await ask(session, { question, longest: Infinity, isSecret: true, note });
    if (secret === undefined) return undefined;
    // A line-mode client may have no Esc. An empty line goes back once the note says so; before, it may be a stray Enter.
    if (secret === '' && session.typesByLines && refusal) return undefined;
    const outcome =
      secret === ''
        ? bad('Nothing was typed.')
        : await orProblem(async () => ({ result: await attempt(secret) }));
    if ('result' in outcome) return outcome.result;
    refusal = outcome;
  }
}

/** `undefined` if the caller backs out. */
export function logInByPassword(
  session: ClubSession,
  handle: string,
  question = `Password for ${handle}?`,
): Promise<Account | undefined> {
  const { members } = session.hall;
  return askUntilAccepted(session, question, (password) => members.logIn(handle, password, session.address));
}

/** The account that a browser's token opens, if it is still good. */
export async function accountOfToken({ store, clock }: Club, token: string): Promise<Account | undefined> {
  const accountId = await store.loginTokens.accountOf(hashToken(token), clock.now());
  return accountId === undefined ? undefined : store.accounts.byId(accountId);
}

/** Logs the caller in by their token, if they have one that is still good, and renews it. */
export async function logInByToken(session: ClubSession): Promise<Account | undefined> {
  const { token } = session.arrival;
  if (token === undefined) return undefined;
  const account = await accountOfToken(session.hall, token);
  if (!account) return undefined;
  const { store, clock } = session.hall;
  const now = clock.now();
  // On a full disk the token only keeps its old date.
  await orProblem(() => store.loginTokens.renew(hashToken(token), now, now + TOKEN_MS));
  session.owesPassword = true;
  setToken(session, token);
  return account;
}

/** Gives a browser a new token, once its caller has shown their password. Other transports get none. */
export async function rememberLogin(session: ClubSession, account: Account): Promise<void> {
  if (!session.link.keepToken) return;
  const { store, clock } = session.hall;
  const token = randomBytes(TOKEN_BYTES).toString('base64url');
  const now = clock.now();
  const failure = await orProblem(() =>
    store.loginTokens.add(hashToken(token), account.id, now, now + TOKEN_MS),
  );
  setToken(session, failure ? undefined : token);
}

/** False if the caller would rather stay on the board. */
export async function offerToForget(session: ClubSession): Promise<boolean> {
  const { token, caller, hall } = session;
  if (token === undefined) return true;
  const question = `Goodbye! This browser stays logged in as ${caller.name}. Forget that?`;
  const forgets = await confirmOrCancel(session, question, false, 'Stay');
  if (!forgets) return forgets !== undefined;
  const failure = await orProblem(() => hall.store.loginTokens.remove(hashToken(token)));
  setToken(session, undefined);
  if (failure) await tell(session, `The browser has forgotten it, but the board could not. ${failure.text}`);
  return true;
}

/** Whoever picks up a phone has its token, so some menus ask for the password too. False if the caller backs out. */
export async function provePassword(session: ClubSession): Promise<boolean> {
  const { account } = session.caller;
  if (!session.owesPassword || !account) return true;
  if (!(await logInByPassword(session, account.handle))) return false;
  session.owesPassword = false;
  return true;
}
