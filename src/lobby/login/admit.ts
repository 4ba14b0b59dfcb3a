import type { ClubSession } from '../../club/club.ts';
import { GUEST, nameOf } from '../../hall/members/names.ts';
import type { Account } from '../../store/accounts.ts';
import { applyPreferences } from '../preferences.ts';

let guestsSoFar = 0;

/** Guests are numbered, to tell them apart at a live table and in the list of who is online. */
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
    // Only the list of last callers needs this, so the call neither waits for it nor fails with it.
    store.visits.called(account.id, clock.now()).catch(() => undefined);
    bulletins.refreshSoon();
  }
  if (account && via === 'door') {
    // A BBS can miss a hang-up, and leave the door of that call running. The new call goes on even if this fails.
    const { since } = session.visitor();
    session.hall.online.post({ kind: 'door call', accountId: account.id, since }).catch(() => undefined);
  }
}
