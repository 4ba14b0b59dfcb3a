import { LONGEST_NAME } from '../hall/members/names.ts';
import type { Score } from '../store/scores.ts';
import { COLOUR } from '../terminal/style.ts';
import type { Column } from '../ui/table-view.ts';
import type { TableSpec } from '../ui/table.ts';
import type { Theme } from '../ui/theme.ts';
import { type Ranking, UNDER_WAY } from './scoreboard.ts';

export const LONGEST_DETAIL = 21;

const COLUMNS: readonly Column[] = [
  { title: '#', width: 4, align: 'right', narrow: 3 },
  { title: 'Name', width: LONGEST_NAME, style: COLOUR.white, narrow: 25 },
  { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
  { title: 'Game', width: LONGEST_DETAIL, narrow: 'below' },
  { title: 'Date', width: 10, style: COLOUR.cyan },
];
const EMPTY = 'No scores yet. Be the first!';

function cells({ place, name, score, detail, day, isUnderWay }: Score, index: number): string[] {
  return [
    isUnderWay ? '-' : String(place ?? index + 1),
    name,
    String(score),
    detail,
    isUnderWay ? UNDER_WAY : day,
  ];
}

export function scoreTable(ranking: Ranking, theme: Theme): TableSpec<Score> {
  const source = (offset: number, count: number): ReturnType<Ranking['page']> => ranking.page(offset, count);
  return { title: ranking.title, theme, columns: COLUMNS, source, cells, empty: EMPTY };
}
