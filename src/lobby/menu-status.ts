import type { ClubCall } from '../club/club.ts';
import { dailiesLeftText } from '../club/logon.ts';
import type { GameDoor } from '../engine/door.ts';
import { shownName } from '../hall/members/names.ts';
import type { Told } from '../store/visits.ts';
import { addDays, type Day, monthBefore, monthName, monthOf } from '../system/days.ts';
import { counted, namesText, ordinal } from '../system/text.ts';

const MOST_LINES_COUNTED = 20;

/**
 * What the main menu tells an account. It is a door's first screen, so each query reads one day or one account
 * by an index, and nothing waits for a write.
 */
export class MenuStatus {
  private readonly games: readonly GameDoor[];
  /** What the account had been told before this call. Anything newer stays on the menu for the whole call. */
  private before: Told | undefined;
  private told: Told | undefined;
  /** Sentences that are shown only during the account's first call of a month. */
  private ofNewMonth: readonly string[] = [];
  /** This is the account's first call of the day. */
  private isNewDay = false;

  constructor(private readonly call: ClubCall) {
    this.games = call.hall.dailyGames;
  }

  /** `undefined` for a guest. */
  async sentences(): Promise<string[] | undefined> {
    const accountId = this.call.caller.account?.id;
    if (accountId === undefined) return undefined;
    const { store } = this.call.hall;
    const day = this.call.hall.today();
    const doors = this.games.map(({ id }) => id);
    const before = (this.before ??= await store.visits.told(accountId));
    const told = this.told ?? before;
    const [finished, run, overtakers, unread, waiting] = await Promise.all([
      store.dailies.finished(accountId, doors, day),
      store.visits.streakBefore(accountId, doors, day, told),
      store.dailies.overtakers(accountId, day, before.resultId),
      store.wall.unread(accountId, MOST_LINES_COUNTED + 1),
      store.challenges.countWaiting(accountId, this.call.hall.clock.now()),
    ]);
    if (told.day !== day) this.isNewDay = true;
    if (monthOf(told.day) !== monthOf(day)) this.ofNewMonth = await this.lastMonth(accountId, day);

    this.told = {
      day,
      streakAfter: run.after,
      resultId: Math.max(told.resultId, overtakers.at(-1)?.id ?? 0),
    };
    if (told.day !== day || told.resultId !== this.told.resultId)
      store.visits.tell(accountId, this.told).catch(() => undefined);

    const streak = run.days + Number(finished.length > 0);
    const lines = unread > MOST_LINES_COUNTED ? 'Many new lines' : counted(unread, 'new line');
    return [
      dailiesLeftText(this.games, finished),
      ...(streak > 0 ? [`Streak: ${counted(streak, 'day')}.`] : []),
      ...this.ofNewMonth,
      ...(waiting > 0 ? [`${counted(waiting, 'challenge')} waiting.`] : []),
      ...(await this.passed(overtakers)),
      ...(unread > 0 ? [`${lines} on the wall.`] : []),
      // Read afresh, since a try that was under way at midnight may still end higher.
      ...(this.isNewDay ? await this.yesterday(accountId, day) : []),
    ];
  }

  private async passed(
    overtakers: readonly { door: string; accountId: number | null; name: string }[],
  ): Promise<string[]> {
    const sentences = this.games.map(async (game) => {
      const rows = overtakers.filter(({ door }) => door === game.id).reverse();
      const names = (await this.call.hall.members.named(rows.slice(0, 2), shownName)).map(({ name }) => name);
      const all = [...names, ...rows.slice(2).map(({ name }) => name)];
      return all.length > 0 ? [`${namesText(all)} passed you in ${game.name}.`] : [];
    });
    return (await Promise.all(sentences)).flat();
  }

  private async lastMonth(accountId: number, today: Day): Promise<string[]> {
    const { store, members } = this.call.hall;
    const month = monthBefore(today);
    const ids = await store.standings.championsOf(month);
    const others = ids.filter((id) => id !== accountId).map((id) => ({ accountId: id }));
    const names = (await members.named(others, shownName)).map(({ name }) => name);
    if (ids.includes(accountId)) {
      names.unshift('You');
      this.call.celebrate({ headline: 'Champion', caption: `You won ${monthName(month)}` });
    }
    return names.length > 0 ? [`${namesText(names)} won ${monthName(month)}!`] : [];
  }

  private async yesterday(accountId: number, today: Day): Promise<string[]> {
    const placings = await this.call.hall.store.dailies.placings(accountId, addDays(today, -1));
    const places = this.games.flatMap(({ id, name }) =>
      placings.filter(({ door }) => door === id).map(({ place }) => `${ordinal(place)} in ${name}`),
    );
    return places.length > 0 ? [`Yesterday: ${places.join(', ')}.`] : [];
  }
}
