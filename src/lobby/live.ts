import type { GameDoor } from '../engine/door.ts';
import type { HallCall, KeptSeat, OpenTable } from '../engine/hall.ts';
import type { Session } from '../engine/session/session.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu, type MenuItem } from '../engine/ui/menu.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { bad, type Note, remark } from '../engine/view.ts';
import { MENU_ART } from './banner.ts';
import { playAt } from './live-room.ts';
import { TableList } from './table-list.ts';

function gameOf({ hall }: HallCall, { door }: { readonly door: string }): GameDoor | undefined {
  return hall.games.find(({ id }) => id === door);
}

function keptSeat({ hall, caller, id }: HallCall): Promise<KeptSeat | undefined> {
  return hall.store.liveSeats.keptFor(caller.account?.id ?? null, id);
}

async function tablesWithRoom(call: HallCall): Promise<OpenTable[]> {
  const tables = await call.hall.liveTables.list(call.id);
  return tables.filter((table) => table.seats < (gameOf(call, table)?.live?.most ?? 0));
}

function tableItem(call: HallCall, key: string, table: OpenTable): MenuItem {
  const game = gameOf(call, table);
  return {
    key,
    label: `${game?.name ?? ''} ${table.seats}/${game?.live?.most ?? 0}`,
    about: table.host,
    ...(game && { theme: game.theme }),
  };
}

async function liveMenu(call: HallCall, listed: TableList, note: Note | undefined): Promise<Menu> {
  const { hall } = call;
  listed.update(await tablesWithRoom(call));
  const kept = await keptSeat(call);
  const games = hall.games.filter((game) => game.live);
  const openings = games.map(({ hotkey: key, name: label, theme }) => ({ key, label, theme }));
  const rejoin = kept
    ? [{ key: 'R', label: kept.stage === 'over' ? 'See your result' : 'Rejoin your game' }]
    : [];
  const more = listed.hasMore ? [{ key: '+', label: 'More tables' }] : [];
  const tables = listed.numbered().map(([key, table]) => tableItem(call, key, table));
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
  const { hall } = session;
  const kept = await keptSeat(session);
  if (kept?.stage === 'playing' && key !== 'R') return bad('You already have a seat. R rejoins your game.');
  const table = key === 'R' ? kept : listed.get(key);
  const game = table ? gameOf(session, table) : hall.games.find(({ hotkey }) => hotkey === key);
  if (!game) return remark('That game is over.');
  session.activity = `Live ${game.name}`;
  const id = table?.id ?? (await hall.store.liveSeats.open(game.id, hall.clock.now()));
  await session.atPlace(['M', 'R'], () => playAt(session, game, id));
  const isKept = (await keptSeat(session))?.stage === 'playing';
  return isKept ? remark('Your seat is kept for a minute. R rejoins your game.') : undefined;
}

/** What the main menu says of a seat that is being kept, or of an invitation. */
export async function liveNews(call: HallCall): Promise<string | undefined> {
  const kept = await keptSeat(call);
  const name = kept && gameOf(call, kept)?.name;
  if (name !== undefined) {
    return `Your live ${name} ${kept?.stage === 'over' ? 'has ended. For the result,' : 'is still on:'} press M, then R.`;
  }
  const table = (await tablesWithRoom(call)).findLast(({ isInviting }) => isInviting);
  return table && `${table.host} invites you to live ${gameOf(call, table)?.name ?? ''}: press M.`;
}

export async function visitLiveTables(session: Session): Promise<void> {
  const { tableWatchers } = session.hall.online;
  const listed = new TableList();
  let note =
    session.wayBack.shift() === 'R' ? await orProblem(() => takeSeat(session, listed, 'R')) : undefined;
  for (;;) {
    session.activity = 'Multiplayer';
    tableWatchers.add(session);
    const key = await chooseFrom(session, () => liveMenu(session, listed, note)).finally(() =>
      tableWatchers.delete(session),
    );
    if (key === 'Q') return;
    if (key === '+') listed.turnPage();
    else note = await orProblem(() => takeSeat(session, listed, key));
  }
}
