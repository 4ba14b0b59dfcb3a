// The promises of the built dictionaries. `npm test` builds them first.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { statedReading } from '../../data/recipe/forms.ts';
import { repeatsWord } from '../../data/recipe/leaning.ts';
import { readOverrides } from '../../data/recipe/overrides.ts';
import { parseDictionary } from '../../src/dictionary/format.ts';
import { createLexicon } from '../../src/dictionary/search/create-lexicon.ts';
import { meaningOf } from '../../src/dictionary/search/meaning.ts';

const read = (name) => parseDictionary(readFileSync(`data/${name}.txt`, 'utf8'));
const requiredOf = (entries) => entries.filter(({ tier }) => tier !== 'rare');
const wordsOf = (entries) => entries.map(({ word }) => word);

const main = read('dict');
const byWord = new Map(main.map((entry) => [entry.word, entry]));
const common = requiredOf(main);
const puzzle = main.filter(({ tier }) => tier === 'puzzle');

describe('the main dictionary', () => {
  it('accepts about 190,000 words and requires at least 25,000', () => {
    expect(main.length).toBeGreaterThan(185_000);
    expect(common.length).toBeGreaterThanOrEqual(25_000);
    expect(common.length).toBeLessThan(40_000);
  });

  it('is in alphabetical order', () => {
    expect(main.filter(({ word }, index) => index > 0 && word <= main[index - 1].word)).toEqual([]);
  });

  it('gives every common word a part of speech and a definition', () => {
    expect(common.filter(({ type, definitions }) => type === 'none' || definitions.length === 0)).toEqual([]);
  });

  it('has only short, printable ASCII definitions', () => {
    expect(main.filter(({ definitions }) => definitions.some((text) => !/^[ -~]{1,50}$/.test(text)))).toEqual(
      [],
    );
  });

  it('leads from every inflection to a meaning in one hop', () => {
    const hasMeaning = (word) => byWord.get(word)?.definitions.some((text) => !statedReading(text));
    const readings = main.flatMap(({ definitions }) =>
      definitions.flatMap((text) => statedReading(text) ?? []),
    );
    expect(readings.length).toBeGreaterThan(30_000);
    expect(readings.filter(({ base }) => !hasMeaning(base))).toEqual([]);
  });

  const lexicon = createLexicon(main);

  it('shows a verb beside every form of a verb', () => {
    const forms = main.filter(({ type, definitions }) => type === 'verb' && statedReading(definitions[0]));
    expect(forms.length).toBeGreaterThan(10_000);
    expect(wordsOf(forms).filter((word) => !meaningOf(lexicon, word)[1]?.startsWith('to '))).toEqual([]);
  });

  it.each([
    ['lain', 'rested'],
    ['ringed', 'rings'],
    ['winded', 'breath'],
    ['goods', 'sold'],
    ['singed', 'burn'],
    ['stets', 'correction'],
  ])('gives %s its own meaning', (word, part) => {
    expect(meaningOf(lexicon, word).join(' ')).toContain(part);
  });

  it.each([
    ['cans', 'plural of can', 'container'],
    ['canning', 'present participle of can', 'preserve'],
    ['wills', 'plural of will', 'inherits'],
    ['musts', 'plural of must', 'essential'],
    ['haves', 'plural of have', 'wealth'],
  ])('takes %s from a sense that can inflect', (word, form, part) => {
    expect(meaningOf(lexicon, word)).toEqual([form, expect.stringContaining(part)]);
  });

  it('makes no word a tense of a modal verb', () => {
    const isModalTense = (text) =>
      /(tense|participle) of (may|must|ought|shall|should|could|would)$/.test(text);
    expect(wordsOf(main.filter(({ definitions }) => definitions.some(isModalTense)))).toEqual([]);
  });

  it.each(
    `colour:color centre:center realise:realize analyse:analyze defence:defense grey:gray plough:plow
     traveller:traveler anaemia:anemia programme:program gaol:jail manoeuvre:maneuver sceptic:skeptic`.split(
      /\s+/,
    ),
  )('gives twins one meaning: %s', (pair) => {
    const [british, american] = pair.split(':').map((word) => byWord.get(word));
    expect([british.type, british.definitions]).toEqual([american.type, american.definitions]);
  });

  it.each([
    ['cheque', 'bank'],
    ['storey', 'floor'],
    ['tyre', 'wheel'],
  ])("gives %s only its own part of its twin's meaning", (word, part) => {
    expect(meaningOf(lexicon, word)).toEqual([expect.stringContaining(part)]);
  });

  it('defines no word by itself', () => {
    const circular = main.filter(({ word, definitions }) =>
      definitions.some((text) => !statedReading(text) && repeatsWord(text, word)),
    );
    expect(wordsOf(circular)).toEqual([]);
    expect(meaningOf(lexicon, 'intone').join()).not.toMatch(/\btone\b/);
  });

  it('has plenty of secrets and racks, all base forms', () => {
    const ofLength = (length) => puzzle.filter(({ word }) => word.length === length).length;
    expect(Math.min(ofLength(5), ofLength(7))).toBeGreaterThan(1000);
    expect(ofLength(5) + ofLength(7)).toBe(puzzle.length);
    expect(puzzle.filter(({ definitions }) => statedReading(definitions[0]))).toEqual([]);
  });

  it.each(['welfare', 'spade', 'hell', 'pawn', 'the', 'ledges', 'many', 'method', 'odds', 'nerd', 'setup'])(
    'counts %s as common',
    (word) => {
      expect(wordsOf(common)).toContain(word);
    },
  );

  it.each(['dinnered', 'saunaing', 'geed', 'shit', 'bitches', 'gaur', 'colour'])(
    'only accepts %s',
    (word) => {
      expect(byWord.get(word)?.tier).toBe('rare');
    },
  );
});

describe('the alternative dictionaries', () => {
  const everyday = read('dictionaries/everyday');
  const expert = read('dictionaries/expert');

  it('everyday is a part of the common words', () => {
    expect(everyday.length).toBeGreaterThan(15_000);
    expect(everyday.length).toBeLessThan(common.length * 0.8);
    expect(everyday.filter(({ word }) => byWord.get(word).tier === 'rare')).toEqual([]);
  });

  it('expert accepts the same words and requires many more', () => {
    expect(expert).toHaveLength(main.length);
    expect(requiredOf(expert).length).toBeGreaterThan(common.length * 1.4);
  });

  it('hold no blocked word, and nor does the main one', () => {
    const blocked = new Set(wordsOf(readOverrides('data/words').filter(({ mark }) => mark === 'blocked')));
    expect(blocked.size).toBeGreaterThan(100);
    expect(wordsOf([...main, ...everyday, ...expert]).filter((word) => blocked.has(word))).toEqual([]);
  });
});
