import { describe, expect, it } from 'vitest';
import { readWordNet } from '../../data/recipe/wordnet.ts';

const WORDS = ['as', 'begin', 'tiger', 'apple', 'walk', 'table', 'spade', 'itinerant'];
const wordNet = readWordNet((word) => WORDS.includes(word));
const typesOf = (word) => wordNet.get(word).map(({ type }) => type);

describe('readWordNet', () => {
  it('puts the most used part of speech first', () => {
    expect([typesOf('walk')[0], typesOf('table')[0]]).toEqual(['verb', 'noun']);
  });

  it.each(['as', 'begin'])('drops the names and symbols spelled like %s', (word) => {
    expect(typesOf(word)).not.toContain('noun');
  });

  it('drops a sense that is a slur', () => {
    expect(typesOf('spade')).toEqual(['noun', 'noun', 'verb']);
  });

  it('puts an animal before the people named after it', () => {
    expect(wordNet.get('tiger')[0].text).toContain('feline');
  });

  it('paraphrases a long gloss, but not with a word that may offend', () => {
    expect(wordNet.get('apple')[0].text).toBe('a kind of edible fruit');
    expect(
      wordNet
        .get('itinerant')
        .map(({ text }) => text)
        .join(),
    ).not.toContain('gypsy');
  });
});
