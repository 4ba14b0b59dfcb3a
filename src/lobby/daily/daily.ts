import type { ClubCall } from '../../club/club.ts';
import type { GameDoor } from '../../engine/door.ts';
import { monthScores } from '../../engine/scoreboard.ts';
import type { Day } from '../../system/days.ts';
import { Problem } from '../../system/problem.ts';
import { type Command, type Menu, runMenu } from '../../ui/menu.ts';
import { choose } from '../../ui/prompts.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { type Note, remark } from '../../ui/view.ts';
import { menuArt } from '../banner.ts';
import { browseStandings } from '../news/hall-of-fame.ts';
import { browseDayTables, browseRankings } from '../news/rankings.ts';
import { browseCalendar } from './calendar.ts';
import { type DailyProgress, progressOf, stateOn } from './progress.ts';
import { openDaily } from './result.ts';

/** Today, unless the caller chooses to finish a ranked try that they began on an earlier day. */
async function dayToPlay(call: ClubCall, progress: DailyProgress): Promise<Day | undefined> {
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

async function play(call: ClubCall, accountId: number, progress: DailyProgress): Promise<void> {
  const day = await dayToPlay(call, progress);
  if (day === undefined) return;
  // The day's bulletin lists unfinished tries, so it is refreshed even after a hang-up.
  await openDaily(call, accountId, progress, day).finally(() => call.hall.bulletins.refreshSoon());
}

async function dailyMenu(call: ClubCall, accountId: number, note: Note | undefined): Promise<Menu<Command>> {
  const { hall } = call;
  const { timeZone } = hall.config.board;
  const [today, staleAt] = [hall.today(), hall.nextMidnight()];
  const progress = await progressOf(hall, accountId);
  const puzzles = progress.map((one): Command => {
    const { hotkey: key, name: label, theme } = one.game;
    const isNew = !one.results.has(today) && !one.underWay.has(today);
    const about = isNew ? (one.game.daily?.about ?? '') : stateOn(one, today);
    return { key, label, theme, about, run: () => play(call, accountId, one) };
  });
  const streaks = progress.map(({ game, streaks }) => `${game.name} ${streaks.current}`).join(', ');
  const games = progress.map(({ game }) => game);
  const browseMonths = (): Promise<void> =>
    browseRankings(call, games, (game) => monthScores(hall, game, today));
  const more: Command[] = [
    { key: 'C', label: 'Calendar', run: () => browseCalendar(call, accountId) },
    { key: 'D', label: 'Day tables', run: () => browseDayTables(call, today) },
    { key: 'M', label: 'Month tables', run: browseMonths },
    { key: 'S', label: 'Standings', run: () => browseStandings(call) },
    { key: 'Q', label: 'Back' },
  ];
  return {
    title: `Daily puzzles, ${today}`,
    theme: LOBBY_THEME,
    art: menuArt(call),
    back: 'Q',
    staleAt,
    note: note ?? remark(`One ranked try each. The day turns at midnight, ${timeZone}.`),
    panels: [
      { label: 'Today', width: 56, items: puzzles, text: [`Days in a row: ${streaks}`] },
      { label: 'More', width: 20, items: more },
    ],
  };
}

export async function visitDailyPuzzles(call: ClubCall): Promise<void> {
  const { account } = call.caller;
  if (!account) throw new Problem('Daily puzzles need an account. Press A to sign up or log in.');
  const [hotkey, day = ''] = call.wayBack.splice(0);
  const resumed = (hotkey ? await progressOf(call.hall, account.id) : []).find(
    ({ game }) => game.hotkey === hotkey,
  );
  if (resumed?.underWay.has(day)) await openDaily(call, account.id, resumed, day);
  await runMenu(call, (note) => dailyMenu(call, account.id, note));
}

/** One game's daily puzzle, for a caller who has come straight to that game. */
export async function playTodays(call: ClubCall, game: GameDoor): Promise<void> {
  const { account } = call.caller;
  if (!account) throw new Problem('Daily puzzles need an account.');
  const progress = (await progressOf(call.hall, account.id)).find((one) => one.game === game);
  if (progress) await play(call, account.id, progress);
}
