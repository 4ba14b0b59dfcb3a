import { describe, expect, it, vi } from 'vitest';
import { lettrix } from '../../doors/lettrix/door.ts';
import { wordo } from '../../doors/wordo/door.ts';
import { SECOND } from '../../src/engine/clock.ts';
import { CROWD } from '../../src/engine/hall.ts';
import { result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { GAME } from '../doors/lettrix/harness.ts';

/** A hall with so many calls, of which the last two are guests at the main menu. */
async function hallWith(calls: number, options = {}) {
  const board = await openTestHall({ dictionary: WORDO_WORDS, ...options });
  for (let count = 2; count < calls; count++) board.call();
  const score = (name: string) => board.hall.store.results.add(result({ name, score: 61 }));
  return { ...board, score, first: await board.enter(), second: await board.enter() };
}

describe('one call short of a crowd', () => {
  it('a title menu shows a score at once', async () => {
    const { first, second, score } = await hallWith(CROWD - 1);
    await first.press('w', 'The top place is still free');
    await score('Rook');
    await second.press('w', /61 +Rook/);
  });
});

describe('a crowd', () => {
  it("shares a title menu's leaders for a second, but not the high scores", async () => {
    const { first, second, score, clock } = await hallWith(CROWD);
    await first.press('w', 'The top place is still free');
    await score('Rook');
    await second.press('w', 'The top place is still free');
    await second.press('h', /Rook +61/);
    clock.advance(SECOND);
    await second.press('q', /61 +Rook/);
  });

  it("does not share one game's leaders with another", async () => {
    const doors = [wordo, { ...wordo, id: 'other', hotkey: 'X' }];
    const { first, second, score } = await hallWith(CROWD, { doors });
    await score('Rook');
    await first.press('w', /61 +Rook/);
    await second.press('x', 'The top place is still free');
  });

  it("follows the sysop's settings within a second", async () => {
    const { hall, first, second, clock } = await hallWith(CROWD);
    await first.press('wp', 'Do you want hints?');
    await hall.store.settings.set('wordo', 'hints', 'no');
    clock.advance(SECOND);
    await second.press('wp', 'Your secret word?');
  });

  it('cannot type in a board that has only just been dealt', async () => {
    const doors = [{ ...lettrix, rules: { ...lettrix.rules, deal: () => GAME } }];
    const { hall, first, enter } = await hallWith(CROWD, { doors });
    expect(await (await hall.matches.dealer(doors[0], 'solo')).inPlay()).toEqual([]);
    await (await enter('Ann')).press('dl', 'The daily puzzle: one try');
    await first.press(`lm${GAME.board}{enter}`, 'too like');
  });

  it('has its bulletins written after half a minute', async () => {
    const { hall, clock } = await hallWith(CROWD);
    await hall.bulletins.stop();
    const writeNow = vi.spyOn(hall.bulletins, 'writeNow');
    hall.bulletins.refreshSoon();
    clock.advance(29 * SECOND);
    await new Promise(setImmediate);
    expect(writeNow).not.toHaveBeenCalled();
    clock.advance(SECOND);
    await expect.poll(() => writeNow).toHaveBeenCalledOnce();
  });
});
