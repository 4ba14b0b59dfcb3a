import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLEAN_ALPHABETS, marked } from '../../../doors/wordo/alphabets.ts';
import { lessonsOf } from '../../../doors/wordo/coach.ts';
import { newDesk, press, shownWords } from '../../../doors/wordo/desk.ts';
import { hintOf, pipsOf, scoreOf, turned, verdictOf } from '../../../doors/wordo/duel.ts';
import { fuzzing } from '../../support/fuzz.ts';

/** I hold GLEAM, and my rival LEDGE. */
const duel = (mine: string[], rivals: string[]) => ({
  me: { secret: 'gleam', guesses: mine, hasResigned: false },
  rival: { secret: 'ledge', guesses: rivals, hasResigned: false },
});

describe('pips', () => {
  it.each([
    ['wedge', 4],
    ['ledge', 5],
    ['gleam', 0],
    ['eerie', 2],
  ])('%s against LEDGE earns %d', (guess, pips) => {
    expect(pipsOf(guess, 'ledge')).toBe(pips);
  });

  it('show a letter from the right for each five', () => {
    const hints = [4, 5, 9, 10, 25, 60].map((pips) => hintOf('ledge', pips));
    expect(hints).toEqual(['', 'e', 'e', 'ge', 'ledge', 'ledge']);
  });
});

describe('the end of a duel', () => {
  it("gives the winner the last guess's Wordo Score and all pips, and the loser their pips", () => {
    const won = duel(['wedge', 'hedge', 'ledge'], ['cream', 'dream']);
    expect([verdictOf(won), scoreOf(won)]).toEqual(['won', 54 + 13]);
    expect([verdictOf(turned(won)), scoreOf(turned(won))]).toEqual(['lost', 6]);
  });

  it('is a draw after 20 turns each, and not before', () => {
    const twenty = Array(20).fill('wedge');
    expect(verdictOf(duel(twenty, twenty.slice(1)))).toBeUndefined();
    expect([verdictOf(duel(twenty, twenty)), scoreOf(duel(twenty, twenty))]).toEqual(['drawn', 80]);
  });

  it('is a loss for one who resigns, and earns the other no Wordo Score', () => {
    const game = duel(['wedge'], ['cream']);
    const resigned = { ...game, me: { ...game.me, hasResigned: true } };
    expect([verdictOf(resigned), scoreOf(resigned), scoreOf(turned(resigned))]).toEqual(['lost', 4, 3]);
  });
});

describe('the alphabets', () => {
  it('highlight even a struck letter, and replace undoes either', () => {
    const mark = (alphabets, tool) => marked(alphabets, { tool, place: 1, letter: 'c' });
    const struck = mark(CLEAN_ALPHABETS, 'strike');
    const lit = mark(struck, 'highlight');
    expect([struck[0], struck[1], lit[1]].map((row) => row.slice(0, 4))).toEqual(['abcd', 'ab·d', 'abCd']);
    expect([mark(struck, 'replace'), mark(lit, 'replace')]).toEqual([CLEAN_ALPHABETS, CLEAN_ALPHABETS]);
  });
});

describe('the picker', () => {
  const words = 'abbey about cable chair cheap crane hedge ledge wedge yacht young zebra'.split(' ');
  const after = (keys: string[]) => keys.reduce((desk, key) => press(desk, key).desk, newDesk(words));

  it('moves by five, jumps to a letter and narrows', () => {
    const firsts = [['+'], ['pageDown', 'up'], ['C'], ['c', 'h', 'e'], ['z']].map(
      (keys) => shownWords(after(keys))[0],
    );
    expect(firsts).toEqual(['crane', 'abbey', 'cable', 'cheap', 'ledge']);
    expect(press(after(['+']), '2').move).toEqual({ kind: 'word', word: 'hedge' });
  });

  it('always shows five words in order, whatever is pressed', () => {
    const key = fc.constantFrom(
      ...'azh+-15sc ',
      'tab',
      'enter',
      'escape',
      'backspace',
      'home',
      'end',
      'down',
    );
    const property = fc.property(fc.array(key, { maxLength: 40 }), (keys) => {
      const shown = shownWords(after(keys));
      expect(shown).toHaveLength(5);
      expect(words.join()).toContain(shown.join());
    });
    fc.assert(property, fuzzing(200));
  });
});

describe('the coach', () => {
  const common = ['crane', 'gleam', 'hedge', 'ledge', 'wedge', 'whelp'];

  it('counts the words still possible, and names a guess that splits them better', () => {
    expect([...lessonsOf(duel(['gleam', 'wedge', 'ledge'], []), common, false)]).toMatchObject([
      { guess: 'gleam', possible: 6, left: 4, best: 'hedge' },
      { guess: 'wedge', possible: 4, left: 2 },
      { guess: 'ledge', possible: 2, best: 'ledge' },
    ]);
  });
});
