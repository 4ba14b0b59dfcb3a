import { Club } from '../../src/club/club.ts';
import type { GameDoor } from '../../src/engine/door.ts';
import { encodePuzzle } from '../../src/engine/match/keeper.ts';
import type { Account } from '../../src/store/accounts.ts';
import { slotOf } from '../../src/store/matches.ts';

/** Gives an account a solo game under way: a puzzle, or the stored form of one. */
export function beginSolo(
  hall: Club,
  game: GameDoor,
  account: Account,
  puzzle: unknown,
  saved = encodePuzzle(game, puzzle),
) {
  const terms = { door: game.id, mode: 'solo', name: '', day: '', ranking: 'score' } as const;
  const player = { accountId: account.id, name: account.handle, address: '' };
  return hall.store.matches.beginSolo(terms, saved, player, hall.clock.now(), []);
}

/** The state of an account's solo game, as the database has it. */
export async function soloState(hall: Club, game: GameDoor, account: Account) {
  const stored = await hall.store.matches.underWay(account.id, slotOf({ door: game.id, name: '' }));
  return stored && (await hall.matches.open(game, stored)).state;
}
