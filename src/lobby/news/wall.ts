import type { ClubCall } from '../../club/club.ts';
import { WALL_IS_OFF, wallTable } from '../../club/news-view.ts';
import { readWall } from '../../club/news.ts';
import { hasSlur } from '../../dictionary/import/blocked.ts';
import type { GameDoor } from '../../engine/door.ts';
import { LONGEST_LINE, type Topic, type WallLine, type WallRefusal } from '../../store/wall.ts';
import { MINUTE } from '../../system/clock.ts';
import type { Day } from '../../system/days.ts';
import { counted } from '../../system/text.ts';
import { goesBack } from '../../ui/paging.ts';
import { ask, orProblem } from '../../ui/prompts.ts';
import { rowsOf, Table } from '../../ui/table.ts';
import { bad, good, type Note } from '../../ui/view.ts';

interface Daily {
  readonly game: GameDoor;
  readonly day: Day;
}

const FOR_EVERYONE: Topic = { door: '', day: '' };
const MOST_SHOWN = 200;

function topicOf(daily: Daily | undefined): Topic | undefined {
  return daily && { door: daily.game.id, day: daily.day };
}

function explained(refusal: WallRefusal): Note {
  switch (refusal.reason) {
    case 'off':
      return bad(WALL_IS_OFF);
    case 'muted':
      return bad('The sysop has muted you, so you cannot write here.');
    case 'unfinished':
      return bad('Finish that puzzle first.');
    case 'too soon':
      return bad(`Too many lines. Write again in ${counted(Math.ceil(refusal.waitMs / MINUTE), 'minute')}.`);
  }
}

/** Asks for a line for everyone, or for a remark on a daily. */
export async function writeOnWall(call: ClubCall, daily?: Daily): Promise<Note | undefined> {
  const { store, clock, bulletins, online } = call.hall;
  const { account } = call.caller;
  if (!account) return bad('Writing needs an account: press A at the main menu.');
  const topic = topicOf(daily) ?? FOR_EVERYONE;
  const early = await store.wall.refusal(account.id, topic, clock.now());
  if (early) return explained(early);
  const text = await ask(call, {
    question: daily
      ? 'Your remark. Only those who have finished this puzzle see it.'
      : 'Your line. Everyone sees it, so no spoilers.',
    longest: LONGEST_LINE,
    check: (answer) => (hasSlur(answer) ? 'That has a word that is blocked here.' : undefined),
  });
  if (!text) return undefined;
  const refusal = await store.wall.write(account.id, topic, text, clock.now());
  if (refusal) return explained(refusal);
  bulletins.refreshSoon();
  await online.post({ kind: 'wall' });
  return good(daily ? 'Your remark is up.' : 'Your line is on the wall.');
}

/** `lines` are newest first. The wall can be read while the database cannot be written, so nothing waits for this. */
export function markRead({ hall, caller }: ClubCall, [newest]: readonly WallLine[], topic?: Topic): void {
  if (caller.account && newest)
    hall.store.visits.sawLine(caller.account.id, newest.id, topic).catch(() => undefined);
}

/** All the lines that the caller may read, or the remarks on one daily. Newest first. */
export async function browseWall(call: ClubCall, daily?: Daily): Promise<Note | undefined> {
  const { hall } = call;
  if (!(await hall.store.wall.state()).isOn) return explained({ reason: 'off' });
  let note: Note | undefined;
  for (;;) {
    const lines = await readWall(hall, call.caller.account?.id, MOST_SHOWN, topicOf(daily));
    markRead(call, lines, topicOf(daily));
    const table = new Table({
      ...wallTable(rowsOf(lines)),
      ...(daily && { title: `Remarks, ${daily.game.name} ${daily.day}`, theme: daily.game.theme }),
      keys: [['W', 'Write']],
    });
    table.note = note;
    let key = await table.browse(call);
    while (key !== 'W' && !goesBack(key)) key = await table.browse(call);
    if (key !== 'W') return undefined;
    note = await orProblem(() => writeOnWall(call, daily));
  }
}
