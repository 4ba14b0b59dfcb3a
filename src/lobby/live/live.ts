import type { ClubCall, ClubSession } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import type { KeptSeat, OpenTable } from '../../store/live-seats.ts';
import type { Stage } from '../../store/matches.ts';
import { SECOND } from '../../system/clock.ts';
import { type Command, type Menu, runMenu } from '../../ui/menu.ts';
import { orProblem } from '../../ui/prompts.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { bad, type Note, remark } from '../../ui/view.ts';
import { menuArt } from '../banner.ts';
import { playAt } from './room.ts';
import { TableList } from './table-list.ts';

const KEPT_SEAT_CHECK_MS = 2 * SECOND;
const RETURNS: Partial<Record<Stage, string>> = {
  open: 'Rejoin your table',
  playing: 'Rejoin your game',
  over: 'See your result',
};

/** When to refresh a menu that mentions a kept seat. It must poll, since an empty table sends no message. */
export function seatStaleAt({ hall }: ClubCall, kept: KeptSeat | undefined): number | undefined {
  return kept && kept.stage !== 'over' ? hall.clock.now() + KEPT_SEAT_CHECK_MS : undefined;
}

async function tablesWithRoom(call: ClubCall): Promise<OpenTable[]> {
  const tables = await call.hall.liveTables.list(call.caller.account?.id ?? null, call.id);
  return tables.filter((table) => table.seats < (call.hall.gameOf(table)?.live?.most ?? 0));
}

/** `id` is an existing table. Without it the caller opens a new one. */
async function goToTable(
  session: ClubSession,
  game: GameDoor | undefined,
  id?: number,
  skipsReview = false,
): Promise<Note | undefined> {
  const { hall } = session;
  if (!game) return remark('That table has closed.');
  hall.online.watchers.delete(session);
  session.activity = `Live ${game.name}`;
  const table = id ?? (await hall.store.liveSeats.open(game.id, hall.clock.now()));
  await playAt(session, game, table, skipsReview);
  return undefined;
}

/** As `goToTable`, unless the caller has a game under way at another table. */
async function takeSeat(
  session: ClubSession,
  game: GameDoor | undefined,
  id?: number,
): Promise<Note | undefined> {
  const kept = await session.hall.liveTables.keptSeat(session);
  if (kept?.stage === 'playing' && kept.id !== id)
    return bad('You already have a seat. R rejoins your game.');
  return goToTable(session, game, id);
}

async function rejoin(session: ClubSession, skipsReview = false): Promise<Note | undefined> {
  const kept = await session.hall.liveTables.keptSeat(session);
  return goToTable(session, kept && session.hall.gameOf(kept), kept?.id, skipsReview);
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

async function liveMenu(
  session: ClubSession,
  listed: TableList,
  note: Note | undefined,
): Promise<Menu<Command>> {
  const { hall } = session;
  session.activity = 'Multiplayer';
  hall.online.watchers.add(session);
  listed.update(await tablesWithRoom(session));
  const kept = await session.hall.liveTables.keptSeat(session);
  const games = hall.games.filter((game) => game.live);
  const commands = games.map((game): Command => {
    return { key: game.hotkey, label: game.name, theme: game.theme, run: () => takeSeat(session, game) };
  });
  if (kept) commands.push({ key: 'R', label: RETURNS[kept.stage] ?? '', run: () => rejoin(session) });
  if (listed.hasMore) commands.push({ key: '+', label: 'More tables', run: () => turnPage(listed) });
  const tables = listed.numbered().map(([key, table]) => tableCommand(session, key, table));
  const none = ['No table is open. Open one, and', 'invite a caller or play the Amiga.'];
  const rules = games.flatMap(({ name, live }) => [`${name}:`, `  ${live?.about ?? ''}`]);
  return {
    title: 'Multiplayer',
    theme: LOBBY_THEME,
    art: menuArt(session),
    back: 'Q',
    staleAt: seatStaleAt(session, kept),
    note:
      note ??
      (kept?.stage === 'playing'
        ? remark('Your seat is kept for a minute. R rejoins your game.')
        : undefined),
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
export async function liveNews(call: ClubCall, kept: KeptSeat | undefined): Promise<string | undefined> {
  const nameOf = (table: { door: string }): string => call.hall.gameOf(table)?.name ?? table.door;
  if (kept?.stage === 'playing') return `Your live ${nameOf(kept)} is still on: press M, then R.`;
  const table = (await tablesWithRoom(call)).findLast(({ isInviting }) => isInviting);
  if (table) return `${table.host} invites you to live ${nameOf(table)}: press M.`;
  return kept?.stage === 'over'
    ? `Your live ${nameOf(kept)} has ended. For the result, press M, then R.`
    : undefined;
}

export async function visitLiveTables(session: ClubSession): Promise<void> {
  const listed = new TableList();
  const step = session.wayBack.shift();
  const opening =
    step === 'R' || step === 'S' ? await orProblem(() => rejoin(session, step === 'S')) : undefined;
  await runMenu(session, (note) => liveMenu(session, listed, note), opening);
}
