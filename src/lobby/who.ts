import { type HallCall, minutesOnline, type Visitor } from '../engine/hall.ts';
import { LONGEST_NAME } from '../engine/members/names.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { rowsOf, showTable } from '../engine/ui/table.ts';
import { remark } from '../engine/view.ts';
import { counted } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';

export async function showWhoIsOnline(call: HallCall): Promise<void> {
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
