import { it } from 'vitest';
import { openTestHall, PHONE } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { pin } from './pin.ts';

it("Wordo's narrow screens", async () => {
  const { enter } = await openTestHall({ dictionary: WORDO_WORDS, newSeed: () => 'golden' });
  const ann = await enter('Ann', PHONE);
  await pin(ann, 'wordo-40-title', 'w', 'Instructions');
  await pin(ann, 'wordo-40-secret', 'my', 'Your secret word?');
  await pin(ann, 'wordo-40-typing', 'zuzuz{enter}hedge{enter}gleam{enter}we', 'Your guess? WE');
  await pin(ann, 'wordo-40-menu', '{backspace}{backspace}{tab}sahe', 'alphabet 3');
  await pin(ann, 'wordo-40-won', '{tab}ledge{enter}', 'You win!');
  await ann.pause();
  await pin(ann, 'wordo-40-coach', 'c', 'Best');
});
