import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { amigaGuess, type Mode } from '../../../doors/wordo/amiga.ts';
import { bestGuess, split } from '../../../doors/wordo/deduce.ts';
import { type Clue, pipsOf } from '../../../doors/wordo/duel.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { commonWords, turnsToFind } from '../../bench/wordo.ts';
import { fuzzing } from '../../support/fuzz.ts';

const common = commonWords();
const anySecret = fc.nat(common.length - 1).map((index) => common[index]);

function cluesAgainst(secret: string, mode: Mode, turns: number): Clue[] {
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
