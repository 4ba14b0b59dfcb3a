import type { Art } from '../engine/art.ts';
import { RoleLost } from '../engine/call.ts';
import type { Door } from '../engine/door.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu, type MenuItem } from '../engine/ui/menu.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { read } from '../engine/ui/reader.ts';
import { bad, type Note, remark } from '../engine/view.ts';
import { HELP } from './help.ts';
import { browseHighScores } from './high-scores.ts';
import { editPreferences } from './preferences.ts';
import { showWhoIsOnline } from './who.ts';

const ART: Art = { file: 'menu.ans', rows: 7 };

interface Room extends MenuItem {
  run(session: Session): Promise<void>;
}

const GAME_ROOMS: readonly Room[] = [];

const HALL_ROOMS: readonly Room[] = [
  { key: 'H', label: 'High scores', run: browseHighScores },
  { key: 'O', label: 'Who is online', run: showWhoIsOnline },
  { key: 'P', label: 'Preferences', run: editPreferences },
  { key: '?', label: 'Help', run: (session) => read(session, LOBBY_THEME, HELP) },
];

export function enter(session: Session, door: Door): Promise<void> {
  session.activity = door.name;
  return door.kind === 'sysop' ? session.asSysop(() => door.run(session)) : door.run(session);
}

function roomOf(door: Door): Room {
  const { hotkey: key, name: label, about, theme } = door;
  return { key, label, about, theme, run: (session) => enter(session, door) };
}

function roomsFor(session: Session): { readonly games: Room[]; readonly others: Room[] } {
  const { doors, games } = session.hall;
  const sysopDoors = doors.filter((door) => door.kind === 'sysop' && session.caller.isSysop);
  return { games: [...games.map(roomOf), ...GAME_ROOMS], others: [...sysopDoors.map(roomOf)] };
}

function mainMenu(session: Session, note: Note | undefined): Menu {
  const { games, others } = roomsFor(session);
  return {
    title: 'Main menu',
    theme: LOBBY_THEME,
    art: session.hall.gallery.picture(ART),
    note,
    alsoKeys: ['Q'],
    panels: [
      { label: 'Games', width: 53, items: [...games, ...others] },
      { label: 'The hall', width: 23, items: [...HALL_ROOMS, { key: 'G', label: 'Goodbye' }] },
    ],
  };
}

async function visitRoom(session: Session, room: Room): Promise<Note | undefined> {
  session.activity = room.label;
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
  let note: Note | undefined = greeting(session);
  for (;;) {
    session.activity = 'Main menu';
    const key = await chooseFrom(session, () => mainMenu(session, note));
    if (key === 'G' || key === 'Q') return;
    const { games, others } = roomsFor(session);
    const room = [...games, ...others, ...HALL_ROOMS].find((other) => other.key === key);
    note = room && (await visitRoom(session, room));
  }
}
