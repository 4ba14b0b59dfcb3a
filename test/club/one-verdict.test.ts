import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lettrix } from '../../doors/lettrix/door.ts';
import { DAY, MINUTE, SECOND } from '../../src/system/clock.ts';
import { BOARD, COMMON, find, GAME, openLettrix } from '../doors/lettrix/harness.ts';
import { waitFor } from '../engine/games.ts';
import { TestClock } from '../support/clock.ts';
import { fuzzing } from '../support/fuzz.ts';
import type { WiredCaller } from '../support/hall.ts';
import { logIn } from '../support/lobby.ts';
import { beginSolo } from '../support/matches.ts';
import { type Contest, hasWon, headToHead, PLAYERS, pointsOf, recordOf, tableOf } from './verdict-model.ts';

// Random games of Lettrix, which has every mode and saves too, are played through the screens and noted in a plain
// model. Then everything that reports a result must agree with the model.

const words = fc.subarray(COMMON);
const someWords = fc.subarray(COMMON, { maxLength: COMMON.length - 1 });
const who = fc.constantFrom(...PLAYERS);
const upset = fc.constantFrom('none', 'hang-up', 'restart', 'merge');
const eventOf = (kind: string, weight: number, fields: object) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const anyEvent = fc.oneof(
  eventOf('solo', 1, { who, words, upset }),
  eventOf('reloaded', 1, { who, words: someWords }),
  eventOf('daily', 4, { who, words, upset }),
  eventOf('challenge', 1, { who, hands: fc.tuple(words, words, words) }),
  eventOf('live', 3, {
    pair: fc.shuffledSubarray(PLAYERS, { minLength: 2, maxLength: 2 }),
    hands: fc.tuple(someWords, someWords),
    upset: fc.oneof(upset, fc.constantFrom('forfeit', 'login', 'later login')),
  }),
  eventOf('midnight', 1, {}),
);

/** A player's other account, which the sysop merges into their own in the middle of a game. */
const SECOND_ACCOUNT = 'Second';
const GAME_OVER = /You win|Solved,|Game over/;

class Board {
  private readonly contests: Contest[] = [];
  private readonly clock = new TestClock('2031-03-01T12:00:00Z');
  private opened!: Awaited<ReturnType<typeof openLettrix>>;
  private deals = 0;

  /** Another board with the same words: none of them uses the two tiles that change. */
  private readonly deal = () => {
    const [one, other] = [...String(this.deals++).padStart(2, '0')].map(
      (digit) => 'bcdfhjkmnp'[Number(digit)],
    );
    return { ...GAME, board: BOARD.replace('b', one).replace('w', other) };
  };

  async open() {
    await this.opened?.close();
    const doors = [{ ...lettrix, rules: { ...lettrix.rules, deal: this.deal } }];
    const config = { limits: { idleSeconds: 1e8 } };
    this.opened = await openLettrix({ doors, config, clock: this.clock, folder: this.opened?.folder });
    for (const handle of PLAYERS) await this.opened.account(handle);
  }

  close() {
    return this.opened.close();
  }

  midnight() {
    this.clock.step(DAY);
  }

  async solo({ who, words, upset = 'none' }) {
    const handle = upset === 'merge' ? SECOND_ACCOUNT : who;
    await beginSolo(this.opened.hall, lettrix, await this.opened.account(handle), this.deal());
    await this.playAlone(handle, who, words, upset, 'lr');
    this.contests.push({ mode: 'solo', entries: [{ who, score: pointsOf(words) }] });
  }

  /** Saves, gives up and so sees the words, and then loads and wins. Only the first ending counts. */
  async reloaded({ who, words }) {
    await beginSolo(this.opened.hall, lettrix, await this.opened.account(who), this.deal());
    const caller = await this.resume(who, 'lr');
    await find(caller, ...words);
    await caller.press(`{esc}sgame${this.deals}{enter}`, 'Saved as');
    await caller.press('g9', 'Game over');
    await caller.hangUp();
    const again = await this.resume(who, `llgame${this.deals}{enter}r`);
    await again.press(`${COMMON.join('{enter}')}{enter}`, 'You win');
    await again.hangUp();
    this.contests.push({ mode: 'solo', entries: [{ who, score: pointsOf(words) }] });
    const lister = await this.opened.enter(who);
    expect((await lister.press('rg', 'Your games')).match(/^.».*/m)![0]).toContain('practice');
    await lister.press('c', 'cannot be sent');
    await lister.hangUp();
  }

