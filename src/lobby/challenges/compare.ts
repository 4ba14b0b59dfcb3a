import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import type { Match } from '../../engine/match/match.ts';
import { openKept, replay } from '../../engine/play/replay.ts';
import type { Try } from '../../store/rivals.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { hotkey } from '../../terminal/keys.ts';
import { goesOn } from '../../ui/paging.ts';
import { good, type Note, remark } from '../../ui/view.ts';
import { comparisonView } from './compare-view.ts';

/** A daily or a challenge. */
export interface Contest {
  readonly game: GameDoor;
  /** The name under which its puzzle is stored. */
  readonly name: string;
  /** Who sent it, if it is a challenge. */
  readonly senderId?: number;
}

interface Rival {
  readonly accountId: number | null;
  readonly name: string;
}

/** Whether the caller has nothing left to play in it, and so may see what others did. */
export async function hasFinished({ hall, caller }: ClubCall, contest: Contest): Promise<boolean> {
  const id = caller.account?.id;
  return (
    id !== undefined && (id === contest.senderId || hall.store.results.has(id, contest.game.id, contest.name))
  );
}

/** An account's finished try. Throws a `Problem` unless the caller has finished too. */
async function finishedTry(call: ClubCall, contest: Contest, { accountId, name }: Rival): Promise<Try> {
  if (!(await hasFinished(call, contest))) throw new Problem('Finish this puzzle first.');
  const kept = await call.hall.store.rivals.tryOf(contest.game.id, contest.name, accountId ?? 0);
  if (!kept) throw new Problem('Only the score of that game is kept, not its moves.');
  if (kept.stage !== 'over') throw new Problem(`${name} has not finished yet.`);
  return kept;
}

/** The match of that try. */
export async function openTry(call: ClubCall, contest: Contest, rival: Rival): Promise<Match> {
  return openKept(call, contest.game, (await finishedTry(call, contest, rival)).id);
}

/** Compares two tries in a sentence: by their stored places, or by their scores if one is not ranked. */
function marginNote(own: Try, theirs: Try, name: string): Note {
  const lead = own.score - theirs.score;
  const margin = lead === 0 ? 'on the tie-break' : `by ${counted(Math.abs(lead), 'point')}`;
  const order = own.place && theirs.place ? theirs.place - own.place : lead || own.tieBreak - theirs.tieBreak;
  if (order === 0) return remark(`You and ${name} are level.`);
  return order > 0 ? good(`You beat ${name} ${margin}.`) : remark(`${name} beat you ${margin}.`);
}

/** Shows a rival's try beside the caller's. If the rival is the caller, replays their try instead. */
export async function compareWith(call: ClubCall, contest: Contest, rival: Rival): Promise<undefined> {
  const { game, name, senderId } = contest;
  const ownId = call.caller.account?.id ?? 0;
  const theirTry = await finishedTry(call, contest, rival);
  const theirs = await openKept(call, game, theirTry.id);
  if (rival.accountId === ownId) return replay(call, game, theirs.record.id, 0).then(() => undefined);

  const kept = await call.hall.store.rivals.tryOf(game.id, name, ownId);
  const own = kept?.stage === 'over' ? await openKept(call, game, kept.id) : undefined;
  const absence = ownId === senderId ? 'You set this one.' : 'Only your score is kept.';
  const view = comparisonView(own ?? absence, theirs, own && kept && marginNote(kept, theirTry, rival.name));
  for (;;) {
    call.show(view);
    const key = hotkey(await call.key());
    if (goesOn(key)) return undefined;
    if (key === 'R') await replay(call, game, theirs.record.id, 0, rival.name);
    if (key === 'Y' && own) await replay(call, game, own.record.id, 0);
  }
}
