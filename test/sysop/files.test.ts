import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { olderDictionary } from '../dictionary/edit/harness.ts';
import { wordhall } from '../support/server.ts';
import { add, define, DICTIONARY, finishForm, HOME, openBoard, WORDS } from './harness.ts';
import { shipFewWords } from '../support/small-install.ts';

describe('Load', () => {
  test('shows what will change, and Previous brings the old dictionary back', async () => {
    const board = await openBoard();
    writeFileSync(join(board.folder, 'animals.txt'), 'yak\ngaur\nyak\n');
    const ada = await board.editor();
    await ada.press('p', 'There is no previous dictionary yet');
    await ada.press('7', 'animals.txt');
    expect(await ada.press('{enter}', 'Replace your working copy')).toMatch(
      /To add +1: YAK[^]*To change +1: GAUR[^]*To remove +2: LEDGE, WEDGE[^]*Skipped +1 duplicate/,
    );
    await ada.press('n', 'No unsaved changes');

    await ada.press('7{enter}y', 'Loaded animals.txt');
    expect(board.saved()).toEqual(WORDS);
    await ada.press('6', 'Saved 2 words');

    await ada.press('p', /To add +2: LEDGE, WEDGE/);
    await ada.press('y6', 'Saved 3 words');
    expect(board.saved()).toEqual(WORDS);
  });

  test('Previous undoes a save that was made after the sysop opened the dictionary', async () => {
    const board = await openBoard();
    const [ada, bob] = [await board.editor('Ada'), await board.editor('Bob')];
    await bob.press('2gaur{enter}y6', 'Saved 2 words');
    await ada.press('p', /To add +1: GAUR/);
    await ada.press('y6', 'Saved 3 words');
    expect(board.saved()).toEqual(WORDS);
  });

  test('a faulty file is refused with its line, and the working copy stays', async () => {
    const board = await openBoard();
    writeFileSync(join(board.folder, 'bad.txt'), `${WORDS[0]}\nyak\tnoun\tcommon\t${'x'.repeat(51)}\n`);
    const ada = await board.editor();
    await add(ada, 'hedge');
    expect(await ada.press('7{enter}', 'just its words')).toMatch(/bad.txt: line 2[^]*characters/);
    expect(await ada.press('n', 'Nothing was loaded')).toMatch(/4 words[^]*1 unsaved change/);
    await ada.press('7{enter}y', /bad.txt, with 2 words/);
  });

  test('warns of what will be lost, and offers a tier for new words and the blocked ones', async () => {
    const board = await openBoard();
    writeFileSync(join(board.folder, 'club.txt'), 'GAUR\nYAK\nSQUAW\n');
    const ada = await board.editor();
    expect(await ada.press('7{enter}', 'Replace your')).toMatch(
      /Wordo cannot start[^]*Text Twist cannot start[^]*1 word will lose every definition[^]*1 word will lose the type[^]*To require +1: YAK[^]*1 blocked word/,
    );
    await ada.press('trn', /New words +rare/);
    await ada.press('by6', 'Saved 3 words');
    expect(board.saved()).toEqual(['gaur\tnone\trare', 'yak\tnone\trare', 'squaw\tnone\trare']);
  });

  test('leaves each word its tier, unless the file or the sysop gives one', async () => {
    const board = await openBoard();
    writeFileSync(join(board.folder, 'club.csv'), 'Word,Tier\ngaur,\nledge,\nwedge,rare\n');
    const ada = await board.editor();
    const tiers = () => board.saved().map((line) => line.split('\t')[2]);
    expect(await ada.press('7{enter}', 'Replace your')).not.toContain('To require');
    await ada.press('y6', 'Saved 3 words');
    expect(tiers()).toEqual(['rare', 'puzzle', 'rare']);

    await ada.press('7{enter}tc', /To require +2: GAUR, WEDGE[^]*Every word +common/);
    await ada.press('y', '3 unsaved changes');
    await ada.press('6', 'No unsaved changes');
    expect(tiers()).toEqual(['common', 'common', 'common']);
  });

  test('pages through more reasons than fit', async () => {
    const board = await openBoard();
    const lines = "gaur yak yak ox gnu elk a Paris yak's extraordinarily café r2d2".split(' ');
    writeFileSync(join(board.folder, 'club.txt'), [...lines, 'ice cream'].join('\n'));
    const ada = await board.editor();
    expect(await ada.press('7{enter}', 'Replace your')).toContain('Page 1 of 2');
    expect(ada.text + (await ada.press('+', 'ice cream'))).toMatch(/Accents +dropped from 1 word/);
  });

  test('offers the shipped dictionary', async () => {
    const ada = await (await openBoard()).editor();
    await ada.press('7', 'the shipped dictionary');
    await ada.press('{down}{enter}', /the shipped dictionary, with \d{3},\d{3} words/);
  });
});

test('an update is announced, previewed and saved, beside the unsaved changes', async () => {
  shipFewWords();
  const board = await openBoard();
  writeFileSync(join(board.folder, 'dict.txt'), olderDictionary(board.folder));
  const ada = await board.sysop();
  expect(ada.text).toContain('update waiting');
  await ada.press('d', 'one is waiting');
  await add(ada, 'grokz');
  expect(await ada.press('u', 'Bring this into')).toMatch(
    /To add +1: LEDGE[^]*1 added, 0 changed, 0 deleted/,
  );
  await ada.press('y', '2 unsaved changes');
  await ada.press('6', "today's dailies keep theirs");
  expect(board.saved().filter((line) => /^(ledge|grokz)\t/.test(line))).toHaveLength(2);
  expect(await ada.press('8', HOME)).not.toContain('update waiting');
});

