import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/system/clock.ts';
import { connect } from '../../src/store/connect.ts';
import { databaseFile } from '../../src/store/store.ts';
import { BOARD } from '../doors/lettrix/harness.ts';
import { openGames, waitFor } from '../engine/games.ts';
import { copyOfDatabase } from '../support/board.ts';
import type { Emulator } from '../support/emulator.ts';
import { PHONE } from '../support/hall.ts';

const DAY = 24 * HOUR;
const config = { limits: { idleSeconds: 1e8 } };

/** Rook and Wren in a hall each, as two door processes are. */
async function twoProcesses() {
  const one = await openGames({ config });
  const other = await openGames({ config, folder: one.folder, clock: one.clock, seed: 'other' });
  const [rook, wren] = [await one.enter('Rook'), await other.enter('Wren')];
  return { ...one, other, rook, wren };
}

/** From the main menu and back to it. */
async function playLettrix(caller: Emulator, words = 'love{enter}regal{enter}') {
  await caller.press(`lm${BOARD}{enter}${words}{esc}g9`, 'Game over');
  await caller.pause();
  await caller.press('q', 'Hide menu');
  return caller.press('q', 'Main menu');
}

/** From the main menu and back to it. `to` is `e`, or `o` and the keys that pick a caller. */
async function sendLast(caller: Emulator, to: string, answer: string | RegExp = 'Sent.') {
  await caller.press(`cs{enter}${to}`, answer);
  await caller.press('q', 'Main menu');
}

async function takeLettrix(caller: Emulator, words: string, wanted: string | RegExp) {
  await caller.press(`c1p${words}{esc}g9`, 'Game over');
  await caller.pause();
  return caller.press('q', wanted);
}

describe('the record', () => {
  it('charts the last dailies, across the end of a month, and hints C only for a game that can be sent', async () => {
    const { enter, clock } = await openGames({ config });
    clock.advance(17 * DAY);
    for (const words of ['love{enter}regal{enter}rest{enter}', 'love{enter}']) {
      const caller = await enter('Rook');
      await caller.press(`dl${words}{esc}g9`, 'Game over');
      await caller.hangUp();
      clock.advance(2 * DAY);
    }
    const rook = await enter('Rook');
    expect(await rook.press('r', 'Dailies, last 21 days')).toMatch(/ ·{16}█·█·· /);
    expect(await rook.press('g', 'Replay')).not.toContain('C Challenge');
    await rook.press('qqtpplane{enter}{esc}g9', 'definitions');
    await rook.pause();
    await rook.press('nq', 'Main menu');
    await rook.press('rg', 'C Challenge');
    rook.type('{down}');
    await rook.until(() => !rook.text.includes('C Challenge'));
  });
});

