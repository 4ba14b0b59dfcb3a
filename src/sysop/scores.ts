import type { Club, ClubCall } from '../club/club.ts';
import { forewarnedTries } from '../club/forewarned.ts';
import type { GameDoor } from '../engine/door.ts';
import { LONGEST_DETAIL, scoreTable } from '../engine/score-table.ts';
import { dayScores, highScores, type Ranking } from '../engine/scoreboard.ts';
import { nameOf } from '../hall/members/names.ts';
import type { Score } from '../store/scores.ts';
import { addDays, type Day } from '../system/days.ts';
import { ask, confirm } from '../ui/prompts.ts';
import type { Table, TableSpec } from '../ui/table.ts';
import { bad, good, remark } from '../ui/view.ts';
import { act } from './act.ts';
import { runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';

/** Without a day, the game's high scores. */
interface Shown {
  readonly game: GameDoor;
  readonly day?: Day | undefined;
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

const FOREWARNED = remark('! after NAME: NAME had seen the answer at the same address.');

/** A day's scores. A try from an address that had already seen the answer has a warning in place of its details. */
function checkedDayScores(hall: Club, game: GameDoor, day: Day): Ranking {
  const ranking = dayScores(hall, game, day, nameOf);
  return {
    title: ranking.title,
    async page(offset, count) {
      const { total, rows } = await ranking.page(offset, count);
      const earlier = await hall.members.named(
        forewarnedTries(await hall.store.dailies.tries(game.id, day)),
        nameOf,
      );
      const checked = rows.map((row) => {
        const first = earlier.find(({ laterId }) => laterId === row.accountId);
        return first ? { ...row, detail: `! after ${first.name}` } : row;
      });
      return { total, rows: checked };
    },
  };
}

async function askDay(call: ClubCall): Promise<Day | undefined> {
  const today = call.hall.today();
  const day = await ask(call, {
    question: `Which day's daily scores? Enter alone is ${today}.`,
    longest: today.length,
    check: (answer) => (answer === '' || isDay(answer) ? undefined : `Write a date such as ${today}.`),
  });
  return day === '' ? today : day;
}

async function remove(
  call: ClubCall,
  { title }: Ranking,
  { id, name, owner, score, isUnderWay }: Score,
): Promise<Report> {
  if (isUnderWay) return bad('That try is under way. Its score can be removed once it is finished.');
  const what = `${owner ?? name}'s ${score}`;
  if (!(await confirm(call, `Remove ${what} from this table? This cannot be undone.`, false)))
    return undefined;
  await act(call, `removed ${what} from ${title}`, () => call.hall.store.scores.remove(id));
  return good(`Removed ${what}.`);
}

/** The table that callers see, except that a score under an alias shows its owner in place of its details. */
function tableOf(ranking: Ranking): TableSpec<Score> {
  const table = scoreTable(ranking, THEME);
  return {
    ...table,
    cells: (score, index) =>
      table.cells(
        score.owner === undefined
          ? score
          : { ...score, detail: `by ${score.owner}`.slice(0, LONGEST_DETAIL) },
        index,
      ),
    empty: 'No scores.',
  };
}

export async function manageScores(call: ClubCall): Promise<Report> {
  const { hall } = call;
  const [first] = hall.games;
  if (!first) return undefined;
  let shown: Shown = { game: first };
  const ranking = (): Ranking =>
    shown.day === undefined
      ? highScores(hall, shown.game, nameOf)
      : checkedDayScores(hall, shown.game, shown.day);
  const turnTo = (table: Table<Score>, change: Partial<Shown>): Report => {
    shown = { ...shown, ...change };
    table.position = 0;
    return shown.day === undefined ? undefined : FOREWARNED;
  };
  const nextGame = (): GameDoor => hall.games[hall.games.indexOf(shown.game) + 1] ?? first;

  return runListing(call, () => tableOf(ranking()), [
    { key: 'R', label: 'Remove', onRow: (score) => remove(call, ranking(), score) },
    { key: 'G', label: 'Next game', onTable: (table) => turnTo(table, { game: nextGame() }) },
    { key: 'H', label: 'High', onTable: (table) => turnTo(table, { day: undefined }) },
    {
      key: 'D',
      label: 'Daily',
      onTable: async (table) => turnTo(table, { day: (await askDay(call)) ?? shown.day }),
    },
  ]);
}
