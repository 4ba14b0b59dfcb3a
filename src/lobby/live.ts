import type { LiveTable } from '../engine/live/live-table.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu, type MenuItem } from '../engine/ui/menu.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { bad, type Note, remark } from '../engine/view.ts';
import { MENU_ART } from './banner.ts';
import { playAt } from './live-room.ts';
import { TableList } from './table-list.ts';

function tableItem(key: string, table: LiveTable): MenuItem {
  const { game, seats, offer } = table;
  return {
    key,
    label: `${game.name} ${seats.length}/${offer.most}`,
    about: seats[0]?.name ?? '',
    theme: game.theme,
  };
}

function liveMenu(session: Session, listed: TableList, note: Note | undefined): Menu {
  const { hall } = session;
  listed.update();
  const games = hall.games.filter((game) => game.live);
  const openings = games.map(({ hotkey: key, name: label, theme }) => ({ key, label, theme }));
  const rejoin = hall.liveTables.seating(session) ? [{ key: 'R', label: 'Rejoin your game' }] : [];
  const more = listed.hasMore ? [{ key: '+', label: 'More tables' }] : [];
  const tables = listed.numbered().map(([key, table]) => tableItem(key, table));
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
      {
        label: 'Open a table',
        width: 24,
        items: [...openings, ...rejoin, ...more, { key: 'Q', label: 'Back' }],
      },
    ],
  };
}

async function takeSeat(session: Session, listed: TableList, key: string): Promise<Note | undefined> {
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
  const listed = new TableList(session);
  let note: Note | undefined;
  for (;;) {
    session.activity = 'Multiplayer';
    watchers.add(session);
    const key = await chooseFrom(session, () => liveMenu(session, listed, note)).finally(() =>
      watchers.delete(session),
    );
    if (key === 'Q') return;
    if (key === '+') listed.turnPage();
    else note = await orProblem(() => takeSeat(session, listed, key));
  }
}