describe('a challenge', () => {
  it('is offered after a game, waits in another process, and is compared for both', async () => {
    const { rook, wren, clock } = await twoProcesses();
    expect(await playLettrix(rook)).toContain('C, then S, makes that a challenge');
    await sendLast(rook, 'o{enter}', 'Sent. Wren has 3 days');
    await waitFor(wren, '1 challenge waiting.', [clock]);

    const comparison = await takeLettrix(
      wren,
      'love{enter}rest{enter}guest{enter}',
      'You beat Rook by 1 point.',
    );
    expect(comparison).toMatch(/Wren +4 points.*Rook +3 points/);
    expect(comparison).toMatch(/Only you \(2\) +Only Rook \(1\) +Both \(1\)[^]*GUEST +REGAL +LOVE/);
    await wren.press('r{end}', /Replay: Rook[^]*Move 3 of 3/);
    await wren.press('qq', 'None is waiting');

    await rook.press('ca', /Lettrix.*you lost +to Wren/);
    await rook.press('{enter}', 'Wren beat you by 1 point.');
    const record = await rook.press('qqqr', /Wren +0 +1 +0/);
    expect(record).toMatch(/2 games and 0 won[^]*Challenge +1 +0 +3/);
    expect(await wren.press('qr', /Rook +1 +0 +0/)).toMatch(/1 game and 1 won[^]*Challenge +1 +1 +4/);
  });

  it.each([
    [
      'Wordo',
      'wmnzuzuz{enter}wedge{enter}ledge{enter}',
      'You win!',
      'q{esc}qq',
      /found it in 2[^]*2 LEDGE 5/,
    ],
    ['Text Twist', 'tpplane{enter}{esc}g9', 'definitions', 'nq', /Rook +5 points[^]*PLANE/],
  ])("of %s carries the sender's own moves", async (name, play, end, leave, wanted) => {
    const { rook, wren } = await twoProcesses();
    await rook.press(play, end);
    await rook.pause();
    await rook.press(leave, 'Main menu');
    await sendLast(rook, 'e');
    await wren.press(`c1p{esc}${name === 'Wordo' ? 'r' : 'g'}9`, /resigned|definitions/);
    await wren.pause();
    expect(await wren.press(name === 'Wordo' ? 'q' : 'n', 'Rook beat you')).toMatch(wanted);
  });

  it('may be a word of your own, which you do not play', async () => {
    const { rook, wren } = await twoProcesses();
    await rook.press('cwgleam{enter}e', 'Sent. Everyone');
    expect(rook.text).toContain('None is waiting');
    await wren.press('c1pzuzuz{enter}', 'Challenge: Wordo');
    await wren.press('gleam{enter}', 'You beat the Amiga!');
    await wren.pause();
    await wren.press('q', "You won Rook's challenge.");
    await rook.press('a', /1 played +to everyone/);
    await rook.press('{enter}{enter}', /You set this one[^]*GLEAM 5/);
  });

  it('can be declined, which frees one of the five places', async () => {
    const { rook, wren } = await twoProcesses();
    for (let sent = 0; sent < 5; sent++) {
      await rook.press('cwgleam{enter}o{enter}', 'Sent.');
      await rook.press('q', 'Main menu');
    }
    await rook.press('cw', 'You have 5 challenges open');
    await wren.press('c1d9', 'Declined.');
    await rook.press('wgleam{enter}e', 'Sent.');
    await rook.press('a', /declined +to Wren/);
  });

  it('closes after three days, but a try that was begun can be finished', async () => {
    const { rook, wren, enter, clock } = await twoProcesses();
    const lark = await enter('Lark');
    await playLettrix(rook);
    await sendLast(rook, 'e');
    await wren.press('c1plove{enter}{esc}s', 'Your try is kept');
    clock.advance(3 * DAY - HOUR);
    await lark.press('c1', 'You have one try');
    clock.advance(HOUR);
    await lark.press('p', 'That challenge has closed.');
    await wren.press('1{esc}g9', 'Game over');
  });

  it('is never a daily, and never goes twice to one caller', async () => {
    const { rook, wren, enter } = await twoProcesses();
    await rook.press('dl{esc}g9', 'Game over');
    await rook.pause();
    await rook.press('qqqrgc', 'That game cannot be sent.');
    await rook.press('qqcs', 'Finish a solo game');
    await rook.press('qq', 'Main menu');

    await rook.press('tpplane{enter}{esc}g9', 'definitions');
    await rook.pause();
    await rook.press('nq', 'Main menu');
    await sendLast(rook, 'o{enter}');
    await sendLast(rook, 'o{enter}', 'Wren has already had that puzzle.');
    await sendLast(rook, 'e');
    expect((await wren.press('c', 'Rook, 3 days left')).match(/Rook,/g)).toHaveLength(1);
    await (await enter('Lark')).press('c', 'Rook, 3 days left');
  });

  it("keeps its board from Lettrix's M while it is open", async () => {
    const { rook, wren, enter } = await twoProcesses();
    await playLettrix(rook);
    await sendLast(rook, 'o{enter}');
    await (await enter()).press(`lm${BOARD}{enter}`, 'too many');
    await wren.press('c1d9', 'Declined.');
    await (await enter()).press(`lm${BOARD}{enter}`, 'Try word');
  });

  it('is sent and played by taps', async () => {
    const { rook, enter } = await twoProcesses();
    await playLettrix(rook);
    const [sender, receiver] = [await enter('Rook', PHONE), await enter('Wren', PHONE)];
    for (const [caller, button, wanted] of [
      [sender, 'Challenges', 'Send a game'],
      [sender, 'Send a game', 'solo'],
      [sender, 'Lettrix', 'One caller'],
      [sender, 'One caller', 'Challenge whom?'],
      [sender, 'Wren', 'Sent.'],
      [receiver, 'Challenges', 'Rook, 3 days'],
      [receiver, 'Lettrix', 'Decline'],
      [receiver, 'Play', '0 of 4'],
    ] as const) {
      caller.tap(button);
      await caller.sees(wanted);
    }
  });

  it('needs an account', async () => {
    await (await (await openGames()).enter()).press('c', 'Challenges need an account.');
  });
});

