import { describe, expect, it, vi } from 'vitest';
import { lessonsOf } from '../../../doors/wordo/coach.ts';
import { pipsOf } from '../../../doors/wordo/duel.ts';
import { review } from '../../../doors/wordo/review.ts';
import { RULES } from '../../../doors/wordo/rules.ts';
import { shippedWords } from '../../bench/wordo.ts';
import { guess, played, puzzleOf } from './harness.ts';

const words = shippedWords();

function finished(secret: string, guesses: string[], terms = {}) {
  const puzzle = { ...puzzleOf('fuzzy', secret), ...terms };
  return RULES.seenBy(played(puzzle, 'solo', [...guesses.map(guess), 'resign'], words), 0, {
    out: [0],
    isOver: true,
  });
}

const lessons = (...game: Parameters<typeof finished>) => lessonsOf(finished(...game), async () => undefined);

/** The long way: for each secret, the words that the guess would leave. */
function expected(word: string, possible: readonly string[]): number {
  const sizes = [0, 0, 0, 0, 0, 0];
  for (const secret of possible) sizes[pipsOf(word, secret)]++;
  return sizes.slice(0, 5).reduce((sum, size) => sum + size * size, 0) / possible.length;
}

describe('the coach', () => {
  it("counts the Amiga's words against the Amiga, and every common word against a caller's", async () => {
    expect(words.answers.length).toBeLessThan(words.common.length);
    expect((await lessons('smart', ['tuner']))[0].possible).toBe(words.answers.length);
    expect((await lessons('smart', ['tuner'], { isCallersWord: true }))[0].possible).toBe(
      words.common.length,
    );
  });

  it.each([false, true])(
    "names the guess that is best by its own measure (a caller's word: %s)",
    async (isCallersWord) => {
      let possible = isCallersWord ? words.common : words.answers;
      const all = await lessons('smart', ['tuner', 'spoil', 'start', 'smart'], { isCallersWord });
      expect(all).toHaveLength(4);
      for (const { guess, best, pips, left } of all) {
        const least = Math.min(...words.common.map((word) => expected(word, possible)));
        expect([guess.expected, best.expected]).toEqual([expected(guess.word, possible), least]);
        expect(expected(best.word, possible)).toBe(least);
        possible = possible.filter((word) => pipsOf(guess.word, word) === pips);
        expect(left).toBe(possible.length);
      }
    },
  );

  it('counts what hints have shown', async () => {
    const left = async (hasHints: boolean) =>
      (await lessons('smart', ['swamp', 'shark'], { hasHints }))[1].left;
    expect(await left(true)).toBeLessThan(await left(false));
  });

  it('is worked out once for a review, and lets other callers run meanwhile', async () => {
    async function breathsFor(keys: string) {
      const waiting = [...keys];
      const breathe = vi.fn();
      const dictionaries = { main: async () => ({ entry: () => undefined }) };
      const call = {
        breathe,
        dictionaries,
        show: () => undefined,
        key: async () => waiting.shift(),
      };
      await review(
        call as never,
        { seen: finished('smart', ['tuner']), players: [], seat: 0, preference: () => undefined } as never,
      );
      return breathe.mock.calls.length;
    }
    const once = await breathsFor('cqq');
    expect(once).toBeGreaterThan(10);
    expect([await breathsFor('q'), await breathsFor('cqcqcqq')]).toEqual([0, once]);
  });
});
