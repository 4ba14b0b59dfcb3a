import { standings } from '../club/championship.ts';
import type { Club } from '../club/club.ts';
import { dayScores, highScores, monthScores, type Ranking, scoreLines } from '../engine/scoreboard.ts';
import type { PublicTable, TablePage } from '../hall/arrival.ts';
import { monthBefore, monthOf } from '../system/days.ts';
import { pageCount } from '../ui/paging.ts';

const PAGE_ROWS = 20;

type PublicRanking = Pick<PublicTable, 'id' | 'game' | 'group'> & { readonly ranking: Ranking };

/** Every table that is shown outside a call, in order. A new one needs only an entry here. */
function listedTables(hall: Club): PublicRanking[] {
  const today = hall.today();
  return [
    ...hall.games.map((game) => ({
      id: game.id,
      game: game.id,
      group: 'All time',
      ranking: { ...highScores(hall, game), title: game.name },
    })),
    ...hall.dailyGames.map((game) => ({
      id: `${game.id}-today`,
      game: game.id,
      group: 'Today',
      ranking: dayScores(hall, game, today),
    })),
    ...hall.dailyGames.map((game) => ({
      id: `${game.id}-month`,
      game: game.id,
      group: 'This month',
      ranking: monthScores(hall, game, today),
    })),
    { id: 'standings', game: '', group: 'Standings', ranking: standings(hall, monthOf(today)) },
    { id: 'standings-last', game: '', group: 'Standings', ranking: standings(hall, monthBefore(today)) },
  ];
}

async function pageOf({ ranking, ...names }: PublicRanking, page: number): Promise<PublicTable> {
  const offset = (page - 1) * PAGE_ROWS;
  const { rows, total } = await ranking.page(offset, PAGE_ROWS);
  const pages = pageCount(total, PAGE_ROWS);
  return { ...names, title: ranking.title, scores: scoreLines(rows, offset), page, pages };
}

export async function publicTables(hall: Club, wanted?: TablePage): Promise<PublicTable[]> {
  const listed = listedTables(hall).filter(({ id }) => wanted === undefined || id === wanted.id);
  const tables = await Promise.all(listed.map((table) => pageOf(table, wanted?.page ?? 1)));
  return tables.filter(({ page, pages }) => page <= pages);
}
