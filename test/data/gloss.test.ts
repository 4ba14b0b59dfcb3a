import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shortenGloss } from '../../data/recipe/gloss.ts';
import { fuzzing } from '../support/fuzz.ts';

describe('shortenGloss', () => {
  it.each([
    ['a young tiger; "the cub slept"', 'a young tiger'],
    ['a tiny groove such as: a scratch on a rock', 'a tiny groove'],
    ['(botany) a thin (often dry) leaf', 'a thin leaf'],
    ['a long narrow boat, especially one that is pushed along a river by a pole', 'a long narrow boat'],
    [
      'a large brass wind instrument that is held in the lap and played in bands',
      'a large brass wind instrument',
    ],
  ])('shortens "%s" at a clause', (gloss, expected) => {
    expect(shortenGloss(gloss, 'noun')).toBe(expected);
  });

  it.each([
    'a device that measures the pressure of the air and foretells the weather',
    'the state of being kept apart from all the other members of a flock or herd',
    'a kind of hard cheese made especially in the mountains of the north of the country',
    'a unit of force equal to the force that moves a gram by a centimeter',
    'used of old trees',
    'of southern Asia; used in research',
    'any of various usually white herons having long plumes during the breeding season',
    'the flat bone that articulates with the clavicles and the first seven pairs of ribs',
    'a small café',
  ])('gives nothing rather than a fragment of "%s"', (gloss) => {
    expect(shortenGloss(gloss, 'noun')).toBeUndefined();
  });

  it.each([
    ['printing: cancel a correction', 'verb', 'to cancel a correction'],
    ['in probate law: a legal right', 'noun', 'a legal right'],
    ['of leaves; having teeth', 'adjective', 'having teeth'],
    ['of poor quality; "a cheap suit"', 'adjective', 'of poor quality'],
    ['used in the imperative', 'verb', undefined],
  ])('does not take a label for the meaning in "%s"', (gloss, type, expected) => {
    expect(shortenGloss(gloss, type)).toBe(expected);
  });

  it('says what a coin is, and not how many make another', () => {
    expect(shortenGloss('100 avos equal 1 pataca in Macao', 'noun')).toBe('a unit of money in Macao');
  });

  it('starts a verb with one "to"', () => {
    expect(shortenGloss('go on foot', 'verb')).toBe('to go on foot');
    expect(shortenGloss('to go on foot', 'verb')).toBe('to go on foot');
  });

  it('never ends within a word or over the limit', () => {
    const word = fc.constantFrom('a', 'large', 'boat', 'that', 'with', 'especially', 'sails,', 'of', 'river');
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 25, size: 'max' }), (words) => {
        const gloss = words.join(' ');
        const short = shortenGloss(gloss, 'noun');
        if (short === undefined) return;
        expect(short.length).toBeLessThanOrEqual(50);
        expect(gloss).toMatch(new RegExp(`^${short}\\b`));
      }),
      fuzzing(100),
    );
  });
});
