import type { GameDoor } from '../engine/door.ts';
import type { Account, Totals, HallCall } from '../engine/hall.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { rowsOf, showTable } from '../engine/ui/table.ts';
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
  await showTable<string[]>(call, {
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
  });
}