describe('Save', () => {
  test('tells of a damaged draft, and asks before it saves the rest', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await add(ada, 'hedge');
    const drafts = join(board.folder, 'drafts');
    appendFileSync(join(drafts, readdirSync(drafts)[0]), '\n123 {"version":1,"base":');
    await ada.press('8kd', '1 unsaved change is lost');
    await ada.press('6', 'Save the rest?');
    await ada.press('n', 'Not saved');
    await ada.press('6y', 'Saved 4 words');
  });

  test('that fails loses nothing, and does not let Exit go on', async () => {
    const board = await openBoard();
    const obstacle = join(board.folder, 'dict.previous.txt');
    mkdirSync(obstacle);
    const ada = await board.editor();
    await add(ada, 'hedge');
    expect(await ada.press('8s', 'is a folder')).toContain(DICTIONARY);
    expect(board.saved()).toEqual(WORDS);
    expect(await board.actions()).toEqual(['Ada added HEDGE as common']);

    rmSync(obstacle, { recursive: true });
    await ada.press('6', 'Saved 4 words');
  });

  test('keeps what the command line imported meanwhile, and says so', async () => {
    const board = await openBoard();
    const ada = await board.editor();
    await add(ada, 'hedge');
    const file = join(board.folder, 'more.txt');
    writeFileSync(file, 'sedge\n');
    expect((await wordhall(['dict', 'import', file, '--data', board.folder])).status).toBe(0);
    await ada.press('6', "Saved 5 words, with another's changes too");
  });

  test('names the lines of a hand-edited dict.txt that are not entries', async () => {
    const board = await openBoard({ dictionary: [...WORDS, 'ice cream', 'gaur\tnoun\trare\ta bison'] });
    const ada = await board.editor();
    await add(ada, 'hedge');
    expect(await ada.press('6', 'as comments')).toMatch(/line 5: "ice cream"[^]*line 6: "gaur"/);
    await ada.press(' ', 'Saved 4 words');
    expect(readFileSync(join(board.folder, 'dict.txt'), 'utf8')).toContain('# skipped: ice cream');
  });

  test('of a dictionary with no words left is refused', async () => {
    const board = await openBoard({ dictionary: ['gaur'] });
    const ada = await board.editor();
    await ada.press('2gaur{enter}y6', 'A dictionary needs at least one word');
    expect(board.saved()).toEqual(['gaur']);
  });

  async function clash() {
    const board = await openBoard();
    const [ada, bob] = [await board.editor('Ada'), await board.editor('Bob')];
    await define(ada, 'gaur', 'as Ada has it');
    await define(ada, 'wedge', 'by Ada alone');
    await define(bob, 'gaur', 'as Bob has it');
    await bob.press('6', 'Saved');
    await ada.press('6', 'both changed 1 word');
    return { board, ada, bob };
  }

  test.each([
    ['m', 'as Ada has it'],
    ['t', 'as Bob has it'],
  ])('shows both versions of a word that two sysops changed: %s', async (key, definition) => {
    const { board, ada } = await clash();
    expect(ada.text).toMatch(/GAUR +yours: .*as Ada has it.*\n.*theirs: .*as Bob has it/);
    await ada.press(key, 'Saved 3 words');
    expect(board.saved().slice(1)).toEqual([
      'wedge\tverb\tcommon\tby Ada alone',
      `gaur\tnoun\trare\t${definition}`,
    ]);
  });

  test('asks again about a clash that arose while the sysop was deciding', async () => {
    const { board, ada, bob } = await clash();
    await define(bob, 'wedge', 'by Bob too');
    await bob.press('6', 'Saved');
    await ada.press('m', 'both changed 2 words');
    expect(await ada.press('{esc}', 'Not saved')).toContain('2 unsaved changes');
    expect(board.saved().join()).not.toContain('Ada');
  });
});

describe('when another sysop saves', () => {
  test('an open editor shows their entries, beside its own unsaved ones', async () => {
    const board = await openBoard();
    const [ada, bob] = [await board.editor('Ada'), await board.editor('Bob')];
    await add(ada, 'hedge');
    await define(bob, 'gaur', 'as Bob has it');
    await bob.press('6', 'Saved');
    expect(await ada.press('41', 'All words')).toMatch(/GAUR.*as Bob has it[^]*HEDGE/);
  });

  test('an entry that was being typed is not lost because they deleted its word', async () => {
    const board = await openBoard();
    const [ada, bob] = [await board.editor('Ada'), await board.editor('Bob')];
    await ada.press('3gaur{enter}', 'Modify GAUR');
    await bob.press('2gaur{enter}y6', 'Saved 2 words');
    await finishForm(ada, '{enter}{enter}1a bison{enter}r', 'has just deleted GAUR');
    await ada.press('y6', 'Saved 3 words');
    expect(board.saved()[2]).toBe('gaur\tnoun\trare\ta bison');
  });
});

test('two calls on one account do not silently overwrite each other', async () => {
  const board = await openBoard();
  const [first, second] = [await board.editor(), await board.editor()];
  await first.press('3gaur{enter}', 'Modify GAUR');
  await define(second, 'gaur', 'from the second call');
  expect(await finishForm(first, '{enter}{enter}{enter}{enter}c', 'Overwrite it?')).toContain(
    'from the second call',
  );
  await first.press('n6', 'Saved');
  expect(board.saved()[2]).toBe('gaur\tnoun\trare\tfrom the second call');
});

test('an unreadable dictionary is explained, and the rest of the mode still works', async () => {
  const board = await openBoard({ dictionary: [`yak\tnoun\tcommon\t${'x'.repeat(51)}`] });
  await board.hall.store.suggestions.add('hedge', 'someone', 5);
  const ada = await board.sysop();
  await ada.press('d', /line 2/);
  await ada.press('8u', 'Ada (you)');
});
