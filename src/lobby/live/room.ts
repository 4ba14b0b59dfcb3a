import type { ClubSession } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import type { Departure, LiveTable } from '../../engine/live/live-table.ts';
import { STRENGTHS } from '../../engine/match/rules.ts';
import { playSeat } from '../../engine/play/loop.ts';
import { review } from '../../engine/play/review.ts';
import type { Seat } from '../../engine/play/seat.ts';
import { LONGEST_NAME } from '../../hall/members/names.ts';
import type { Sitter } from '../../store/live-seats.ts';
import type { Visitor } from '../../store/presence.ts';
import { Problem } from '../../system/problem.ts';
import { counted } from '../../system/text.ts';
import { COLOUR } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import { BOARD_CLOSED, HangUp } from '../../ui/call.ts';
import { type Command, type Menu, runMenu } from '../../ui/menu.ts';
import { choose } from '../../ui/prompts.ts';
import { pickRow, rowsOf } from '../../ui/table.ts';
import { good, type Note, type Width } from '../../ui/view.ts';
import { menuArt } from '../banner.ts';
import { offerRematch } from './summary.ts';

const ROWS_OF_SEATS = 8;
/** The width of a name when the seats are in two columns. */
const NAME_WIDTH = { wide: 20, narrow: 17 };

/** The first caller who is not away. */
function hostOf({ seats }: LiveTable): number {
  return seats.findIndex(({ strength, leftAt }) => strength === null && leftAt === null);
}

function isHost(session: ClubSession, table: LiveTable): boolean {
  return hostOf(table) === table.seatOf(session);
}

function countPresent({ seats }: LiveTable): number {
  return seats.filter(({ leftAt }) => leftAt === null).length;
}

/** A full table starts by itself, and so does a rematch once everyone is back. */
async function startIfComplete(table: LiveTable): Promise<void> {
  const { match, offer, series } = table;
  const isEveryoneBack = series !== undefined && series.round > 1 && series.awaited.length === 0;
  if (
    !match &&
    countPresent(table) >= (isEveryoneBack ? Math.max(offer.fewest, table.seats.length) : offer.most)
  )
    await table.start();
}

/** "Ann", or "3 players". */
function someOf(names: readonly string[]): string {
  return names.length > 1 ? counted(names.length, 'player') : names.join();
}

function waitingFor(session: ClubSession, table: LiveTable): string[] {
  const { awaited = [], declined = [] } = table.series ?? {};
  if (countPresent(table) === table.offer.most) return ['Dealing...'];
  if (awaited.length > 0) return [`Waiting for ${someOf(awaited)}.`];
  const refusal = declined.length > 0 ? `${someOf(declined)} declined the rematch.` : undefined;
  if (countPresent(table) < table.offer.fewest)
    return [
      refusal ?? 'Waiting for another player.',
      ...(table.seats.length < table.offer.most ? ['A seats the Amiga, to play at once.'] : []),
    ];
  return [isHost(session, table) ? 'Press S when everyone is here.' : 'Waiting for the host to start.'];
}

/** Free seats are shown only while one column holds everyone. */
function seatLines(table: LiveTable, width: Width): string[] {
  const { seats, offer } = table;
  if (seats.length <= ROWS_OF_SEATS) {
    return Array.from({ length: Math.min(offer.most, ROWS_OF_SEATS) }, (_, index) => {
      const { name = '(free)', leftAt = null } = seats[index] ?? {};
      return `${index + 1}. ${name}${index === hostOf(table) ? ', the host' : leftAt === null ? '' : ', away'}`;
    });
  }
  const cells = seats.map(({ name }, index) => {
    const number = width === 'wide' ? `${String(index + 1).padStart(2)}. ` : '';
    return number + shortened(name, NAME_WIDTH[width]).padEnd(NAME_WIDTH[width]);
  });
  return cells
    .slice(0, ROWS_OF_SEATS)
    .map((cell, row) => `${cell} ${cells[row + ROWS_OF_SEATS] ?? ''}`.trimEnd());
}

/** The invitation waits on the other caller's main menu, so it never breaks into a game. */
async function invite(session: ClubSession, table: LiveTable): Promise<Note | undefined> {
  const { online, members, store } = session.hall;
  const seated = table.seats.map((seat) => seat.holder);
  const others = (await online.visitors()).filter(({ callId }) => !seated.includes(callId));
  const visitor = await pickRow<Visitor>(session, {
    title: 'Invite a caller',
    theme: table.game.theme,
    columns: [
      { title: 'Caller', width: LONGEST_NAME, style: COLOUR.white },
      { title: 'Where', width: 20, narrow: 'below' },
    ],
    source: rowsOf(await members.named(others)),
    cells: ({ name, activity }) => [name, activity],
    empty: 'Nobody else is online.',
    isOver: () => table.match !== undefined,
  });
  if (!visitor) return undefined;
  await store.liveSeats.invite(table.id, visitor);
  await online.post({ kind: 'invitation', callId: visitor.callId });
  return good(`${visitor.name} will see your invitation at the main menu.`);
}

