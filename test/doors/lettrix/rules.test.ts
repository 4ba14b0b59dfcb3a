import { deal, gameOn } from '../../../doors/lettrix/deal.ts';
import { HUNT, isWon, pointsFor, refusalOf, STANDARD } from '../../../doors/lettrix/game.ts';
import { hintsOf, progressOf, RANKS } from '../../../doors/lettrix/progress.ts';
import { RULES, type State } from '../../../doors/lettrix/rules.ts';
import { givesAway } from '../../../doors/lettrix/set-up.ts';
import { type Mode, STRENGTHS } from '../../../src/engine/match/rules.ts';
import { verdictOf } from '../../../src/engine/match/verdict.ts';
import { seededRandom } from '../../../src/system/random.ts';
import { installed } from '../../../src/system/install.ts';
import { createLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import { parseDictionary } from '../../../src/dictionary/format.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { positionOf, UNDER_WAY } from '../../support/rules.ts';
import { stringOf } from '../../dictionary/samples.ts';
import { BOARD, COMMON, GAME, lexiconOf, TRIPLES, turned } from './harness.ts';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const triples = lexiconOf(TRIPLES);
const anyBoard = stringOf('aeiostq', 16, 16);

const shipped = createLexicon(parseDictionary(readFileSync(installed('data', 'dict.txt'), 'utf8')));

const start = (puzzle = GAME, mode: Mode = 'solo', seats = 1) =>
  RULES.start(puzzle, { mode, seats, wordList: undefined });

/** A refused word changes nothing. */
function after(state: State, words: readonly string[], seat = 0) {
  return words.reduce((before, word) => {
    const ruling = RULES.apply(before, { seat, at: 0, move: { word } });
    return 'state' in ruling ? ruling.state : before;
  }, state);
}

describe('a word', () => {
  it.each([
    ...[...COMMON, 'guar'].map((word) => [word, 'counts']),
    ['regular', 'would reuse a tile'],
    ['level', 'would reuse a tile'],
    ['boot', 'would reuse a tile'],
    ['stab', 'is not on the board'],
    ['gaur', 'is not on the board'],
    ['go', 'too short'],
    ['regoauastwl', 'too long'],
    ['rego', 'not in the dictionary'],
  ])('%s on the original board: %s', (word, refusal) => {
    expect(refusalOf(GAME, word)?.text ?? 'counts').toContain(refusal);
  });

  it('counts once', () => {
    expect(refusalOf({ ...GAME, found: ['love'] }, 'love')?.text).toBe('LOVE is already found.');
  });

  it('scores by its length', () => {
    const points = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((length) => pointsFor('a'.repeat(length)));
    expect(points).toEqual([1, 1, 1, 2, 3, 5, 11, 11, 11]);
  });

  it('takes a Q tile as Q or QU', () => {
    const game = gameOn('qitxaxxxtxxxxxxx', 'typed', lexiconOf(['quit', 'qat', 'quilt']), STANDARD);
    expect(game.words.common).toEqual(['qat', 'quit']);
  });

  it('is never called "not a word" when the dictionary has it', () => {
    fc.assert(
      fc.property(anyBoard, fc.constantFrom(...TRIPLES), (board, word) => {
        expect(refusalOf(gameOn(board, 'typed', triples, STANDARD), word)?.unknownWord).toBeUndefined();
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
    expect([isWon(game), isWon({ ...game, found: ['guar'] })]).toEqual([false, true]);
  });

  it('climbs the ranks as promised, and tops them only with the last word', () => {
    const rankAt = (name) => RANKS.findIndex(([rank]) => rank === name);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(), (goal, some) => {
        const common = TRIPLES.slice(0, goal);
        const having = (count) =>
          progressOf({ ...GAME, words: { common, rare: [] }, found: common.slice(0, count) });
        const count = some % goal;
        const { rank, toNextRank } = having(count);
        expect(having(count + toNextRank - 1).rank).toBe(rank);
        expect(rankAt(having(count + toNextRank).rank)).toBeGreaterThan(rankAt(rank));
        expect(HUNT.filledCells(count, goal, 14)).toBeLessThan(14);
        expect(having(goal).rank).toBe('Champion');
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
    expect(RULES.outcomeOf(start({ ...GAME, ...change }), 0, []).isUnranked).toBe(!isRanked);
  });
});

describe('the dice', () => {
  it('are rolled again until a board has 30 to 120 common words', () => {
    for (let seed = 0; seed < 50; seed++) {
      const { length } = deal(triples, STANDARD, seededRandom(String(seed))).words.common;
      expect(length).toBeGreaterThanOrEqual(30);
      expect(length).toBeLessThanOrEqual(120);
    }
  });

  it('settle for the best board in a tiny dictionary', () => {
    expect(deal(lexiconOf(['tea']), STANDARD, seededRandom('tiny')).words.common).toEqual(['tea']);
  });
});

describe('a typed board', () => {
  const gameOf = (board: string) => gameOn(board, 'typed', triples, STANDARD);

  it('has the words of a secret one, and gives it away, however it is turned', () => {
    fc.assert(
      fc.property(anyBoard, fc.nat(3), (board, turns) => {
        const [secret, typed] = [gameOf(board), gameOf(turned(board, turns))];
        expect(typed.words).toEqual(secret.words);
        expect(givesAway(typed, secret)).toBe(secret.words.common.length > 0);
      }),
      fuzzing(300),
    );
  });

  it('is judged by the answers that it would show, and not by its tiles', () => {
    const typed = (board: string) => gameOn(board, 'typed', lexiconOf(COMMON), STANDARD);
    expect(givesAway(typed('regaxxxlxxxxxxxx'), GAME)).toBe(true);
    expect(givesAway(typed('restxxxxxxxxxxxx'), GAME)).toBe(false);
  });

  it('cannot show them a few at a time, by the choice of word lengths', () => {
    const fours = gameOn(BOARD, 'typed', lexiconOf(['love']), { ...STANDARD, lengths: { min: 4, max: 4 } });
    expect(givesAway(fours, GAME)).toBe(true);
  });
});

describe('settling a live game', () => {
  const hand = (found, hasForfeited = false) => ({ found, hasForfeited });
  function settle(hands) {
    const moves = hands.flatMap(({ found, hasForfeited }, seat) => [
      ...found.map((word) => [seat, { word }]),
      ...(hasForfeited ? [[seat, 'resign']] : []),
    ]);
    return verdictOf(RULES, positionOf(RULES, start(GAME, 'live', hands.length), hands.length, moves), false);
  }
  const results = (...hands) => settle(hands).map(({ score, hasWon }) => [score, hasWon]);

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
          hands.map(({ found, hasForfeited }) => (hasForfeited ? 0 : HUNT.scoreOf(found.filter(isUnique)))),
        );
      }),
      fuzzing(300),
    );
  });
});

