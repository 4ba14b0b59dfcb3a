import { describe, expect, it } from 'vitest';
import { readWall } from '../../src/club/news.ts';
import { openTestHall } from '../support/hall.ts';

const dictionary = ['ledge', 'wedge'];
const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A caller who is asked for a line for the wall. */
async function atWall(options = {}) {
  const board = await openTestHall({ dictionary });
  const caller = await board.enter('Rook', options);
  await caller.press('n', 'Write');
  await caller.press('w', 'Your line.');
  const posted = async () => {
    await caller.sees('Your line is on the wall.');
    return (await readWall(board.hall, undefined, 10)).map(({ text }) => text);
  };
  return { caller, posted };
}

describe('a key that begins with ESC', () => {
  it('does not throw a line away when it is Option with Backspace or an arrow', async () => {
    const { caller, posted } = await atWall();
    caller.type('nice onex\x1b\x7f\x1bb\x1bf\x1b\x1b[D!{enter}');
    expect(await posted()).toEqual(['nice one!']);
  });

  it('is still an arrow at the welcome screen when its tail is 150 ms late', async () => {
    const caller = (await openTestHall({ dictionary })).call();
    await caller.sees('Your handle?');
    caller.type('Ro\x1b');
    await wait(150);
    await caller.press('[Aok', 'Rook');
  });

  it('is Esc when nothing follows', async () => {
    const { caller } = await atWall();
    caller.type('\x1b');
    await caller.until(() => !caller.text.includes('Your line.'));
    expect(caller.text).toContain('Write');
  });
});
