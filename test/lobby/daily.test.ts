import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/system/clock.ts';
import { TestClock } from '../support/clock.ts';
import { openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

const dictionary = WORDO_WORDS.map((line) => line.replace('puzzle', 'common'));
/** Long enough for the clock to be turned by days. */
const limits = { idleSeconds: 1e7 };
const RESIGN = '{esc}r9';

/** Resigns the puzzle that is on screen, and reads its answer. */
async function answerOf(caller) {
  await caller.press(RESIGN, 'You resigned.');
  return /│ +([A-Z]{5}) {2}\S/.exec(caller.lines.slice(14).join('\n'))![1];
}

async function answerFor(board, handle: string) {
  const caller = await board.enter(handle);
  await caller.press('dw', 'Turn 1 of 20');
  return answerOf(caller);
}

describe('a daily puzzle', () => {
  it('is the same for every caller and process, and not for every board', async () => {
    const first = await openTestHall({ dictionary });
    const second = await openTestHall({ folder: first.folder, seed: 'another process' });
    expect(await answerFor(first, 'Rook')).toBe(await answerFor(second, 'Wren'));
    const elsewhere = await Promise.all(['a', 'b', 'c'].map((seed) => openTestHall({ dictionary, seed })));
    expect(
      new Set(await Promise.all(elsewhere.map((board) => answerFor(board, 'Rook')))).size,
    ).toBeGreaterThan(1);
  });

  it('still counts for a streak when the sysop takes its score off the table', async () => {
    const board = await openTestHall({ dictionary });
    await answerFor(board, 'Rook');
    const { scores } = board.hall.store;
    await scores.remove((await scores.ofDay('wordo', board.hall.today(), 0, 1)).rows[0].id);
    await (await board.enter('Rook')).press('dw', 'Streak: 1 day');
  });

  it('resumes after a hang-up, gives one try, and shows others no answer', async () => {
    const board = await openTestHall({ dictionary });
    const answer = await answerFor(board, 'Wren');
    const first = await board.enter('Rook');
    await first.press('dwsedge{enter}', 'Turn 2 of 20');
    await first.hangUp();

    const second = await board.enter('Rook');
    await second.press('d', /Wordo +under way/);
    expect(await second.press('d', /Wren +0 +resigned/)).not.toContain(answer);
    await second.press('qw', 'SEDGE');
    await second.press(`${answer}{enter}`, 'You beat the Amiga!');
    const share = await second.press('q', 'To share');
    expect(share).toMatch(/Wordhall Wordo 2031-03-14[^]*I found it in 2[^]*·■[^]*Streak: 1 day/);
    expect(share).not.toContain(answer);

    await second.press('q', /Wordo +done, 57 points/);
    await second.press('w', 'To share');
    await second.press('d', /1 +Rook +57[^]*2 +Wren/);
  });

  it('begun at 23:59 counts for that day, and the next opens on time', async () => {
    const clock = new TestClock('2031-03-14T23:59:00+09:00');
    const { enter } = await openTestHall({
      dictionary,
      clock,
      config: { board: { timeZone: 'Asia/Tokyo' } },
    });
    const caller = await enter('Rook');
    await caller.press('dwsedge{enter}', 'Turn 2 of 20');
    clock.advance(MINUTE);
    await caller.press('{esc}s', 'Daily puzzles, 2031-03-15');
    await caller.press('w', 'of 2031-03-14 is unfinished');
    await caller.press(`r${RESIGN}{enter}`, /Wordo 2031-03-14[^]*Streak: 1 day/);
    await caller.press('qw', 'Turn 1 of 20');
    await caller.press(`${RESIGN}{enter}`, /Wordo 2031-03-15[^]*Streak: 2 days/);
    await caller.press('m', /March 2031[^]*Rook +\d+ +2 /);
  });

  it.each([
    ['2031-03-09T00:00:00-05:00', 23, '2031-03-09', '2031-03-10'],
    ['2031-11-02T00:00:00-04:00', 25, '2031-11-02', '2031-11-03'],
  ])('begun at %s lasts %d hours', async (start, hours, day, next) => {
    const clock = new TestClock(start);
    const config = { limits, board: { timeZone: 'America/New_York' } };
    const caller = await (await openTestHall({ dictionary, clock, config })).enter('Rook');
    clock.advance(hours * HOUR - 1);
    await caller.press('d', `Daily puzzles, ${day}`);
    clock.advance(1);
    await caller.press('qd', `Daily puzzles, ${next}`);
  });

  it('of an earlier day can be played from the calendar, unranked; a later one cannot', async () => {
    const caller = await (await openTestHall({ dictionary })).enter('Rook');
    await caller.press('dc', '2031-03-14, today');
    await caller.press('{right}{right}{left}', '2031-03-13');
    await caller.press('w', /» Wordo, 2031-03-13[^]*Your guess/);
    await caller.press(`${RESIGN}{enter}`, /Wordo 2031-03-13[^]*Played late, so not ranked/);
    expect(await caller.press('d', 'Nobody played this one on its day.')).not.toContain('Compare');
    await caller.press('qq', /March 2031[^]*done, 0 points/);
    await caller.press('-', 'February 2031');
  });

  it('shows in the record, with its streak', async () => {
    const { enter, clock } = await openTestHall({ dictionary, config: { limits } });
    const caller = await enter('Rook');
    for (const day of ['14', '15']) {
      await caller.press(`dw${RESIGN}{enter}`, `Wordo 2031-03-${day}`);
      await caller.press('qq', 'Main menu');
      clock.advance(24 * HOUR);
    }
    await caller.press('r', /Daily +2 +0 +0[^]*Streak 2, best 2/);
    clock.advance(24 * HOUR);
    expect(await caller.press('qr', 'Streak 0, best 2')).toMatch(/Solo +-/);
  });
});
