import type { ClubCall } from '../../club/club.ts';
import { addDays, type Day, monthOf } from '../../system/days.ts';
import { hotkey, type Key, pageStep } from '../../terminal/keys.ts';
import { goesBack } from '../../ui/paging.ts';
import { orProblem } from '../../ui/prompts.ts';
import type { Note } from '../../ui/view.ts';
import { browseDayTables } from '../news/rankings.ts';
import { calendarView, daysOfMonth } from './calendar-view.ts';
import { type DailyProgress, progressOf } from './progress.ts';
import { openDaily } from './result.ts';

const DAYS_BACK = 365;

function dayAfterKey(chosen: Day, key: Key): Day {
  const steps: Record<string, number | undefined> = { left: -1, '<': -1, right: 1, '>': 1, up: -7, down: 7 };
  const first = `${monthOf(chosen)}-01`;
  if (pageStep(key) !== 0) return addDays(first, pageStep(key) > 0 ? daysOfMonth(chosen).length : -1);
  return addDays(chosen, steps[key] ?? 0);
}

/** The nearest day that has a puzzle. */
function playable(day: Day, today: Day): Day {
  return [addDays(today, -DAYS_BACK), day, today].sort()[1] ?? today;
}

/** A month at a time, for catching up on the last year's puzzles. */
export async function browseCalendar(call: ClubCall, accountId: number): Promise<void> {
  const { hall } = call;
  let chosen = hall.today();
  let progress: DailyProgress[] = [];
  let monthRead: string | undefined;
  let note: Note | undefined;
  for (;;) {
    if (monthRead !== monthOf(chosen)) progress = await progressOf(hall, accountId, chosen);
    monthRead = monthOf(chosen);
    const today = hall.today();
    call.show(calendarView({ progress, chosen, today }, note));
    const event = await call.next(hall.nextMidnight());
    // Otherwise a game's key would open yesterday's puzzle, which is no longer ranked.
    if (event.kind === 'timer' && chosen === today) chosen = hall.today();
    if (event.kind === 'point' && event.action !== 'release')
      chosen = playable(daysOfMonth(chosen)[event.index] ?? chosen, hall.today());
    if (event.kind !== 'key') continue;
    const key = hotkey(event.key);
    if (goesBack(key)) return;
    const day = chosen;
    const wanted = progress.find(({ game }) => game.hotkey === key);
    note = undefined;
    if (wanted) {
      note = await orProblem(() => openDaily(call, accountId, wanted, day).then(() => undefined));
      monthRead = undefined;
    } else if (key === 'H') {
      await browseDayTables(call, day);
    }
    chosen = playable(dayAfterKey(chosen, key), hall.today());
  }
}
