import type { Score } from '../store/scores.ts';
import {
  type Champion,
  DAYS_COUNTED,
  POINTS_BY_PLACE,
  POINTS_FOR_FINISHING,
  type Standing,
} from '../store/standings.ts';
import type { Store } from '../store/store.ts';
import { counted } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';
import { type Day, monthName, monthOf } from '../system/days.ts';
import { LONGEST_NAME, shownName } from '../hall/members/names.ts';
import type { Ranking, ScoreSource } from '../engine/scoreboard.ts';
import { LOBBY_THEME } from '../ui/theme.ts';
import type { TableSpec } from '../ui/table.ts';

export const HOW_POINTS_ARE_WON = `Places in a daily earn ${POINTS_BY_PLACE.join(' ')}, then ${POINTS_FOR_FINISHING}. Your best ${DAYS_COUNTED} days count.`;

/** Stores the standings of every past month whose results have changed. */
export async function closeMonths(store: Store, today: Day): Promise<void> {
  while (await store.standings.closeOne(monthOf(today)));
}

function played({ days, wins }: Standing): string {
  return `${counted(days, 'day')}, ${counted(wins, 'win')}`;
}

export interface MonthRanking extends Ranking {
  /** Where in the list an account stands, counted from 0. */
  indexOf(accountId: number | undefined): Promise<number | undefined>;
}

/** A month's standings. They are read once, so that turning a page does not work them out again. */
export function standings({ store, members }: ScoreSource, month: string): MonthRanking {
  let reading: Promise<Standing[]> | undefined;
  const read = (): Promise<Standing[]> => (reading ??= store.standings.of(month));
  return {
    title: `Standings, ${monthName(month)}`,
    async indexOf(accountId) {
      const index = (await read()).findIndex((row) => row.accountId === accountId);
      return index < 0 ? undefined : index;
    },
    async page(offset, count) {
      const all = await read();
      const rows = all.slice(offset, offset + count).map((row): Score => ({
        ...row,
        id: 0,
        name: '',
        score: row.points,
        detail: played(row),
        day: month,
      }));
      return members.namedPage({ total: all.length, rows });
    },
  };
}

const NAME = { width: LONGEST_NAME, style: COLOUR.white, narrow: 25 };
const POINTS = {
  title: 'Points',
  narrowTitle: 'Pts',
  width: 6,
  narrow: 4,
  align: 'right',
  style: COLOUR.yellow,
} as const;
const PLAYED = { title: 'Played', width: 17, narrow: 'below' } as const;

export function standingsTable(ranking: Ranking): TableSpec<Score> {
  return {
    title: ranking.title,
    theme: LOBBY_THEME,
    columns: [
      { title: '#', width: 5, align: 'right', narrow: 4 },
      { title: 'Name', ...NAME },
      POINTS,
      PLAYED,
    ],
    source: (offset, count) => ranking.page(offset, count),
    cells: ({ place = 0, name, score, detail }) => [String(place), name, String(score), detail],
    empty: 'Nobody has finished a daily puzzle in this month.',
  };
}

export function hallOfFame({ store, members }: ScoreSource): TableSpec<Champion & { readonly name: string }> {
  return {
    title: 'Hall of fame',
    theme: LOBBY_THEME,
    columns: [
      { title: 'Champion', ...NAME, narrow: 30 },
      POINTS,
      { title: 'Month', width: 14, style: COLOUR.cyan, narrow: 'below' },
      PLAYED,
    ],
    source: async (offset, count) =>
      members.namedPage(await store.standings.champions(offset, count), shownName),
    cells: (row) => [row.name, String(row.points), monthName(row.month), played(row)],
    empty: 'The first champion is crowned when a month of daily puzzles ends.',
  };
}
