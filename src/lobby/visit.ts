import type { Club, ClubSession } from '../club/club.ts';
import type { Identity } from '../hall/arrival.ts';
import { keyOf } from '../hall/members/names.ts';
import type { Account } from '../store/accounts.ts';
import { playTodays } from './daily/daily.ts';
import { sayGoodbye, wantsToLeave } from './goodbye.ts';
import { admit } from './login/admit.ts';
import { logInByToken, offerToForget } from './login/log-in.ts';
import { welcome } from './login/welcome.ts';
import { enter, runMainMenu } from './main-menu.ts';

async function accountOf(hall: Club, identity: Identity): Promise<Account | undefined> {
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
export async function visit(session: ClubSession): Promise<void> {
  const { hall, arrival } = session;
  const { identity } = arrival;
  const known = identity ? await accountOf(hall, identity) : await logInByToken(session);
  const isGuest = identity?.kind === 'guest' && hall.config.board.guests;
  const account = known ?? (isGuest ? undefined : await welcome(session));
  admit(session, account);

  const game = hall.games.find(({ id }) => id === arrival.game);
  if (game) {
    do await enter(session, game, game.daily && (() => playTodays(session, game)));
    while (!(await wantsToLeave(session)));
  } else {
    do await runMainMenu(session);
    while (!(await wantsToLeave(session)) || !(await offerToForget(session)));
    await sayGoodbye(session);
  }
}
