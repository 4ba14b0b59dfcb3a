import { describe, expect, it } from 'vitest';
import { lettrix } from '../../doors/lettrix/door.ts';
import type { ClubCall } from '../../src/club/club.ts';
import { compareWith } from '../../src/lobby/challenges/compare.ts';
import { HOUR } from '../../src/system/clock.ts';
import { openGames, runSql } from '../engine/games.ts';
import { result } from '../support/board.ts';
import type { Emulator } from '../support/emulator.ts';
import { PHONE } from '../support/hall.ts';

const TODAY = '2031-03-14';

/** From the main menu to the result screen. */
async function finishLettrix(caller: Emulator, ...words: string[]) {
  await caller.press(`dl${words.map((word) => `${word}{enter}`).join('')}{esc}g9`, 'Game over');
  await caller.pause();
  await caller.press('q', 'To share');
  return caller;
}

describe("another's daily", () => {
  it('keeps its count of words under a long name', async () => {
    const { enter } = await openGames();
    await finishLettrix(await enter('Bobbington Smyth'), 'love', 'regal');
    const wren = await finishLettrix(await enter('Wren'), 'love', 'guar');
    await wren.press('qddl{enter}', /Only you \(1\) +Them \(1\) +Both \(1\)/);
  });

  it("says what the day's table does, where 1.0.0 put the earlier of two equals first", async () => {
    const { enter, folder } = await openGames();
    await finishLettrix(await enter('Rook'), 'love');
    await runSql(folder, `UPDATE puzzles SET ranking = 'score'`);
    const wren = await finishLettrix(await enter('Wren'), 'rest');
    await wren.press('qddl{home}{enter}', 'Rook beat you on the tie-break.');
  });

  it('is shown beside yours once you have finished, from another process too', async () => {
    const one = await openGames();
    const other = await openGames({ folder: one.folder });
    await finishLettrix(await one.enter('Rook'), 'love', 'regal');
    const wren = await other.enter('Wren');
    expect(await wren.press('ddl', /Rook +3/)).not.toContain('Compare');
    await wren.press('{enter}', 'Daily Text Twist');
    await wren.press('qq', 'Main menu');

    await finishLettrix(wren, 'love', 'guar');
    await wren.press('qddl{enter}', 'Rook beat you by 2 points.');
    expect(wren.text).toMatch(/Only you \(1\) +Only Rook \(1\) +Both \(1\)[^]*GUAR +REGAL +LOVE/);
    await wren.press('r>', /Replay: Rook[^]*Move 1 of 3/);
    await wren.press('qy{end}', /Replay: Daily Lettrix[^]*Move 3 of 3/);
  });

  it("opens from the calendar's table too", async () => {
    const { enter } = await openGames();
    await finishLettrix(await enter('Rook'), 'love', 'regal');
    const wren = await finishLettrix(await enter('Wren'), 'love');
    await wren.press('qchl{enter}', 'Rook beat you by 2 points.');
  });

  it('is refused to an unfinished caller, whatever screen asks', async () => {
    const { hall, enter, account } = await openGames();
    await finishLettrix(await enter('Rook'), 'love');
    await (await enter('Wren')).press('dllove{enter}', '1 of 4');
    const rival = { accountId: (await account('Rook')).id, name: 'Rook' };
    for (const own of [await account('Wren'), undefined]) {
      const call = { hall, caller: { account: own } } as ClubCall;
      await expect(compareWith(call, { game: lettrix, name: `daily:${TODAY}` }, rival)).rejects.toThrow(
        'Finish this puzzle first',
      );
    }
  });

  it('does not open while it is under way, or if only its score was kept', async () => {
    const { hall, enter, account } = await openGames();
    const old = { door: 'lettrix', mode: 'daily', game: `daily:${TODAY}`, day: TODAY } as const;
    await hall.store.results.add(result({ ...old, accountId: (await account('Lexi')).id }));
    await (await enter('Wren')).press('dllove{enter}', '1 of 4');
    const rook = await finishLettrix(await enter('Rook'), 'regal');
    await rook.press('d{enter}', 'Only the score of that game is kept');
    await rook.press('{end}{enter}', 'Wren has not finished yet.');
    await (await enter('Lexi')).press('dld{down}{enter}', /Only your score is kept[^]*REGAL/);
  });

  it('opens by a tap, and is read out in plain mode', async () => {
    const { enter } = await openGames();
    await finishLettrix(await enter('Rook'), 'love', 'regal');
    const phone = await finishLettrix(await enter('Wren', PHONE), 'rest');
    await phone.press('d', 'Compare');
    phone.tap('Rook');
    await phone.sees(/Their game[^]*REST +REGAL/);
    const plain = await enter('Wren', { plain: true });
    await plain.press(
      'dld{enter}',
      /Only you \(1\): REST\.\nOnly Rook \(2\): REGAL, LOVE\.\nBoth \(0\): none\./,
    );
  });
});

describe('the daily result', () => {
  it('opens the review again, with those who have finished since', async () => {
    const { enter } = await openGames();
    const rook = await finishLettrix(await enter('Rook'), 'love', 'regal');
    expect(await rook.press('v', 'Game over')).not.toMatch(/found by/i);
    await finishLettrix(await enter('Wren'), 'love', 'guest');
    await finishLettrix(await enter('Lark'), 'guest');
    await (await enter('Dove')).press('dlregal{enter}', '1 of 4');
    await rook.press('qv', /only you found REGAL/i);
    expect(rook.text).toMatch(/found by 2 of 3/i);
  });

  it("shares with one key, and gives an earlier day that day's streak", async () => {
    const { enter, clock } = await openGames({ config: { limits: { idleSeconds: 1e7 } } });
    const shared: (readonly string[])[] = [];
    const rook = await enter('Rook', { page: { share: (lines) => shared.push(lines) } });
    for (const days of [1, 3]) {
      await finishLettrix(rook);
      await rook.press('qq', 'Main menu');
      clock.advance(days * 24 * HOUR);
    }
    await rook.press('dc{left}{left}{left}l', /Lettrix 2031-03-15[^]*Streak: 2 days/);
    await rook.press('q{left}lsq', /March 2031/);
    await expect
      .poll(() => shared)
      .toEqual([expect.arrayContaining([`Wordhall Lettrix ${TODAY}`, 'Streak: 1 day'])]);
  });
});
