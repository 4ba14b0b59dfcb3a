import { describe, expect, it } from 'vitest';
import { WIDTH } from '../../src/terminal/canvas.ts';
import { CP437 } from '../../src/terminal/cp437.ts';
import { layOut } from '../../src/terminal/layout.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { wrap } from '../../src/terminal/wrap.ts';

const handlers = () =>
  ['exit', 'uncaughtException', 'SIGINT', 'SIGTERM'].map((event) => process.listenerCount(event));

describe('layout by blessed', () => {
  it('paints a box and gives its inside, leaving no handler on the process', () => {
    const before = handlers();
    const { picture, areas } = layOut([
      {
        name: 'inside',
        label: 'Hi',
        right: 0,
        top: 2,
        width: 12,
        height: 4,
        border: COLOUR.cyan,
        padding: 1,
      },
    ]);
    const top = [...picture.cells.subarray(3 * WIDTH - 12, 3 * WIDTH)];
    expect(top.map((cell) => CP437[cell & 0xff]).join('')).toMatch(/^┌─+ Hi ─+┐$/);
    expect(top[0]! >> 8).toBe(COLOUR.cyan);
    expect(areas.inside).toEqual({ left: 69, top: 3, width: 8, height: 2 });
    expect(handlers()).toEqual(before);
  });

  it('leaves nothing of one frame in the next', () => {
    layOut([{ border: COLOUR.red }]);
    expect(layOut([]).picture.cells.every((cell) => (cell & 0xff) === 0x20)).toBe(true);
  });
});

describe('wrap', () => {
  it('breaks at spaces and keeps the indent', () => {
    expect(wrap('one two three\n  four five six', 11)).toEqual(['one two', 'three', '  four five', '  six']);
  });
});
