// How well the built dictionary covers what players meet. `npm test` builds it first.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rollBoard } from '../../doors/lettrix/board.ts';
import { STANDARD } from '../../doors/lettrix/game.ts';
import { parseDictionary } from '../../src/dictionary/format.ts';
import { createLexicon } from '../../src/dictionary/search/create-lexicon.ts';
import { meaningOf } from '../../src/dictionary/search/meaning.ts';
import { seededRandom } from '../../src/system/random.ts';

const lexicon = createLexicon(parseDictionary(readFileSync('data/dict.txt', 'utf8')));
const lacksMeaning = (word) => meaningOf(lexicon, word).length === 0;
const wordsIn = (path) => readFileSync(path, 'utf8').replace(/#.*/g, '').match(/\S+/g);
const percent = (part, whole) => `${((100 * part.length) / whole.length).toFixed(1)}%`;

describe('the words on Lettrix boards', () => {
  it('lack a meaning at most one time in five, over 3,000 rolls', async ({ annotate }) => {
    const random = seededRandom('coverage');
    const words = Array.from({ length: 3000 }, () => rollBoard(random)).flatMap((board) => {
      const { common, rare } = lexicon.wordsOnBoard(board, STANDARD.lengths);
      return [...common, ...rare];
    });
    const blank = words.filter(lacksMeaning);
    await annotate(`${percent(blank, words)} of ${words.length} words lack a meaning`);
    expect(blank.length / words.length).toBeLessThanOrEqual(0.2);
  });
});

describe("today's words", () => {
  it.each('app emoji selfie wifi gifs matcha bao bestie hangry unmute zen lede'.split(' '))(
    'include %s, with a meaning',
    (word) => {
      expect(meaningOf(lexicon, word)).not.toEqual([]);
    },
  );

  it.for(['mixed', 'recent'])('are refused at most one time in twenty: %s', async (list, { annotate }) => {
    const words = wordsIn(`test/fixtures/player-words/${list}.txt`);
    const refused = words.filter((word) => !lexicon.entry(word));
    await annotate(`${percent(refused, words)} of ${words.length} are refused: ${refused.join(' ')}`);
    expect(refused.length / words.length).toBeLessThanOrEqual(0.05);
  });

  it('have a meaning for every added inflection', () => {
    const forms = wordsIn('data/words/added/inflections.txt');
    expect(forms.length).toBeGreaterThan(500);
    expect(forms.filter(lacksMeaning)).toEqual([]);
  });
});
