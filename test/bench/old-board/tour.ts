// One call that visits every screen but the live games' and the dictionary editor's, which have benchmarks of their own.
import { standings } from '../../../src/club/championship.ts';
import type { Club, SysopDoor } from '../../../src/club/club.ts';
import { scoreTable } from '../../../src/engine/score-table.ts';
import { dayScores, highScores, monthScores } from '../../../src/engine/scoreboard.ts';
import { publicTables } from '../../../src/lobby/public-scores.ts';
import { monthOf } from '../../../src/system/days.ts';
import { showTable } from '../../../src/ui/table.ts';
import { LOBBY_THEME } from '../../../src/ui/theme.ts';
import { TODAY } from './history.ts';

/** Keys, what they bring on to the screen, and the name under which that is timed, if it is. */
type Step = readonly [keys: string, shows: string | RegExp, name?: string];

const MAIN = '» Main menu';
const SYSOP = "Sysop's menu";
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

const without = (text: string) => new RegExp(`^(?![^]*${text})`);

/** Opens a screen from a menu, and comes back. */
function visit(key: string, name: string, menu: string): Step[] {
  return [
    [key, without(menu), name],
    ['{esc}', menu],
  ];
}

function daily(key: string, name: string, board: string | RegExp, giveUp: string): Step[] {
  return [
    [key, board, `daily ${name}, dealt and begun`],
    ['{esc}', /Suspend/],
    [giveUp, without('Suspend'), `daily ${name}, finish`],
    ['{esc}', 'Your daily', `daily ${name}, result`],
    ['q', DAILY],
  ];
}

/** A new board's tables have one page, and some of its screens cannot be reached yet. */
export function tour(hasHistory: boolean): Step[] {
  const ifOld = (...steps: Step[]) => (hasHistory ? steps : []);
  const table = (keys: string, shows: string | RegExp, name: string): Step[] => [
    [keys, shows, name],
    ...ifOld(['{end}', LAST_PAGE, `${name}, last page`]),
  ];
  return [
    ['d', DAILY, 'daily menu'],
    ...daily('w', 'Wordo', /Your guess|secret word/, 'r9'),
    ...daily('l', 'Lettrix', /Try/, 'g9'),
    ...daily('t', 'Text Twist', /Recall/, 'g9'),
    ['c', 'Daily calendar', 'calendar'],
    ...ifOld(
      ['-', 'February 2036', 'calendar, another month'],
      ['t', 'Your daily', "an earlier day's result"],
      ['r', 'Remarks', 'remarks'],
      ['{esc}', 'Your daily'],
      ['q', 'Daily calendar'],
    ),
    ['{esc}', DAILY],
    ...table('d', `Daily Wordo, ${TODAY}`, "day's table"),
    ...ifOld(['{home}', 'Page 1 of'], ['{enter}', 'Replay theirs', 'compare'], ['{esc}', ANY_PAGE]),
    ['{esc}', DAILY],
    ...table('m', 'Daily Wordo, March', "month's table"),
    ['{esc}', DAILY],
    ...table('s', 'Standings, March', 'standings'),
    ...ifOld(
      ['f', /Hall of fame[^]*Champion/, 'hall of fame'],
      ['{enter}', 'Standings, February', "a past month's standings"],
      ['{esc}', 'Champion'],
      ['{esc}', 'Standings, March'],
      // One year's fits on a page, where End alone would read nothing.
      ['f{end}', /Champion[^]*»(?!.*February 2036).* 20\d\d/, 'hall of fame, opened and turned to its end'],
      ['{esc}', 'Standings, March'],
    ),
    ['{esc}', DAILY],
    ['q', MAIN, 'main menu'],

    ['n', 'News, ', 'news'],
    ...table('a', /» .*[Ww]all/, 'wall'),
    ['{esc}', 'News, '],
    ['{esc}', MAIN],
    ['h', 'Wordo high scores', "Wordo's scores"],
    ...table('l', 'Lettrix high scores', "Lettrix's scores"),
    ...table('t', 'Text Twist high scores', "Text Twist's scores"),
    ['{esc}', MAIN],
    ...ifOld(
      ['x', 'Text Twist high scores', "Text Twist's scores, a place in the middle"],
      ['{enter}', TODAY, "day's table, middle page"],
      ['{enter}', 'Daily Text Twist, March', "month's table, middle page"],
      ['{enter}', 'Standings, March', 'standings, middle page'],
      ['{enter}', MAIN],
    ),
    ...visit('o', 'who is online', MAIN),
    ...visit('m', 'multiplayer', MAIN),
    ...visit('p', 'preferences', MAIN),
    ...visit('?', 'help', MAIN),

    ['r', 'Your record', 'record'],
    ...table('g', without('» Your record'), 'list of games'),
    ...ifOld(['{home}', 'Page 1 of']),
    ['{enter}', 'Replay:', 'replay'],
    ['{esc}', without('Replay:')],
    ['{esc}', 'Your record'],
    ...ifOld(...table('h', 'Rival ', 'head to head'), ['{esc}', 'Your record']),
    ['{esc}', MAIN],
    ['c', '» Challenges', 'challenges'],
    ...ifOld(
      ...table('a', 'All your challenges', 'all challenges'),
      ['{esc}', 'Waiting for you'],
      ['w', 'must they find'],
      ['wedge{enter}', 'One caller'],
      ...table('o', 'Challenge whom?', 'whom to challenge'),
      ['n', /»\s*ncaller/, 'whom to challenge, jump to the middle'],
      ['{esc}', 'Waiting for you'],
    ),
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
    ['9', without('Give up, and'), 'Lettrix, finish'],
    ['{esc}', 'Hide menu'],
    ['q', MAIN],
    ['t', 'Instructions', "Text Twist's title"],
    ['p', 'Recall', 'Text Twist, start'],
    ['{esc}', 'Suspend'],
    ['g9', without('Suspend'), 'Text Twist, finish'],
    ['{esc}', 'Instructions'],
    ['q', MAIN],

    ['s', SYSOP, "sysop's menu"],
    ...table('u', 'Joined', "sysop's users"),
    ...ifOld(['fncaller', 'ncaller'], ['{enter}', /»\s*ncaller/, "sysop's users, find in the middle"]),
    ['{esc}', SYSOP],
    ['h', 'Wordo high scores'],
    ['g', 'Lettrix high scores'],
    ...table('g', 'Text Twist high scores', "sysop's scores"),
    ['d', 'Which day'],
    ['{enter}', `Twist, ${TODAY}`, "sysop's daily scores"],
    ['{esc}', SYSOP],
    ...visit('i', "sysop's invitations", SYSOP),
    ...visit('o', "sysop's callers online", SYSOP),
    ...visit('w', "sysop's wall", SYSOP),
    ...visit('l', "sysop's log", SYSOP),
    ...visit('3', "sysop's game settings", SYSOP),
    ['q', MAIN],
  ];
}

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