/** Asks for a strength, and seats the computer. False if the caller cancels, or the match has begun. */
async function seatAmiga(session: ClubSession, table: LiveTable, question: string): Promise<boolean> {
  const choices = STRENGTHS.map(
    (name) => [name.charAt(0).toUpperCase(), name.charAt(0).toUpperCase() + name.slice(1)] as const,
  );
  const answer = await choose(session, question, choices);
  const strength = STRENGTHS[choices.findIndex(([key]) => key === answer)];
  // Others may have filled the table meanwhile.
  if (!strength || table.match) return false;
  await table.seatComputer(strength, session.hall.newSeed());
  return true;
}

function hostCommands(session: ClubSession, table: LiveTable): Command[] {
  const { seats, offer } = table;
  async function start(): Promise<void> {
    const question = 'Nobody else is here, so the Amiga will play you. How strong?';
    if (countPresent(table) >= offer.fewest || (await seatAmiga(session, table, question)))
      await table.start();
  }
  async function addAmiga(): Promise<void> {
    if (await seatAmiga(session, table, 'The Amiga is the computer. How strong?'))
      await startIfComplete(table);
  }
  const hasAmiga = seats.some((seat) => seat.strength !== null);
  return [
    { key: 'S', label: 'Start', run: start },
    { key: 'A', label: 'Seat an Amiga', run: addAmiga },
    ...(hasAmiga ? [{ key: 'U', label: 'Unseat one', run: () => table.unseatComputer() }] : []),
  ];
}

/** The waiting room. `undefined` once the match has begun or failed to, or the caller has lost their seat. */
function roomMenu(session: ClubSession, table: LiveTable): Menu<Command> | undefined {
  if (table.match || table.failure !== undefined || table.seatOf(session) < 0) return undefined;
  const { game, series } = table;
  const seats = seatLines(table, session.width);
  const waiting = waitingFor(session, table);
  const gap = seats.length + waiting.length <= ROWS_OF_SEATS + 1 ? [''] : [];
  return {
    title: `Live ${game.name} ${series && series.round > 1 ? 'rematch' : 'table'}`,
    theme: game.theme,
    art: menuArt(session),
    back: 'Q',
    panels: [
      { label: 'Players', width: 54, text: [...seats, ...gap, ...waiting] },
      {
        label: 'Table',
        width: 22,
        items: [
          ...(isHost(session, table) ? hostCommands(session, table) : []),
          { key: 'I', label: 'Invite', run: () => invite(session, table) },
          { key: 'Q', label: 'Leave' },
        ],
      },
    ],
  };
}

/** False if the caller leaves before the match begins. */
async function waitForStart(session: ClubSession, table: LiveTable): Promise<boolean> {
  let menu: Menu<Command> | undefined;
  await runMenu(session, () => (menu = roomMenu(session, table)));
  return menu === undefined;
}

/** Gives the seat if its player has seen the match to its end. */
async function play(session: ClubSession, table: LiveTable, skipsReview: boolean): Promise<Seat | undefined> {
  const { match } = table;
  const number = table.seatOf(session);
  if (!match || number < 0)
    throw new Problem(table.failure ?? 'Your seat was given up while your line was silent.');
  const seat: Seat = { match, number, players: () => table.players(), moved: () => void table.update() };
  if (skipsReview && match.isOver) return seat;
  const exit = await playSeat(session, seat);
  if (exit === 'over') return review(session, seat).then(() => seat);
  if (exit === 'resigned') {
    await table.update();
    await session.hall.store.liveSeats.release(table.id, session.id);
  }
  return undefined;
}

/** A guest cannot come back on a new call, so their dropped line is as final as leaving. */
function departureBy(error: unknown, session: ClubSession): Departure {
  if (!(error instanceof HangUp) || !session.caller.account) return 'chosen';
  return error.reason === BOARD_CLOSED ? 'stopped' : 'dropped';
}

async function sitAt(
  session: ClubSession,
  table: LiveTable,
  sitter: Sitter,
  skipsReview: boolean,
): Promise<Seat | undefined> {
  let departure: Departure = 'chosen';
  try {
    await table.sit(sitter, session);
    await startIfComplete(table);
    return (await waitForStart(session, table)) ? await play(session, table, skipsReview) : undefined;
  } catch (error) {
    departure = departureBy(error, session);
    throw error;
  } finally {
    await table.stand(session, departure);
  }
}

/** Sits down, waits for the others, and plays, for as many rematches as the caller wants. */
export async function playAt(
  session: ClubSession,
  game: GameDoor,
  firstId: number,
  skipsReview: boolean,
): Promise<void> {
  const { hall, caller, address } = session;
  const unmarked = { callId: session.id, accountId: caller.account?.id ?? null, name: caller.name, address };
  const [sitter = unmarked] = await hall.members.named([unmarked]);
  const { live } = game;
  for (let id: number | undefined = firstId; live && id !== undefined;) {
    const tableId: number = id;
    const seat: Seat | undefined = await session.atPlace(['M', 'R'], () =>
      hall.liveTables.use(tableId, game, live, (table) =>
        sitAt(session, table, sitter, skipsReview && tableId === firstId),
      ),
    );
    id = seat && (await session.atPlace(['M', 'S'], () => offerRematch(session, seat)));
  }
}
