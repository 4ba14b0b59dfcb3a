import type { Identity } from '../engine/arrival.ts';
import type { Account, Hall } from '../engine/hall.ts';
import { keyOf } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { admit } from './admit.ts';
import { playTodays } from './daily.ts';
import { sayGoodbye } from './goodbye.ts';
import { enter, runMainMenu } from './main-menu.ts';
import { logInByToken, offerToForget } from './log-in.ts';
import { welcome } from './welcome.ts';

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
  const { identity } = arrival;
  const known = identity ? await accountOf(hall, identity) : await logInByToken(session);
  const isGuest = identity?.kind === 'guest' && hall.config.board.guests;
  const account = known ?? (isGuest ? undefined : await welcome(session));
  admit(session, account);

  const game = hall.games.find(({ id }) => id === arrival.game);
  if (game) {
    await enter(session, game, game.daily && (() => playTodays(session, game)));
  } else {
    await runMainMenu(session);
    await offerToForget(session);
    await sayGoodbye(session);
  }
}
