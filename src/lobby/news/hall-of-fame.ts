import {
  closeMonths,
  hallOfFame,
  HOW_POINTS_ARE_WON,
  standings,
  standingsTable,
} from '../../club/championship.ts';
import type { ClubCall } from '../../club/club.ts';
import { monthOf } from '../../system/days.ts';
import type { Key } from '../../terminal/keys.ts';
import { goesBack } from '../../ui/paging.ts';
import { openRows, Table } from '../../ui/table.ts';
import { type KeyHint, remark } from '../../ui/view.ts';

/** Shows a month's standings with the caller's row marked, until one of `keys` or a key that goes back. */
async function showMonth(call: ClubCall, month: string, keys: readonly KeyHint[]): Promise<Key> {
  const ranking = standings(call.hall, month);
  const marked = await ranking.indexOf(call.caller.account?.id);
  const table = new Table({ ...standingsTable(ranking), marked, keys });
  table.position = 0;
  table.note = remark(HOW_POINTS_ARE_WON);
  for (;;) {
    const key = await table.browse(call);
    if (goesBack(key) || keys.some(([other]) => other === key)) return key;
  }
}

async function browseHallOfFame(call: ClubCall): Promise<void> {
  const { hall } = call;
  await closeMonths(hall.store, hall.today());
  await openRows(call, {
    ...hallOfFame(hall),
    opening: 'Standings',
    open: ({ month }) => showMonth(call, month, []).then(() => undefined),
  });
}

export async function browseStandings(call: ClubCall): Promise<void> {
  while ((await showMonth(call, monthOf(call.hall.today()), [['F', 'Hall of fame']])) === 'F') {
    await browseHallOfFame(call);
  }
}
