import { describe, expect, it } from 'vitest';
import { mergeOverrides, parseOverrides } from '../../data/recipe/overrides.ts';

describe('a file of definitions', () => {
  it('holds marks, senses and inflections among comments', () => {
    const text = '# note\r\n\r\nsaw ~ past tense of see | n a tool | =  # why\r\ngeed -\r\n';
    expect(parseOverrides(text, 'a.txt')).toEqual([
      {
        word: 'saw',
        place: 'a.txt:3',
        mark: 'no puzzle',
        senses: [{ inflection: 'past tense of', base: 'see' }, { type: 'noun', text: 'a tool' }, '='],
      },
      { word: 'geed', place: 'a.txt:4', mark: 'rare', senses: [] },
    ]);
  });

  it('takes a definition of exactly 50 characters', () => {
    expect(parseOverrides(`ledge n ${'x'.repeat(50)}`, 'a.txt')).toHaveLength(1);
  });

  it.each([
    ['ledge', 'needs a mark or a definition'],
    ['Ledge n a shelf', 'not a lower-case word'],
    ['ledge a shelf', 'must start with one of n v'],
    ['ledge n a shelf |', 'must start with one of n v'],
    ['ledge n', 'a definition must follow'],
    ['ledge n a café shelf', 'not printable ASCII'],
    [`ledge n ${'x'.repeat(51)}`, 'has 51 characters'],
    [`ledge n a${' | n b'.repeat(5)}`, 'more than 5 senses'],
  ])('refuses "%s", naming file, line and cause', (line, cause) => {
    expect(() => parseOverrides(`geed -\n${line}`, 'a.txt')).toThrow(new RegExp(`^a.txt:2: .*${cause}`));
  });

  it('reports every bad line at once', () => {
    expect(() => parseOverrides('one\ntwo -\nthree', 'a.txt')).toThrow(/^a.txt:1: .*\na.txt:3: /);
  });
});

describe('several lines for one word', () => {
  it.each(['gaur -\ngaur * n an ox', 'gaur * n an ox\ngaur -'])('keep the strictest mark: %j', (text) => {
    expect(mergeOverrides(parseOverrides(text, 'a.txt')).get('gaur')).toMatchObject({
      mark: 'rare',
      senses: [{ text: 'an ox' }],
    });
  });

  it('may not both define it', () => {
    const both = [...parseOverrides('ox n a beast', 'a.txt'), ...parseOverrides('ox n a bull', 'b.txt')];
    expect(() => mergeOverrides(both)).toThrow('b.txt:1: "ox" is already defined at a.txt:1');
  });
});
