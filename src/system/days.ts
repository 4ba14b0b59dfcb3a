import { DAY, MINUTE } from './clock.ts';

/** A calendar date, YYYY-MM-DD. Dates compare as strings, and daylight saving does not affect them. */
export type Day = string;

const PARTS: Intl.DateTimeFormatOptions = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  hourCycle: 'h23',
};

const formats = new Map<string, Intl.DateTimeFormat>();

/** The local date and time in a time zone, as `YYYY-MM-DD HH:MM:SS`. */
export function wallTime(time: number, timeZone: string): string {
  // Loading the time zone data would slow a door's start.
  if (timeZone === 'UTC') return new Date(time).toISOString().slice(0, 19).replace('T', ' ');
  let format = formats.get(timeZone);
  if (!format) {
    // Some builds of Node have no locale but English, so the parts are put in order here.
    format = new Intl.DateTimeFormat('en-US', { timeZone, ...PARTS });
    formats.set(timeZone, format);
  }
  const parts = new Map(format.formatToParts(time).map(({ type, value }) => [type, value]));
  const date = (['year', 'month', 'day'] as const).map((type) => parts.get(type));
  const clock = (['hour', 'minute', 'second'] as const).map((type) => parts.get(type));
  return `${date.join('-')} ${clock.join(':')}`;
}

export function dayOf(time: number, timeZone: string): Day {
  return wallTime(time, timeZone).slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayOf(Date.parse(day) + count * DAY, 'UTC');
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** YYYY-MM. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

/** The YYYY-MM before that of a day, or of a month. */
export function monthBefore(day: Day): string {
  return monthOf(addDays(`${monthOf(day)}-01`, -1));
}

/** When the next day begins, by binary search. In every zone that is on a quarter of an hour, and within 26 hours. */
export function nextMidnight(time: number, timeZone: string): number {
  const quarter = 15 * MINUTE;
  const today = dayOf(time, timeZone);
  let last = Math.floor(time / quarter);
  for (let step = 64; step >= 1; step /= 2) {
    if (dayOf((last + step) * quarter, timeZone) <= today) last += step;
  }
  return (last + 1) * quarter;
}

/** 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

const MONTHS = 'January February March April May June July August September October November December';

/** "March 2031". */
export function monthName(day: Day): string {
  return `${MONTHS.split(' ')[Number(day.slice(5, 7)) - 1] ?? ''} ${day.slice(0, 4)}`;
}
