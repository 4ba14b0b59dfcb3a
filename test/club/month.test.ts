import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { closeMonths } from '../../src/club/championship.ts';
import { seededRandom } from '../../src/system/random.ts';
import { TestClock } from '../support/clock.ts';
import { PHONE } from '../support/hall.ts';
import { photograph } from '../support/photograph.ts';
import { DAY, openClub } from './harness.ts';

const HANDLES = [
  ...['Ann', 'Bartholomew Quux', 'Cy', 'Dolores', 'Ed the Owl', 'Fen', 'Gwendolyn-Marie', 'Hal'],
  ...['Ines', 'Jo', 'Kasimir', "Lou O'Dowd"],
];
const GAMES = ['wordo', 'lettrix', 'twist'];

interface Game {
  handle: string;
  door: string;
  day: string;
  score: number;
  tieBreak: number;
  id: number;
}

/** The rules as the manual gives them, with no SQL and none of the product's code. */
function expectedStandings(games: readonly Game[], month: string) {
  const ofMonth = games.filter(({ day }) => day.startsWith(month));
  const placeOf = (game: Game) =>
    1 +
    ofMonth.filter(
      ({ day, door, score, tieBreak }) =>
        day === game.day &&
        door === game.door &&
        (score > game.score || (score === game.score && tieBreak > game.tieBreak)),
    ).length;
  const rows = HANDLES.flatMap((handle) => {
    const own = ofMonth.filter((game) => game.handle === handle);
    const byDay = new Map<string, number>();
    for (const game of own) {
      const points = game.score === 0 ? 1 : ([10, 8, 6, 5, 4, 3, 2][placeOf(game) - 1] ?? 1);
      byDay.set(game.day, (byDay.get(game.day) ?? 0) + points);
    }
    const best = [...byDay.values()].sort((one, other) => other - one).slice(0, 20);
    const wins = own.filter((game) => game.score > 0 && placeOf(game) === 1).length;
    return own.length > 0
      ? [{ handle, points: best.reduce((sum, one) => sum + one), days: byDay.size, wins }]
      : [];
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((one, other) => one.place - other.place);
}

/** Twelve friends of uneven skill and zeal, from 1 March to 3 April, on two processes. */
async function simulate() {
  const clock = new TestClock('2031-03-01T20:00:00Z');
  const club = await openClub({ clock });
  const processes = [club, await openClub({ clock, folder: club.folder })];
  const upTo = seededRandom('a month');
  for (const handle of HANDLES) await club.account(handle);
  const games: Game[] = [];
  let overnight: (() => Promise<unknown>)[] = [];
  for (let count = 0; count < 34; count++) {
    if (count > 0) clock.step(DAY);
    const day = club.hall.today();
    // The month is closed before the last day's stragglers finish.
    await closeMonths(club.hall.store, day);
    for (const finish of overnight) await finish();
    overnight = [];
    const finishes = HANDLES.flatMap((handle, index) => {
      const isAway = upTo(20) < index;
      return GAMES.filter(() => !isAway && upTo(8) > 0).map(async (door) => {
        const score = upTo(9) === 0 ? 0 : 30 + 3 * upTo(9) + (index === 1 ? 6 : 0);
        const game = { handle, door, day, score, tieBreak: door === 'wordo' ? 0 : upTo(3) };
        const [isLeft, isAbandoned] = [upTo(6) === 0, upTo(4) === 0];
        const one = await processes[index % 2].begin(handle, door);
        const finish = async () => games.push({ ...game, id: await one.finish(score, game.tieBreak) });
        if (!isLeft) return finish();
        await one.reach(score / 3);
        if (!isAbandoned) overnight.push(finish);
      });
    });
    await Promise.all(finishes);
  }
  return { ...club, games };
}

describe('a month of twelve accounts', () => {
  it('has the standings that the rules give, on every screen, page and bulletin', async () => {
    const club = await simulate();
    const { hall, games } = club;
    async function stored(month: string) {
      const rows = await hall.store.standings.of(month);
      return rows.map(({ accountId, ...row }) => ({ ...row, handle: HANDLES[accountId - 1] }));
    }
    const march = expectedStandings(games, '2031-03');
    expect(march.filter(({ days }) => days > 20).length).toBeGreaterThan(3);
    expect(march.filter(({ days }) => days < 20).length).toBeGreaterThan(1);
    expect(await stored('2031-03')).toEqual(march);
    const april = expectedStandings(games, '2031-04');
    expect(await stored('2031-04')).toEqual(april);

    const shown = ({ handle }: { handle: string }) =>
      handle === march[0].handle ? `${handle} (champ)` : handle;
    const cells = (rows: typeof april) => rows.map((row) => [row.place, shown(row), row.points].join(' '));
    const linesOf = (text: string) =>
      [...text.matchAll(/(\d+) +([A-Z].*?) +(\d+) +\d+ days?,/g)].map((found) => found.slice(1).join(' '));
    const caller = await club.enter('Cy');
    expect(linesOf(await caller.press('ds', 'Standings, April 2031'))).toEqual(cells(april));
    await caller.press('f', new RegExp(`${march[0].handle} +${march[0].points} +March 2031`));
    expect(linesOf(await caller.press('{enter}', 'Standings, March 2031'))).toEqual(cells(march));

    const tables = (await club.handler.publicTables()).filter(({ group }) => group === 'Standings');
    expect(
      tables.map(({ scores }) => scores.map(({ rank, name, score }) => [rank, name, score].join(' '))),
    ).toEqual([cells(april), cells(march)]);
    await hall.bulletins.writeNow();
    expect(linesOf(readFileSync(join(club.folder, 'bulletins/standings.txt'), 'utf8'))).toEqual(cells(april));

    // The sysop finds that the champion cheated for most of March.
    const isCheat = ({ handle, day }: Game) => handle === march[0].handle && day < '2031-03-21';
    for (const { id } of games.filter(isCheat)) await hall.store.scores.remove(id);
    const honest = expectedStandings(
      games.filter((game) => !isCheat(game)),
      '2031-03',
    );
    expect(honest[0].handle).not.toBe(march[0].handle);
    expect(await stored('2031-03')).toEqual(honest);
    await closeMonths(hall.store, hall.today());
    expect(await stored('2031-03')).toEqual(honest);
  });

  it.each([
    ['wide', {}],
    ['narrow', PHONE],
  ])('fits its %s screens', async (width, terminal) => {
    const club = await simulate();
    const { hall, clock } = club;
    await hall.store.wall.pin('Pizza for the April champion. No word lists, please!');
    for (const [index, handle] of HANDLES.entries()) {
      clock.step(7 * MINUTE);
      await hall.store.visits.called(index + 1, clock.now());
      await club.write(
        handle,
        index % 2 ? 'Who else was up past midnight for that last board of March?!' : 'Hello all',
      );
    }
    await club.write('Ann', 'I never saw SINUS', 'lettrix');
    await hall.store.accounts.setSysop(1, true);
    const caller = await club.enter('Ann', terminal);
    const steps = [
      ...[
        ['', /passed\s[^]*Wordo[^]*passed\s[^]*Lettrix[^]*wall\./],
        ['n', 'Last callers'],
        ['w', 'Your line'],
        ['{esc}', 'Last callers'],
        ['a', 'When'],
      ],
      ...[
        ['qd', 'Daily Wordo'],
        ['l', 'Daily Lettrix'],
        ['qs', 'Standings, April'],
        ['f', 'Champion'],
      ],
      ...[
        ['{enter}', 'Standings, March'],
        ['qqqqd', 'Calendar'],
        ['qs', "Sysop's menu"],
        ['w', 'On/off'],
        ['l', 'Delete'],
      ],
      ...[
        ['qqhd{enter}', 'Daily Wordo'],
        ['q1d', 'Deal a new'],
      ],
    ];
    for (const [index, [keys, wanted]] of steps.entries()) {
      await caller.press(keys, wanted);
      // With PICTURES set to a folder, the screens can be looked at.
      if (process.env.PICTURES) photograph(caller, join(process.env.PICTURES, `${width}-${index + 10}.png`));
    }
  });
});
