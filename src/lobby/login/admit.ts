import type { ClubSession } from '../../club/club.ts';
import { GUEST, nameOf } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import { applyPreferences } from '../preferences.ts';

let guestsSoFar = 0;

/** Guests need telling apart at a live table and in who is online. */
function nextGuestName(): string {
  return `${GUEST} ${(guestsSoFar++ % 9999) + 1}`;
}

/** Lets a caller into the hall: with an account, or without one as a guest. */
export function admit(session: ClubSession, account: Account | undefined): void {
  const { via, address } = session.arrival;
  session.admit(account ?? nextGuestName());
  applyPreferences(session);
  session.hall.log.write('call', { name: account ? nameOf(account) : session.caller.name, via, address });
  if (account) {
    const { store, clock, bulletins } = session.hall;
    // The list of last callers is not worth a wait, nor an error.
    store.visits.called(account.id, clock.now()).catch(() => undefined);
    bulletins.refreshSoon();
  }
  if (account && via === 'door') {
    // A BBS can miss a hang-up, and leave the door of that call running. The new call goes on even if this fails.
    const { since } = session.visitor();
    session.hall.online.post({ kind: 'door call', accountId: account.id, since }).catch(() => undefined);
  }
}
