import type { Day } from '../engine/days.ts';
import type { GameDoor } from '../engine/door.ts';
import type { HallCall } from '../engine/hall.ts';
import { dailyName } from '../engine/match/keeper.ts';
import { dayScores, type Ranking } from '../engine/scoreboard.ts';
import { goesBack } from '../engine/ui/paging.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import { scoreTable } from '../engine/ui/score-sheet.ts';
import { Table } from '../engine/ui/table.ts';
import type { KeyHint } from '../engine/view.ts';
import type { Key } from '../terminal/keys.ts';
import { compareWith, hasFinished } from './compare.ts';

const NEXT: KeyHint = ['Enter', 'Next'];

/** Shows a game's table until a key that it has no use for. */
type ShowTab = (game: GameDoor, keys: readonly KeyHint[]) => Promise<Key>;

/** One table for each game, reached by the game's hotkey, or in turn. */
async function browseTabs(games: readonly GameDoor[], show: ShowTab): Promise<void> {
  const keys = games.map(({ hotkey, name }): KeyHint => [hotkey, name]);
  let [game] = games;
  while (game) {
    const key = await show(game, keys);
    if (goesBack(key)) return;
    const isNext = key === 'enter' || key === ' ' || key === 'tab';
    game = isNext ? games[games.indexOf(game) + 1] : (games.find(({ hotkey }) => hotkey === key) ?? game);
  }
}

export function browseRankings(
  call: HallCall,
  rankingOf: (game: GameDoor) => Ranking | undefined,
): Promise<void> {
  return browseTabs(call.hall.games.filter(rankingOf), async (game, keys) => {
    const ranking = rankingOf(game);
    return ranking
      ? new Table({ ...scoreTable(ranking, game.theme), keys: [...keys, NEXT] }).browse(call)
      : 'tab';
  });
}

/** For a caller who has finished that daily, Enter opens the game of the name that is selected. */
async function showDayTab(call: HallCall, game: GameDoor, day: Day, keys: readonly KeyHint[]): Promise<Key> {
  const contest = { game, name: dailyName(day) };
  const spec = scoreTable(dayScores(call.hall, game, day), game.theme);
  if (!(await hasFinished(call, contest))) return new Table({ ...spec, keys: [...keys, NEXT] }).browse(call);

  const table = new Table({
    ...spec,
    selects: true,
    opensAtOnce: true,
    keys: [['Enter', 'Compare'], ...keys],
  });
  for (;;) {
    const key = await table.browse(call);
    const row = table.selected;
    if (key === 'enter' && row) table.note = await orProblem(() => compareWith(call, contest, row));
    else if (goesBack(key) || ['enter', ' ', 'tab', ...keys.map(([hotkey]) => hotkey)].includes(key))
      return key;
  }
}

export function browseDayTables(call: HallCall, day: Day): Promise<void> {
  const games = call.hall.games.filter((game) => game.daily);
  return browseTabs(games, (game, keys) => showDayTab(call, game, day, keys));
}

export function showDayTable(call: HallCall, game: GameDoor, day: Day): Promise<void> {
  return browseTabs([game], () => showDayTab(call, game, day, []));
}
