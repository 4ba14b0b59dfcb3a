import type { LiveTable } from '../engine/live/live-table.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu, type MenuItem } from '../engine/ui/menu.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { bad, type Note, remark } from '../engine/view.ts';
import { MENU_ART } from './banner.ts';
import { playAt } from './live-room.ts';

const MOST_LISTED = 9;

/** A table keeps its number for as long as it is listed, so a key never lands on one that has just moved up. */
function renumber(listed: Map<string, LiveTable>, session: Session): void {
  const { liveTables } = session.hall;
  for (const [key, table] of listed) if (!table.hasRoom) listed.delete(key);
  const invitation = liveTables.inviting(session);
  const waiting = new Set([...(invitation ? [invitation] : []), ...liveTables.withRoom()]);
  for (const table of listed.values()) waiting.delete(table);
  const unlisted = [...waiting];
  for (let number = 1; number <= MOST_LISTED; number++) {
    const table = listed.has(String(number)) ? undefined : unlisted.shift();
    if (table) listed.set(String(number), table);
  }
}

function tableItem(key: string, table: LiveTable): MenuItem {
  const { game, seats, offer } = table;
  return {
    key,
    label: `${game.name} ${seats.length}/${offer.most}`,
    about: seats[0]?.name ?? '',
    theme: game.theme,
  };
}

function liveMenu(session: Session, listed: Map<string, LiveTable>, note: Note | undefined): Menu {
  const { hall } = session;
  renumber(listed, session);
  const games = hall.games.filter((game) => game.live);
  const openings = games.map(({ hotkey: key, name: label, theme }) => ({ key, label, theme }));
  const rejoin = hall.liveTables.seating(session) ? [{ key: 'R', label: 'Rejoin your game' }] : [];
  const tables = [...listed]
    .sort(([one], [other]) => Number(one) - Number(other))
    .map(([key, table]) => tableItem(key, table));
  const none = ['No table is open. Open one, and', 'invite whoever is online.', ''];
  const rules = games.flatMap(({ name, live }) => [`${name}:`, `  ${live?.about ?? ''}`]);
  return {
    title: 'Multiplayer',
    theme: LOBBY_THEME,
    art: hall.gallery.picture(MENU_ART),
    back: 'Q',
    note,
    panels: [
      {
        label: 'Join a table',
        width: 52,
        items: tables,
        text: tables.length === 0 ? [...none, ...rules] : [],
      },
      { label: 'Open a table', width: 24, items: [...openings, ...rejoin, { key: 'Q', label: 'Back' }] },
    ],
  };
}

async function takeSeat(
  session: Session,
  listed: Map<string, LiveTable>,
  key: string,
): Promise<Note | undefined> {
  const { liveTables, games } = session.hall;
  const own = liveTables.seating(session);
  if (own && key !== 'R') return bad('You already have a seat. R rejoins your game.');
  const game = games.find(({ hotkey }) => hotkey === key);
  const table = own ?? (game?.live ? liveTables.open(game, game.live) : listed.get(key));
  if (!table) return remark('That game is over.');
  session.activity = `Live ${table.game.name}`;
  await playAt(session, table);
  return liveTables.seating(session) && remark('Your seat is kept for a minute. R rejoins your game.');
}

/** What the main menu says of a seat that is being kept, or of an invitation. */
export function liveNews(session: Session): string | undefined {
  const { liveTables } = session.hall;
  const own = liveTables.seating(session);
  if (own) return `Your live ${own.game.name} is still on: press M, then R.`;
  const table = liveTables.inviting(session);
  return table && `${table.seats[0]?.name ?? ''} invites you to live ${table.game.name}: press M.`;
}

export async function visitLiveTables(session: Session): Promise<void> {
  const { watchers } = session.hall.liveTables;
  const listed = new Map<string, LiveTable>();
  let note: Note | undefined;
  for (;;) {
    session.activity = 'Multiplayer';
    watchers.add(session);
    const key = await chooseFrom(session, () => liveMenu(session, listed, note)).finally(() =>
      watchers.delete(session),
    );
    if (key === 'Q') return;
    note = await orProblem(() => takeSeat(session, listed, key));
  }
}
