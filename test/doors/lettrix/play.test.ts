import { describe, expect, it } from 'vitest';
import { allWords } from '../../../doors/lettrix/rules.ts';
import { COLOUR } from '../../../src/terminal/style.ts';
import {
  BOARD,
  boardOn,
  COMMON,
  find,
  GAME,
  openLettrix,
  pathOn,
  statusOn,
  told,
  TRIPLES,
} from './harness.ts';

describe('playing', () => {
  it('shows the four windows, and the words left by length', async () => {
    const ann = await (await openLettrix()).playing();
    for (const label of ['Matrix', 'Status', 'Commands', 'Words']) expect(ann.text).toContain(`─ ${label} ─`);
    expect(boardOn(ann)).toBe(BOARD);
    expect(statusOn(ann)).toContain('Length 4 5 Left 2 2');
    await find(ann, 'regal', 'guar');
    expect(statusOn(ann)).toMatch(/Score 3 Speller.*1 of 4 words, \+1 rare Length 4 5 Left 2 1/);
    expect(ann.text).toMatch(/GUAR\*.*\n.*REGAL/);
  });

  it('lights the path as it is typed, and turns it red where it ends', async () => {
    const ann = await (await openLettrix()).playing();
    await ann.press('GuEs', 'Word GUES');
    expect(pathOn(ann)).toBe('GUES');
    expect(ann.cell(20, 3)).toMatchObject({ character: 'G', background: COLOUR.blue });
    await ann.press('x', 'Word GUESX');
    expect(ann.cell(20, 3)).toMatchObject({ character: 'G', background: COLOUR.red });
    await ann.press('{backspace}{backspace}', 'Word GUE ');
    expect(pathOn(ann)).toBe('GUE');
    await ann.press('{tab}', /Word {18}/);
    expect(pathOn(ann)).toBe('');
  });

  it('sends under 100 bytes for a typed letter', async () => {
    const ann = await (await openLettrix()).playing();
    for (const word of ['GUEST', 'REGAL']) {
      for (let length = 1; length <= word.length; length++) {
        const before = ann.received.length;
        await ann.press(word[length - 1], `Word ${word.slice(0, length)}`);
        expect(ann.received.length - before).toBeLessThan(100);
      }
      await ann.press('{enter}', `${word} scores`);
    }
  });

  it('gives the reason for each refusal, and no points', async () => {
    const ann = await (await openLettrix()).playing();
    await find(ann, 'love');
    await told(ann, 'stab{enter}', 'STAB is not on the board.');
    await told(ann, 'level{enter}', 'LEVEL would reuse a tile.');
    await told(ann, 'go{enter}', 'GO is too short. Use 3 letters or more.');
    await told(ann, 'regoauastwl{enter}', 'is too long. Use 10 letters at most.');
    await told(ann, 'love{enter}', 'LOVE is already found.');
    await told(ann, 'rego{enter}', 'REGO is not in the dictionary.');
    await told(ann, '!', 'REGO is with the sysop.');
    expect(statusOn(ann)).toContain('Score 1 ');
    await ann.press('{up}', 'Word REGO');
  });

  it('shows a Q tile as Qu, and takes it either way', async () => {
    const ann = await (await openLettrix({ dictionary: ['quit', 'qat', 'tit'] })).visit();
    await ann.press('mqitx atxx xxxx xxxx{enter}quit', 'Word QUIT');
    expect(pathOn(ann)).toBe('QuIT');
    await ann.press('{enter}', 'QUIT scores 1 point');
    await find(ann, 'qat');
  });

  it('comes back from the instructions with the word still typed', async () => {
    const ann = await (await openLettrix()).playing();
    await ann.press('lo?', 'How to play Lettrix');
    await ann.press('qve{enter}', 'LOVE scores');
  });

  it('is won with the last common word, and the score is listed', async () => {
    const { playing, highScores, storedGame } = await openLettrix();
    const ann = await playing();
    await find(ann, ...COMMON.slice(1));
    expect(await ann.press('guest{enter}', 'You win, with 6 points!')).toContain('Champion');
    expect(await highScores()).toEqual(['ann 6']);
    expect(await storedGame('ann')).toBeUndefined();
    await ann.press('q', 'You are number 1 on the list!');
  });

  it("lists a guest's score under a guest's name", async () => {
    const { visit, highScores, hall } = await openLettrix({ dictionary: TRIPLES });
    const guest = await visit();
    await guest.press('p', 'Ranked game');
    await find(guest, (await hall.library.main()).wordsOnBoard(boardOn(guest), GAME.lengths).common[0]);
    await guest.press('{esc}gyq', 'Your name for the list?');
    await guest.press('Zed{enter}', 'You are number 1');
    expect(await highScores()).toEqual([expect.stringMatching(/^Zed.*guest.* 1$/i)]);
  });
});