  async daily({ who, words, upset }) {
    const day = this.opened.hall.today();
    if (!this.contests.some((contest) => contest.day === day))
      this.contests.push({ mode: 'daily', day, entries: [] });
    const { entries } = this.contests.find((contest) => contest.day === day)!;
    if (entries.some((entry) => entry.who === who)) return;
    await this.playAlone(upset === 'merge' ? SECOND_ACCOUNT : who, who, words, upset, 'dl');
    entries.push({ who, score: pointsOf(words) });
  }

  async challenge({ who, hands }) {
    await this.solo({ who, words: hands[0] });
    const sender = await this.opened.enter(who);
    await sender.press('cs{enter}e', 'Sent.');
    await sender.hangUp();
    const players = [who, ...PLAYERS.filter((other) => other !== who)];
    for (const seat of [1, 2]) await this.playAlone(players[seat], players[seat], hands[seat], 'none', 'c1p');
    this.contests.push({
      mode: 'challenge',
      entries: players.map((who, seat) => ({ who, score: pointsOf(hands[seat]) })),
    });
  }

  /** The upset befalls the second player. */
  async live({ pair, hands, upset }) {
    const { clock } = this;
    const isGuest = upset.endsWith('login');
    let one = await this.opened.enter(pair[0]);
    let other = await this.opened.enter(isGuest ? undefined : upset === 'merge' ? SECOND_ACCOUNT : pair[1]);
    await one.press('ml', 'Waiting for another');
    await other.press('m1', 'Waiting for the host');
    one.type('s');
    for (const [seat, caller] of [one, other].entries()) {
      await caller.sees('3:00');
      await find(caller, ...hands[seat]);
    }
    if (upset === 'login') {
      await other.press('{esc}sqa', 'Your handle?');
      await logIn(other, pair[1]);
      await other.press('mr', 'Try word');
    } else if (upset !== 'none' && !isGuest) {
      await (upset === 'restart' ? this.open() : other.hangUp());
      if (upset === 'merge') await this.merge(pair[1]);
      if (upset === 'restart') one = await this.resume(pair[0], 'mr');
      if (upset !== 'forfeit') other = await this.resume(pair[1], 'mr');
    }
    clock.advance(3 * MINUTE);
    const entries = pair.map((who, seat) => {
      const hasForfeited = upset === 'forfeit' && seat === 1;
      const cancelled = upset === 'forfeit' ? [] : hands[1 - seat];
      const score = hasForfeited ? 0 : pointsOf(hands[seat].filter((word) => !cancelled.includes(word)));
      return { who, score, hasForfeited };
    });
    const contest: Contest = { mode: 'live', entries };
    this.contests.push(contest);
    if (upset === 'forfeit') other = await this.resume(pair[1], 'mr', /Time!|Game over|forfeit/);
    for (const [seat, caller] of [one, other].entries()) {
      await waitFor(caller, /Time!|You win|Game over|forfeit/, [clock]);
      expect(/You (share the )?win/.test(caller.text), caller.text).toBe(hasWon(entries[seat], contest));
      clock.advance(SECOND);
      await caller.press('{esc}', 'after 1 game');
      await caller.press('qq', 'Main menu');
    }
    if (upset === 'later login') {
      await other.press('a', 'Your handle?');
      await logIn(other, pair[1]);
    }
    await Promise.all([one.hangUp(), other.hangUp()]);
  }

