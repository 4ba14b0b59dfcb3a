import { describe, expect, it } from 'vitest';
import { wordo } from '../../doors/wordo/door.ts';
import { DOORS } from '../../src/cli/doors.ts';
import { MINUTE } from '../../src/system/clock.ts';
import { closeMonths } from '../../src/club/championship.ts';
import { addDays, nextMidnight } from '../../src/system/days.ts';
import { dayScores } from '../../src/engine/scoreboard.ts';
import { progressOf } from '../../src/lobby/daily/progress.ts';
import { checkHotkeys } from '../../src/lobby/main-menu.ts';
import { runSql } from '../engine/games.ts';
import { TestClock } from '../support/clock.ts';
import { DAY, openClub, RESIGN } from './harness.ts';

async function tableOf({ hall }, day = hall.today()) {
  const { rows } = await dayScores(hall, wordo, day).page(0, 20);
  return rows.map(({ place, name, score }) => `${place ?? '-'} ${name} ${score}`);
}

function bbsCaller({ hall }, handle: string) {
  return hall.store.accounts.forBbsUser({ bbs: 'OWL', userNumber: '', handle, key: handle }, 0);
}

describe("a day's table", () => {
  it('shares places, and shows ranked tries under way without one', async () => {
    const club = await openClub();
    await club.play('Ann', 'wordo', 50, 1);
    await club.play('Bob', 'wordo', 50, 2);
    await club.play('Cy', 'wordo', 50, 1);
    await club.play('Di', 'wordo', 9);
    await (await club.begin('Ed', 'wordo')).reach(12);
    const day = club.hall.today();
    await (await club.enter('Fay')).press('dd', /2 +Cy[^]*- +Ed +12 .* under way[^]*4 +Di/);
    const [page] = await club.handler.publicTables({ id: 'wordo-today', page: 1 });
    expect(page.scores[3]).toMatchObject({ rank: undefined, detail: 'under way, 12 of 26' });
    club.clock.step(DAY);
    await (await club.begin('Late', 'wordo', 'local', day)).reach(60);
    expect(await tableOf(club, day)).toEqual(['1 Bob 50', '2 Ann 50', '2 Cy 50', '- Ed 12', '4 Di 9']);
  });

  it('counts first place as a win only while there is a rival', async () => {
    const club = await openClub();
    const ann = await club.account('Ann');
    const wins = async () => (await club.hall.store.results.totals(ann.id))[0].wins;
    await club.play('Ann', 'wordo', 50);
    expect(await wins()).toBe(0);
    const rival = await club.play('Bob', 'wordo', 9);
    expect(await wins()).toBe(1);
    await club.hall.store.scores.remove(rival);
    expect(await wins()).toBe(0);
    await club.play('Cy', 'wordo', 60);
    await club.hall.members.remove(await club.account('Cy'));
    expect(await wins()).toBe(0);
  });

  it('keeps the earlier score first on a day that 1.0.0 dealt', async () => {
    const club = await openClub();
    await runSql(
      club.folder,
      `INSERT INTO puzzles (door, name, version, state) VALUES ('wordo', 'daily:2031-03-14', 1, '')`,
    );
    await club.account('Ann');
    for (const handle of ['Bob', 'Ann']) await club.play(handle, 'wordo', 50);
    expect(await tableOf(club)).toEqual(['1 Bob 50', '2 Ann 50']);
  });

  it('shows the sysop which tries came from an address that had seen the answer', async () => {
    const club = await openClub();
    const finish = async (handle: string, address: string) => {
      club.clock.step(MINUTE);
      await (await club.begin(handle, 'wordo', address)).finish(50);
    };
    const begunFirst = await club.begin('Sly', 'wordo', '192.0.2.7');
    await finish('Scout', '192.0.2.7');
    await finish('Door1', 'local');
    await begunFirst.finish(60);
    await finish('Door2', 'local');
    await finish('Six1', '2001:db8::1');
    await club.begin('Six2', 'wordo', '2001:db8::2');
    await club.begin('Open1', 'wordo', '192.0.2.8');
    await club.begin('Open2', 'wordo', '192.0.2.8');
    for (const handle of ['Owl1', 'Owl2'])
      await (await club.beginAs((await bbsCaller(club, handle)).id, '192.0.2.9')).finish(50);
    const sysop = await club.enter('Ada', { sysop: true });
    const screen = await sysop.press('shd{enter}', 'Daily Wordo');
    const marked = [...screen.matchAll(/(\w+) +\d+ +! after (\w+)/g)].map((found) =>
      found.slice(1).join(' '),
    );
    expect(marked).toEqual(['Sly Scout', 'Six2 Six1']);
    await sysop.press('{end}r', 'That try is under way.');
  });
});