describe('what challenges store', () => {
  const ROWS = `SELECT (SELECT count(*) FROM challenges), (SELECT count(*) FROM challenge_answers),
    (SELECT count(*) FROM puzzles), (SELECT count(*) FROM matches WHERE mode = 'challenge')`;

  async function afterOne() {
    const board = await twoProcesses();
    await playLettrix(board.rook);
    await sendLast(board.rook, 'o{enter}');
    await takeLettrix(board.wren, '', 'Rook beat you');
    expect(copyOfDatabase(board.folder)(ROWS)).toEqual([1, 1, 1, 2]);
    return board;
  }

  it('is pruned after a year, but for the tally', async () => {
    const { hall, clock, folder, rook } = await afterOne();
    const cutoffs = (log: number) => ({ table: 0, attempt: 0, log, logDay: '' });
    await hall.store.upkeep.pruneLeftovers(cutoffs(clock.now() - DAY));
    expect(copyOfDatabase(folder)(ROWS)).toEqual([1, 1, 1, 2]);
    await hall.store.upkeep.pruneLeftovers(cutoffs(clock.now() + DAY));
    expect(copyOfDatabase(folder)(ROWS)).toEqual([0, 0, 0, 0]);
    await rook.press('r', /Wren +1 +0 +0/);
  });

  it('follows a merge, and goes with the last of its accounts', async () => {
    const { hall, account, enter, folder } = await afterOne();
    await hall.members.remove(await account('Wren'), await account('Lark'));
    await (await enter('Rook')).press('r', /Lark +1 +0 +0/);
    await (await enter('Lark')).press('r', /1 game and[^]*Rook +0 +1 +0/);
    await hall.members.remove(await account('Rook'));
    await (await enter('Lark')).press('ca{enter}', '(deleted) beat you by 3 points.');
    await hall.members.remove(await account('Lark'));
    expect(copyOfDatabase(folder)(`${ROWS}, (SELECT count(*) FROM head_to_head)`)).toEqual([0, 0, 0, 0, 0]);
  });

  it("stays its sender's when the receiver is deleted", async () => {
    const { hall, account, rook } = await afterOne();
    await rook.press('cwgleam{enter}o{enter}', 'Sent. Wren');
    await hall.members.remove(await account('Wren'));
    await rook.press('a', /closed +to \(deleted\)[^]*you won +to \(deleted\)/);
    await rook.press('{down}{enter}', 'You beat (deleted) by 3 points.');
    expect(await hall.store.challenges.countOpenFrom((await account('Rook')).id, hall.clock.now())).toBe(0);
  });

  it('can be finished, but not begun, once its sender is deleted', async () => {
    const { hall, account, enter, rook, wren } = await twoProcesses();
    await playLettrix(rook);
    await sendLast(rook, 'e');
    await wren.press('c1plove{enter}{esc}s', 'Your try is kept');
    await hall.members.remove(await account('Rook'));
    await (await enter('Lark')).press('c', 'None is waiting');
    await wren.press('1{esc}g9', 'Game over');
    await wren.pause();
    await wren.press('q', '(deleted) beat you by 2 points.');
  });

  it("keeps only the sender's try when its sender is merged with a taker", async () => {
    const { hall, account, rook, wren, folder } = await twoProcesses();
    await playLettrix(rook);
    await sendLast(rook, 'e');
    await takeLettrix(wren, '', 'Rook beat you');
    await hall.members.remove(await account('Rook'), await account('Wren'));
    expect(copyOfDatabase(folder)(ROWS)).toEqual([1, 0, 1, 1]);
    expect((await hall.store.rivals.tries('lettrix', 'challenge:1', 0, 9)).rows).toMatchObject([
      { score: 3 },
    ]);
  });

  it('keeps totals equal to the results, when one is deleted too', async () => {
    const { folder, close, other } = await afterOne();
    await Promise.all([close(), other.close()]);
    const db = connect(databaseFile(folder));
    db.execute(`INSERT INTO results (door, mode, game, account_id, name, score, won, detail, share, day, listed, on_time)
      SELECT door, mode, 'better ' || mode, account_id, name, 99, 1, '', '', day, 0, 0 FROM results GROUP BY mode;
      DELETE FROM results WHERE game = 'better solo'`);
    expect(
      db.all(
        'SELECT mode, sum(games) AS games, sum(wins) AS wins, max(best) AS best FROM totals GROUP BY mode',
      ),
    ).toEqual([
      { mode: 'challenge', games: 3, wins: 2, best: 99 },
      { mode: 'solo', games: 1, wins: 0, best: 3 },
    ]);
    db.close();
  });
});
