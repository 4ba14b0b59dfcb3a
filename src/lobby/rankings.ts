import type { HallCall } from '../engine/hall.ts';
import type { GameDoor } from '../engine/door.ts';
import type { Ranking } from '../engine/scoreboard.ts';
import { goesBack } from '../engine/ui/paging.ts';
import { scoreTable } from '../engine/ui/score-sheet.ts';
import { Table } from '../engine/ui/table.ts';
import type { KeyHint } from '../engine/view.ts';

/** One table for each game that has it, reached by the game's hotkey, or in turn by Enter. */
export async function browseRankings(
  call: HallCall,
  rankingOf: (game: GameDoor) => Ranking | undefined,
): Promise<void> {
  const tabs = call.hall.games.flatMap((game) => {
    const ranking = rankingOf(game);
    return ranking ? [{ game, ranking }] : [];
  });
  const keys: KeyHint[] = [...tabs.map(({ game }): KeyHint => [game.hotkey, game.name]), ['Enter', 'Next']];
  let [tab] = tabs;
  while (tab) {
    const key = await new Table({ ...scoreTable(tab.ranking, tab.game.theme), keys }).browse(call);
    if (goesBack(key)) return;
    const isNext = key === 'enter' || key === ' ' || key === 'tab';
    tab = isNext ? tabs[tabs.indexOf(tab) + 1] : (tabs.find(({ game }) => game.hotkey === key) ?? tab);
  }
}
