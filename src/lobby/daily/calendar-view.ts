import { addDays, type Day, monthName, monthOf, weekdayOf } from '../../system/days.ts';
import { LOBBY_THEME } from '../../ui/theme.ts';
import { BACK_KEY } from '../../ui/paging.ts';
import type { DrawContext, KeyHint, Layout, Note, View } from '../../ui/view.ts';
import { type Area, type Canvas, rowsIn } from '../../terminal/canvas.ts';
import { isCharacter } from '../../terminal/keys.ts';
import { COLOUR, on } from '../../terminal/style.ts';
import { shortened } from '../../terminal/wrap.ts';
import { type DailyProgress, stateOn } from './progress.ts';

export interface CalendarState {
  readonly progress: readonly DailyProgress[];
  readonly today: Day;
  readonly chosen: Day;
}

const LAYOUT: Layout<'month' | 'day'> = {
  wide: [
    { name: 'month', left: 0, top: 1, bottom: 1, width: 53, border: true },
    { name: 'day', right: 0, top: 1, bottom: 1, width: 26, border: true },
  ],
  narrow: [
    { name: 'month', top: 1, height: 15, border: true },
    { name: 'day', top: 15, bottom: 1, border: true },
  ],
};

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** A day's cell, and the rows of the month's name, the weekdays and the first week. */
const GRID = {
  wide: { width: 7, height: 3, name: 0, weekdays: 1, firstWeek: 3 },
  narrow: { width: 5, height: 2, name: -1, weekdays: 0, firstWeek: 1 },
};
const DAY_WIDTH = 5;
/** With more games than this, a day shows how many are finished, and the key bar does not list them. */
const MOST_MARKS = DAY_WIDTH - 1;
const NOT_PLAYED = '·';

export function daysOfMonth(day: Day): Day[] {
  const first = `${monthOf(day)}-01`;
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (other) => monthOf(other) === monthOf(day),
  );
}

/** The game's hotkey in lower case, or `~` if it has no lower case. */
function underWayMark(hotkey: string): string {
  return hotkey.toLowerCase() === hotkey ? '~' : hotkey.toLowerCase();
}

function markOn({ game, results, underWay }: DailyProgress, day: Day): string {
  if (results.has(day)) return game.hotkey;
  return underWay.has(day) ? underWayMark(game.hotkey) : NOT_PLAYED;
}

function legendOf(progress: readonly DailyProgress[]): KeyHint[] {
  const hotkey = progress[0]?.game.hotkey ?? '';
  const unplayed: KeyHint = [NOT_PLAYED, 'not played'];
  if (progress.length > MOST_MARKS) return [['2', 'games finished']];
  return [[hotkey, 'finished'], [underWayMark(hotkey), 'under way'], unplayed];
}

function drawDay(canvas: Canvas, x: number, y: number, day: Day, calendar: CalendarState): void {
  const { progress, today, chosen } = calendar;
  const number = String(Number(day.slice(-2))).padStart(3);
  const background = day === chosen ? LOBBY_THEME.dim : COLOUR.black;
  const colour = day === today ? COLOUR.yellow : day < today ? COLOUR.white : COLOUR.grey;
  canvas.fill({ left: x, top: y, width: DAY_WIDTH, height: 2 }, ' ', on(COLOUR.white, background));
  canvas.text(x, y, day === chosen ? `»${number}«` : ` ${number}`, on(colour, background));
  if (day > today) return;
  if (progress.length > MOST_MARKS) {
    const finished = progress.filter(({ results }) => results.has(day)).length;
    canvas.textBefore(
      x + 4,
      y + 1,
      finished > 0 ? String(finished) : NOT_PLAYED,
      on(COLOUR.brightGreen, background),
    );
  } else {
    progress.forEach((one, place) =>
      canvas.text(x + 1 + place, y + 1, markOn(one, day), on(one.game.theme.bright, background)),
    );
  }
}

