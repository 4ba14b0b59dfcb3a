import { describe, expect, it } from 'vitest';
import { closeMonths } from '../../src/club/championship.ts';
import { Club } from '../../src/club/club.ts';
import { dailyName, encodePuzzle } from '../../src/engine/match/keeper.ts';
import type { Account } from '../../src/store/accounts.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { DAY, HOUR } from '../../src/system/clock.ts';
import { addDays } from '../../src/system/days.ts';
import { openGames, runSql } from '../engine/games.ts';
import { copyOfDatabase, result } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import { dataFolder } from '../support/folders.ts';
import { PHONE } from '../support/hall.ts';
import { beginSolo } from '../support/matches.ts';

/** The hall of fame keeps each month's first ten places. */
const KEPT_FOR_GOOD = ['results', 'standings'];

/** Something of everything that writes to the database. */
async function busyDay(hall: Club, ann: Account, bob: Account) {
  const { store } = hall;
  const [now, day, [game]] = [hall.clock.now(), hall.today(), hall.games];
  const [door, puzzle] = [game.id, await hall.matches.deal(game, 'daily')];
  const saved = encodePuzzle(game, puzzle);
  const player = ({ id, handle }: Account) => ({ accountId: id, name: handle, address: '' });
  const resign = async (id: number) =>
    (await hall.matches.open(game, (await store.matches.load(id))!)).play(0, 'resign');
  const begin = async (account: Account, mode: 'daily' | 'challenge', name: string, challengeId?: number) => {
    const terms = {
      door,
      mode,
      name,
      challengeId,
      day: mode === 'daily' ? day : '',
      ranking: 'contest',
    } as const;
    return (await store.matches.attempt(terms, saved.version, player(account), now))!.id;
  };

  // The day's notifications are left waiting, and the day before's are sent.
  await store.outbox.setReceivers(['command'], day);
  for (let event; (event = await store.outbox.claim('command', now, 1));)
    await store.outbox.remove('command', event, {});

  await store.puzzles.keepWordSet(day, 'a list that the sysop has since changed', now);
  await store.puzzles.fix(door, dailyName(day), saved, game.rules.answerOf?.(puzzle));
  await resign(await begin(ann, 'daily', dailyName(day)));
  await begin(bob, 'daily', dailyName(day));
  await resign(await beginSolo(hall, game, ann, puzzle));
  await beginSolo(hall, game, bob, puzzle);
  await store.results.add(result({ day }));
  const id = await store.challenges.send({ door, sender: player(ann), toId: null, puzzle: saved }, now);
  await resign(await begin(bob, 'challenge', `challenge:${id}`, id));

  // A game of accounts, a game of guests and a table that is never dealt, all left by a process that died.
  const guest = { accountId: null, name: 'Guest', address: '' };
  for (const sitters of [[player(ann), player(bob)], [guest, guest], [guest]]) {
    const table = await store.liveSeats.open(door, now);
    for (const [seat, sitter] of sitters.entries())
      await store.liveSeats.sit(table, { ...sitter, callId: `${day} ${seat}` }, 2, now);
    await store.liveSeats.invite(table, { callId: day, accountId: bob.id });
    await store.liveSeats.start(table, encodePuzzle(game, await hall.matches.deal(game, 'live')), 2, now);
  }

  const visitor = { callId: day, name: '', via: '', address: '', activity: '', since: now };
  const topics = [
    { door, day },
    { door: '', day: '' },
  ];
  await Promise.all([
    ...Array.from({ length: 80 }, (_, line) =>
      store.wall.write(ann.id, topics[line % 2], 'Hi', now + line * HOUR),
    ),
    store.visits.called(ann.id, now),
    store.visits.sawLine(bob.id, 1, topics[0]),
    store.loginTokens.add(day, ann.id, now, now + 30 * DAY),
    store.signUpCodes.add({ hash: day, label: day, usesLeft: 1, expiresAt: now + 7 * DAY }, now),
    store.presence.publish(day, [visitor], now, now - HOUR),
    store.presence.post({ kind: 'tables' }, now),
    store.suggestions.add(day, 'account 1', 5),
    store.settings.set(door, 'hints', day),
  ]);
}

describe('an old board', () => {
  it('has no table that grows with its age, but for the results and the hall of fame', async () => {
    const { hall, clock, folder, account } = await openGames();
    const [ann, bob] = [await account('Ann'), await account('Bob')];
    const liveFor = async (days: number) => {
      for (let day = 0; day < days; day += 24) {
        clock.step(24 * DAY);
        await hall.upkeep.run();
        await closeMonths(hall.store, hall.today());
        await busyDay(hall, ann, bob);
      }
      const ask = copyOfDatabase(folder);
      const tables = ask(`SELECT name FROM sqlite_schema WHERE type = 'table'`) as string[];
      return new Map(tables.map((table) => [table, ask(`SELECT count(*) FROM ${table}`)[0] as number]));
    };
    const [young, old] = [await liveFor(730), await liveFor(500)];
    const tables = [...old.keys()];
    // A new table must be written to in `busyDay`. Named saves have a limit for each account, and
    // only a change of time zone makes a short day.
    expect(tables.filter((table) => old.get(table) === 0)).toEqual(['saves', 'short_days']);
    // The few answers of this dictionary come round again at no fixed time.
    const grown = tables.filter(
      (table) => old.get(table)! > young.get(table)! + (table === 'daily_answers' ? 10 : 0),
    );
    expect(grown).toEqual(KEPT_FOR_GOOD);
  });

  it("holds back no answers for 1.0.0's abandoned dailies, from the moment of the upgrade", async () => {
    const folder = dataFolder(['word']);
    const clock = new TestClock(new Date().toISOString());
    const days = [-1, -30].map((back) => addDays(new Date().toISOString().slice(0, 10), back));
    await runSql(
      folder,
      `${MIGRATIONS[0]}; PRAGMA application_id = ${0x5764486c}; PRAGMA user_version = 1;
       INSERT INTO puzzles SELECT 'twist', 'daily:' || value, 1, value, NULL FROM json_each('${JSON.stringify(days)}');
       INSERT INTO saves SELECT 1, door, name, version, state, '' FROM puzzles`,
    );
    const { store } = (await openGames({ folder, clock })).hall;
    const inPlay = async () =>
      (await store.puzzles.inPlay('twist', '', clock.now() - 7 * DAY, 0)).map(({ state }) => state).sort();
    expect(await inPlay()).toEqual([days[0]]);
    const resumed = await store.matches.underWay(1, `twist daily:${days[1]}`);
    await store.matches.append(resumed!.id, 0, [{ seat: 0, at: 0, move: '"word"' }]);
    expect(await inPlay()).toEqual(days.toSorted());
  });

  it.each([
    ['80 columns', {}],
    ['40 columns', PHONE],
  ])('cuts no rank or score at %s', async (_, options) => {
    const { enter, folder } = await openGames();
    await runSql(
      folder,
      `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10002)
       INSERT INTO results (door, mode, game, name, score, won, detail, share, day, listed, on_time)
       SELECT 'twist', 'solo', i, 'Lexi', 1244569 - i, 0, '9 words', '', '2031-01-01', 1, 0 FROM n`,
    );
    const caller = await enter('Rook', options);
    const screen = await caller.press('ht{end}', /Page (\d+) of \1\b/);
    expect(screen).toMatch(/10001 +Lexi +1234568\b[^]*10002 +Lexi +1234567\b/);
  });
});
