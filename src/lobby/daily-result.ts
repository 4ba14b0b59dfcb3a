import { playDaily } from '../engine/match/shared-puzzle.ts';
import type { Day } from '../engine/days.ts';
import type { DailyResult, HallCall } from '../engine/hall.ts';
import { dayScores, monthScores } from '../engine/scoreboard.ts';
import { runMenu } from '../engine/ui/menu.ts';
import { scoreTable } from '../engine/ui/score-sheet.ts';
import { showTable } from '../engine/ui/table.ts';
import { counted } from '../system/text.ts';
import { MENU_ART } from './banner.ts';
import { type Progress, progressOf } from './daily-progress.ts';
import { remarksCommand } from './wall.ts';

function shareText(call: HallCall, { game, streaks }: Progress, result: DailyResult): string[] {
  return [
    `${call.hall.config.board.name} ${game.name} ${result.day}`,
    ...result.share.split('\n'),
    counted(result.score, 'point'),
    result.onTime ? `Streak: ${counted(streaks.current, 'day')}` : 'Played late, so not ranked',
  ];
}

async function showResult(call: HallCall, progress: Progress, result: DailyResult): Promise<void> {
  const { game } = progress;
  const show = (scores: typeof monthScores): Promise<void> =>
    showTable(call, scoreTable(scores(call.hall, game, result.day), game.theme));
  const items = [
    { key: 'D', label: "The day's table", run: () => show(dayScores) },
    { key: 'M', label: "The month's table", run: () => show(monthScores) },
    remarksCommand(call, game, result.day),
    { key: 'Q', label: 'Back' },
  ];
  const panels = [
    { label: 'To share: it gives nothing away', width: 50, text: shareText(call, progress, result) },
    { label: 'More', width: 26, items },
  ];
  const art = call.hall.gallery.picture(MENU_ART);
  await runMenu(call, () => ({
    title: `Your daily ${game.name}`,
    theme: game.theme,
    art,
    back: 'Q',
    panels,
  }));
}

/** Plays a day's puzzle if it is still to be finished, and shows the result if there is one by then. */
export async function openDaily(
  call: HallCall,
  accountId: number,
  { game }: Progress,
  day: Day,
): Promise<void> {
  await call.atPlace(['D', game.hotkey, day], () => playDaily(call, game, accountId, day));
  const progress = (await progressOf(call.hall, accountId)).find((other) => other.game === game);
  const result = progress?.results.get(day);
  if (progress && result) await showResult(call, progress, result);
}
