import type { GameDoor } from '../engine/door.ts';
import type { BbsIdentity } from '../hall/arrival.ts';
import { keyOf } from '../hall/members/names.ts';
import type { Account } from '../store/accounts.ts';
import { counted } from '../system/text.ts';
import type { ByteString } from '../terminal/link.ts';
import { writeTxt } from '../terminal/picture-files.ts';
import { changeStyle, OWN_COLOURS } from '../terminal/sgr.ts';
import { COLOUR, type Style } from '../terminal/style.ts';
import { fold } from '../terminal/wrap.ts';
import type { Club } from './club.ts';
import { yesterdaysStory } from './story.ts';

type Line = readonly [text: string, style: Style];

/** `finished` has the ids of the games whose daily the caller has finished today. */
export function dailiesLeftText(games: readonly GameDoor[], finished: readonly string[]): string {
  const left = games.filter(({ id }) => !finished.includes(id)).map(({ name }) => name);
  return left.length > 0 ? `Dailies left: ${left.join(', ')}.` : "Today's dailies are done.";
}

async function whatIsWaiting(hall: Club, account: Account | undefined): Promise<Line[]> {
  const { dailies, challenges } = hall.store;
  const games = hall.dailyGames;
  const doors = games.map(({ id }) => id);
  const finished = account ? await dailies.finished(account.id, doors, hall.today()) : [];
  const waiting = account ? await challenges.countWaiting(account.id, hall.clock.now()) : 0;
  const lines: Line[] = [[dailiesLeftText(games, finished), COLOUR.white]];
  if (waiting > 0) lines.push([`${counted(waiting, 'challenge')} waiting.`, COLOUR.yellow]);
  return lines;
}

async function yesterday(hall: Club): Promise<Line[]> {
  const story = await yesterdaysStory(hall);
  return story.length > 0 ? [[`Yesterday: ${story.join(' ')}`, COLOUR.cyan]] : [];
}

/**
 * A few lines for a caller who is logging on to their BBS, or nothing for one who is banned. It only reads, so
 * someone who never opens the door never gets an account.
 */
export async function logonText(
  hall: Club,
  caller: Omit<BbsIdentity, 'kind'>,
  { columns, ansi }: { readonly columns: number; readonly ansi: boolean },
): Promise<ByteString | undefined> {
  const account = await hall.store.accounts.knownAs({ ...caller, key: keyOf(caller.handle) });
  if (account?.isBanned) return undefined;
  const lines: Line[] = [
    [`\n${hall.config.board.name}`, COLOUR.brightCyan],
    ...(await whatIsWaiting(hall, account)),
    ...(await yesterday(hall)),
    ['\nPress a key.', COLOUR.grey],
  ];
  const printed = lines.map(([text, style]) => {
    const bytes = writeTxt(fold(text, columns - 1)).toString('latin1');
    return ansi ? OWN_COLOURS + changeStyle(COLOUR.grey, style) + bytes : bytes;
  });
  return printed.join('');
}
