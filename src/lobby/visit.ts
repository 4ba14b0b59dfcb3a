import type { Identity } from '../engine/arrival.ts';
import type { Account, Hall } from '../engine/hall.ts';
import { GUEST, keyOf } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { sayGoodbye } from './goodbye.ts';
import { enter, runMainMenu } from './main-menu.ts';
import { applyPreferences } from './preferences.ts';
import { welcome } from './welcome.ts';

let guestsSoFar = 0;

/** Guests need telling apart at a live table and in who is online. */
function nextGuestName(): string {
  return `${GUEST} ${(guestsSoFar++ % 9999) + 1}`;
}

async function accountOf(hall: Hall, identity: Identity): Promise<Account | undefined> {
  switch (identity.kind) {
    case 'guest':
      return undefined;
    case 'account':
      return hall.store.accounts.byId(identity.accountId);
    case 'bbs':
      return hall.store.accounts.forBbsUser({ ...identity, key: keyOf(identity.handle) }, hall.clock.now());
  }
}

/** A whole call, from the welcome to the goodbye. */
export async function visit(session: Session): Promise<void> {
  const { hall, arrival } = session;
  const account = arrival.identity ? await accountOf(hall, arrival.identity) : await welcome(session);
  session.admit(account ?? nextGuestName());
  applyPreferences(session);
  hall.log.write('call', { name: session.caller.name, via: arrival.via, address: arrival.address });

  const game = hall.games.find(({ id }) => id === arrival.game);
  if (game) {
    await enter(session, game);
  } else {
    await runMainMenu(session);
    await sayGoodbye(session);
  }
}
