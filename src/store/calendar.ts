import { addDays, type Day, dayOf, nextMidnight } from '../system/days.ts';
import type { Database } from './database.ts';

/** Keeps the board's days in order when the sysop changes its time zone. */
export class Calendar {
  constructor(private readonly db: Database) {}

  /** The day before which today may never be, since a move to the west would reopen it. It reads only. */
  earliestDay(timeZone: string, now: number): Day {
    const { zone = timeZone, earliest = '' } = this.stored() ?? {};
    const underWay = zone === timeZone ? '' : dayOf(now, zone);
    return underWay > earliest ? underWay : earliest;
  }

  /** Notes the zone in use. After a move to the east, the days that it has cut short are noted too. */
  enter(timeZone: string, now: number): void {
    const before = this.stored();
    if (before?.zone === timeZone) return;
    this.db.atomically(() => {
      const earliest = this.earliestDay(timeZone, now);
      const today = dayOf(now, timeZone);
      const endsSooner =
        before &&
        (today > earliest ||
          (today === earliest && nextMidnight(now, timeZone) < nextMidnight(now, before.zone)));
      for (let day = earliest; endsSooner && day <= today; day = addDays(day, 1))
        this.db.change('INSERT OR IGNORE INTO short_days VALUES (?)', day);
      this.db.change('DELETE FROM calendar');
      this.db.change('INSERT INTO calendar VALUES (?, ?)', timeZone, earliest);
    });
  }

  private stored(): { zone: string; earliest: Day } | undefined {
    return this.db.first('SELECT time_zone AS zone, earliest_day AS earliest FROM calendar');
  }
}
