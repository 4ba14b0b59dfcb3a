import type { GameDoor } from '../engine/door.ts';
import type { Visitor } from '../engine/hall.ts';
import type { LiveTable } from '../engine/match/live-table.ts';
import { playSeat, review, type Seat } from '../engine/match/play.ts';
import { LONGEST_NAME } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { chooseFrom, type Menu } from '../engine/ui/menu.ts';
import { pickRow, rowsOf } from '../engine/ui/table.ts';
import { bad, good, type Note } from '../engine/view.ts';
import { Problem } from '../system/problem.ts';
import { COLOUR } from '../terminal/style.ts';
import { MENU_ART } from './banner.ts';

const ROWS_OF_SEATS = 8;
const SEAT_WIDTH = 21;

function isHost(session: Session, table: LiveTable): boolean {
  return table.seats.find((seat) => seat.strength === null)?.holder === session.id;
}

function waitingFor(session: Session, table: LiveTable): string {
  if (table.seats.length === table.offer.most) return 'Dealing...';
  if (table.seats.length < table.offer.fewest) return 'Waiting for another player.';
  return isHost(session, table) ? 'Press S when everyone is here.' : 'Waiting for the host to start.';
}

/** The seats beyond the first column are shown once they are taken. */
function seatLines({ seats, offer }: LiveTable): string[] {
  const line = (index: number): string => `${index + 1}. ${seats[index]?.name ?? '(free)'}`;
  return Array.from({ length: Math.min(offer.most, ROWS_OF_SEATS) }, (_, row) => {
    const beside = row + ROWS_OF_SEATS;
    if (!seats[beside]) return line(row) + (row === 0 ? ', the host' : '');
    return [row, beside]
      .map((index) =>
        line(index)
          .slice(0, SEAT_WIDTH - 1)
          .padEnd(SEAT_WIDTH),
      )
      .join('');
  });
}

/** `undefined` once there is nothing more to wait for. */
function roomMenu(session: Session, table: LiveTable, note: Note | undefined): Menu | undefined {
  if (table.match || table.failure !== undefined || table.seatOf(session) < 0) return undefined;
  const { game, offer } = table;
  const start = isHost(session, table) && offer.fewest < offer.most ? [{ key: 'S', label: 'Start' }] : [];
  return {
    title: `Live ${game.name} table`,
    theme: game.theme,
    art: session.hall.gallery.picture(MENU_ART),
    back: 'Q',
    note,
    panels: [
      { label: 'Players', width: 46, text: [...seatLines(table), '', waitingFor(session, table)] },
      {
        label: 'Table',
        width: 24,
        items: [...start, { key: 'I', label: 'Invite' }, { key: 'Q', label: 'Leave' }],
      },
    ],
  };
}

/** The invitation waits on the other caller's main menu, so it never breaks into a game. */
async function invite(session: Session, table: LiveTable): Promise<Note | undefined> {
  const { online, store } = session.hall;
  const seated = table.seats.map((seat) => seat.holder);
  const visitor = await pickRow<Visitor>(session, {
    title: 'Invite a caller',
    theme: table.game.theme,
    columns: [
      { title: 'Caller', width: LONGEST_NAME, style: COLOUR.white },
      { title: 'Where', width: 20 },
    ],
    source: rowsOf((await online.visitors()).filter(({ callId }) => !seated.includes(callId))),
    cells: ({ name, activity }) => [name, activity],
    empty: 'Nobody else is online.',
    isOver: () => table.match !== undefined,
  });
  if (!visitor) return undefined;
  await store.liveSeats.invite(table.id, visitor.callId);
  await online.post({ kind: 'invitation', callId: visitor.callId });
  return good(`${visitor.name} will see your invitation at the main menu.`);
}

/** False if the caller leaves before the match begins. */
async function waitForStart(session: Session, table: LiveTable): Promise<boolean> {
  let note: Note | undefined;
  for (;;) {
    const key = await chooseFrom(session, () => roomMenu(session, table, note));
    if (key === undefined) return true;
    if (key === 'Q') return false;
    if (key === 'I') note = await invite(session, table);
    else if (table.seats.length < table.offer.fewest) note = bad(`It takes ${table.offer.fewest} to play.`);
    else await table.start();
  }
}

async function play(session: Session, table: LiveTable): Promise<void> {
  const { match } = table;
  const number = table.seatOf(session);
  if (!match || number < 0)
    throw new Problem(table.failure ?? 'Your seat was given up while your line was silent.');
  const seat: Seat = { match, number, players: () => table.players(), moved: () => void table.update() };
  const exit = await playSeat(session, seat);
  if (exit === 'suspended') return;
  // Only once the result has been read, so that a player whose line drops now still gets to see it.
  if (exit === 'over') await review(session, seat);
  await session.hall.store.liveSeats.release(table.id, session.id);
}

/** Sits down, waits for the others, and plays. A full table starts by itself. */
export async function playAt(session: Session, game: GameDoor, id: number): Promise<void> {
  const { hall, caller, address } = session;
  if (!game.live) return;
  await hall.liveTables.use(id, game, game.live, async (table) => {
    try {
      await table.sit(
        { callId: session.id, accountId: caller.account?.id ?? null, name: caller.name, address },
        session,
      );
      if (!table.match && table.seats.length === table.offer.most) await table.start();
      if (await waitForStart(session, table)) await play(session, table);
    } finally {
      await table.stand(session);
    }
  });
}