describe('a match', () => {
  const anyLog = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...COMMON, 'guar', 'stab', 'go')));
  const play = (puzzle, log) =>
    log.reduce((state, [seat, word]) => after(state, [word], seat), start(puzzle, 'live', 3));
  const stored = (value) => JSON.parse(JSON.stringify(value));

  it('comes out the same when its stored puzzle and log are replayed', () => {
    fc.assert(
      fc.property(anyLog, (log) => {
        const decoded = log.map(([seat, word]) => [seat, RULES.decodeMove(stored({ word }), 1).word]);
        expect(play(RULES.decodePuzzle(stored(GAME), 1), decoded)).toEqual(play(GAME, log));
      }),
      fuzzing(100),
    );
  });

  it('shows a seat only the words that it has found itself', () => {
    fc.assert(
      fc.property(anyLog, (log) => {
        const seen = JSON.stringify(RULES.seenBy(play(GAME, log), 0, UNDER_WAY));
        for (const word of [...COMMON, 'guar'])
          expect(seen.includes(word)).toBe(log.some(([seat, played]) => seat === 0 && played === word));
      }),
      fuzzing(100),
    );
  });

  it('ranks a contest by required words, however many rare ones another has', () => {
    const puzzle = { ...GAME, words: { common: ['love', 'rest'], rare: ['guar', 'guest', 'regal'] } };
    const outcome = (words) => RULES.outcomeOf(after(start(puzzle, 'daily'), words), 0, []);
    expect(outcome(['love', 'guar'])).toMatchObject({ score: 2, contest: { score: 1, tieBreak: 1 } });
    expect(outcome(['guar', 'guest', 'regal'])).toMatchObject({
      contest: { score: 0, tieBreak: 5 },
      detail: '0/2, bonus 5',
    });
  });

  it('becomes a challenge from the bare board, which ends at the win', () => {
    const challenge = RULES.challengeOf!(
      after(start({ ...GAME, found: ['guest'] }, 'live', 2), [...COMMON, 'guar'], 1),
      1,
    );
    expect(challenge).toEqual({ puzzle: GAME, moves: COMMON.map((word) => ({ word })) });
  });
});

