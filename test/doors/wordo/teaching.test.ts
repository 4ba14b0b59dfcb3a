import { describe, expect, it } from 'vitest';
import { ALPHABET, alphabetsWith, CLEAN_ALPHABETS, marked } from '../../../doors/wordo/alphabets.ts';
import { COLOUR } from '../../../src/terminal/style.ts';
import { openTestHall, PHONE } from '../../support/hall.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';

const enter = async (way = {}) => (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook', way);
const WAYS = [[{}], [PHONE]];

describe('Wordo teaches itself', () => {
  it.each(WAYS)('with an example until the first guess of a daily, and the rule after it', async (way) => {
    const caller = await enter(way);
    await caller.press('dw', /L ?E ?A ?S ?T[^]*L ?E ?M ?O ?N +2 pips[^]*T ?A ?L ?E ?S +0 pips/);
    const screen = await caller.press('gleam{enter}', /GLEAM 0[^]*[Ww]in scores 57[^]*1st[^]*5th/);
    expect(screen).toMatch(/pip.* right letter.* right place/);
    expect(screen).not.toContain('TALES');
  });

  it('in plain mode too', async () => {
    const caller = await enter({ plain: true });
    await caller.press('dw', /A pip is a right letter in the right place[^]*TALES earns 0/);
    await caller.press('babab{enter}', '1 BABAB (ruled out)');
  });

  it.each(WAYS)('by filling the tiles with highlighted letters and hints', async (way) => {
    const caller = await enter(way);
    await caller.press('wpyzuzuz{enter}', /\?[ █]+\?[ █]+\?[ █]+\?[ █]+\?/);
    await caller.press('wedge{enter}hedge{enter}{tab}c2hx{tab}', /\?[ █]+X[ █]+\?[ █]+\?[ █]+E/);
    await caller.press('{tab}c5hq{tab}z', /\?[ █]+X[ █]+\?[ █]+\?[ █]+E[^]*guess\? Z/);
  });

  it.each(WAYS)('by dimming the listed words that have a struck letter', async (way) => {
    const caller = await enter(way);
    await caller.press('wpnzuzuz{enter}{tab}c2si{tab}b', 'guess? B');
    const colours = ['BABAB', 'BIBIB', 'BOBOB'].map((word) => {
      const y = caller.lines.findLastIndex((line) => line.includes(word));
      return caller.cell(caller.lines[y].indexOf(word), y).colour;
    });
    expect(colours).toEqual([COLOUR.white, COLOUR.darkGrey, COLOUR.white]);
  });
});

describe('a letter that is put back', () => {
  const [gleam, ghost] = ['gleam', 'ghost'].map((word) => ({ word, pips: 0 }));
  const shown = (misses, notepad: string) => alphabetsWith(CLEAN_ALPHABETS, misses, notepad)[0][6];
  const putBack = (notepad: string, misses) =>
    marked(notepad, misses, { tool: 'replace', place: 0, letter: 'g' });

  it('is struck by a later 0', async () => {
    const caller = await enter();
    await caller.press('wpnzuzuz{enter}{tab}sgc1rg{tab}gleam{enter}', /GLEAM 0[^]*1st +a b c d e f · h/);
  });

  it('overrules the 0s before it, and only those', () => {
    const notepad = putBack('', [gleam]);
    expect([shown([gleam], notepad), shown([gleam, ghost], notepad)]).toEqual(['g', '·']);
    expect(shown([gleam, ghost], putBack(notepad, [gleam, ghost]))).toBe('g');
  });

  it('opens from a notepad that stores the letter itself', () => {
    const start = CLEAN_ALPHABETS.with(0, ALPHABET.replace('c', '·'));
    expect(alphabetsWith(start, [], '·Bc')[0]).toMatch(/^·Bcd/);
  });
});
