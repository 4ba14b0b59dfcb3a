import type { GameDoor } from '../engine/door.ts';
import type { HallCall } from '../engine/hall.ts';
import type { Day } from '../engine/days.ts';
import { dayScores, monthScores } from '../engine/scoreboard.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { chooseFrom, type Menu } from '../engine/ui/menu.ts';
import { choose, orProblem } from '../engine/ui/prompts.ts';
import { type Note, remark } from '../engine/view.ts';
import { Problem } from '../system/problem.ts';
import { MENU_ART } from './banner.ts';
import { browseCalendar } from './daily-calendar.ts';
import { type Progress, progressOf, stateOn } from './daily-progress.ts';
import { openDaily } from './daily-result.ts';
import { browseRankings } from './rankings.ts';

function dailyMenu(call: HallCall, progress: readonly Progress[], note: Note | undefined): Menu {
  const today = call.hall.today();
  const puzzles = progress.map((one) => {
    const { hotkey: key, name: label, theme } = one.game;
    const isNew = !one.results.has(today) && !one.underWay.has(today);
    return { key, label, theme, about: isNew ? (one.game.daily?.about ?? '') : stateOn(one, today) };
  });
  const streaks = progress.map(({ game, streaks }) => `${game.name} ${streaks.current}`).join(', ');
  const more = [
    { key: 'C', label: 'Calendar' },
    { key: 'D', label: 'Day tables' },
    { key: 'M', label: 'Month tables' },
    { key: 'Q', label: 'Back' },
  ];
  return {
    title: `Daily puzzles, ${today}`,
    theme: LOBBY_THEME,
    art: call.hall.gallery.picture(MENU_ART),
    back: 'Q',
    note:
      note ?? remark(`One ranked try each. The day turns at midnight, ${call.hall.config.board.timeZone}.`),
    panels: [
      { label: 'Today', width: 56, items: puzzles, text: [`Days in a row: ${streaks}`] },
      { label: 'More', width: 20, items: more },
    ],
  };
}

/** Today, unless the caller would rather finish a ranked try that midnight has overtaken. */
async function dayToPlay(call: HallCall, progress: Progress): Promise<Day | undefined> {
  const today = call.hall.today();
  const unfinished = [...progress.underWay].filter(([day, isRanked]) => isRanked && day < today);
  const [earlier] = unfinished.at(-1) ?? [];
  if (earlier === undefined) return today;
  const question = `Your ${progress.game.name} of ${earlier} is unfinished, and still counts for that day.`;
  const answer = await choose(call, question, [
    ['R', 'Resume it'],
    ['T', "Today's"],
  ]);
  return answer && (answer === 'R' ? earlier : call.hall.today());
}

async function act(
  call: HallCall,
  accountId: number,
  progress: readonly Progress[],
  key: string,
): Promise<undefined> {
  const { hall } = call;
  const wanted = progress.find(({ game }) => game.hotkey === key);
  if (wanted) {
    const day = await dayToPlay(call, wanted);
    if (day !== undefined) await openDaily(call, accountId, wanted, day);
  } else if (key === 'C') {
    await browseCalendar(call, accountId);
  } else {
    const scores = key === 'D' ? dayScores : monthScores;
    await browseRankings(call, (game) => game.daily && scores(hall, game, hall.today()));
  }
  return undefined;
}

export async function visitDailyPuzzles(call: HallCall): Promise<void> {
  const { account } = call.caller;
  if (!account) throw new Problem('Daily puzzles need an account. Press A to sign up or log in.');
  const [hotkey, day = ''] = call.wayBack.splice(0);
  const resumed = (hotkey ? await progressOf(call.hall, account.id) : []).find(
    ({ game }) => game.hotkey === hotkey,
  );
  if (resumed?.underWay.has(day)) await openDaily(call, account.id, resumed, day);
  let note: Note | undefined;
  for (;;) {
    const progress = await progressOf(call.hall, account.id);
    const key = await chooseFrom(call, dailyMenu(call, progress, note));
    if (key === 'Q') return;
    note = await orProblem(() => act(call, account.id, progress, key));
  }
}

/** One game's daily puzzle, for a caller who has come straight to that game. */
export async function playTodays(call: HallCall, game: GameDoor): Promise<void> {
  const { account } = call.caller;
  if (!account) throw new Problem('Daily puzzles need an account.');
  await act(call, account.id, await progressOf(call.hall, account.id), game.hotkey);
}
