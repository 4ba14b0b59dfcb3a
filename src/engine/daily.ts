import type { Saved } from '../store/saves.ts';
import type { Day } from './days.ts';
import type { DailyOffer, GameInfo } from './door.ts';
import type { Hall, HallCall } from './hall.ts';
import { fromSaved, StoredSlot, toSaved } from './slot.ts';

/** A day's puzzle, the slot of a ranked try at it and its result all have this name. */
const ON_TIME = 'daily:';
/** The slot of a try begun after the puzzle's day. */
const LATE = 'late:';

/** Made by the first caller to ask, from a fresh seed, and never changed. */
async function puzzleOf(hall: Hall, info: GameInfo, offer: DailyOffer, day: Day): Promise<Saved> {
  const { puzzles } = hall.store;
  const name = ON_TIME + day;
  return (
    (await puzzles.find(info.id, name)) ?? puzzles.fix(info.id, name, toSaved(info, await offer.make(hall)))
  );
}

/** The days on which an account has a try under way, each with whether it is ranked. */
export async function dailiesUnderWay(
  hall: Hall,
  info: GameInfo,
  accountId: number,
): Promise<Map<Day, boolean>> {
  const underWay = new Map<Day, boolean>();
  for (const prefix of [LATE, ON_TIME]) {
    for (const { slot } of await hall.store.saves.list(accountId, info.id, prefix)) {
      underWay.set(slot.slice(prefix.length), prefix === ON_TIME);
    }
  }
  return underWay;
}

/** Begins or resumes an account's one try at a day's puzzle. It counts for its own day, whenever it ends. */
export async function playDaily(
  call: HallCall,
  info: GameInfo,
  offer: DailyOffer,
  accountId: number,
  day: Day,
): Promise<void> {
  const { hall } = call;
  const isToday = day === hall.today();
  const isOnTime = (await dailiesUnderWay(hall, info, accountId)).get(day) ?? isToday;
  const name = ON_TIME + day;
  const key = { accountId, door: info.id, slot: isOnTime ? name : LATE + day };
  const saved = await hall.store.puzzles.attempt(key, call.id, name, await puzzleOf(hall, info, offer, day));
  if (saved)
    await offer.play(call, fromSaved(info, saved), new StoredSlot(call, info, key, { name, day, isOnTime }));
}

/** The starting games of today's daily puzzle, of any that someone is still playing for rank, and of live tables. */
export async function puzzlesInPlay<State>(hall: Hall, info: GameInfo): Promise<State[]> {
  const puzzles = await hall.store.puzzles.inPlay(info.id, ON_TIME + hall.today(), hall.clock.now());
  return puzzles.map((saved) => fromSaved(info, saved) as State);
}
