import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pagesOf } from '../../../doors/twist/columns.ts';
import { frame } from '../../../doors/twist/frame.ts';
import { chooseRack, twisted } from '../../../doors/twist/racks.ts';
import {
  judge,
  missedWords,
  newGame,
  nextLevel,
  playWord,
  racksPlayed,
  scoreOf,
  signatureOf,
  tilesUsed,
} from '../../../doors/twist/rules.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { createLexicon } from '../../../src/words/create-lexicon.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { entry, stringOf } from '../../words/samples.ts';
import { madeUpWords } from './harness.ts';

const RACK = { letters: 'tsenalp', common: ['ant', 'plane', 'planets'], rare: ['platens', 'spelt'] };
const GAME = newGame('test', RACK);
const play = (words, playsOn = false) => words.reduce((game, word) => playWord(game, word, playsOn), GAME);
const anyRandom = fc.string().map(seededRandom);

describe('a word', () => {
  it.each([
    ['plane', { kind: 'slot' }],
    ['spelt', { kind: 'bonus' }],
    ['ant', { kind: 'repeated' }],
    ['at', { kind: 'too short' }],
    ['planetss', { kind: 'too long' }],
    ['box', { kind: 'lacking', letter: 'b', held: 0 }],
    ['apple', { kind: 'lacking', letter: 'p', held: 1 }],
    ['tnp', { kind: 'unknown' }],
  ])('%s is judged %o', (word, verdict) => {
    expect(judge(play(['ant']).level, word)).toEqual(verdict);
  });

  it('scores its length once, whatever else is typed', () => {
    const words = [...RACK.common, ...RACK.rare];
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.constantFrom(...words), stringOf('antx', 0, 8))), (tries) => {
        expect(scoreOf(play(tries, true))).toBe(words.filter((word) => tries.includes(word)).join('').length);
      }),
      fuzzing(300),
    );
  });

  it('takes a tile of its own for each letter that the rack can give', () => {
    fc.assert(
      fc.property(stringOf('abc', 7, 7), stringOf('abcd', 0, 10), (letters, typed) => {
        const used = tilesUsed(letters, typed);
        expect(new Set(used).size).toBe(used.length);
        for (const letter of 'abcd') {
          const count = (text) => [...text].filter((other) => other === letter).length;
          expect(count(used.map((place) => letters[place]))).toBe(Math.min(count(letters), count(typed)));
        }
      }),
      fuzzing(300),
    );
  });
});

describe('a level', () => {
  it.each(['planets', 'platens'])('ends with %s, and takes no more words', (long) => {
    const game = play([long, 'ant']);
    expect(game.level).toMatchObject({ isOver: true, found: [long] });
  });

  it('stays open for one who plays on, until no word is left', () => {
    expect(play(['planets', 'ant', 'plane', 'spelt'], true).level.isOver).toBe(false);
    expect(play([...RACK.common, ...RACK.rare], true).level.isOver).toBe(true);
  });

  it('misses only slots, longest first', () => {
    expect(missedWords(play(['plane']).level)).toEqual(['planets', 'ant']);
  });

  it('hands its score on to the next', () => {
    expect(scoreOf(playWord(nextLevel(play(['ant', 'planets']), RACK), 'ant', false))).toBe(13);
  });
});

describe('racks', () => {
  it('twist to the same letters in a new order that is no answer', () => {
    fc.assert(
      fc.property(stringOf('abc', 7, 7), anyRandom, (word, random) => {
        fc.pre(new Set(word).size > 1);
        const rack = { letters: word, common: [word], rare: [] };
        const first = twisted(rack, word, random);
        const second = twisted(rack, first, random);
        expect(new Set([word, first, second]).size).toBe(3);
        expect(signatureOf(second)).toBe(signatureOf(word));
      }),
      fuzzing(300),
    );
  });

  it('never repeat, even as anagrams, and all are dealt before they run out', () => {
    fc.assert(
      fc.property(fc.uniqueArray(stringOf('ab', 7, 7), { maxLength: 12 }), anyRandom, (words, random) => {
        const lexicon = createLexicon(
          words.map((word, index) => entry(word, index % 2 ? 'puzzle' : 'common')),
        );
        let played: string[] = [];
        let game;
        for (let rack; (rack = chooseRack(lexicon, played, random)); played = racksPlayed(game)) {
          game = game ? nextLevel(game, rack) : newGame('test', rack);
        }
        expect(played.sort()).toEqual([...new Set(words.map(signatureOf))].sort());
      }),
      fuzzing(300),
    );
  });

  it('are puzzle words with 12 to 60 slots where there are any', () => {
    const shorts = madeUpWords(3)
      .filter((word) => !word.includes('s'))
      .slice(0, 20);
    const lexicon = createLexicon([
      entry('planets', 'puzzle'),
      entry('jukebox', 'puzzle'),
      entry('planted'),
      ...shorts.map((word) => entry(word)),
    ]);
    for (let seed = 0; seed < 20; seed++) {
      expect(chooseRack(lexicon, [], seededRandom(String(seed)))!.common).toContain('planets');
    }
  });

  it('fall back on a rare word, which then has a slot', () => {
    const rack = chooseRack(
      createLexicon([entry('platens', 'rare'), entry('ant')]),
      [],
      seededRandom('rare'),
    );
    expect(rack).toMatchObject({ common: ['ant', 'platens'], rare: [] });
  });
});

describe('the panels', () => {
  it('give every slot a place of its own inside the window', () => {
    const window = frame().areas.words;
    const words = [3, 4, 5, 6, 7].map((length) => madeUpWords(length));
    fc.assert(
      fc.property(fc.array(fc.nat(150), { minLength: 5, maxLength: 5 }), (counts) => {
        const common = words.flatMap((alike, index) => alike.slice(0, counts[index]));
        const slots = pagesOf({ ...RACK, common }, window).flatMap((groups, page) =>
          groups.flatMap((group) => group.slots.map((slot) => ({ ...slot, page }))),
        );
        expect(slots.map(({ word }) => word)).toEqual(common);
        // With the blank that must follow each word.
        const cells = slots.flatMap(({ page, x, y, word }) =>
          [...`${word} `].map((_, at) => `${page} ${x + at} ${y}`),
        );
        expect(new Set(cells).size).toBe(cells.length);
        const right = window.left + window.width;
        expect(slots.filter(({ x, word }) => x < window.left || x + word.length > right)).toEqual([]);
      }),
      fuzzing(100),
    );
  });
});
