import type { Club } from '../club/club.ts';
import { quoted } from '../dictionary/fields.ts';
import type { GameInfo } from '../engine/door.ts';
import type { ScoreLine, ScoreTable } from '../hall/arrival.ts';
import { nameOf } from '../hall/members/names.ts';
import type { Score } from '../store/scores.ts';
import { Problem } from '../system/problem.ts';
import { withHall } from './open-hall.ts';
import { asText, inColumns, printText, widthsOf } from './print.ts';

/** A list has no limit, so it is read and printed this many scores at a time. */
const PAGE = 500;

type RankedLines = readonly (ScoreLine & { readonly rank: number })[];

async function* pagesOf(hall: Club, game: GameInfo): AsyncGenerator<RankedLines> {
  const { places = Infinity } = game.scoreboard;
  let last: Score | undefined;
  for (let count = 0; count < places;) {
    const rows = await hall.store.scores.highAfter(game.id, last, Math.min(PAGE, places - count));
    if (rows.length === 0) return;
    yield (await hall.members.named(rows, nameOf)).map(({ name, score, detail, day }, at) => ({
      rank: count + at + 1,
      name,
      score,
      detail,
      date: day,
    }));
    count += rows.length;
    last = rows.at(-1);
  }
}

function cellsOf(page: RankedLines): (string | number)[][] {
  return page.map(({ rank, name, score, date, detail }) => [rank, name, score, date, detail]);
}

async function* asColumns(hall: Club, games: readonly GameInfo[]): AsyncGenerator<string> {
  for (const game of games) {
    yield `${game === games[0] ? '' : '\n'}${game.name} high scores\n`;
    // The list is read twice, since its widest cell may be its last.
    let widths: number[] = [];
    for await (const page of pagesOf(hall, game)) widths = widthsOf(cellsOf(page), widths);
    if (widths.length === 0) yield 'None yet.\n';
    else for await (const page of pagesOf(hall, game)) yield asText(inColumns(cellsOf(page), widths));
  }
}

/** The JSON of a list of `ScoreTable`s, in pieces. */
async function* asJson(hall: Club, games: readonly GameInfo[]): AsyncGenerator<string> {
  for (const game of games) {
    const table: ScoreTable = { game: game.id, title: game.name, scores: [] };
    yield `${game === games[0] ? '[' : ','}${JSON.stringify(table).slice(0, -']}'.length)}`;
    let comma = '';
    for await (const page of pagesOf(hall, game)) {
      yield comma + JSON.stringify(page).slice(1, -1);
      comma = ',';
    }
    yield ']}';
  }
  yield ']\n';
}

export function printScores(
  dataFolder: string,
  name: string | undefined,
  { json }: { readonly json: boolean },
): Promise<void> {
  return withHall(dataFolder, async (hall) => {
    const games = hall.games.filter(({ id }) => name === undefined || id === name.toLowerCase());
    if (games.length === 0) {
      const ids = hall.games.map(({ id }) => id).join(', ');
      throw new Problem(`there is no game ${quoted(name ?? '')}; the games are ${ids}`);
    }
    for await (const text of (json ? asJson : asColumns)(hall, games)) {
      if (!(await printText(text))) return;
    }
  });
}
