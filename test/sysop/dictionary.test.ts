import { describe, expect, test } from 'vitest';
import { add, define, DICTIONARY, finishForm, HOME, openBoard, WORDS } from './harness.ts';

describe('editing', () => {
  test('an added word reaches the file and the games only when it is saved', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await finishForm(
      ada,
      '1Hedge{enter}12a row of bushes{enter}a guard against loss{enter}p',
      'once you save',
    );
    expect(ada.text).toContain('1 unsaved change');
    expect((await board.hall.library.main()).entry('hedge')).toBeUndefined();

    await ada.press('6', 'Saved 4 words to dict.txt');
    expect(board.saved()).toEqual([...WORDS, 'hedge\tnoun\tpuzzle\ta row of bushes\ta guard against loss']);
    expect((await board.hall.library.main()).entry('hedge')?.tier).toBe('puzzle');
    expect(await board.actions()).toEqual(['Ada added HEDGE as puzzle', 'Ada saved 4 words']);
  });

  test('a paste that finishes the form is shown, and cannot answer for the sysop', async () => {
    const ada = await (await openBoard()).editor();
    expect(await ada.press('1yak{enter}10really hairy ox{enter}6', 'Is this right?')).toMatch(/Tier +rare/);
    await ada.press('n', 'Add a word');
    await finishForm(ada, '{enter}{enter}1a hairy ox{enter}c', 'Added YAK as common');
    await ada.press('1gnu{enter}10c', 'Is this right?');
    await ada.press('{esc}', '1 unsaved change');
  });

  test('Add refuses a duplicate, and warns of a word too long for Text Twist as it is typed', async () => {
    const ada = await (await openBoard()).editor();
    await ada.press('1LEDGE{enter}', 'LEDGE is already in the dictionary');
    expect(await ada.press('hedgero', /Letters +7/)).not.toContain('Text Twist');
    await ada.press('w', '8 - too long for Text Twist');
    await ada.press('xyz', 'A word has at most 10 letters');
    await ada.press('{esc}', 'No unsaved changes');
  });

  test("Modify offers the old values, keeps the entry's place, and refuses another entry's word", async () => {
    const board = await openBoard();
    const ada = await board.editor();
    expect(await ada.press('3ledge{enter}', 'Modify LEDGE')).toContain('a narrow shelf');
    await ada.press('wedge{enter}', 'WEDGE is already in the dictionary');
    await finishForm(ada, 'sedge{enter}{enter}{enter}{enter}a grass{enter}r', 'Modified LEDGE, now SEDGE');
    await ada.press('6', 'Saved');
    expect(board.saved()).toEqual(['sedge\tnoun\trare\ta narrow shelf\ta grass', WORDS[1], WORDS[2]]);
  });

  test('Delete shows the entry and asks first; Sort puts the rest in order', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await ada.press('2yak{enter}', 'YAK was not found');
    expect(await ada.press('2wedge{enter}', 'Delete WEDGE?')).toContain('to jam in');
    await ada.press('{enter}', 'No unsaved changes');
    await ada.press('2wedge{enter}y', 'Deleted WEDGE');
    await ada.press('56', 'Saved 2 words');
    expect(board.saved()).toEqual([WORDS[2], WORDS[0]]);
  });

  test("the sysop's text stays text", async () => {
    const ada = await (await openBoard()).editor();
    await define(ada, 'gaur', '{red-fg}*an ox*{/}');
    await ada.press('43gaur{enter}', '{red-fg}*an ox*{/}');
  });
});

describe('the four views', () => {
  test('all, by type, exact and substring', async () => {
    const ada = await (await openBoard()).editor();
    expect(await ada.press('41', 'All words')).toMatch(/LEDGE.*a narrow shelf \(\+1\).*\n.*WEDGE.*\n.*GAUR/);

    expect(await ada.press('{esc}22', 'Words of type verb')).toMatch(/WEDGE +verb +common +to jam in/);
    expect(ada.text).not.toContain('LEDGE');
    await ada.press('{esc}24', 'Words of type adverb: none found');

    await ada.press('3ledg{enter}', 'LEDG was not found');
    expect(await ada.press('3ledge{enter}', 'a reef')).toMatch(
      /Word +LEDGE[^]*Letters +5[^]*Type +noun[^]*Definitions +2[^]*1\. +a narrow shelf[^]*Tier +puzzle/,
    );

    expect(await ada.press('q4EDG{enter}', 'Words with EDG')).toMatch(/LEDGE[^]*WEDGE/);
    expect(ada.text).not.toContain('GAUR');
  });

  test('a long list pages, jumps to letters, and opens a word for a change', async () => {
    const letters = [...'abcdefghijklmnopqrstuvwxy'];
    const dictionary = letters.flatMap((first) => [...'aeiou'].map((second) => `${first}${second}x`));
    const ada = await (await openBoard({ dictionary })).editor();
    await ada.press('41', 'Page 1 of 7');
    await ada.press('+', '»EAX');
    await ada.press('q', '»QAX');
    await ada.press('u', '»QUX');
    await ada.press('b', '»BAX');
    await ada.press(' e', '»EAX');
    await ada.press('z', 'No word here begins with Z');
    expect(await ada.press('{end}{enter}dy', 'Deleted YUX')).toContain('»YOX');
  });
});

describe('unsaved changes', () => {
  test('survive a hang-up and a restart, and are nobody else’s', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await add(ada, 'hedge');
    await ada.hangUp();
    await board.close();

    const later = await openBoard({ folder: board.folder });
    expect((await later.editor('Bob')).text).toContain('No unsaved changes');
    const again = await later.editor();
    await again.sees('You have 1 unsaved change from earlier');
    await again.press('6', 'Saved 4 words');
  });

  test('Exit warns of them, and offers to stay, keep, discard or save', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await add(ada, 'hedge');
    await ada.press('8', 'You have 1 unsaved change');
    await ada.press('{esc}8k', 'Kept 1 unsaved change');
    await ada.press('d8d', 'Discard 1 unsaved change for good?');
    await ada.press('y', 'Discarded');
    await ada.press('d', 'No unsaved changes');
    expect(board.saved()).toEqual(WORDS);

    await add(ada, 'sedge');
    expect(await ada.press('8s', 'Saved 4 words')).toContain(HOME);
    await ada.press('d', DICTIONARY);
    await ada.press('6', 'There is nothing new to save');
    await ada.press('8', HOME);
  });
});
