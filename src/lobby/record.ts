import { dayOf } from '../engine/days.ts';
import { replay } from '../engine/match/replay.ts';
import { goesBack } from '../engine/ui/paging.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import type { GameDoor } from '../engine/door.ts';
import type { Account, KeptMatch, Totals, HallCall } from '../engine/hall.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { rowsOf, Table } from '../engine/ui/table.ts';
import { COLOUR } from '../terminal/style.ts';
import { type Progress, progressOf } from './daily-progress.ts';

function rowsFor(game: GameDoor, totals: readonly Totals[], progress: Progress | undefined): string[][] {
  const modes = ['solo', ...(game.daily ? ['daily'] : []), ...(game.live ? ['live'] : [])];
  return modes.map((mode) => {
    const total = totals.find((other) => other.door === game.id && other.mode === mode);
    const streaks = mode === 'daily' && progress ? [progress.streaks.current, progress.streaks.best] : [];
    return [game.name, mode, total?.games ?? 0, total?.wins ?? 0, total?.best ?? '-', ...streaks].map(String);
  });
}

/** The matches whose moves are still kept, any of which can be replayed. */
async function browseMatches(call: HallCall, account: Account): Promise<void> {
  const { store, games, config } = call.hall;
  const gameOf = ({ door }: KeptMatch): GameDoor | undefined => games.find(({ id }) => id === door);
  const table = new Table<KeptMatch>({
    title: 'Your games',
    theme: LOBBY_THEME,
    columns: [
      { title: 'Date', width: 10, style: COLOUR.cyan },
      { title: 'Game', width: 12, style: COLOUR.white },
      { title: 'Kind', width: 9 },
      { title: 'Score', width: 5, align: 'right', style: COLOUR.yellow },
      { title: 'Result', width: 21 },
    ],
    source: (offset, count) => store.matches.kept(account.id, offset, count),
    cells: (match) => [
      match.day || dayOf(match.endedAt, config.board.timeZone),
      gameOf(match)?.name ?? match.door,
      match.mode,
      String(match.score),
      match.detail,
    ],
    empty: 'A game that you finish is kept here.',
    selects: true,
    keys: [['Enter', 'Replay']],
  });
  for (let key = await table.browse(call); !goesBack(key); key = await table.browse(call)) {
    const match = table.selected;
    const game = match && gameOf(match);
    if (key === 'enter' && game)
      table.note = await orProblem(() => replay(call, game, match.id, match.seat).then(() => undefined));
  }
}

/** The caller's own games, wins, bests and streaks. */
export async function showRecord(call: HallCall, account: Account): Promise<void> {
  const { hall } = call;
  const totals = await hall.store.results.totals(account.id);
  const progress = await progressOf(hall, account.id);
  const rows = hall.games.flatMap((game) => [
    [],
    ...rowsFor(
      game,
      totals,
      progress.find((one) => one.game === game),
    ),
  ]);
  const table = new Table<string[]>({
    title: 'Your record',
    theme: LOBBY_THEME,
    columns: [
      { title: 'Game', width: 12, style: COLOUR.white },
      { title: 'Kind', width: 7, style: COLOUR.cyan },
      { title: 'Games', width: 6, align: 'right' },
      { title: 'Wins', width: 6, align: 'right' },
      { title: 'Best', width: 6, align: 'right', style: COLOUR.yellow },
      { title: 'Streak', width: 8, align: 'right' },
      { title: 'Best streak', width: 13, align: 'right' },
    ],
    source: rowsOf(rows),
    cells: (row) => row,
    empty: 'No games yet.',
    keys: [
      ['G', 'Your games, to replay'],
      ['Enter', 'Go on'],
    ],
  });
  for (;;) {
    const key = await table.browse(call);
    if (goesBack(key) || key === 'enter' || key === ' ') return;
    if (key === 'G') await browseMatches(call, account);
  }
}
