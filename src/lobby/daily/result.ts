import type { ClubCall } from '../../club/club.ts';
import { dailyName } from '../../engine/match/keeper.ts';
import { review } from '../../engine/play/review.ts';
import { playDaily } from '../../engine/play/shared-puzzle.ts';
import { scoreTable } from '../../engine/score-table.ts';
import { monthScores } from '../../engine/scoreboard.ts';
import type { DailyResult } from '../../store/results.ts';
import type { Day } from '../../system/days.ts';
import { counted, ordinal } from '../../system/text.ts';
import { type Command, runMenu } from '../../ui/menu.ts';
import { withEmojiSquares } from '../../ui/squares.ts';
import { showTable } from '../../ui/table.ts';
import { remark } from '../../ui/view.ts';
import { menuArt } from '../banner.ts';
import { openTry } from '../challenges/compare.ts';
import { showDayTable } from '../news/rankings.ts';
import { browseWall } from '../news/wall.ts';
import { type DailyProgress, progressOf } from './progress.ts';
import { share } from './share.ts';

function shareText(call: ClubCall, progress: DailyProgress, result: DailyResult): string[] {
  return [
    `${call.hall.config.board.name} ${progress.game.name} ${result.day}`,
    ...result.share.split('\n'),
    counted(result.score, 'point'),
    result.onTime ? `Streak: ${counted(progress.streaks.current, 'day')}` : 'Played late, so not ranked',
  ];
}

async function showResult(
  call: ClubCall,
  accountId: number,
  progress: DailyProgress,
  result: DailyResult,
): Promise<void> {
  const { hall, caller } = call;
  const { game } = progress;
  const { day } = result;
  const lines = shareText(call, progress, result);
  async function reviewAgain(): Promise<void> {
    const match = await openTry(call, { game, name: dailyName(day) }, { accountId, name: caller.name });
    await review(call, { match, number: 0 });
  }
  const pasted = lines.map((line) => withEmojiSquares(line, game.theme));
  const items: Command[] = [
    { key: 'S', label: 'Share', run: () => share(call, pasted) },
    { key: 'V', label: 'Review', run: reviewAgain },
    { key: 'D', label: "The day's table", run: () => showDayTable(call, game, day) },
    {
      key: 'M',
      label: "The month's table",
      run: () => showTable(call, scoreTable(monthScores(hall, game, day), game.theme)),
    },
    { key: 'R', label: 'Remarks', run: () => browseWall(call, { game, day }) },
    { key: 'Q', label: 'Back' },
  ];
  const placing = (await hall.store.dailies.placings(accountId, day)).find(({ door }) => door === game.id);
  await runMenu(call, (note) => ({
    title: `Your daily ${game.name}`,
    theme: game.theme,
    art: menuArt(call),
    back: 'Q',
    note: note ?? (placing && remark(`You are ${ordinal(placing.place)} in the day's table.`)),
    panels: [
      { label: 'To share: it gives nothing away', width: 50, text: lines, hasSquares: true },
      { label: 'More', width: 26, items },
    ],
  }));
}

function isMilestone(days: number): boolean {
  return [7, 14, 30].includes(days) || days % 50 === 0 || days % 365 === 0;
}

/** Plays a day's puzzle if it is still to be finished, and shows the result if there is one by then. */
export async function openDaily(
  call: ClubCall,
  accountId: number,
  { game, results: before }: DailyProgress,
  day: Day,
): Promise<void> {
  await call.atPlace(['D', game.hotkey, day], () => playDaily(call, game, accountId, day));
  const progress = (await progressOf(call.hall, accountId, day)).find((other) => other.game === game);
  const result = progress?.results.get(day);
  if (!progress || !result) return;
  const { current } = progress.streaks;
  if (result.onTime && !before.has(day) && isMilestone(current))
    call.celebrate({ headline: `${current} days`, caption: `Your ${game.name} streak` });
  await showResult(call, accountId, progress, result);
}
