import { describe, expect, it } from 'vitest';
import { everydayEntries, expertEntries } from '../../data/recipe/alternatives.ts';
import { makeEntries, refuseUndefined } from '../../data/recipe/entries.ts';
import { mergeOverrides, parseOverrides } from '../../data/recipe/overrides.ts';
import { acceptedWords, reworded } from '../../data/recipe/sources.ts';

const WORDS_BY_LEVEL = {
  10: 'build building dinner dinners train trained trains',
  35: 'dinnered ledge ledges training undefined',
  50: 'quoin quoins',
  99: 'gaur gaurs',
};
const sense = (type, text, uses = 0) => ({ type, text, uses, concrete: false, synonyms: [] });
const WORDNET = {
  build: [sense('verb', 'to make', 90)],
  building: [sense('noun', 'a structure', 40)],
  dinner: [sense('noun', 'a meal', 20)],
  gaur: [sense('noun', 'an ox')],
  ledge: [sense('noun', 'a ridge')],
  quoin: [sense('noun', 'a wedge')],
  train: [sense('verb', 'to teach', 30), sense('noun', 'railway cars', 10)],
};

function sourcesWith(text, wordsByLevel = WORDS_BY_LEVEL) {
  const listed = Object.entries(wordsByLevel).flatMap(([level, words]) =>
    words.split(' ').map((word) => [word, Number(level)]),
  );
  const overrides = mergeOverrides(parseOverrides(text, 'a.txt'));
  return {
    levels: acceptedWords(new Map(listed), overrides),
    variants: new Map(Object.entries({ colour: 10, colouring: 20, prise: 35, prises: 35, pourer: 70 })),
    overrides,
    wordNet: new Map(Object.entries(WORDNET)),
  };
}

function build(text = '', wordsByLevel = WORDS_BY_LEVEL) {
  return Object.fromEntries(
    makeEntries(sourcesWith(text, wordsByLevel)).map(({ word, type, tier, definitions }) => [
      word,
      `${tier} ${type}: ${definitions.join(' | ')}`,
    ]),
  );
}

describe('the recipe', () => {
  it('makes puzzle words of familiar base forms of five and seven letters only', () => {
    expect(build()).toMatchObject({
      train: 'puzzle verb: to teach | railway cars',
      trained: 'common verb: past tense of train',
      dinner: 'common noun: a meal',
      ledge: 'common noun: a ridge',
      quoin: 'rare noun: a wedge',
    });
  });

  it('puts a well-used meaning before an inflection', () => {
    expect(build().building).toBe('common noun: a structure | present participle of build');
  });

  it('demotes junk inflections and words with no definition', () => {
    expect(build()).toMatchObject({ dinnered: 'rare none: ', undefined: 'rare none: ' });
  });
});

describe('a verb that is not explained with "to"', () => {
  const words = { 10: 'can cans canning' };

  it('has no forms', () => {
    expect(build('can v is able to | n a tin', words)).toMatchObject({
      cans: 'common noun: plural of can',
      canning: 'rare none: ',
    });
  });

  it('leaves them to a later verb', () => {
    const { canning } = build('can v is able to | v to preserve', words);
    expect(canning).toBe('common verb: present participle of can');
  });
});

describe('a British spelling', () => {
  const entries = build(
    `color n a hue | v to dye
     coloring n a dye | =
     prize n an award
     prise - v to lever
     porer n a close reader
     filed adj put in order
     vaporize v to turn to gas`,
    {
      10: 'color coloring prize prizes filed vaporize porer',
      70: 'colour colouring prise prises pourer',
      99: 'filled vapourise',
    },
  );

  it("has its American twin's senses, and stays rare", () => {
    expect(entries).toMatchObject({
      colour: 'rare noun: a hue | to dye',
      colouring: 'rare noun: a dye | present participle of colour',
      vapourise: 'rare verb: to turn to gas',
    });
  });

  it('keeps the senses that we gave it, and so do its forms', () => {
    expect(entries).toMatchObject({
      prise: 'rare verb: to lever',
      prises: 'rare verb: present tense of prise',
    });
  });

  it('is not any word that happens to fit a pattern', () => {
    expect(entries).toMatchObject({ filled: 'rare none: ', pourer: 'rare none: ' });
  });
});

describe('a rewording', () => {
  const reword = (line) =>
    reworded(new Map(Object.entries(WORDNET)), mergeOverrides(parseOverrides(line, 'a.txt')));

  it('replaces one gloss, and keeps the order and the counts that decide a tier', () => {
    expect(reword('train n a line of cars').get('train')).toEqual([
      sense('verb', 'to teach', 30),
      sense('noun', 'a line of cars', 10),
    ]);
  });

  it('is refused where WordNet has no such sense', () => {
    expect(() => reword('ledge v to shelve')).toThrow('a.txt:1: WordNet has no verb "ledge"');
  });
});

