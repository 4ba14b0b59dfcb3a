// One call that visits every screen that reads the store.
import { standings } from '../../../src/club/championship.ts';
import { Club, type SysopDoor } from '../../../src/club/club.ts';
import { scoreTable } from '../../../src/engine/score-table.ts';
import { dayScores, highScores, monthScores } from '../../../src/engine/scoreboard.ts';
import { publicTables } from '../../../src/lobby/public-scores.ts';
import { monthOf } from '../../../src/system/days.ts';
import { showTable } from '../../../src/ui/table.ts';
import { LOBBY_THEME } from '../../../src/ui/theme.ts';
import { TODAY } from './boards.ts';

/** Keys, what they bring on to the screen, and the name under which that is timed, if it is. */
type Step = readonly [keys: string, shows: string | RegExp, name?: string];

const MAIN = 'Main menu';
const DAILY = 'Daily puzzles, ';
const LAST_PAGE = /Page (\d+) of \1\b/;
const ANY_PAGE = /Page \d+ of/;

/** No key leads to the middle of a table, but a new score does. This opens four tables there, as that would. */
export const MIDDLES: SysopDoor = {
  kind: 'sysop',
  id: 'middles',
  name: 'Middles',
  hotkey: 'X',
  about: '',
  theme: LOBBY_THEME,
  async run(call) {
    const { hall } = call;
    const twist = hall.games.find(({ id }) => id === 'twist')!;
    const place = await hall.store.scores.placeOf(twist.id, 700);
    await showTable(call, { ...scoreTable(highScores(hall, twist), LOBBY_THEME), marked: place - 1 });
    for (const ranking of [
      dayScores(hall, twist, TODAY),
      monthScores(hall, twist, TODAY),
      standings(hall, monthOf(TODAY)),
    ]) {
      await showTable(call, { ...scoreTable(ranking, LOBBY_THEME), marked: 50 });
    }
  },
};

function table(keys: string, shows: string | RegExp, name: string): Step[] {
  return [
    [keys, shows, `${name}, first page`],
    ['{end}', LAST_PAGE, `${name}, last page`],
  ];
}

function daily(key: string, name: string, begin: string, board: string | RegExp, giveUp: string): Step[] {
  return [
    [key + begin, board, `daily ${name}, dealt and begun`],
    ['{esc}', /Suspend/],
    [giveUp, /^(?![^]*Suspend)/, `daily ${name}, finish`],
    ['{esc}', 'Your daily', `daily ${name}, result`],
    ['q', DAILY],
  ];
}