/** A tap gives the day's index within the month. */
function drawMonth(canvas: Canvas, area: Area, calendar: CalendarState, context: DrawContext): void {
  const { width, height, name, weekdays, firstWeek } = GRID[context.width];
  const days = daysOfMonth(calendar.chosen);
  const blanks = weekdayOf(days[0] ?? calendar.chosen);
  const margin = (width - DAY_WIDTH) / 2;
  context.onBorder(() => canvas.centre(area, name, ` ${monthName(calendar.chosen)} `, COLOUR.white));
  WEEKDAYS.forEach((weekday, column) =>
    canvas.text(area.left + column * width + margin + 1, area.top + weekdays, weekday, COLOUR.cyan),
  );
  days.forEach((day, index) => {
    const left = area.left + ((blanks + index) % 7) * width;
    const top = area.top + firstWeek + Math.floor((blanks + index) / 7) * height;
    drawDay(canvas, left + margin, top, day, calendar);
    context.target({ left, top, width, height }, index);
  });
}

/** Each game gets up to three rows, and with many games they stand in columns. */
function drawGames(
  canvas: Canvas,
  area: Area,
  { progress, chosen }: CalendarState,
  context: DrawContext,
): void {
  const height = Math.max(1, Math.min(3, Math.floor(area.height / progress.length)));
  const perColumn = Math.floor(area.height / height);
  const width = Math.floor(area.width / Math.ceil(progress.length / perColumn));
  progress.forEach((one, index) => {
    const { hotkey, name, theme } = one.game;
    const left = area.left + Math.floor(index / perColumn) * width;
    const top = area.top + (index % perColumn) * height;
    const x = canvas.text(left, top, ` ${hotkey} `, on(COLOUR.white, theme.dim)) + 1;
    const end = canvas.text(x, top, shortened(name, width - 4), theme.bright);
    const state = stateOn(one, chosen);
    if (height > 1) canvas.text(x, top + 1, state, COLOUR.grey);
    else if (end + state.length < left + width) canvas.textBefore(left + width, top, state, COLOUR.grey);
    if (isCharacter(hotkey)) context.target({ left, top, width, height }, hotkey);
  });
}

function drawChosenDay(canvas: Canvas, area: Area, calendar: CalendarState, context: DrawContext): void {
  const { progress, chosen, today } = calendar;
  const date = chosen === today ? `${chosen}, today` : chosen;
  const legend = legendOf(progress);
  if (context.width === 'wide') {
    const lines = [
      ...legend.map((entry) => entry.join('  ')),
      '',
      'An earlier day is',
      'for fun: it is not',
      'ranked.',
    ];
    canvas.text(area.left, area.top, date, COLOUR.white);
    drawGames(canvas, rowsIn(area, 2, 10), calendar, context);
    lines.forEach((line, row) => canvas.text(area.left, area.top + 12 + row, line, COLOUR.cyan));
  } else {
    const line = legend.slice(0, 2).map((entry) => entry.join(' '));
    drawGames(canvas, area, calendar, context);
    context.onBorder(() => {
      canvas.text(
        area.left,
        area.top - 1,
        ` ${date}${chosen === today ? '' : ', not ranked'} `,
        COLOUR.white,
      );
      canvas.text(area.left, area.top + area.height, ` ${line.join(', ')} `, COLOUR.cyan);
    });
  }
}

export function calendarView(calendar: CalendarState, note: Note | undefined): View<'month' | 'day'> {
  const { progress, chosen } = calendar;
  const plays = progress.length > MOST_MARKS ? 'Hotkey' : progress.map(({ game }) => game.hotkey).join(' ');
  const month: KeyHint = ['+ -', 'Month'];
  const scores: KeyHint = ['H', "Day's scores"];
  return {
    title: 'Daily calendar',
    theme: LOBBY_THEME,
    keys: [['Arrows < >', 'Day'], month, [plays, 'Play'], scores, BACK_KEY],
    narrowKeys: [month, scores, BACK_KEY],
    note,
    layout: LAYOUT,
    content: {
      month: { draw: (canvas, area, context) => drawMonth(canvas, area, calendar, context), lines: () => [] },
      day: {
        draw: (canvas, area, context) => drawChosenDay(canvas, area, calendar, context),
        lines: () => [
          `${chosen}: ${progress.map((one) => `${one.game.name} ${stateOn(one, chosen)}`).join('; ')}`,
        ],
      },
    },
  };
}
