import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gameOn, rollGame } from '../../../doors/lettrix/deal.ts';
import { settle } from '../../../doors/lettrix/live-rules.ts';
import { filledCells, outcomeOf, progressOf, RANKS } from '../../../doors/lettrix/progress.ts';
import {
  allWords,
  isWon,
  pointsFor,
  refusalOf,
  scoreOf,
  STANDARD,
  withWord,
} from '../../../doors/lettrix/rules.ts';
import { canonical, isNearCopy, symmetriesOf } from '../../../doors/lettrix/symmetry.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { stringOf } from '../../words/samples.ts';
import { BOARD, COMMON, GAME, lexiconOf, TRIPLES } from './harness.ts';

const triples = lexiconOf(TRIPLES);
const anyBoard = stringOf('aeiostq', 16, 16);

describe('a word', () => {
  it.each([
    ...[...COMMON, 'guar'].map((word) => [word, undefined]),
    ['regular', 'reused'],
    ['level', 'reused'],
    ['boot', 'reused'],
    ['stab', 'off-board'],
    ['gaur', 'off-board'],
    ['go', 'too short'],
    ['regoauastwl', 'too long'],
    ['rego', 'not a word'],
  ])('%s on the original board: %s', (word, refusal) => {
    expect(refusalOf(GAME, word!)).toBe(refusal);
  });

  it('counts once', () => {
    expect(refusalOf(withWord(GAME, 'love'), 'love')).toBe('already found');
  });

  it('scores by its length', () => {
    const points = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((length) => pointsFor('a'.repeat(length)));
    expect(points).toEqual([1, 1, 1, 2, 3, 5, 11, 11, 11]);
  });

  it('takes a Q tile as Q or QU', () => {
    const game = gameOn('qitxaxxxtxxxxxxx', 'typed', lexiconOf(['quit', 'qat', 'quilt']), STANDARD);
    expect(allWords(game)).toEqual(['qat', 'quit']);
  });

  it('is never called "not a word" when the dictionary has it', () => {
    fc.assert(
      fc.property(anyBoard, fc.constantFrom(...TRIPLES), (board, word) => {
        expect(refusalOf(gameOn(board, 'typed', triples, STANDARD), word)).not.toBe('not a word');
      }),
      fuzzing(300),
    );
  });
});

describe('progress', () => {
  it('is a win with every common word, and rare ones only add points', () => {
    expect(isWon({ ...GAME, found: COMMON })).toBe(true);
    const short = { ...GAME, found: ['guar', 'guest', 'love', 'rest'] };
    expect(isWon(short)).toBe(false);
    expect(progressOf(short)).toMatchObject({
      score: 5,
      reached: 3,
      bonus: 1,
      left: [
        { length: 4, count: 0 },
        { length: 5, count: 1 },
      ],
    });
  });

  it('aims at the rare words on a board with no others', () => {
    const game = gameOn(BOARD, 'typed', lexiconOf([], ['guar']), STANDARD);
    expect([isWon(game), isWon(withWord(game, 'guar'))]).toEqual([false, true]);
  });

  it('climbs the ranks as promised, and tops them only with the last word', () => {
    const rankAt = (name) => RANKS.findIndex(([rank]) => rank === name);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(), (goal, some) => {
        const common = TRIPLES.slice(0, goal);
        const after = (count) =>
          progressOf({ ...GAME, words: { common, rare: [] }, found: common.slice(0, count) });
        const count = some % goal;
        const { rank, toNextRank } = after(count);
        expect(after(count + toNextRank - 1).rank).toBe(rank);
        expect(rankAt(after(count + toNextRank).rank)).toBeGreaterThan(rankAt(rank));
        expect(filledCells(after(count), 14)).toBeLessThan(14);
        expect(after(goal).rank).toBe('Champion');
      }),
      fuzzing(300),
    );
  });

  it.each([
    [{}, true],
    [{ origin: 'typed' }, false],
    [{ dictionary: 'everyday' }, false],
    [{ lengths: { min: 4, max: 10 } }, false],
    [{ lengths: { min: 3, max: 9 } }, false],
  ] as const)('with %o is ranked: %s', (change, isRanked) => {
    expect(outcomeOf({ ...GAME, ...change }).isRanked).toBe(isRanked);
  });
});

describe('the dice', () => {
  it('are rolled again until a board has 30 to 120 common words', () => {
    for (let seed = 0; seed < 50; seed++) {
      const { length } = rollGame(triples, STANDARD, seededRandom(String(seed))).words.common;
      expect(length).toBeGreaterThanOrEqual(30);
      expect(length).toBeLessThanOrEqual(120);
    }
  });

  it('settle for the best board in a tiny dictionary', () => {
    expect(rollGame(lexiconOf(['tea']), STANDARD, seededRandom('tiny')).words.common).toEqual(['tea']);
  });
});

describe('a board turned or mirrored', () => {
  it('has eight forms', () => {
    expect(new Set(symmetriesOf('abcdefghijklmnop')).size).toBe(8);
  });

  it('has the same words and the same name, and is a copy', () => {
    fc.assert(
      fc.property(anyBoard, fc.nat(7), (board, which) => {
        const form = symmetriesOf(board)[which];
        expect(triples.wordsOnBoard(form, STANDARD.lengths)).toEqual(
          triples.wordsOnBoard(board, STANDARD.lengths),
        );
        expect(canonical(form)).toBe(canonical(board));
        expect(isNearCopy(form, board)).toBe(true);
      }),
      fuzzing(300),
    );
  });

  it('is still a copy with one row changed or slid off, but not with two', () => {
    expect(isNearCopy('regosauatwlvxxxx', BOARD)).toBe(true);
    expect(isNearCopy('xxxxregosauatwlv', BOARD)).toBe(true);
    expect(isNearCopy('regosauaxxxxxxxx', BOARD)).toBe(false);
  });
});

describe('settling a live game', () => {
  const hand = (found, hasForfeited = false) => ({ name: 'player', found, hasForfeited });
  const results = (...hands) => settle(hands).map(({ score, won }) => [score, won]);

  it('shares a tied win, and gives none for no points', () => {
    expect(results(hand(['love']), hand(['rest']))).toEqual([
      [1, true],
      [1, true],
    ]);
    expect(results(hand(['love']), hand(['love']))).toEqual([
      [0, false],
      [0, false],
    ]);
  });

  it('scores just the words that one remaining player found', () => {
    const anyHand = fc.tuple(fc.subarray([...COMMON, 'guar']), fc.boolean()).map((parts) => hand(...parts));
    fc.assert(
      fc.property(fc.array(anyHand, { minLength: 2, maxLength: 8 }), (hands) => {
        const claims = hands.flatMap(({ found, hasForfeited }) => (hasForfeited ? [] : found));
        const isUnique = (word) => claims.indexOf(word) === claims.lastIndexOf(word);
        expect(settle(hands).map(({ score }) => score)).toEqual(
          hands.map(({ found, hasForfeited }) => (hasForfeited ? 0 : scoreOf(found.filter(isUnique)))),
        );
      }),
      fuzzing(300),
    );
  });
});
