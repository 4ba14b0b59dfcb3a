import type { HallCall } from '../engine/hall.ts';
import { addDays, type Day, monthName, monthOf, weekdayOf } from '../engine/days.ts';
import { dayScores } from '../engine/scoreboard.ts';
import { LOBBY_THEME } from '../engine/theme.ts';
import { BACK_KEY, goesBack } from '../engine/ui/paging.ts';
import { orProblem } from '../engine/ui/prompts.ts';
import type { KeyHint, Note, View } from '../engine/view.ts';
import type { Area, Canvas } from '../terminal/canvas.ts';
import { hotkey, type Key, pageStep } from '../terminal/keys.ts';
import { frameFor } from '../terminal/layout.ts';
import { COLOUR, on } from '../terminal/style.ts';
import { type Progress, progressOf, stateOn } from './daily-progress.ts';
import { openDaily } from './daily-result.ts';
import { browseRankings } from './rankings.ts';

const DAYS_BACK = 365;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const CELL = { width: 7, height: 3 };
const LEGEND = [
  'W  finished',
  'w  under way',
  '·  not played',
  '',
  'An earlier day is',
  'for fun: it is not',
  'ranked.',
];

interface Calendar {
  readonly progress: readonly Progress[];
  readonly today: Day;
  readonly chosen: Day;
}

function daysOfMonth(day: Day): Day[] {
  const first = `${monthOf(day)}-01`;
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (other) => monthOf(other) === monthOf(day),
  );
}

function markOn({ game, results, underWay }: Progress, day: Day): string {
  if (results.has(day)) return game.hotkey;
  return underWay.has(day) ? game.hotkey.toLowerCase() : '·';
}

function drawMonth(canvas: Canvas, area: Area, { progress, today, chosen }: Calendar): void {
  const days = daysOfMonth(chosen);
  const blanks = weekdayOf(days[0] ?? chosen);
  canvas.centre(area, 0, monthName(chosen), COLOUR.white);
  WEEKDAYS.forEach((name, column) =>
    canvas.text(area.left + column * CELL.width + 2, area.top + 1, name, COLOUR.cyan),
  );
  days.forEach((day, index) => {
    const x = area.left + ((blanks + index) % 7) * CELL.width + 1;
    const y = area.top + 3 + Math.floor((blanks + index) / 7) * CELL.height;
    const number = String(index + 1).padStart(3);
    const background = day === chosen ? LOBBY_THEME.dim : COLOUR.black;
    canvas.fill({ left: x, top: y, width: 5, height: 2 }, ' ', on(COLOUR.white, background));
    const colour = day === today ? COLOUR.yellow : day < today ? COLOUR.white : COLOUR.grey;
    canvas.text(x, y, day === chosen ? `»${number}«` : ` ${number}`, on(colour, background));
    if (day > today) return;
    progress.forEach((one, place) =>
      canvas.text(x + 1 + place, y + 1, markOn(one, day), on(one.game.theme.bright, background)),
    );
  });
}

function calendarView(calendar: Calendar, note: Note | undefined): View {
  const { progress, chosen, today } = calendar;
  const { dim: border, bright: style } = LOBBY_THEME;
  const plays = progress.map(({ game }) => game.hotkey).join(' ');
  const keys: KeyHint[] = [
    ['Arrows < >', 'Day'],
    ['+ -', 'Month'],
    [plays, 'Play'],
    ['H', "Day's scores"],
    BACK_KEY,
  ];
  return {
    title: 'Daily calendar',
    theme: LOBBY_THEME,
    keys,
    note,
    draw(canvas) {
      const { picture, areas } = frameFor<'month' | 'day'>('calendar', () => [
        { name: 'month', left: 0, top: 1, bottom: 1, width: 53, border, padding: 1 },
        { name: 'day', right: 0, top: 1, bottom: 1, width: 26, border, padding: 1, style },
      ]);
      const { left, top } = areas.day;
      canvas.paste(picture);
      drawMonth(canvas, areas.month, calendar);
      canvas.text(left, top, chosen === today ? `${chosen}, today` : chosen, COLOUR.white);
      progress.forEach((one, index) => {
        const { hotkey: key, name, theme } = one.game;
        canvas.text(left, top + 2 + index * 3, ` ${key} `, on(COLOUR.white, theme.dim));
        canvas.text(left + 4, top + 2 + index * 3, name, theme.bright);
        canvas.text(left + 4, top + 3 + index * 3, stateOn(one, chosen), COLOUR.grey);
      });
      LEGEND.forEach((line, row) => canvas.text(left, top + 12 + row, line, COLOUR.cyan));
    },
    lines: () => [
      `${chosen}: ${progress.map((one) => `${one.game.name} ${stateOn(one, chosen)}`).join('; ')}`,
    ],
  };
}

function dayAfterKey(chosen: Day, key: Key): Day {
  const steps: Record<string, number | undefined> = { left: -1, '<': -1, right: 1, '>': 1, up: -7, down: 7 };
  const first = `${monthOf(chosen)}-01`;
  if (pageStep(key) !== 0) return addDays(first, pageStep(key) > 0 ? daysOfMonth(chosen).length : -1);
  return addDays(chosen, steps[key] ?? 0);
}

/** A month at a time, for catching up on the last year's puzzles. */
export async function browseCalendar(call: HallCall, accountId: number): Promise<void> {
  const { hall } = call;
  let progress = await progressOf(hall, accountId);
  let chosen = hall.today();
  let note: Note | undefined;
  for (;;) {
    call.show(calendarView({ progress, chosen, today: hall.today() }, note));
    const key = hotkey(await call.key());
    if (goesBack(key)) return;
    const day = chosen;
    const wanted = progress.find(({ game }) => game.hotkey === key);
    note = undefined;
    if (wanted) {
      note = await orProblem(() => openDaily(call, accountId, wanted, day).then(() => undefined));
      progress = await progressOf(hall, accountId);
    } else if (key === 'H') {
      await browseRankings(call, (game) => game.daily && dayScores(hall, game, day));
    }
    const [earliest, latest] = [addDays(hall.today(), -DAYS_BACK), hall.today()];
    chosen = [earliest, dayAfterKey(chosen, key), latest].sort()[1] ?? latest;
  }
}
