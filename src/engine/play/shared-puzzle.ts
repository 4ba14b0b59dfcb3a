import type { Terms } from '../../store/matches.ts';
import type { SharedPuzzle } from '../../store/puzzles.ts';
import type { Day } from '../../system/days.ts';
import { tell } from '../../ui/prompts.ts';
import type { GameDoor } from '../door.ts';
import type { GameCall } from '../game-hall.ts';
import { dailyName, decodePuzzle, encodePuzzle } from '../match/keeper.ts';
import { setAsideText, Unreadable } from '../match/match.ts';
import { playSeat } from './loop.ts';
import { review } from './review.ts';

/** Made by the first caller to ask, from a fresh seed, and changed only if it can no longer be read. */
async function dailyPuzzle(call: GameCall, game: GameDoor, day: Day): Promise<SharedPuzzle> {
  const { store, matches } = call.hall;
  const name = dailyName(day);
  const stored = await store.puzzles.find(game.id, name);
  try {
    if (stored) {
      await matches.wordListOf(game, decodePuzzle(game, stored));
      return stored;
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    await store.puzzles.setAside(game.id, name);
    matches.logSetAside(game, `the puzzle of ${day}`, error);
    await tell(call, setAsideText(`The ${game.name} puzzle of ${day}`, error));
  }
  const puzzle = await matches.deal(game, 'daily');
  return store.puzzles.fix(game.id, name, encodePuzzle(game, puzzle), game.rules.answerOf?.(puzzle));
}

/** Begins or resumes an account's one try at a shared puzzle. Does nothing if that try is over. */
export async function playTry(
  call: GameCall,
  game: GameDoor,
  accountId: number,
  terms: Terms,
  version: number,
): Promise<void> {
  const { hall, caller, address } = call;
  const { name } = caller;
  const stored = await hall.store.matches.attempt(
    terms,
    version,
    { accountId, name, address },
    hall.clock.now(),
  );
  if (!stored) return;
  const seats = stored.seats.map((seat) => ({ ...seat, name }));
  const match = await hall.matches.openOrSetAside(game, { ...stored, seats });
  if (match instanceof Unreadable) return tell(call, setAsideText(`Your try at this ${game.name}`, match));
  await match.advance();
  const seat = { match, number: 0 };
  if ((await playSeat(call, seat)) === 'over') await review(call, seat);
}

/** A try counts for its own day, whenever it ends, if it was begun on that day. */
export async function playDaily(call: GameCall, game: GameDoor, accountId: number, day: Day): Promise<void> {
  const isToday = day === call.hall.today();
  const { version, ranking } = await dailyPuzzle(call, game, day);
  const terms = {
    door: game.id,
    mode: 'daily',
    name: dailyName(day),
    day,
    ranking: isToday ? ranking : 'none',
  } as const;
  await playTry(call, game, accountId, terms, version);
}
