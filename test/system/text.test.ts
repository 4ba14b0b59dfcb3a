import { expect, test } from 'vitest';
import { sentence } from '../../src/system/text.ts';

test.each([
  ['cannot save dict.txt: the disk is full', 'Cannot save dict.txt: the disk is full.'],
  ['bad.csv: line 2: no such tier', 'bad.csv: line 2: no such tier.'],
  ['dictionaries/club: it holds no words', 'dictionaries/club: it holds no words.'],
  ['"my list.txt": it holds no words', '"my list.txt": it holds no words.'],
  [
    'lexi is the only sysop. Promote someone else first.',
    'lexi is the only sysop. Promote someone else first.',
  ],
])('a sentence leaves the case of a name alone: %s', (phrase, shown) => {
  expect(sentence(phrase)).toBe(shown);
});
