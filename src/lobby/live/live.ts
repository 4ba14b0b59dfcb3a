import type { ClubCall, ClubSession } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import type { KeptSeat, OpenTable } from '../../store/live-seats.ts';
import { type Command, type Menu, runMenu } from '../../ui/menu.ts';
import { orProblem } from '../../ui/prompts.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { bad, type Note, remark } from '../../ui/view.ts';
import { MENU_ART } from '../banner.ts';
import { playAt } from './room.ts';
import { TableList } from './table-list.ts';

function keptSeat({ hall, caller, id }: ClubCall): Promise<KeptSeat | undefined> {
  return hall.store.liveSeats.keptFor(caller.account?.id ?? null, id);
}

async function tablesWithRoom(call: ClubCall): Promise<OpenTable[]> {
  const tables = await call.hall.liveTables.list(call.caller.account?.id ?? null, call.id);
  return tables.filter((table) => table.seats < (call.hall.gameOf(table)?.live?.most ?? 0));
}

/** `id` is a table that stands; without it the caller opens one. */
async function takeSeat(
  session: ClubSession,
  game: GameDoor | undefined,
  id?: number,
): Promise<Note | undefined> {
  const { hall } = session;
  const kept = await keptSeat(session);
  if (kept?.stage === 'playing' && kept.id !== id)
    return bad('You already have a seat. R rejoins your game.');
  if (!game) return remark('That table has closed.');
  hall.online.tableWatchers.delete(session);
  session.activity = `Live ${game.name}`;
  const table = id ?? (await hall.store.liveSeats.open(game.id, hall.clock.now()));
  await session.atPlace(['M', 'R'], () => playAt(session, game, table));
  const isKept = (await keptSeat(session))?.stage === 'playing';
  return isKept ? remark('Your seat is kept for a minute. R rejoins your game.') : undefined;
}

async function rejoin(session: ClubSession): Promise<Note | undefined> {
  const kept = await keptSeat(session);
  return takeSeat(session, kept && session.hall.gameOf(kept), kept?.id);
}

function turnPage(listed: TableList): Promise<void> {
  listed.turnPage();
  return Promise.resolve();
}

function tableCommand(session: ClubSession, key: string, table: OpenTable): Command {
  const game = session.hall.gameOf(table);
  return {
    key,
    label: `${game?.name ?? ''} ${table.seats}/${game?.live?.most ?? 0}`,
    about: table.host,
    ...(game && { theme: game.theme }),
    run: () => takeSeat(session, game, table.id),
  };
}

async function liveMenu(session: ClubSession, listed: TableList): Promise<Menu<Command>> {
  const { hall } = session;
  session.activity = 'Multiplayer';
  hall.online.tableWatchers.add(session);
  listed.update(await tablesWithRoom(session));
  const kept = await keptSeat(session);
  const games = hall.games.filter((game) => game.live);
  const commands = games.map((game): Command => {
    return { key: game.hotkey, label: game.name, theme: game.theme, run: () => takeSeat(session, game) };
  });
  if (kept) {
    const label = kept.stage === 'over' ? 'See your result' : 'Rejoin your game';
    commands.push({ key: 'R', label, run: () => rejoin(session) });
  }
  if (listed.hasMore) commands.push({ key: '+', label: 'More tables', run: () => turnPage(listed) });
  const tables = listed.numbered().map(([key, table]) => tableCommand(session, key, table));
  const none = ['No table is open. Open one, and', 'invite a caller or play the Amiga.'];
  const rules = games.flatMap(({ name, live }) => [`${name}:`, `  ${live?.about ?? ''}`]);
  return {
    title: 'Multiplayer',
    theme: LOBBY_THEME,
    art: hall.gallery.picture(MENU_ART),
    back: 'Q',
    panels: [
      {
        label: 'Join a table',
        width: 52,
        items: tables,
        text: tables.length === 0 ? [...none, '', ...rules] : [],
      },
      { label: 'Open a table', width: 24, items: [...commands, { key: 'Q', label: 'Back' }] },
    ],
  };
}

/** What the main menu says of a seat that is being kept, or of an invitation. */
export async function liveNews(call: ClubCall): Promise<string | undefined> {
  const kept = await keptSeat(call);
  const name = kept && call.hall.gameOf(kept)?.name;
  if (name !== undefined) {
    return `Your live ${name} ${kept?.stage === 'over' ? 'has ended. For the result,' : 'is still on:'} press M, then R.`;
  }
  const table = (await tablesWithRoom(call)).findLast(({ isInviting }) => isInviting);
  return table && `${table.host} invites you to live ${call.hall.gameOf(table)?.name ?? ''}: press M.`;
}

export async function visitLiveTables(session: ClubSession): Promise<void> {
  const listed = new TableList();
  const note = session.wayBack.shift() === 'R' ? await orProblem(() => rejoin(session)) : undefined;
  await runMenu(session, () => liveMenu(session, listed), note).finally(() =>
    session.hall.online.tableWatchers.delete(session),
  );
}