describe('hints', () => {
  const hints = (game) => hintsOf(game, progressOf(game));

  it('begin at 40% of the required words, and rare words do not count', () => {
    const game = { ...GAME, words: { common: [...COMMON, 'vole'], rare: ['guar'] } };
    expect(hints({ ...game, found: ['love', 'guar'] })).toBeUndefined();
    const _ = 'spent';
    expect(hints({ ...game, found: ['love', 'vole'] })).toEqual([
      2,
      0,
      1,
      _,
      0,
      0,
      0,
      0,
      0,
      _,
      0,
      _,
      _,
      _,
      _,
      _,
    ]);
  });

  it('count a word once at every tile where it can start, through a Qu tile too', () => {
    const game = gameOn('qitxtxxxxxxxxtax', 'typed', lexiconOf(['quit', 'tit', 'tax', 'tix']), STANDARD);
    const counts = hints({ ...game, found: ['tax', 'tix'] })!;
    expect(counts.slice(0, 5)).toEqual([1, 0, 1, 'spent', 1]);
  });
});

describe('a daily board', () => {
  const daily = (words, seed, used: string[] = []) =>
    deal(words, STANDARD, seededRandom(seed), new Set(used));
  const longest = (game) => Math.max(...game.words.common.map((word) => word.length));

  it('has a required word of 7 letters or more, every day of a year', () => {
    for (let day = 0; day < 365; day++)
      expect(longest(daily(shipped, `day ${day}`))).toBeGreaterThanOrEqual(7);
  });

  it('has one even if the dice could never spell it', () => {
    expect(daily(lexiconOf([...TRIPLES, 'jukebox']), 'small').words.common).toContain('jukebox');
  });

  it('is never one that was used before', () => {
    const used = RULES.answerOf!(daily(shipped, 'same'));
    expect(RULES.answerOf!(daily(shipped, 'same', [used]))).not.toBe(used);
  });
});

describe('the computer', () => {
  /** Three minutes alone on a board. Gives the end, and the pauses between its words. */
  function race(puzzle, strength, seed, words = shipped) {
    let state = start(puzzle, 'live');
    const pauses: number[] = [];
    for (let lastMovedAt = 0; ;) {
      const random = seededRandom(`${seed} ${lastMovedAt}`);
      const plan = RULES.computerMove!(RULES.seenBy(state, 0, UNDER_WAY), {
        strength,
        words,
        random,
        lastMovedAt,
      });
      if (!plan || plan.at > 180_000) return { found: RULES.findsOf!(state, 0), pauses };
      state = after(state, [plan.move.word]);
      pauses.push(plan.at - lastMovedAt);
      lastMovedAt = plan.at;
    }
  }

  it('has three strengths that differ, each at a human pace', () => {
    const boards = Array.from({ length: 100 }, (_, seed) =>
      deal(shipped, STANDARD, seededRandom(`board ${seed}`)),
    );
    const means = STRENGTHS.map((strength) => {
      const races = boards.map((board, seed) => race(board, strength, seed));
      const found = races.flatMap((one) => one.found);
      const pauses = races.flatMap((one) => one.pauses);
      expect(found).toHaveLength(pauses.length);
      expect(Math.min(...pauses)).toBeGreaterThan(4000);
      console.info(`${strength}: ${found.length / 100} words, ${HUNT.scoreOf(found) / 100} points`);
      return HUNT.scoreOf(found) / 100;
    });
    expect(means[1]).toBeGreaterThan(1.5 * means[0]);
    expect(means[2]).toBeGreaterThan(1.5 * means[1]);
  });

  it("finds only what its own vocabulary has, whatever the puzzle's answers are", () => {
    expect(race(GAME, 'strong', 'own', lexiconOf(['love'])).found).toEqual(['love']);
  });
});
