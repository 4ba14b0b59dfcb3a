import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import { dailyName } from '../../engine/match/keeper.ts';
import { scoreTable } from '../../engine/score-table.ts';
import { dayScores, type Ranking } from '../../engine/scoreboard.ts';
import type { Score } from '../../store/scores.ts';
import type { Day } from '../../system/days.ts';
import type { Key } from '../../terminal/keys.ts';
import { goesBack } from '../../ui/paging.ts';
import { orProblem } from '../../ui/prompts.ts';
import { Table, type TableSpec } from '../../ui/table.ts';
import type { KeyHint } from '../../ui/view.ts';
import { compareWith, type Contest, hasFinished } from '../challenges/compare.ts';

const NEXT_KEYS: readonly Key[] = ['enter', ' ', 'tab'];

/** Shows a game's table until a key that leaves it. */
type ShowTab = (game: GameDoor, keys: readonly KeyHint[]) => Promise<Key>;

/** One table for each game, reached by the game's hotkey, or in turn. */
async function browseTabs(games: readonly GameDoor[], show: ShowTab): Promise<void> {
  const keys = games.map(({ hotkey, name }): KeyHint => [hotkey, name]);
  let [game] = games;
  while (game) {
    const key = await show(game, keys);
    if (goesBack(key)) return;
    game = NEXT_KEYS.includes(key)
      ? games[games.indexOf(game) + 1]
      : games.find(({ hotkey }) => hotkey === key);
  }
}

/** With a `contest`, Enter compares the selected player's try with the caller's. */
async function showTab(
  call: ClubCall,
  spec: TableSpec<Score>,
  keys: readonly KeyHint[],
  contest?: Contest,
): Promise<Key> {
  const refuses = (key: string, row: Score | undefined): boolean =>
    key === 'Enter' && row?.isUnderWay === true;
  const table = new Table(
    contest
      ? { ...spec, selects: true, opensAtOnce: true, keys: [['Enter', 'Compare'], ...keys], refuses }
      : { ...spec, keys: [...keys, ['Enter', 'Next']] },
  );
  for (;;) {
    const key = await table.browse(call);
    const row = table.selected;
    if (key === 'enter' && contest && row)
      table.note = await orProblem(() => compareWith(call, contest, row));
    else if (goesBack(key) || NEXT_KEYS.includes(key) || keys.some(([hotkey]) => hotkey === key)) return key;
  }
}

export function browseRankings(
  call: ClubCall,
  games: readonly GameDoor[],
  rankingOf: (game: GameDoor) => Ranking,
): Promise<void> {
  return browseTabs(games, (game, keys) => showTab(call, scoreTable(rankingOf(game), game.theme), keys));
}

/** Only a caller who has finished that daily may open the others' tries. */
async function showDayTab(call: ClubCall, game: GameDoor, day: Day, keys: readonly KeyHint[]): Promise<Key> {
  const contest = { game, name: dailyName(day) };
  const table = scoreTable(dayScores(call.hall, game, day), game.theme);
  const spec = day < call.hall.today() ? { ...table, empty: 'Nobody played this one on its day.' } : table;
  return showTab(call, spec, keys, (await hasFinished(call, contest)) ? contest : undefined);
}

export function browseDayTables(call: ClubCall, day: Day): Promise<void> {
  return browseTabs(call.hall.dailyGames, (game, keys) => showDayTab(call, game, day, keys));
}

export function showDayTable(call: ClubCall, game: GameDoor, day: Day): Promise<void> {
  return browseTabs([game], () => showDayTab(call, game, day, []));
}