describe('dealing a daily again', () => {
  it('asks, erases the tries, stops one under way, and lets all play anew', async () => {
    const club = await openClub();
    const { store } = club.hall;
    const other = await openClub({ folder: club.folder });
    const bob = await other.enter('Bob');
    await bob.press('dw', 'Turn 1');
    await store.scores.remove(await club.play('Cy', 'wordo', 60));
    await club.play('Ann', 'wordo', 50);
    await club.play('Ann', 'lettrix', 9);
    await club.write('Ann', 'easy', 'wordo');
    const puzzle = async () => (await store.puzzles.find('wordo', 'daily:2031-03-14'))!.state;
    const old = await puzzle();
    const sysop = await club.enter('Ada', { sysop: true });
    await sysop.press('s1d', /2 finished tries and 1 under way/);
    await sysop.press('nq', "Sysop's menu");
    expect(await puzzle()).toBe(old);
    await sysop.press('1dy', 'erasing 3 tries');
    expect(await puzzle()).not.toBe(old);
    expect(await club.actions()).toEqual(['dealt the daily Wordo of 2031-03-14 again, erasing 3 tries']);
    expect(await tableOf(club)).toEqual([]);
    expect((await store.wall.review(null, 0, 9)).total).toBe(0);
    await bob.press(RESIGN, 'or by the sysop');
    const ann = await other.enter('Ann');
    await ann.sees('Dailies left: Wordo, Text Twist.');
    await ann.press('dw', 'Turn 1');
  });
});

describe('the main menu', () => {
  it('tells who has passed the caller, on one call only', async () => {
    const club = await openClub();
    await club.play('Early', 'lettrix', 40);
    await club.play('Ann', 'lettrix', 20);
    await club.play('Equal', 'lettrix', 20);
    await club.play('Bob', 'lettrix', 20, 1);
    const first = await club.enter('Ann');
    await first.sees(/Dailies left: Wordo, Text Twist\. +Streak: 1 day\.\s+Bob passed you in Lettrix\./);
    await first.press('o', 'Ann (you)');
    await first.press('q', 'Bob passed you');
    await first.hangUp();
    await club.play('Cy', 'lettrix', 30);
    expect(await (await club.enter('Ann')).sees('Cy passed you in Lettrix.')).not.toContain('Bob');
  });

  it('counts a streak over any game, mends it when a late try ends, and drops it after a gap', async () => {
    const club = await openClub();
    const streak = async () => {
      const caller = await club.enter('Ann');
      await caller.hangUp();
      return Number(/Streak: (\d+)/.exec(String(caller.received))?.[1] ?? 0);
    };
    const seen: number[] = [];
    let late;
    for (const step of ['wordo', 'twist', 'leave', 'wordo', 'finish', 'none', 'none']) {
      if (step === 'leave') late = await club.begin('Ann', 'wordo');
      else if (step !== 'none') await club.play('Ann', step === 'twist' ? step : 'wordo', 0);
      if (step === 'finish') await late.finish(0);
      seen.push(await streak());
      club.clock.step(DAY);
    }
    expect(seen).toEqual([1, 2, 2, 1, 5, 5, 0]);
  });

  it('notices midnight, as the daily menu, the calendar and the news do', async () => {
    const clock = new TestClock('2031-03-31T23:59:00+05:45');
    const club = await openClub({ clock, config: { board: { timeZone: 'Asia/Kathmandu' } } });
    for (const door of ['wordo', 'lettrix', 'twist']) await club.play('Ann', door, 50);
    const [main, daily, news] = [await club.enter('Ann'), await club.enter('Bob'), await club.enter('Cy')];
    await main.sees("Today's dailies are done.");
    await daily.press('d', 'Daily puzzles, 2031-03-31');
    await news.press('n', 'News, 2031-03-31');
    const calendar = await club.enter('Di');
    await calendar.press('dc', '2031-03-31, today');
    clock.advance(MINUTE);
    await main.sees(
      /Dailies left: Wordo, Lettrix, Text Twist[^]*You won March 2031![^]*Yesterday: 1st in Wordo/,
    );
    await daily.sees('Daily puzzles, 2031-04-01');
    await news.sees(/News, 2031-04-01[^]*Ann took Wordo/);
    await calendar.sees('2031-04-01, today');
  });

  it("corrects yesterday's place when a try that ran past midnight ends higher", async () => {
    const club = await openClub();
    await club.play('Ann', 'wordo', 4);
    const late = await club.begin('Bob', 'wordo');
    club.clock.step(DAY);
    const ann = await club.enter('Ann');
    await ann.sees('Yesterday: 1st in Wordo');
    await late.finish(12);
    await ann.press('oq', 'Yesterday: 2nd in Wordo');
  });

  it.each([
    ['2031-03-09T00:00:00-05:00', 'America/New_York', '2031-03-10T00:00:00-04:00'],
    ['2031-11-02T00:00:00-04:00', 'America/New_York', '2031-11-03T00:00:00-05:00'],
    ['2031-03-14T23:59:59.999Z', 'UTC', '2031-03-15T00:00:00Z'],
  ])('at %s in %s waits until %s', (now, zone, next) => {
    expect(nextMidnight(Date.parse(now), zone)).toBe(Date.parse(next));
  });
});

