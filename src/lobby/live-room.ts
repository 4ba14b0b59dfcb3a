import type { Line } from '../engine/online-callers.ts';
import type { LiveTable } from '../engine/live/live-table.ts';
import { LONGEST_NAME } from '../engine/members/names.ts';
import type { Session } from '../engine/session/session.ts';
import { chooseFrom, type Menu } from '../engine/ui/menu.ts';
import { pickRow, rowsOf } from '../engine/ui/table.ts';
import { bad, good, type Note } from '../engine/view.ts';
import { COLOUR } from '../terminal/style.ts';
import { MENU_ART } from './banner.ts';

function isHost(session: Session, table: LiveTable): boolean {
  return table.seats[0]?.session === session;
}

function waitingFor(session: Session, table: LiveTable): string {
  if (table.stage !== 'open') return 'Dealing...';
  if (table.seats.length < table.offer.fewest) return 'Waiting for another player.';
  return isHost(session, table) ? 'Press S when everyone is here.' : 'Waiting for the host to start.';
}

/** `undefined` once the match has begun. */
function roomMenu(session: Session, table: LiveTable, note: Note | undefined): Menu | undefined {
  if (table.stage === 'playing' || table.stage === 'over') return undefined;
  const { game, offer, seats } = table;
  const players = Array.from({ length: offer.most }, (_, index) => {
    const name = seats[index]?.name ?? '(free)';
    return `${index + 1}. ${name}${index === 0 ? ', the host' : ''}`;
  });
  const start = isHost(session, table) && offer.fewest < offer.most ? [{ key: 'S', label: 'Start' }] : [];
  return {
    title: `Live ${game.name} table`,
    theme: game.theme,
    art: session.hall.gallery.picture(MENU_ART),
    back: 'Q',
    note,
    panels: [
      { label: 'Players', width: 46, text: [...players, '', waitingFor(session, table)] },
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
  const seated = table.seats.map((seat) => seat.session?.id);
  const line = await pickRow<Line>(session, {
    title: 'Invite a caller',
    theme: table.game.theme,
    columns: [
      { title: 'Caller', width: LONGEST_NAME, style: COLOUR.white },
      { title: 'Where', width: 20 },
    ],
    source: rowsOf(session.hall.online.linesHere().filter(({ id }) => !seated.includes(id))),
    cells: (other) => [other.visitor().name, other.visitor().activity],
    empty: 'Nobody else is online.',
    isOver: () => table.stage !== 'open',
  });
  if (!line) return undefined;
  table.invited.add(line.id);
  line.notify();
  return good(`${line.visitor().name} will see your invitation at the main menu.`);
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

/** Sits down, waits for the others, and plays. A full table starts by itself. */
export async function playAt(session: Session, table: LiveTable): Promise<void> {
  table.sit(session);
  try {
    if (!table.hasRoom) await table.start();
    if (await waitForStart(session, table)) await table.play(session);
  } finally {
    table.stand(session);
  }
}
