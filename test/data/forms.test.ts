import { describe, expect, it } from 'vitest';
import { possibleReadings } from '../../data/recipe/forms.ts';

const readings = (word, bases) =>
  possibleReadings(word, (base) => bases.split(' ').includes(base)).map(
    ({ inflection, base }) => `${inflection} ${base}`,
  );

describe('possibleReadings', () => {
  it.each([
    ['hoping', 'hop hope', ['present participle of hope']],
    ['hopping', 'hop hope', ['present participle of hop']],
    ['rated', 'rat rate', ['past tense of rate']],
    ['dying', 'die', ['present participle of die']],
    ['panicked', 'panic', ['past tense of panic']],
    ['tried', 'try', ['past tense of try']],
    ['happiest', 'happy', ['superlative of happy']],
    ['bigger', 'big', ['comparative of big']],
    ['cities', 'city', ['plural of city', 'present tense of city']],
    ['boxes', 'box', ['plural of box', 'present tense of box']],
    ['wolves', 'wolf', ['plural of wolf']],
    ['geese', 'goose', ['plural of goose']],
    ['went', 'go', ['past tense of go']],
    ['taken', 'take', ['past participle of take']],
    ['began', 'begin', ['past tense of begin']],
    ['haves', 'have', ['plural of have']],
    ['caress', 'cares care', []],
  ])('reads %s', (word, bases, expected) => {
    expect(readings(word, bases)).toEqual(expected);
  });
});