describe('a merge of two accounts that tried one daily', () => {
  it.each([
    ['Ann', 'Bob'],
    ['Bob', 'Ann'],
  ])('leaves only the try that was finished first, from %s into %s', async (from, into) => {
    const club = await openClub();
    const later = await club.begin('Bob', 'wordo');
    await club.play('Ann', 'wordo', 50);
    await later.finish(60);
    await club.play('Ann', 'twist', 40);
    await club.begin('Bob', 'twist');
    expect(await club.hall.members.remove(await club.account(from), await club.account(into))).toEqual([
      { what: 'unfinished game', count: 1 },
      { what: 'repeated result', count: 1 },
    ]);
    const tries = async (door: string) =>
      (await club.hall.store.rivals.tries(door, `daily:${club.hall.today()}`, 0, 9)).rows;
    expect(await tries('wordo')).toMatchObject([{ score: 50 }]);
    expect(await tries('twist')).toMatchObject([{ score: 40 }]);
  });
});

describe('the champion', () => {
  it('changes when a try of the last day ends late, and is marked for one month', async () => {
    const club = await openClub({ clock: new TestClock('2031-03-31T23:00:00Z') });
    const { hall } = club;
    await club.play('Ann', 'wordo', 50);
    const late = await club.begin('Bob', 'wordo');
    club.clock.step(DAY);
    await closeMonths(hall.store, hall.today());
    expect(await tableOf(club, '2031-03-31')).toEqual(['1 Ann (champ) 50', '- Bob 0']);
    await late.finish(60);
    expect(await tableOf(club, '2031-03-31')).toEqual(['1 Bob (champ) 60', '2 Ann 50']);
    await closeMonths(hall.store, hall.today());
    await hall.members.remove(await club.account('Bob'), await club.account('Rob'));
    expect(await tableOf(club, '2031-03-31')).toEqual(['1 Rob (champ) 60', '2 Ann 50']);
    club.clock.step(30 * DAY);
    expect(await tableOf(club, '2031-03-31')).toEqual(['1 Rob 60', '2 Ann 50']);
    await (await club.enter('Ann')).press('nsf', /Rob +10 +March 2031/);
  });

  it('is marked in who is online and at a live table', async () => {
    const club = await openClub({ clock: new TestClock('2031-03-31T23:00:00Z') });
    await club.play('Ann', 'wordo', 50);
    club.clock.step(DAY);
    const [ann, bob] = [await club.enter('Ann'), await club.enter('Bob')];
    await ann.press('mw', '1. Ann (champ), the host');
    await bob.press('o', /Ann \(champ\) +Live Wordo/);
  });

  it('has a mark that no handle can forge', async () => {
    const club = await openClub();
    await expect(club.hall.members.add('Eve (champ)', 'open sesame')).rejects.toThrow('Use only');
    await (await club.beginAs((await bbsCaller(club, 'Eve (champ)')).id)).finish(50);
    expect(await tableOf(club)).toEqual(['1 Eve [champ]@OWL 50']);
  });
});

describe('years of dailies', () => {
  it('keep their streaks when the old results are no longer read', async () => {
    const { hall, account } = await openClub();
    const { id } = await account('Ann');
    const days = Array.from({ length: 1200 }, (_, back) => addDays(hall.today(), -back)).filter(
      (_, back) => back !== 500,
    );
    const result = {
      door: 'wordo',
      mode: 'daily',
      accountId: id,
      name: '',
      score: 1,
      won: true,
      detail: '',
      share: '',
    } as const;
    await Promise.all(
      days.map((day) => hall.store.results.add({ ...result, day, game: `daily:${day}`, isListed: true })),
    );
    const [[now], [earlier]] = [await progressOf(hall, id), await progressOf(hall, id, days[100])];
    expect([now.streaks, earlier.streaks.current]).toEqual([{ current: 500, best: 699 }, 400]);
    expect(now.results.size).toBe(Number(hall.today().slice(-2)));
  });
});

describe("a game's hotkey", () => {
  it.each([
    ['L', 'Lettrix uses it'],
    ['S', 'Sysop uses it'],
    ['N', 'the main menu uses it'],
    ['w', 'it must be one capital letter'],
    ['+', 'it must be one capital letter'],
  ])('cannot be %s', async (hotkey, reason) => {
    const doors = [...DOORS, { ...wordo, id: 'hang', name: 'Hangman', hotkey }];
    await expect(openClub({ doors })).rejects.toThrow(
      `Hangman cannot have the hotkey "${hotkey}": ${reason}.`,
    );
  });

  it('cannot be any key that the menus show', async () => {
    const club = await openClub();
    for (const [handle, keys, title] of [
      [undefined, '', 'Main menu'],
      ['Ann', '', 'Main menu'],
      ['Ann', 'd', 'Daily puzzles,'],
      ['Ann', 'm', '» Multiplayer'],
      ['Ann', 'c', '» Challenges'],
    ]) {
      const screen = await (await club.enter(handle)).press(keys!, title!);
      const shown = [...screen.matchAll(/│ {2}([A-Z]) {2}\w/g)].map(([, key]) => key);
      expect(shown.length).toBeGreaterThan(2);
      for (const hotkey of shown)
        expect(() => checkHotkeys([...DOORS, { ...wordo, hotkey }]), hotkey).toThrow('uses it');
    }
  });
});
