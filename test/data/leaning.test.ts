import { describe, expect, it } from 'vitest';
import { isTooAlike, leansOn, repeatsWord } from '../../data/recipe/leaning.ts';

describe('a gloss', () => {
  it.each([
    ["to utter 'haw'", 'haw', true, true],
    ['any plant of the genus Phlox', 'phlox', true, true],
    ['to store in bins', 'bin', true, true],
    ['to be inherent in something', 'inhere', false, true],
    ['to treat with sulphur', 'sulfur', false, true],
    ['back, as in "to and fro"', 'fro', false, false],
    ['a small carnivore', 'car', false, false],
    ['in a quick manner', 'quickly', false, false],
  ])('"%s" for %s: repeats it %s, leans on it %s', (gloss, word, repeats, leans) => {
    expect([repeatsWord(gloss, word), leansOn(gloss, word)]).toEqual([repeats, leans]);
  });
});

describe('a synonym', () => {
  it.each([
    ['tone', 'intone', true],
    ['placative', 'placatory', true],
    ['chat room', 'chatroom', true],
    ['titre', 'titer', true],
    ['chant', 'intone', false],
    ['life science', 'bioscience', false],
  ])('"%s" is too like %s: %s', (synonym, word, expected) => {
    expect(isTooAlike(synonym, word)).toBe(expected);
  });
});
