import type { ScoreTable } from '../engine/arrival.ts';
import { nameOf } from '../engine/members/names.ts';
import { highScoreTable } from '../engine/scoreboard.ts';
import { Problem } from '../system/problem.ts';
import { quoted } from '../words/fields.ts';
import { inColumns, print } from './print.ts';
import { withHall } from './with-hall.ts';

function linesOf({ title, scores }: ScoreTable): string[] {
  const rows = scores.map(({ rank, name, score, date, detail }) => [rank, name, score, date, detail]);
  return [`${title} high scores`, ...(rows.length > 0 ? inColumns(rows) : ['None yet.'])];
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
    const tables = await Promise.all(
      games.map((game) => highScoreTable(hall, game, Number.MAX_SAFE_INTEGER, nameOf)),
    );
    await print(
      json ? [JSON.stringify(tables)] : tables.flatMap((table) => ['', ...linesOf(table)]).slice(1),
    );
  });
}
