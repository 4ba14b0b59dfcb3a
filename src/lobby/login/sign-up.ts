// A caller who mistypes their handle comes here by accident, and often types their password next without looking.
// So these questions mask any unexpected typing and discard it, and the password never shows at the handle prompt.
import type { ClubSession } from '../../club/club.ts';
import { nameFault } from '../../hall/members/names.ts';
import { askNewPassword } from '../../session/new-password.ts';
import type { Account } from '../../store/accounts.ts';
import { throwIfFault } from '../../system/problem.ts';
import { hotkey, isCharacter, type Key } from '../../terminal/keys.ts';
import { ask, orProblem, YES_OR_NO } from '../../ui/prompts.ts';
import { questionView } from '../../ui/question.ts';
import { bad, type KeyHint, type Note } from '../../ui/view.ts';
import { askUntilAccepted } from './log-in.ts';

/** How long to wait after an N for another key, which would make it the first letter of a password and not a "no". */
const HOLD_MS = 800;
const NOT_NEEDED = 'No password is needed here.';

async function keyWithin(session: ClubSession, milliseconds: number): Promise<Key | undefined> {
  const deadline = session.hall.clock.now() + milliseconds;
  for (;;) {
    const event = await session.next(deadline);
    if (event.kind === 'key') return event.key;
    if (event.kind === 'timer') return undefined;
  }
}

/** Waits for Esc or for one of `answers`, and returns it. */
async function askGuarded(
  session: ClubSession,
  question: { readonly text: string; readonly keys: readonly KeyHint[] },
  answers: readonly Key[],
): Promise<Key> {
  const backdrop = session.view;
  let note: Note | undefined;
  for (;;) {
    session.show(questionView(backdrop, { ...question, note }));
    const key = hotkey(await session.key());
    const next = key === 'N' ? await keyWithin(session, HOLD_MS) : undefined;
    session.show(backdrop);
    const isAlone = next === undefined || next === 'enter' || next === 'escape';
    if (key === 'escape' || (answers.includes(key) && isAlone)) return key;
    if (!isCharacter(key)) continue;

    const initial = [key, next ?? ''].filter(isCharacter).join('');
    const masked = { question: `${NOT_NEEDED} Press Enter.`, longest: Infinity, isSecret: true, initial };
    const line = await ask(session, masked);
    if (line === undefined || line.toLowerCase() === 'no') return 'escape';
    note = bad(NOT_NEEDED);
  }
}

/** Says why a handle was refused, and waits for Enter. */
export async function refuseHandle(session: ClubSession, reason: string): Promise<void> {
  await askGuarded(session, { text: reason, keys: [['Enter', 'Go back']] }, ['enter']);
}

/** The code from the caller's link if it is good, or else one that they type. `undefined` if they back out. */
async function askForCode(session: ClubSession): Promise<string | undefined> {
  const checked = async (code: string): Promise<string> => {
    await session.hall.members.invitations.check(code, session.address);
    return code;
  };
  const { invitation } = session.arrival;
  const fromLink = invitation === undefined ? undefined : await orProblem(() => checked(invitation));
  if (typeof fromLink === 'string') return fromLink;
  return askUntilAccepted(session, 'Your invitation code?', checked, fromLink);
}

/** Offers an account under a handle that has none. `undefined` if the caller backs out; a refusal is a `Problem`. */
export async function signUp(session: ClubSession, handle: string): Promise<Account | undefined> {
  const { members } = session.hall;
  throwIfFault(nameFault(handle) ?? members.signUpFault(session.address));
  const offer = { text: `${handle} is new here. Sign up?`, keys: YES_OR_NO };
  if ((await askGuarded(session, offer, ['Y', 'N'])) !== 'Y') return undefined;
  const code = members.invitations.areNeeded ? await askForCode(session) : '';
  if (code === undefined) return undefined;
  const password = await askNewPassword(session);
  return password === undefined ? undefined : members.signUp(handle, password, session.address, code);
}
