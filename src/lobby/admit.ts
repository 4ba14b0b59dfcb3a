import type { Account } from '../engine/hall.ts';
import { GUEST } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { applyPreferences } from './preferences.ts';

let guestsSoFar = 0;

/** Guests need telling apart at a live table and in who is online. */
function nextGuestName(): string {
  return `${GUEST} ${(guestsSoFar++ % 9999) + 1}`;
}

/** Lets a caller into the hall: with an account, or without one as a guest. */
export function admit(session: Session, account: Account | undefined): void {
  const { via, address } = session.arrival;
  session.admit(account ?? nextGuestName());
  applyPreferences(session);
  session.hall.log.write('call', { name: session.caller.name, via, address });
}
