import { it } from 'vitest';
import { result } from '../support/board.ts';
import { openTestHall } from '../support/hall.ts';

it('a table of scores keeps its page after a key that does nothing', async () => {
  const { hall, enter } = await openTestHall({ dictionary: ['word'] });
  const scores = Array.from({ length: 50 }, (_, score) => result({ door: 'twist', score: 1000 + score }));
  await Promise.all(scores.map((one) => hall.store.results.add(one)));
  const guest = await enter();
  await guest.press('ht+', 'Page 2 of 3');
  await guest.press('x+', 'Page 3 of 3');
});
