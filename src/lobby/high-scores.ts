import type { Call } from '../engine/call.ts';
import { highScores } from '../engine/scoreboard.ts';
import { goesBack } from '../engine/ui/paging.ts';
import { scoreTable } from '../engine/ui/score-sheet.ts';
import { Table } from '../engine/ui/table.ts';
import type { KeyHint } from '../engine/view.ts';

/** Each game's table, reached by its hotkey, or in turn by Enter. */
export async function browseHighScores(call: Call): Promise<void> {
  const { games } = call.hall;
  const keys: KeyHint[] = [...games.map(({ hotkey, name }): KeyHint => [hotkey, name]), ['Enter', 'Next']];
  let [game] = games;
  while (game) {
    const table = new Table({ ...scoreTable(highScores(call.hall, game), game.theme), keys });
    const key = await table.browse(call);
    if (goesBack(key)) return;
    const isNext = key === 'enter' || key === ' ' || key === 'tab';
    game = isNext ? games[games.indexOf(game) + 1] : (games.find(({ hotkey }) => hotkey === key) ?? game);
  }
}
