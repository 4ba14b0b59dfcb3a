import type { ClubCall } from '../club/club.ts';
import { LONGEST_NAME } from '../hall/members/names.ts';
import { minutesOnline } from '../hall/online-callers.ts';
import type { Visitor } from '../store/presence.ts';
import { counted } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';
import { rowsOf, showTable } from '../ui/table.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import { remark } from '../ui/view.ts';

export async function showWhoIsOnline(call: ClubCall): Promise<void> {
  const { online, members, clock } = call.hall;
  const visitors = await members.named(await online.visitors());
  await showTable<Visitor>(
    call,
    {
      title: 'Who is online',
      theme: LOBBY_THEME,
      columns: [
        { title: 'Caller', width: LONGEST_NAME + 6, style: COLOUR.white },
        { title: 'Where', width: 20, style: COLOUR.brightCyan, narrow: 19 },
        { title: 'By', width: 7 },
        { title: 'Minutes', width: 7, align: 'right', narrow: 'drop' },
      ],
      source: rowsOf(visitors),
      cells: ({ callId, name, activity, via, since }) => [
        callId === call.id ? `${name} (you)` : name,
        activity,
        via,
        String(minutesOnline(since, clock)),
      ],
      empty: 'Nobody is online.',
    },
    remark(`${counted(visitors.length, 'caller')} online`),
  );
}
