import type { Layout, LayoutBox } from '../../src/engine/index.ts';

type WideSlot = 'game' | 'words' | 'bonus' | 'erase' | 'solved';
type NarrowSlot = 'summary' | 'allWords' | 'buttons';
export type Slot = WideSlot | NarrowSlot | 'standings' | 'rack' | 'entry';

const WORDS = { name: 'words', label: 'Words' } as const;
const ALL_WORDS = { ...WORDS, name: 'allWords' } as const;
const SUMMARY = { name: 'summary', top: 1, height: 2, left: 1, right: 1 } as const;

const WIDE_BELOW: readonly LayoutBox<Slot>[] = [
  { name: 'game', label: 'Game', top: 14, height: 8, left: 0, width: 16 },
  { label: 'Letters', top: 14, height: 8, left: 16, right: 16 },
  { name: 'bonus', label: 'Bonus', top: 14, height: 8, right: 0, width: 16 },
  { name: 'rack', top: 15, height: 3, left: 18, right: 18 },
  { name: 'entry', top: 19, height: 1, left: 24, width: 21 },
  { name: 'erase', top: 19, height: 1, left: 48, right: 18 },
  { name: 'solved', top: 20, height: 1, left: 18, right: 18 },
  { name: 'prompt', top: 18, height: 3, left: 18, right: 18 },
];

/** All that a thumb needs is at the bottom. */
const NARROW_BELOW: readonly LayoutBox<Slot>[] = [
  { name: 'note', top: 13, height: 2, left: 1, right: 1 },
  { name: 'entry', top: 15, height: 1, left: 8, width: 21 },
  { name: 'rack', top: 16, height: 3 },
  { name: 'buttons', top: 19, height: 3 },
  { name: 'prompt', top: 13, bottom: 1, left: 1, right: 1 },
];

export const PLAY: Layout<Slot> = {
  wide: [{ ...WORDS, top: 1, height: 13 }, ...WIDE_BELOW],
  narrow: [SUMMARY, { ...ALL_WORDS, top: 3, height: 10 }, ...NARROW_BELOW],
  keyRows: 2,
};

export const RACE: Layout<Slot> = {
  wide: [
    { ...WORDS, top: 1, height: 13, right: 24 },
    { name: 'standings', label: 'Standings', top: 1, height: 13, right: 0, width: 24 },
    ...WIDE_BELOW,
  ],
  narrow: [
    { ...SUMMARY, height: 1 },
    { name: 'standings', top: 2, height: 2, left: 0, right: 1 },
    { ...ALL_WORDS, top: 4, height: 9 },
    ...NARROW_BELOW,
  ],
  keyRows: 2,
};

/** A level that is over. */
export const REVEALED: Layout<Slot> = {
  wide: PLAY.wide,
  narrow: [
    SUMMARY,
    { ...ALL_WORDS, top: 3, height: 10 },
    { name: 'rack', top: 13, height: 3 },
    { name: 'prompt', top: 16, bottom: 1, left: 0 },
  ],
};

const PLACES_BOX = { name: 'places', label: 'Places', top: 1, bottom: 5 } as const;

export const PLACES: Layout<'places'> = {
  wide: [PLACES_BOX, { name: 'prompt', bottom: 1, height: 3, left: 2, right: 2 }],
  narrow: [PLACES_BOX, { name: 'prompt', bottom: 1, height: 4, left: 1, right: 1 }],
};