describe('after giving up', () => {
  it('the words come in alphabetical order, each with its path and meaning', async () => {
    const ann = await (await openLettrix()).playing();
    await find(ann, 'love');
    await ann.press('{esc}gy', 'a bean grown for its gum');
    expect(ann.lines.slice(16, 21).map((line) => line.replace(/[│» ]/g, ''))).toEqual([
      'GUAR*',
      'GUEST',
      '+LOVE',
      'REGAL',
      'REST',
    ]);
    expect(ann.text).toContain('Longest missed: GUEST REGAL');
    expect(pathOn(ann)).toBe('GUAR');
    await ann.press('{down}', 'a visitor who is made welcome');
    expect(pathOn(ann)).toBe('GUEST');
    await told(ann, 'l', 'LOVE found, common, 1 point deep fondness');
    expect(await ann.press('{tab}', 'Show rare')).not.toContain('GUAR');
    expect(pathOn(ann)).toBe('LOVE');
    await ann.press('z', 'a break from work');
  });

  it('a board of over 1,000 words pages through every one', async () => {
    const { visit, storedGame } = await openLettrix({ dictionary: undefined });
    const ann = await visit('ann');
    await ann.press('mperslatgsineters{enter}', 'Try word');
    const words = allWords((await storedGame('ann'))!);
    const pages = Number(/Page 1 of (\d+)/.exec(await ann.press('{esc}g', 'Page 1 of'))![1]);
    const shown: string[] = [];
    for (let page = 1; page <= pages; page++) {
      await ann.sees(`Page ${page} of`);
      const rows = ann.lines.slice(16, 22);
      for (const row of rows) expect(row).toMatch(/^│.{77}│$/);
      shown.push(
        ...rows
          .join()
          .toLowerCase()
          .match(/[a-z]+/g)!
          .sort(),
      );
      ann.type('{enter}');
    }
    expect(words.length).toBeGreaterThan(1000);
    expect(shown).toEqual(words);
    await ann.sees('No game in progress');
  });
});

describe('a long list of found words', () => {
  it('turns to the newest, and pages both ways', async () => {
    const game = { ...GAME, words: { common: TRIPLES, rare: [] }, found: TRIPLES.slice(1, 200) };
    const ann = await (await openLettrix()).playing('ann', game);
    expect(ann.text).toContain('Page 3 of 3');
    await ann.press('-', 'Page 2 of 3');
    expect(await ann.press('aaa{enter}', 'Page 1 of 3')).toContain('»AAA');
    await ann.press('{pgdn}', 'Page 2 of 3');
  });
});

describe('plain mode', () => {
  it('plays a whole game with no escape codes, printing only what is new', async () => {
    const ann = (await openLettrix()).call();
    await ann.sees('Your handle?');
    await ann.press('!{enter}', 'G: Goodbye');
    const start = ann.received.length;
    await ann.press('l', 'Commands: P Play');
    await ann.press(`m${BOARD}{enter}`, 'Left: 2 of 4 letters, 2 of 5 letters.');
    expect(ann.text).toContain('Row 1: R E G O\nRow 2: S A U A');

    const beforeWord = ann.received.length;
    await find(ann, 'love');
    expect(ann.received.slice(beforeWord).split('\r\n')).toEqual([
      'LOVE',
      'LOVE scores 1 point. New rank: Speller!',
      'Found: LOVE',
      'Score 1, rank Speller: 1 of 4 words.',
      'Left: 1 of 4 letters, 2 of 5 letters.',
      'Word> ',
    ]);
    await ann.press('q{enter}gy', 'Words: GUAR (rare), GUEST, LOVE (found), REGAL, REST');
    await ann.press(' ', 'Its path, by row and column: 1,3 2,3 1,2 2,1 3,1');
    expect(ann.received.slice(start)).not.toContain('\x1b');
  });
});
