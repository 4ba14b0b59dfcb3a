import type { Score } from '../../store/scores.ts';
import { Canvas, HEIGHT, SCREEN } from '../../terminal/canvas.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import { LONGEST_NAME } from '../members/names.ts';
import type { Ranking } from '../scoreboard.ts';
import type { Theme } from '../theme.ts';
import type { TableSpec } from './table.ts';
import { type Column, drawSheet, TABLE_ROWS } from './table-view.ts';

export const LONGEST_DETAIL = 21;

const COLUMNS: readonly Column[] = [
  { title: '#', width: 4, align: 'right', narrow: 3 },
  { title: 'Name', width: LONGEST_NAME, style: COLOUR.white, narrow: 25 },
  { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
  { title: 'Game', width: LONGEST_DETAIL, narrow: 'below' },
  { title: 'Date', width: 10, style: COLOUR.cyan },
];
const EMPTY = 'No scores yet. Be the first!';

function cells(score: Score, index: number): string[] {
  return [String(index + 1), score.name, String(score.score), score.detail, score.day];
}

export function scoreTable(ranking: Ranking, theme: Theme): TableSpec<Score> {
  const source = (offset: number, count: number): ReturnType<Ranking['page']> => ranking.page(offset, count);
  return { title: ranking.title, theme, columns: COLUMNS, source, cells, empty: EMPTY };
}

/** A table in fixed columns. */
function scoreText(title: string, scores: readonly Score[]): string[] {
  const aligned = (row: readonly string[]): string =>
    COLUMNS.map(({ width, align }, index) => {
      const text = row[index] ?? '';
      return align === 'right' ? text.padStart(width) : text.padEnd(width);
    }).join('  ');
  const body =
    scores.length > 0 ? [COLUMNS.map((column) => column.title), ...scores.map(cells)].map(aligned) : [EMPTY];
  return [title, '', ...body];
}

/** The first page of a table, as a bulletin. */
export async function scoreSheet(
  ranking: Ranking,
  theme: Theme,
): Promise<{ picture: Canvas; lines: string[] }> {
  const { rows: scores } = await ranking.page(0, TABLE_ROWS);
  const picture = new Canvas(HEIGHT - 1);
  drawSheet(picture, { theme, columns: COLUMNS, rows: scores.map(cells), empty: EMPTY });
  picture.fill({ ...SCREEN, height: 1 }, ' ', on(COLOUR.white, theme.dim));
  picture.centre(SCREEN, 0, ranking.title, on(COLOUR.white, theme.dim));
  return { picture, lines: scoreText(ranking.title, scores) };
}
