import { RoleLost } from '../engine/call.ts';
import type { Door } from '../engine/door.ts';
import { highScores } from '../engine/scoreboard.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu, type MenuItem } from '../engine/ui/menu.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { read } from '../engine/ui/reader.ts';
import { bad, good, type Note, remark } from '../engine/view.ts';
import { admit } from './admit.ts';
import { MENU_ART } from './banner.ts';
import { visitDailyPuzzles } from './daily.ts';
import { helpFor } from './help.ts';
import { liveNews, visitLiveTables } from './live.ts';
import { editPreferences } from './preferences.ts';
import { browseRankings } from './rankings.ts';
import { showRecord } from './record.ts';
import { provePassword } from './stay-logged-in.ts';
import { welcome } from './welcome.ts';
import { showWhoIsOnline } from './who.ts';

interface Room extends MenuItem {
  run(session: Session): Promise<void>;
}

const DAILY: Room = {
  key: 'D',
  label: 'Daily puzzles',
  about: 'one try, the same for all',
  run: visitDailyPuzzles,
};
const LIVE: Room = {
  key: 'M',
  label: 'Multiplayer',
  about: 'play other callers, live',
  run: visitLiveTables,
};

async function getAccount(session: Session): Promise<void> {
  const account = await welcome(session);
  if (account) admit(session, account);
}

function hallRooms(session: Session): Room[] {
  const { account } = session.caller;
  return [
    {
      key: 'H',
      label: 'High scores',
      run: (call) => browseRankings(call, (game) => highScores(call.hall, game)),
    },
    account
      ? { key: 'R', label: 'Your record', run: (call) => showRecord(call, account) }
      : { key: 'A', label: 'Get an account', run: getAccount },
    { key: 'O', label: 'Who is online', run: showWhoIsOnline },
    { key: 'P', label: 'Preferences', run: editPreferences },
    { key: '?', label: 'Help', run: (call) => read(call, LOBBY_THEME, helpFor(!account)) },
  ];
}

export async function enter(session: Session, door: Door): Promise<void> {
  session.activity = door.name;
  if (door.kind !== 'sysop') await door.run(session);
  else if (await provePassword(session)) await session.asSysop(() => door.run(session));
}

function roomOf(door: Door): Room {
  const { hotkey: key, name: label, about, theme } = door;
  return { key, label, about, theme, run: (session) => enter(session, door) };
}

function mainRooms(session: Session): Room[] {
  const { doors, games } = session.hall;
  const sysopDoors = doors.filter((door) => door.kind === 'sysop' && session.caller.isSysop);
  // Live tables are among the callers of one process, and these ways in give each caller their own.
  const isAlone = session.arrival.via === 'door' || session.arrival.via === 'local';
  return [...games.map(roomOf), DAILY, ...(isAlone ? [] : [LIVE]), ...sysopDoors.map(roomOf)];
}

function mainMenu(session: Session, note: Note | undefined): Menu {
  return {
    title: 'Main menu',
    theme: LOBBY_THEME,
    art: session.hall.gallery.picture(MENU_ART),
    note,
    alsoKeys: ['Q'],
    panels: [
      { label: 'Play', width: 53, items: mainRooms(session) },
      { label: 'The hall', width: 23, items: [...hallRooms(session), { key: 'G', label: 'Goodbye' }] },
    ],
  };
}

async function visitRoom(session: Session, key: string | undefined): Promise<Note | undefined> {
  const room = [...mainRooms(session), ...hallRooms(session)].find((other) => other.key === key);
  if (!room) return undefined;
  session.activity = room.label;
  session.link.markPlace?.([room.key]);
  try {
    return await orProblem(() => room.run(session).then(() => undefined));
  } catch (error) {
    if (error instanceof RoleLost) return bad('You are no longer a sysop.');
    throw error;
  }
}

function greeting({ caller }: Session): Note {
  return remark(caller.account ? `Good to see you, ${caller.name}.` : 'You are playing as a guest.');
}

export async function runMainMenu(session: Session): Promise<void> {
  const [resumed] = session.arrival.resume ?? [];
  let note: Note | undefined = (await visitRoom(session, resumed)) ?? greeting(session);
  for (;;) {
    session.activity = 'Main menu';
    session.link.markPlace?.([]);
    let news: Note | undefined;
    const key = await chooseFrom(session, () => {
      const text = liveNews(session);
      if (text !== news?.text) news = text === undefined ? undefined : good(text);
      return mainMenu(session, note?.tone === 'bad' ? note : (news ?? note));
    });
    if (key === 'G' || key === 'Q') return;
    note = await visitRoom(session, key);
  }
}
