import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DICE, rollBoard, tracePath } from '../../../doors/lettrix/board.ts';
import { createLexicon } from '../../../src/dictionary/search/create-lexicon.ts';
import { entry, RUNS, stringOf } from '../samples.ts';

const BOARD = 'regosauatwlvbooe';

function touch(a: number, b: number) {
  return a !== b && Math.abs((a % 4) - (b % 4)) <= 1 && Math.abs((a >> 2) - (b >> 2)) <= 1;
}

/** The plain search, which shares nothing with the code under test. */
function isOnBoard(board: string, rest: string, path: number[] = []): boolean {
  if (rest === '') return true;
  return [...board].some(
    (letter, tile) =>
      !path.includes(tile) &&
      (path.length === 0 || touch(path.at(-1)!, tile)) &&
      (letter === 'q' ? ['q', 'qu'] : [letter]).some(
        (face) => rest.startsWith(face) && isOnBoard(board, rest.slice(face.length), [...path, tile]),
      ),
  );
}

const LETTERS = 'aequstz';
const anyBoard = stringOf(LETTERS, 16, 16);

describe('the solver', () => {
  it('agrees with a plain search', () => {
    const anyWords = fc.uniqueArray(stringOf(LETTERS, 2, 8), { minLength: 60, maxLength: 200 });
    const lengths = fc.record({ min: fc.integer({ min: 2, max: 4 }), max: fc.integer({ min: 4, max: 10 }) });
    fc.assert(
      fc.property(
        anyWords,
        fc.array(anyBoard, { minLength: 2, maxLength: 2 }),
        lengths,
        (words, boards, { min, max }) => {
          const isRare = (word: string) => word.startsWith('s');
          const lexicon = createLexicon(words.map((word) => entry(word, isRare(word) ? 'rare' : 'common')));
          for (const board of boards) {
            const expected = words
              .filter((word) => word.length >= min && word.length <= max && isOnBoard(board, word))
              .sort();
            expect(lexicon.wordsOnBoard(board, { min, max })).toEqual({
              common: expected.filter((word) => !isRare(word)),
              rare: expected.filter(isRare),
            });
          }
        },
      ),
      RUNS,
    );
  });

  it('takes a Q tile as Q or QU', () => {
    const lexicon = createLexicon(['qat', 'quat', 'quit', 'tau'].map((word) => entry(word)));
    expect(lexicon.wordsOnBoard('qatxxxxxxxxxxxxx', { min: 3, max: 10 }).common).toEqual(['qat', 'quat']);
  });
});

describe('a path', () => {
  it.each([
    ['', 'path', []],
    ['LOVE', 'path', [10, 14, 11, 15]],
    ['rest', 'path', [0, 1, 4, 8]],
    ['guar', 'path', [2, 6, 5, 0]],
    ['level', 'reused', [10, 15, 11]],
    ['ss', 'reused', [4]],
    ['gaur', 'off-board', [2, 5, 6]],
    ['stab', 'off-board', [4, 8, 5]],
    ['x', 'off-board', []],
  ])('for %j is %s', (typed, kind, tiles) => {
    const trace = tracePath(BOARD, typed);
    expect([trace.kind, trace.tiles.map((tile) => BOARD[tile])]).toEqual([
      kind,
      tiles.map((tile) => BOARD[tile]),
    ]);
  });

  it('uses a U tile after Q only when it has to', () => {
    expect(tracePath('quixaxxxxxxxxxxx', 'qua').tiles).toEqual([0, 4]);
    expect(tracePath('quixaxxxxxxxxxxx', 'qui').tiles).toEqual([0, 1, 2]);
  });

  it('is found exactly when a plain search finds one, and runs through touching tiles', () => {
    fc.assert(
      fc.property(anyBoard, stringOf(LETTERS, 1, 7), (board, word) => {
        const { kind, tiles } = tracePath(board, word);
        expect(kind === 'path').toBe(isOnBoard(board, word));
        expect(new Set(tiles).size).toBe(tiles.length);
        expect(tiles.slice(1).every((tile, at) => touch(tiles[at], tile))).toBe(true);
        expect(word).toMatch(new RegExp(`^${tiles.map((tile) => board[tile].replace('q', 'qu?')).join('')}`));
      }),
      { ...RUNS, numRuns: RUNS.numRuns * 5 },
    );
  });

  it('gives up on a board with millions of them', () => {
    expect(tracePath('a'.repeat(16), `${'a'.repeat(15)}b`).kind).toBe('off-board');
  });
});

describe('a roll', () => {
  it('shows one face of each die, in the order picked', () => {
    expect(rollBoard(() => 0)).toBe(DICE.map((die) => die[0]).join(''));
    expect(rollBoard((bound) => bound - 1)).toBe(
      DICE.map((die) => die[5])
        .reverse()
        .join(''),
    );
  });
});