describe('a familiar word with no definition', () => {
  const check = (text) => () => {
    const sources = sourcesWith(text);
    refuseUndefined(makeEntries(sources), sources);
  };

  it('stops the build, which names every one', () => {
    expect(check('')).toThrow(/"dinnered" is familiar but has no definition.*\n"undefined" is familiar/);
    expect(check('dinnered -1\nundefined ~')).toThrow(/^"undefined" is familiar/);
  });

  it('passes once it is defined or demoted by name', () => {
    expect(check('dinnered -1\nundefined adj vague')).not.toThrow();
  });
});

describe('a line of rare-definitions', () => {
  const entryOf = (word, ...lines) => {
    const overrides = mergeOverrides(lines);
    return makeEntries({ ...sourcesWith(''), overrides }).find((entry) => entry.word === word);
  };
  const gloss = { ...parseOverrides('quoin n a corner', 'rare.txt')[0], glossOnly: true };

  it('defines a word and leaves it and its forms rare', () => {
    expect(entryOf('quoin', gloss)).toMatchObject({ tier: 'rare', definitions: ['a corner'] });
    expect(entryOf('quoins', gloss)).toMatchObject({ tier: 'rare', definitions: ['plural of quoin'] });
  });

  it('gives way to a common definition', () => {
    const [common] = parseOverrides('quoin n a stone', 'a.txt');
    expect(entryOf('quoin', common, gloss)).toMatchObject({ tier: 'common', definitions: ['a stone'] });
  });
});

describe('an override', () => {
  it('replaces the senses, and borrows from WordNet a part of speech that a form needs', () => {
    expect(build('train n a line of cars')).toMatchObject({
      train: 'puzzle noun: a line of cars | to teach',
      trains: 'common noun: plural of train',
      trained: 'common verb: past tense of train',
      training: 'rare verb: present participle of train',
    });
  });

  it.each([
    ['ledge -', { ledge: 'rare', ledges: 'rare' }],
    ['ledge -1', { ledge: 'rare', ledges: 'common' }],
    ['ledges -', { ledge: 'common', ledges: 'rare' }],
    ['ledge *', { ledge: 'puzzle', ledges: 'common' }],
    ['train ~', { train: 'common', trains: 'common' }],
    ['quoin n a corner', { quoin: 'common', quoins: 'common' }],
    ['quoin - n a corner', { quoin: 'rare', quoins: 'rare' }],
    ['dinner n a meal | v to dine', { dinnered: 'common' }],
  ])('"%s" sets tiers', (line, tiers) => {
    expect(
      Object.fromEntries(makeEntries(sourcesWith(line)).map(({ word, tier }) => [word, tier])),
    ).toMatchObject(tiers);
  });

  it('can say that a word is only an inflection', () => {
    expect(build('building =').building).toBe('common verb: present participle of build');
  });

  it('can block a word, and no definition then names it', () => {
    const entries = build('ledge !');
    expect(entries).not.toHaveProperty('ledge');
    expect(entries.ledges).toBe('rare none: ');
  });

  it.each([
    ['legde n a shelf', 'is in no word list'],
    ['ledge v to fit with ledges', 'uses the word that it defines'],
    ['ledge =', 'is not a form of any word'],
    ['gaurs plural of ledges', 'is not another word with a meaning'],
    ['gaurs past tense of ledge', 'is not another word with a meaning of that kind'],
    ['gaurs plural of nothing', 'is not another word with a meaning'],
  ])('"%s" is refused', (line, cause) => {
    expect(() => build(line)).toThrow(new RegExp(`^a.txt:1: .*${cause}`));
  });
});

describe('the alternative dictionaries', () => {
  const required = (alternative, text = '') => {
    const sources = sourcesWith(text);
    return alternative(makeEntries(sources), sources)
      .filter(({ tier }) => tier !== 'rare')
      .map(({ word }) => word);
  };

  it('everyday keeps familiar words and their forms', () => {
    expect(required(everydayEntries).join(' ')).toBe(
      'build building dinner dinners train trained training trains',
    );
  });

  it('expert requires more, but not what is obscure or demoted', () => {
    expect(required(expertEntries)).toEqual(expect.arrayContaining(['ledge', 'quoin', 'quoins']));
    expect(required(expertEntries)).not.toContain('gaur');
    expect(required(expertEntries, 'quoin -')).not.toContain('quoins');
  });
});
