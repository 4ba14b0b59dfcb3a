// Where things go on the playing screen. view.ts makes what fills these slots.
import type { Layout } from '../../src/engine/index.ts';
import { BOARD, type BoardSlot } from './board.ts';

export type Slot =
  BoardSlot | 'alphabets' | 'letters' | 'status' | 'rule' | 'menu' | 'picker' | 'entry' | 'entered';

const ALPHABETS = { name: 'alphabets', border: true, top: 13, width: 61, height: 7 } as const;
const WIDE_BELOW = [
  { ...ALPHABETS, left: 0 },
  { name: 'picker', label: 'Words', right: 0, top: 13, width: 18, height: 7 },
  { name: 'menu', left: 1, top: 21, width: 37, height: 2 },
  { name: 'entered', left: 1, top: 22, width: 37, height: 1 },
  { name: 'status', left: 1, top: 20, width: 37, height: 1 },
  { name: 'entry', right: 0, top: 20, width: 40, height: 1 },
  { name: 'note', right: 0, top: 21, width: 40, height: 2 },
  { name: 'prompt', right: 0, top: 20, width: 40, height: 3 },
] as const;
const NARROW_BELOW = [
  { name: 'rule', top: 13, height: 1 },
  { name: 'alphabets', left: 0, top: 14, width: 30, height: 5 },
  { name: 'status', left: 31, top: 14, width: 8, height: 5 },
] as const;

export const GUESSING: Layout<Slot> = {
  wide: [...BOARD.wide, ...WIDE_BELOW],
  narrow: [
    ...BOARD.narrow,
    ...NARROW_BELOW.slice(1).map((box) => ({ ...box, top: 13 })),
    { name: 'picker', top: 18, height: 2 },
    { name: 'entry', top: 20, height: 1 },
    { name: 'rule', top: 22, height: 1 },
    { name: 'note', top: 21, bottom: 1 },
  ],
};

/** A letter of an alphabet is too small for a thumb, so the chosen one is spread out in the monitor's place. */
export const MARKING: Layout<Slot> = {
  wide: [
    ...BOARD.wideWithoutMonitor,
    { name: 'letters', left: 26, top: 2, width: 28, height: 8 },
    ...WIDE_BELOW,
  ],
  narrow: [
    ...BOARD.narrowWithoutMonitor,
    { name: 'letters', left: 20, top: 2, width: 18, height: 10 },
    ...NARROW_BELOW,
    { name: 'entry', top: 19, height: 1 },
    { name: 'note', top: 20, bottom: 1 },
  ],
  keyRows: 2,
};

/** Without the list, the menu and the prompt, which would do nothing. */
export const REPLAYING: Layout<Slot> = {
  wide: [
    ...BOARD.wide,
    { ...ALPHABETS, left: 9 },
    { name: 'status', left: 11, top: 21, width: 37, height: 1 },
    { name: 'note', left: 53, top: 21, width: 20, height: 1 },
  ],
  narrow: [...BOARD.narrow, ...NARROW_BELOW, { name: 'note', top: 20, bottom: 1 }],
};
