import type { ClubSession, Door } from '../club/club.ts';
import { adoptGuestMatches, SoloMatches } from '../engine/play/solo.ts';
import { runTitleMenu } from '../engine/play/title-menu.ts';
import { highScores } from '../engine/scoreboard.ts';
import { Problem } from '../system/problem.ts';
import { RoleLost } from '../ui/call.ts';
import { type Command, type Menu, type MenuItem, runMenu } from '../ui/menu.ts';
import { BACK_KEY } from '../ui/paging.ts';
import { orProblem } from '../ui/prompts.ts';
import { read } from '../ui/reader.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import { bad, good, type Note, remark } from '../ui/view.ts';
import { menuArt } from './banner.ts';
import { visitChallenges } from './challenges/challenges.ts';
import { challengeHint } from './challenges/send.ts';
import { visitDailyPuzzles } from './daily/daily.ts';
import { helpFor } from './help.ts';
import { liveNews, seatStaleAt, visitLiveTables } from './live/live.ts';
import { admit } from './login/admit.ts';
import { provePassword } from './login/log-in.ts';
import { welcome } from './login/welcome.ts';
import { MenuStatus } from './menu-status.ts';
import { showNews } from './news/news.ts';
import { browseRankings } from './news/rankings.ts';
import { editPreferences } from './preferences.ts';
import { showRecord } from './record/record.ts';
import { showWhoIsOnline } from './who.ts';

interface Room extends MenuItem {
  run(session: ClubSession): Promise<void>;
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
const CHALLENGES: Room = {
  key: 'C',
  label: 'Challenges',
  about: 'send a friend your puzzle',
  run: visitChallenges,
};

async function getAccount(session: ClubSession): Promise<void> {
  const account = await welcome(session);
  if (!account) return;
  admit(session, account);
  await adoptGuestMatches(session);
}

const NEWS: Room = { key: 'N', label: 'News and wall', run: showNews };
const SCORES: Room = {
  key: 'H',
  label: 'High scores',
  run: (session) => browseRankings(session, session.hall.games, (game) => highScores(session.hall, game)),
};
const RECORD: Room = { key: 'R', label: 'Your record', run: showRecord };
const SIGN_UP: Room = { key: 'A', label: 'Get an account', run: getAccount };
const SERVICES: readonly Room[] = [
  { key: 'O', label: 'Who is online', run: showWhoIsOnline },
  { key: 'P', label: 'Preferences', run: editPreferences },
  { key: '?', label: 'Help', run: (session) => read(session, LOBBY_THEME, helpFor(!session.caller.account)) },
];
const GOODBYE = { key: 'G', label: 'Goodbye' };

function hallRooms({ caller }: ClubSession): Room[] {
  return [NEWS, SCORES, caller.account ? RECORD : SIGN_UP, ...SERVICES];
}

/**
 * Throws a `Problem` for the first door whose hotkey is invalid, or is already in use. The other menus that
 * take the games' hotkeys use only letters that the main menu has too.
 */
export function checkHotkeys(doors: readonly Door[]): void {
  const items = [DAILY, LIVE, CHALLENGES, NEWS, SCORES, RECORD, SIGN_UP, ...SERVICES, GOODBYE];
  const users = new Map([BACK_KEY[0], ...items.map(({ key }) => key)].map((key) => [key, 'the main menu']));
  for (const { name, hotkey } of doors) {
    const start = `${name} cannot have the hotkey "${hotkey}"`;
    if (!/^[A-Z]$/.test(hotkey)) throw new Problem(`${start}: it must be one capital letter.`);
    const user = users.get(hotkey);
    if (user !== undefined) throw new Problem(`${start}: ${user} uses it.`);
    users.set(hotkey, name);
  }
}

/** `playDaily` is for a caller who has come straight to a game, and has no main menu. */
export async function enter(
  session: ClubSession,
  door: Door,
  playDaily?: () => Promise<void>,
): Promise<void> {
  session.activity = door.name;
  if (door.kind === 'sysop') {
    if (await provePassword(session)) await session.sysopMode.run(() => door.run(session));
    return;
  }
  const solo = new SoloMatches(session, door, playDaily);
  if (session.wayBack.shift() === 'R' && (await solo.current()) !== undefined) await solo.play();
  return door.run ? door.run(solo) : runTitleMenu(solo, door);
}

function roomOf(door: Door): Room {
  const { hotkey: key, name: label, about, theme } = door;
  return { key, label, about, theme, run: (session) => enter(session, door) };
}

function mainRooms(session: ClubSession): Room[] {
  const { doors, games } = session.hall;
  const sysopDoors = doors.filter((door) => door.kind === 'sysop' && session.caller.isSysop);
  return [...games.map(roomOf), DAILY, LIVE, CHALLENGES, ...sysopDoors.map(roomOf)];
}

function mainMenu(session: ClubSession, note: Note | undefined): Menu<Command> {
  const commandFor = (room: Room): Command => ({ ...room, run: () => visitRoom(session, room.key) });
  return {
    title: 'Main menu',
    theme: LOBBY_THEME,
    art: menuArt(session),
    note,
    alsoKeys: ['Q'],
    panels: [
      { label: 'Play', width: 53, items: mainRooms(session).map(commandFor), isAboutOptional: true },
      {
        label: 'The hall',
        width: 23,
        items: [...hallRooms(session).map(commandFor), GOODBYE],
      },
    ],
  };
}

async function visitRoom(session: ClubSession, key: string | undefined): Promise<Note | undefined> {
  const room = [...mainRooms(session), ...hallRooms(session)].find((other) => other.key === key);
  if (!room) return undefined;
  session.hall.online.watchers.delete(session);
  session.activity = room.label;
  session.link.markPlace?.([room.key]);
  const enteredAt = session.hall.clock.now();
  const hasGames = room === LIVE || session.hall.games.some(({ hotkey }) => hotkey === room.key);
  const visit = (): Promise<Note | undefined> =>
    room.run(session).then(() => (hasGames ? challengeHint(session, enteredAt) : undefined));
  return orProblem(visit).catch(noteOfLostRole);
}

function noteOfLostRole(error: unknown): Note {
  if (error instanceof RoleLost) return bad('You are no longer a sysop.');
  throw error;
}

function greeting({ caller }: ClubSession): Note {
  return remark(caller.account ? `Good to see you, ${caller.name}.` : 'You are playing as a guest.');
}

export async function runMainMenu(session: ClubSession): Promise<void> {
  const { watchers } = session.hall.online;
  const status = new MenuStatus(session);
  const opening = (await visitRoom(session, session.wayBack.shift())) ?? greeting(session);
  session.wayBack.length = 0;
  const describe = async (note: Note | undefined): Promise<Menu<Command>> => {
    session.activity = 'Main menu';
    session.link.markPlace?.([]);
    watchers.add(session);
    const kept = await session.hall.liveTables.keptSeat(session);
    const news = await liveNews(session, kept);
    return {
      ...mainMenu(session, note?.tone === 'bad' || news === undefined ? note : good(news)),
      staleAt: seatStaleAt(session, kept) ?? session.hall.nextMidnight(),
      status: await status.sentences(),
    };
  };
  return runMenu(session, describe, opening);
}