export const TOUR: readonly Step[] = [
  ['d', DAILY, 'daily menu'],
  ...daily('w', 'Wordo', '', /Your guess|secret word/, 'r9'),
  ...daily('l', 'Lettrix', '', /Try/, 'g9'),
  ...daily('t', 'Text Twist', '', /Recall/, 'g9'),
  ['c', 'Daily calendar', 'calendar'],
  ['-', 'February 2036', 'calendar, another month'],
  ['t', 'Your daily', "an earlier day's result"],
  ['r', 'Remarks', 'remarks'],
  ['{esc}', 'Your daily'],
  ['q', 'Daily calendar'],
  ['{esc}', DAILY],
  ...table('d', `Daily Wordo, ${TODAY}`, "day's table"),
  ['{home}', 'Page 1 of'],
  ['{enter}', 'Replay theirs', 'compare'],
  ['{esc}', ANY_PAGE],
  ['{esc}', DAILY],
  ...table('m', 'Daily Wordo, March', "month's table"),
  ['{esc}', DAILY],
  ...table('s', 'Standings, March', 'standings'),
  ['f', /Hall of fame[^]*Champion/, 'hall of fame'],
  ['{enter}', 'Standings, February', "a past month's standings"],
  ['{esc}', 'Champion'],
  ['{esc}', 'Standings, March'],
  // One year's fits on a page, where End alone would read nothing.
  ['f{end}', /Champion[^]*»(?!.*February 2036).* 20\d\d/, 'hall of fame, opened and turned to its end'],
  ['{esc}', 'Standings, March'],
  ['{esc}', DAILY],
  ['q', MAIN, 'main menu'],

  ['n', 'News, ', 'news'],
  ...table('a', ANY_PAGE, 'wall'),
  ['{esc}', 'News, '],
  ['{esc}', MAIN],
  ['h', 'Wordo high scores', "Wordo's scores"],
  ...table('l', 'Lettrix high scores', "Lettrix's scores"),
  ...table('t', 'Text Twist high scores', "Text Twist's scores"),
  ['{esc}', MAIN],
  ['x', 'Text Twist high scores', "Text Twist's scores, a place in the middle"],
  ['{enter}', TODAY, "day's table, middle page"],
  ['{enter}', 'Daily Text Twist, March', "month's table, middle page"],
  ['{enter}', 'Standings, March', 'standings, middle page'],
  ['{enter}', MAIN],
  ['o', /online(?![^]*Goodbye)/, 'who is online'],
  ['{esc}', MAIN],
  ['m', /Multiplayer(?![^]*Goodbye)/, 'multiplayer'],
  ['{esc}', MAIN],

  ['r', 'Your record', 'record'],
  ...table('g', ANY_PAGE, 'list of games'),
  ['{home}', 'Page 1 of'],
  ['{enter}', 'Replay:', 'replay'],
  ['{esc}', ANY_PAGE],
  ['{esc}', 'Your record'],
  ...table('h', 'Rival ', 'head to head'),
  ['{esc}', 'Your record'],
  ['{esc}', MAIN],
  ['c', 'Waiting for you', 'challenges'],
  ...table('a', 'All your challenges', 'all challenges'),
  ['{esc}', 'Waiting for you'],
  ['w', 'must they find'],
  ['wedge{enter}', 'One caller'],
  ...table('o', 'Challenge whom?', 'whom to challenge'),
  ['n', /»\s*ncaller/, 'whom to challenge, jump to the middle'],
  ['{esc}', 'Waiting for you'],
  ['q', MAIN],

  ['w', 'Instructions', "Wordo's title"],
  ['pn1', 'Your guess?', 'Wordo, start'],
  ['{esc}', 'Suspend'],
  ['r9', 'You resigned', 'Wordo, finish'],
  ['{esc}', 'Instructions'],
  ['q', MAIN],
  ['l', 'Hide menu', "Lettrix's commands"],
  ['mregosauatwlvbooe', /regosauatwlvbooe/i],
  ['{enter}', 'Try', "Lettrix's M"],
  ['{esc}', 'Resume'],
  ['c9', 'cancelled'],
  ['p', 'Try', 'Lettrix, start'],
  ['{esc}', 'Resume'],
  ['g', 'Give up, and'],
  ['9', /^(?![^]*Give up, and)/, 'Lettrix, finish'],
  ['{esc}', 'Hide menu'],
  ['q', MAIN],
  ['t', 'Instructions', "Text Twist's title"],
  ['p', 'Recall', 'Text Twist, start'],
  ['{esc}', 'Suspend'],
  ['g9', /^(?![^]*Suspend)/, 'Text Twist, finish'],
  ['{esc}', 'Instructions'],
  ['q', MAIN],

  ['s', "Sysop's menu", "sysop's menu"],
  ...table('u', 'Joined', "sysop's users"),
  ['fncaller', 'ncaller'],
  ['{enter}', /»\s*ncaller/, "sysop's users, find in the middle"],
  ['{esc}', "Sysop's menu"],
  ['h', 'Wordo high scores'],
  ['g', 'Lettrix high scores'],
  ...table('g', 'Text Twist high scores', "sysop's scores"),
  ['d', 'Which day'],
  ['{enter}', `Twist, ${TODAY}`, "sysop's daily scores"],
  ['{esc}', "Sysop's menu"],
  ['q', MAIN],
];

/** What reads the store outside a call. */
export async function otherReadings(hall: Club): Promise<[name: string, work: () => Promise<unknown>][]> {
  const [{ pages }] = await publicTables(hall, { id: 'twist', page: 1 });
  const page = (number: number) => () => publicTables(hall, { id: 'twist', page: number });
  return [
    ['/scores', () => publicTables(hall)],
    ['/scores, Text Twist, middle page', page(Math.ceil(pages / 2))],
    ['/scores, Text Twist, last page', page(pages)],
    ['bulletins', () => hall.bulletins.writeNow()],
  ];
}
