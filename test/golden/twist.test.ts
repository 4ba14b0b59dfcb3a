import { it } from 'vitest';
import { MINUTE } from '../../src/system/clock.ts';
import { find, openTwist, startRace, WITH_BONUSES } from '../doors/twist/harness.ts';
import { PHONE } from '../support/hall.ts';
import { pin } from './pin.ts';

const newSeed = () => 'golden';

it("Text Twist's narrow screens", async () => {
  const { enter } = await openTwist({ dictionary: [...WITH_BONUSES, 'jukebox'], newSeed });
  const ann = await enter('Ann', PHONE);
  await pin(ann, 'twist-40-title', 't', 'Instructions');
  await ann.press('p', 'Your word');
  await find(ann, 'ant', 'spelt', 'pent', 'lase');
  await pin(ann, 'twist-40-typing', 'pla', /Your word +PLA/);
  await pin(ann, 'twist-40-leaving', '{esc}', 'Give up and');
  await pin(ann, 'twist-40-cleared', '{esc}nets{enter}', 'Level 1 cleared');
});

it.each([
  ['twist', {}],
  ['twist-40', PHONE],
])("Text Twist's race, as %s", async (prefix, options) => {
  const { callers, clock } = await startRace(['Ann', 'Bob', 'Cy'], options, { newSeed });
  await find(callers[1], 'plane');
  await pin(callers[0], `${prefix}-race`, 'net{enter}', /Bob +5[^]*NET scores|NET[^]*Bob +5/);
  clock.advance(2 * MINUTE);
  await pin(callers[0], `${prefix}-places`, '', 'Time!');
});
