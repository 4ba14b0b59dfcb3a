import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLexicon, IndexedLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import { TIERS } from '../../../src/dictionary/entry.ts';
import { meaningOf } from '../../../src/dictionary/search/meaning.ts';
import { packIndex, unpackIndex } from '../../../src/dictionary/search/pack.ts';
import { buildIndex } from '../../../src/dictionary/search/word-index.ts';
import { anyEntries, entry, RUNS, stringOf } from '../samples.ts';

describe('a lexicon', () => {
  const lexicon = createLexicon([
    entry('wedge', 'puzzle'),
    entry('ledge'),
    entry('kedge', 'rare'),
    entry('edge'),
  ]);

  it('lists words of one length down to a tier', () => {
    expect(TIERS.map((tier) => lexicon.wordsOfLength(5, tier))).toEqual([
      ['kedge', 'ledge', 'wedge'],
      ['ledge', 'wedge'],
      ['wedge'],
    ]);
    expect(lexicon.wordsOfLength(4, 'puzzle')).toEqual([]);
    expect(lexicon.wordsOfLength(11, 'rare')).toEqual([]);
  });

  it.each(['', 'edg', 'edges', 'EDGE', 'édge', 'constructor'])('has no entry for %j', (word) => {
    expect(lexicon.entry(word)).toBeUndefined();
  });

  it('may be empty', () => {
    const empty = createLexicon([]);
    expect([
      empty.size,
      empty.wordsInRack('abc', 2).common,
      empty.wordsOnBoard('a'.repeat(16), { min: 2, max: 10 }).common,
    ]).toEqual([0, [], []]);
  });

  it('finds in a rack what counting letters finds', () => {
    const fits = (word: string, rack: string) =>
      [...word].every((letter) => word.split(letter).length <= rack.split(letter).length);
    fc.assert(
      fc.property(
        fc.uniqueArray(stringOf('aestz', 2, 7), { size: 'medium' }),
        stringOf('aestz', 7, 7),
        (words, rack) => {
          const found = createLexicon(
            words.map((word) => entry(word, word.endsWith('z') ? 'rare' : 'puzzle')),
          ).wordsInRack(rack, 3);
          const expected = words.filter((word) => word.length >= 3 && fits(word, rack)).sort();
          expect(found).toEqual({
            common: expected.filter((word) => !word.endsWith('z')),
            rare: expected.filter((word) => word.endsWith('z')),
          });
        },
      ),
      RUNS,
    );
  });
});

describe('a packed index', () => {
  it('gives back every entry', () => {
    fc.assert(
      fc.property(anyEntries, (entries) => {
        const { stamp, index } = unpackIndex(packIndex({ stamp: 'v1', index: buildIndex(entries) }))!;
        const lexicon = new IndexedLexicon(index);
        expect([stamp, lexicon.size, ...entries.map(({ word }) => lexicon.entry(word))]).toEqual([
          'v1',
          entries.length,
          ...entries,
        ]);
      }),
      RUNS,
    );
  });

  it('is refused with any byte changed, or cut short anywhere', () => {
    const packed = packIndex({ stamp: 'v1', index: buildIndex([entry('ox', 'common', 'a bull')]) });
    for (const at of packed.keys()) {
      expect(unpackIndex(packed.with(at, packed[at] ^ 1))).toBeUndefined();
      expect(unpackIndex(packed.slice(0, at))).toBeUndefined();
    }
  });
});

describe('a meaning', () => {
  const lexicon = createLexicon([
    entry('rest', 'common', 'a pause', 'to relax'),
    entry('rested', 'common', 'past tense of rest'),
    entry('fine', 'common', 'to make pay', 'a penalty', 'very good'),
    entry('fines', 'common', 'plural of fine'),
    entry('finer', 'common', 'comparative of fine'),
    entry('found', 'common', 'past tense of find', 'set up'),
    entry('founded', 'common', 'past tense of found'),
    { ...entry('good', 'common', 'of high quality'), type: 'adjective' },
    entry('goods', 'common', 'plural of good'),
    { ...entry('back', 'common', 'the rear', 'to an earlier place', 'to support'), type: 'noun' },
    entry('backed', 'common', 'past tense of back'),
    entry('ping', 'common', 'plural of pong'),
    entry('pong', 'common', 'plural of ping'),
    entry('aa'),
  ]);

  it.each([
    ['rest', ['a pause']],
    ['rested', ['past tense of rest', 'to relax']],
    ['fines', ['plural of fine', 'a penalty']],
    ['finer', ['comparative of fine', 'very good']],
    ['founded', ['past tense of found', 'set up']],
    ['goods', ['plural of good']],
    ['backed', ['past tense of back', 'to support']],
    ['found', ['past tense of find']],
    ['ping', ['plural of pong', 'plural of ping']],
    ['aa', []],
    ['absent', []],
  ])('of %s', (word, lines) => {
    expect(meaningOf(lexicon, word)).toEqual(lines);
  });
});
