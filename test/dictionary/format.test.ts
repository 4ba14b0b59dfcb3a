import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { definitionFault, wordFault } from '../../src/dictionary/fields.ts';
import { formatDictionary, parseDictionary } from '../../src/dictionary/format.ts';
import { anyEntries, entry, RUNS } from './samples.ts';

describe('the format', () => {
  it('names its version, then gives an entry a line', () => {
    expect(
      formatDictionary([entry('rest', 'puzzle', 'to stop, and relax', '"at ease"'), entry('aa', 'rare')]),
    ).toBe(
      '# wordhall dictionary 1\nrest\tnone\tpuzzle\tto stop, and relax\t"""at ease"""\naa\tnone\trare\n',
    );
  });

  it('reads back whatever it writes', () => {
    fc.assert(
      fc.property(
        anyEntries,
        (entries) => void expect(parseDictionary(formatDictionary(entries))).toEqual(entries),
      ),
      RUNS,
    );
  });

  it('needs only the word', () => {
    expect(parseDictionary('# mine\nledge\n\n')).toEqual([entry('ledge')]);
  });

  it.each([
    ['# wordhall dictionary 2\nledge', 'line 1: dictionary format 2 needs a newer Wordhall'],
    ['ledge\nledge', 'line 2: "ledge" is there twice'],
    ['Ledge', 'line 1: "Ledge" is not in lower case'],
    ['ledge\tnuon', 'line 1: "nuon" is not a part of speech'],
    ['ledge\tnoun\t\x1b[2J', 'line 1: "?[2J" is not a tier'],
    ['ledge\t\t\ta\tb\tc\td\te\tf', 'line 1: a word has at most 5 definitions'],
  ])('refuses %j', (text, message) => {
    expect(() => parseDictionary(text)).toThrow(message);
  });
});

describe('field checks', () => {
  it('take 2 to 10 letters as a word', () => {
    expect(['ox', 'Lumberjack'].map(wordFault)).toEqual([undefined, undefined]);
    expect(wordFault('a')).toContain('at least 2');
    expect(wordFault('lumberjacks')).toContain('at most 10');
    expect(wordFault('café')).toContain('A to Z');
  });

  it('take up to 50 printable characters as a definition, also half typed', () => {
    expect(['x'.repeat(50), 'a café '].map(definitionFault)).toEqual([undefined, undefined]);
    expect(definitionFault('x'.repeat(51))).toContain('at most 50');
    expect(definitionFault('a\tb')).toContain('printable');
    expect(definitionFault(' ')).toContain('empty');
  });
});