  async checkRecords() {
    for (const who of PLAYERS) {
      const caller = await this.opened.enter(who, { plain: true });
      const screen = await caller.press('r', 'Your games');
      const record = recordOf(who, this.contests);
      const shown = ['Solo', 'Daily', 'Challenge', 'Live'].map((mode) =>
        new RegExp(`${mode}: (\\d+) games?, (\\d+) won, best (\\d+)`).exec(screen)?.slice(1).map(Number),
      );
      expect(shown, who).toEqual(
        record.map(({ games, wins, best }) => (games ? [games, wins, best] : undefined)),
      );
      for (const rival of PLAYERS.filter((other) => other !== who)) {
        const tally = new RegExp(`Against ${rival}: won (\\d+), lost (\\d+), drawn (\\d+)`).exec(screen);
        expect(tally?.slice(1).map(Number) ?? [0, 0, 0]).toEqual(headToHead(who, rival, this.contests));
      }
      await caller.hangUp();
      const lister = await this.opened.enter(who);
      const listed =
        (await lister.press('rg', 'Your games')).match(/Lettrix .* (solo|daily|challenge|live) /g) ?? [];
      expect([listed.length, listed.filter((line) => line.includes(' won ')).length], lister.text).toEqual([
        record.reduce((sum, { games }) => sum + games, 0),
        record.reduce((sum, { wins }) => sum + wins, 0),
      ]);
    }
  }

  async checkTables() {
    const { hall, handler, folder, enter } = this.opened;
    const entriesOf = (mode: string, day?: string) =>
      this.contests
        .filter((one) => one.mode === mode && (!day || one.day === day))
        .flatMap(({ entries }) => entries);
    const month = PLAYERS.flatMap((who) => {
      const own = entriesOf('daily').filter((entry) => entry.who === who);
      return own.length > 0 ? { who, score: own.reduce((sum, { score }) => sum + score, 0) } : [];
    });
    const rowsIn = (text: string) =>
      [...text.matchAll(/(\d+) +(Ann|Bob|Cyd) +(\d+)/g)].map((row) => row.slice(1).join(' ')).sort();
    await hall.bulletins.writeNow();
    const tables = [
      ['lettrix', 'lettrix', 'hl', entriesOf('solo').filter(({ score }) => score > 0)],
      ['lettrix-day', 'lettrix-today', 'dd', entriesOf('daily', hall.today())],
      ['lettrix-month', 'lettrix-month', 'dm', month],
    ] as const;
    for (const [file, id, keys, entries] of tables) {
      const wanted = tableOf(entries).sort();
      expect(rowsIn(readFileSync(join(folder, 'bulletins', `${file}.txt`), 'latin1')), file).toEqual(wanted);
      const [{ scores }] = await handler.publicTables({ id, page: 1 });
      expect(scores.map(({ rank, name, score }) => `${rank} ${name} ${score}`).sort(), id).toEqual(wanted);
      expect(rowsIn(await (await enter('Ann')).press(keys, /Name .*Score/)), keys).toEqual(wanted);
    }
  }

  private async resume(
    handle: string,
    keys: string,
    wanted: string | RegExp = 'Try word',
  ): Promise<WiredCaller> {
    const caller = await this.opened.enter(handle);
    await caller.press(keys, wanted);
    return caller;
  }

  private async merge(who: string) {
    const { members } = this.opened.hall;
    await members.remove((await members.find(SECOND_ACCOUNT))!, await members.find(who));
  }

  /** Begins as `handle`, is upset after the first word, and finishes as `who`. */
  private async playAlone(handle: string, who: string, words: string[], upset: string, keys: string) {
    let caller = await this.resume(handle, keys);
    await find(caller, ...words.slice(0, 1));
    if (upset !== 'none') {
      await (upset === 'restart' ? this.open() : caller.hangUp());
      if (upset === 'merge') await this.merge(who);
      caller = await this.resume(who, keys);
    }
    const rest = words
      .slice(1)
      .map((word) => `${word}{enter}`)
      .join('');
    await caller.press(rest + (words.length < COMMON.length ? '{esc}g9' : ''), GAME_OVER);
    await caller.hangUp();
  }
}

it('every screen, page and bulletin that reports a result agrees with a plain model', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyEvent, { minLength: 8, maxLength: 12 }), async (events) => {
      const board = new Board();
      await board.open();
      try {
        for (const event of events) await board[event.kind](event);
        await board.checkRecords();
        await board.checkTables();
      } finally {
        await board.close();
      }
    }),
    { ...fuzzing(5), endOnFailure: true },
  );
});
