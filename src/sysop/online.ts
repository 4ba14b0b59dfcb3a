import type { ClubCall } from '../club/club.ts';
import { minutesOnline } from '../hall/online-callers.ts';
import type { Visitor } from '../store/presence.ts';
import { WIDTH } from '../terminal/canvas.ts';
import { COLOUR } from '../terminal/style.ts';
import { ask, confirm } from '../ui/prompts.ts';
import { rowsOf, type TableSpec } from '../ui/table.ts';
import { bad, good, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';

const LONGEST_BROADCAST = WIDTH - 'Sysop: '.length;

export async function broadcast(call: ClubCall): Promise<Report> {
  const text = await ask(call, { question: 'Your message to everyone online:', longest: LONGEST_BROADCAST });
  if (text === undefined || text === '') return undefined;
  await act(call, `broadcast "${text}"`, () => call.hall.online.post({ kind: 'broadcast', text }));
  return good('Sent to everyone online.');
}

async function disconnect(call: ClubCall, { callId, name, address }: Visitor): Promise<Report> {
  if (callId === call.id) return bad('That is your own call.');
  if (!(await confirm(call, `Disconnect ${name}, calling from ${address}?`, false))) return undefined;
  const { online } = call.hall;
  if (!(await online.visitors()).some((visitor) => visitor.callId === callId))
    return remark(`${name} has already left.`);
  await act(call, `disconnected ${name}`, () => online.post({ kind: 'disconnect', callId }));
  return good(`Disconnected ${name}.`);
}

function onlineTable(call: ClubCall): TableSpec<Visitor> {
  const { online, clock } = call.hall;
  return {
    title: 'Callers online',
    theme: THEME,
    columns: [
      { title: 'Caller', width: 22, style: COLOUR.white },
      { title: 'Where', width: 14, style: COLOUR.cyan },
      { title: 'By', width: 6 },
      { title: 'Address', width: 21 },
      { title: 'Min', width: 4, align: 'right' },
    ],
    source: async (offset, count) => rowsOf(await online.visitors())(offset, count),
    cells: ({ callId, name, activity, via, address, since }) => [
      callId === call.id ? `${name} (you)` : name,
      activity,
      via,
      address,
      String(minutesOnline(since, clock)),
    ],
    empty: 'Nobody is online.',
  };
}

export function watchCallers(call: ClubCall): Promise<Report> {
  return runListing(call, () => onlineTable(call), [
    { key: 'D', label: 'Disconnect', onRow: (visitor) => disconnect(call, visitor) },
    { key: 'B', label: 'Broadcast', onTable: () => broadcast(call) },
    { key: 'R', label: 'Refresh', onTable: () => remark('The list is up to date.') },
  ]);
}
