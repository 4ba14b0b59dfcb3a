import { expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { MAX_LETTERS } from '../../src/words/entry.ts';
import { Speller } from '../../src/words/speller.ts';

it('spells every word rightly, among more short ones than it has slots for', () => {
  const speller = new Speller();
  const random = seededRandom('speller');
  const wrong: string[] = [];
  for (let count = 0; count < 200_000; count++) {
    const letters = Array.from({ length: 1 + random(MAX_LETTERS) }, () => random(26));
    speller.letters.set(letters);
    const word = String.fromCharCode(...letters.map((letter) => 97 + letter));
    if (speller.word(letters.length) !== word) wrong.push(word);
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});
