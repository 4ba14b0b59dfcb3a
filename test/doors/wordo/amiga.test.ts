import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { amigaGuess, type ThinkingMode } from '../../../doors/wordo/amiga.ts';
import { bestGuess, split } from '../../../doors/wordo/deduce.ts';
import { type Clue, pipsOf } from '../../../doors/wordo/duel.ts';
import { ROUND_MS, RULES } from '../../../doors/wordo/rules.ts';
import { STRENGTHS } from '../../../src/engine/match/rules.ts';
import { seededRandom } from '../../../src/system/random.ts';
import { shippedWords, turnsAtTable, turnsToFind } from '../../bench/wordo.ts';
import { fuzzing } from '../../support/fuzz.ts';
import { UNDER_WAY } from '../../support/rules.ts';
import { guess, puzzleOf, secret, table } from './harness.ts';

const words = shippedWords();
const { common } = words;
const anySecret = fc.nat(common.length - 1).map((index) => common[index]);

function cluesAgainst(secret: string, mode: ThinkingMode, turns: number): Clue[] {
  const random = seededRandom(secret);
  const clues: Clue[] = [];
  while (clues.length < turns && clues.at(-1)?.word !== secret) {
    const word = amigaGuess(mode, common, clues, random);
    clues.push({ word, pips: pipsOf(word, secret) });
  }
  return clues;
}

describe('the Amiga', () => {
  it('never repeats a guess, nor a letter in a place where it scored no pips', () => {
    const property = fc.property(anySecret, (secret) => {
      const clues = cluesAgainst(secret, 'GUESS', 20);
      expect(new Set(clues.map(({ word }) => word)).size).toBe(clues.length);
      clues.forEach(({ word }, turn) => {
        const blanks = clues.slice(0, turn).filter(({ pips }) => pips === 0);
        expect(blanks.filter((blank) => pipsOf(blank.word, word) > 0)).toEqual([]);
      });
    });
    fc.assert(property, fuzzing(30));
  });

  it('walks the alphabet from turn 11, and then starts on the second A word', () => {
    const words = ['abbey', 'about', 'bacon', 'badge', 'cable'];
    const clues = Array(10).fill({ word: 'zzzzz', pips: 1 });
    while (clues.length < 15) clues.push({ word: amigaGuess('GUESS', words, clues, () => 0), pips: 1 });
    expect(clues.slice(10).map(({ word }) => word)).toEqual(['abbey', 'bacon', 'cable', 'about', 'badge']);
  });

  it.each([
    ['TRY', 20],
    ['MASTER', 15],
  ] as const)('as %s finds any secret within %d turns', (mode, turns) => {
    const property = fc.property(anySecret, (secret) => turnsToFind(secret, mode, common) <= turns);
    fc.assert(property, fuzzing(40));
    expect(turnsToFind('fight', mode, common)).toBeLessThanOrEqual(turns);
  });

  it('as MASTER finds every shipped word within 15 turns, and 7.4 on average', () => {
    function turnsFor(possible: readonly string[], turn: number): number[] {
      const guess = bestGuess(possible, common);
      const later = split(possible, guess).flatMap((group) =>
        group.length ? turnsFor(group, turn + 1) : [],
      );
      return possible.includes(guess) ? [turn, ...later] : later;
    }
    const turns = turnsFor(common, 1);
    expect(turns).toHaveLength(common.length);
    expect(Math.max(...turns)).toBeLessThanOrEqual(15);
    expect(turns.reduce((sum, turn) => sum + turn) / turns.length).toBeLessThanOrEqual(7.4);
  });

  it('is quicker in each stronger mode', () => {
    const sample = common.filter((_, index) => index % 100 === 0);
    const totals = (['MASTER', 'THINK', 'TRY', 'GUESS'] as const).map((mode) =>
      sample.reduce((sum, secret) => sum + Math.min(21, turnsToFind(secret, mode, common)), 0),
    );
    expect(totals).toEqual([...new Set(totals)].sort((one, other) => one - other));
  });

  it.each(['GUESS', 'TRY', 'THINK', 'MASTER'] as const)(
    'as %s copes with a dictionary of one word',
    (mode) => {
      expect(turnsToFind('ledge', mode, ['ledge'])).toBe(1);
    },
  );
});

describe('the Amiga at a live table', () => {
  const plan = (state, strength, seed = 'seed') =>
    RULES.computerMove!(RULES.seenBy(state, 1, UNDER_WAY), { strength, random: seededRandom(seed) } as never);

  it('needs at least a turn fewer at each strength', () => {
    const sample = common.filter((_, index) => index % 50 === 0);
    const [easy, fair, strong] = STRENGTHS.map(
      (strength) =>
        sample.reduce((sum, word) => sum + Math.min(21, turnsAtTable(word, strength, words)), 0) /
        sample.length,
    );
    expect(easy).toBeGreaterThan(fair + 1);
    expect(fair).toBeGreaterThan(strong + 1);
  });

  it.each(STRENGTHS)('as %s plays alike against two secrets until their pips differ', (strength) => {
    const games = ['light', 'might'].map((word) => table(puzzleOf(word, 'fuzzy'), 'live', words));
    const pips = () => games.map(({ state }) => RULES.seenBy(state, 1, UNDER_WAY).mine.at(-1)?.pips);
    let turn = 0;
    for (; pips()[0] === pips()[1] && turn < 20; turn++) {
      const [one, other] = games.map(({ state }) => plan(state, strength, `turn ${turn}`)!);
      expect(one).toEqual(other);
      for (const game of games) {
        game.play(1, one.move);
        game.play(0, guess(common[turn]));
      }
    }
    expect(turn).toBeGreaterThan(2);
  });

  it.each(STRENGTHS)(
    'as %s takes some seconds over each word, enters one, and goes on after a lost turn',
    (strength) => {
      const game = table(puzzleOf('', ''), 'live', words);
      const { move, at } = plan(game.state, strength)!;
      expect(at).toBeGreaterThan(5000);
      expect(at).toBeLessThan(ROUND_MS);
      game.play(1, move);
      expect(plan(game.state, strength)).toBeUndefined();
      game.play(0, secret('smart'));
      game.play(0, guess('tuner'));
      game.play(0, 'timeout');
      expect(common).toContain(plan(game.state, strength)!.move.word);
    },
  );
});
