import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { signatureOf } from '../../../doors/twist/level.ts';
import { PHONE } from '../../support/hall.ts';
import { find, madeUpWords, openTwist, PLANETS, slotsOn, tapWord, tilesOn, WITH_BONUSES } from './harness.ts';

describe('a level', () => {
  it('cannot start without a seven-letter word', async () => {
    const ann = await (await openTwist({ dictionary: ['planet', 'ant'] })).enter();
    expect(await ann.press('tp', 'The dictionary has no seven-letter word')).toContain('Instructions');
  });

  it('keeps the count in the heading of a full column', async () => {
    const words = [3, 4, 5, 6].flatMap((length) => madeUpWords(length).slice(0, length === 4 ? 16 : 3));
    const ann = await (await openTwist({ dictionary: ['planets', ...words] })).playing();
    await find(ann, ...words.filter(({ length }) => length === 4));
    expect(ann.lines[2]).toContain('16/16');
  });

  it('heads each of five lengths with its count', async () => {
    const ann = await (await openTwist({ dictionary: [...PLANETS, 'plan'] })).playing();
    for (const length of [3, 4, 5, 6, 7]) expect(ann.text).toContain(`${length} letters 0/`);
  });

  it('scrambles the letters, and puts each word in place of its asterisks', async () => {
    const ann = await (await openTwist()).playing();
    expect(signatureOf(tilesOn(ann))).toBe('AELNPST');
    expect(tilesOn(ann)).not.toBe('PLANETS');
    expect(slotsOn(ann)).toEqual(['***', '***', '*****', '******', '*******']);
    await find(ann, 'Plane', 'net');
    expect(slotsOn(ann)).toEqual(['***', '******', '*******', 'NET', 'PLANE']);
    expect(ann.text).toContain('3 letters 1/2');
    expect(await ann.press('spelt{enter}', 'SPELT scores 5 as a bonus.')).toMatch(/Score +13/);
  });

  it('gives the reason for each refusal, and no points', async () => {
    const ann = await (await openTwist()).playing();
    await find(ann, 'ant');
    await ann.press('ant{enter}', 'You have already found ANT.');
    await ann.press('at{enter}', 'AT is too short');
    await ann.press('planetss{enter}', 'That is too long');
    await ann.press('box{enter}', 'you have no B.');
    await ann.press('apple{enter}', 'you have only 1 P.');
    await ann.press('pant{enter}', 'PANT is not in the dictionary.');
    expect(await ann.press('!', 'PANT is with the sysop.')).toMatch(/Score +3/);
  });

  it.each([{}, PHONE])('marks the tiles in use, for about 100 bytes a letter', async (options) => {
    const ann = await (await openTwist()).playing(undefined, options);
    for (const typed of ['P', 'PL', 'PLA', 'PLAN', 'PLANE']) {
      const before = ann.received.length;
      await ann.press(typed.at(-1)!, `Your word ${typed}`);
      expect(ann.received.length - before).toBeLessThan(105);
      expect(
        signatureOf(
          tilesOn(ann)
            .match(/(?<=\[)./g)!
            .join(''),
        ),
      ).toBe(signatureOf(typed));
    }
  });

  it('twists on Space, clears on Tab and recalls on Up', async () => {
    const ann = await (await openTwist()).playing();
    const before = tilesOn(ann);
    await ann.press('pl ant', 'Your word PLANT');
    await ann.press('{enter}ne{tab}', 'PLANT is not');
    expect(tilesOn(ann)).not.toBe(before);
    expect(signatureOf(tilesOn(ann))).toBe('AELNPST');
    await ann.press('{up}{backspace}e{enter}', 'PLANE scores');
  });

  it('pages a rack with more words than fit, and turns to the word just found', async () => {
    const words = ['planets', ...madeUpWords(3), ...madeUpWords(5).slice(0, 90)];
    const ann = await (await openTwist({ dictionary: words })).playing();
    expect(ann.text).toContain('Page 1 of 3');
    expect(await ann.press(`${words.at(-1)}{enter}`, 'Page 3 of 3')).toContain(words.at(-1)!.toUpperCase());
    await ann.press('{pgup}', 'Page 2 of 3');
    const shown: string[] = [];
    for (const [page, keys] of ['{esc}g9', '+', '{pgdn}'].entries()) {
      await ann.press(keys, `Page ${page + 1} of 3`);
      shown.push(...slotsOn(ann).map((word) => word.toLowerCase()));
    }
    expect(shown.sort()).toEqual(words.toSorted());
  });

  it('offers the page keys only while there is another page', async () => {
    const ann = await (
      await openTwist({ dictionary: ['planets', 'ant', 'pant', 'plant', 'planet', 'nap\tverb\trare\tdoze'] })
    ).playing('ann', PHONE);
    expect(ann.text).not.toContain('Page');
    expect(await ann.press('nap{enter}', 'NAP scores')).toMatch(/Page 1 of 2[^]*\+ +- Page/);
  });

  it('ends with the long word, and offers the meanings of the words missed', async () => {
    const ann = await (await openTwist()).playing();
    await ann.press('ant{enter}planets{enter}{enter}', 'See the definitions of 3 missed words?');
    expect(slotsOn(ann)).toEqual(['ANT', 'PLANETS', 'net', 'plane', 'planet']);
    const meanings = await ann.press('y', 'a flying machine');
    expect(meanings).not.toContain('insect');
    expect(await ann.press('{enter}', 'level 2')).toMatch(/Score +10/);
    expect(signatureOf(tilesOn(ann))).toBe('BEJKOUX');
  });

  it.each([{}, PHONE])('offers to play on when the long word costs most of the board', async (options) => {
    const ann = await (await openTwist()).playing('ann', options);
    await ann.press('planets{enter}', /cost you most[^]*Always play on/);
    await ann.pause();
    expect(await ann.press('p', 'From now on')).not.toContain('Always');
    await ann.press('n', 'Your word');
    await ann.pause();
    await ann.press('jukebox{enter}', 'JUKEBOX scores 7');
  });

  it('makes that offer only once, and not for a board that was mostly filled', async () => {
    const { playing, enter } = await openTwist({ dictionary: [...PLANETS, 'jukebox'] });
    const ann = await playing('ann');
    await find(ann, 'ant', 'net');
    expect(await ann.press('planets{enter}', 'Level 1 cleared!')).not.toContain('Always');

    const bob = await playing('bob');
    await bob.press('planets{enter}', 'Always play on');
    await bob.pause();
    await bob.press('n', 'Your word');
    await bob.hangUp();
    const again = await enter('bob');
    expect(await again.press('tp9planets{enter}', 'Level 1 cleared!')).not.toContain('Always');
  });

  it('goes on after the long word by preference, until an empty Enter', async () => {
    const ann = await (await openTwist()).enter('ann');
    await ann.press('p3', /play on after the long word +yes/);
    await ann.press('qtp{enter}planets{enter}', 'Solved! Enter alone moves on.');
    await find(ann, 'net');
    await ann.press('{enter}', 'Level 1 cleared!');
  });
});

describe('the end of a game', () => {
  const FIVES = madeUpWords(5).slice(0, 10);
  const DICTIONARY = [...PLANETS, ...FIVES];

  it('comes with Esc and G, and the definitions are offered', async () => {
    const ann = await (await openTwist()).playing('ann');
    await ann.press('{esc}{esc}ant{enter}{esc}g9', 'Game over, with 3 points.');
    await ann.press('y', /PLANETS +noun +plural of planet.*\n.*a world that circles a star/);
    await ann.press('q', 'no game under way');
  });

  it('is a win, and recorded, when the racks run out', async () => {
    const { playing, hall, account } = await openTwist();
    const ann = await playing('ann');
    await ann.press('planets{enter}', 'Level 1 cleared!');
    await ann.pause();
    await ann.press('nbox{enter}jukebox{enter}', 'No racks left: you win with 17 points!');
    expect(ann.text).toContain('you missed nothing');
    expect(await hall.store.results.totals((await account('ann')).id)).toMatchObject([{ wins: 1, best: 17 }]);
  });

  it('lists 51 points, but not 50', async () => {
    const { playing, highScores } = await openTwist({ dictionary: DICTIONARY });
    const [ann, bob] = [await playing('ann'), await playing('bob')];
    await find(ann, ...FIVES);
    await ann.press('{esc}g9', 'Game over, with 50 points.');
    await find(bob, ...FIVES.slice(1), 'planet');
    await bob.press('{esc}g9n', 'You are number 1');
    expect(await highScores()).toEqual(['bob 51']);
  });

  it('has room on the list however long it is', async () => {
    const { playing, hall } = await openTwist({ dictionary: DICTIONARY });
    for (let rival = 0; rival < 120; rival++) {
      const result = { door: 'twist', mode: 'solo', game: String(rival), accountId: null } as const;
      const outcome = { score: 100, tieBreak: 0, won: false, detail: '', share: '', isListed: true };
      await hall.store.results.add({ ...result, ...outcome, name: `rival ${rival}`, day: hall.today() });
    }
    const ann = await playing('ann');
    await find(ann, ...FIVES, 'ant');
    expect(await ann.press('{esc}g9n', 'You are number 121')).toMatch(/121 +ann +53[^]*Page (\d+) of \1/);
  });
});

describe('a game in progress', () => {
  it('can be suspended, and P asks before it is thrown away', async () => {
    const ann = await (await openTwist()).playing();
    await ann.press('ant{enter}{esc}s', 'level 1, score 3');
    await ann.press('p', 'You have a game under way.');
    await ann.press('nrant{enter}', 'You have already found ANT.');
  });

  it('keeps its letters twisted after a restart, but not on the next level', async () => {
    const before = await openTwist();
    const first = await before.playing('ann');
    const dealt = tilesOn(first);
    await first.press(' ant{enter}', 'ANT scores');
    const twisted = tilesOn(first);
    expect(twisted).not.toBe(dealt);
    await first.hangUp();
    await before.close();

    const ann = await (await openTwist({ folder: before.folder })).enter('ann');
    await ann.press('tr', /Score +3/);
    expect(tilesOn(ann)).toBe(twisted);
    await ann.press('planets{enter}n', 'level 2');
    expect(signatureOf(tilesOn(ann))).toBe('BEJKOUX');
  });

  it('survives a hang-up, a restart and a new dictionary', async () => {
    const before = await openTwist();
    const first = await before.playing('ann');
    await find(first, 'plane', 'spelt');
    const slots = slotsOn(first);
    await first.hangUp();
    await before.close();
    writeFileSync(join(before.folder, 'dict.txt'), 'pant\nwhizzed\n');

    const ann = await (await openTwist({ folder: before.folder })).enter('ann');
    await ann.press('tr', /Score +10/);
    expect(slotsOn(ann)).toEqual(slots);
    await ann.press('pant{enter}', 'PANT is not in the dictionary');
    await ann.press('net{enter}planets{enter}n', 'level 2');
    expect(signatureOf(tilesOn(ann))).toBe('DEHIWZZ');
  });

  it('cannot be played again once its answers have been shown', async () => {
    const { playing, enter } = await openTwist();
    const first = await playing('ann');
    await first.press('planets{enter}', 'Level 1 cleared!');
    await first.hangUp();
    const ann = await enter('ann');
    await ann.press('tr', 'Level 1 cleared!');
    expect(await ann.press('n', 'level 2')).toMatch(/Score +7/);
  });
});

describe('a hint', () => {
  it('comes with the third bonus word, and is there on resume', async () => {
    const ann = await (await openTwist({ dictionary: WITH_BONUSES })).playing('ann');
    await find(ann, 'spelt', 'pent');
    expect(ann.text).toMatch(/Hint in +1/);
    expect(slotsOn(ann)).toContain('*******');
    await ann.press('lase{enter}', 'Hint: a 7-letter word starts with P.');
    await ann.press('{esc}sr', 'A seven-letter word clears');
    expect(slotsOn(ann)).toEqual(['***', '***', '*****', '******', 'P******']);
  });
});

describe('a phone', () => {
  it('builds, mends and enters a word by taps alone', async () => {
    const ann = await (await openTwist()).playing('ann', PHONE);
    expect(ann.typing).toBe('none');
    await tapWord(ann, 'PLANTS');
    ann.tap('Erase');
    await ann.sees(/Your word PLANT *\n/);
    ann.tap('[T]');
    await ann.sees(/Your word PLAN *\n/);
    const before = tilesOn(ann);
    ann.tap({ x: 19, y: 20 });
    await ann.until(() => tilesOn(ann) !== before);
    await tapWord(ann, 'E');
    ann.tap('Enter');
    expect(await ann.sees('PLANE scores 5.')).toContain('Score 5');
  });

  it('lists the bonus words after the slots', async () => {
    const ann = await (await openTwist()).playing('ann', PHONE);
    await find(ann, 'spelt');
    expect(ann.text).toMatch(/\*{7} +SPELT/);
  });

  it('has no buttons in a replay, where their keys mean something else', async () => {
    const ann = await (await openTwist()).playing('ann', PHONE);
    await ann.press('ant{enter}{esc}g9n', 'Instructions');
    await ann.press('qrg', 'solo');
    expect(await ann.press('{enter}>', 'Move 1 of 2. ANT scores 3.')).not.toMatch(/Erase|Your word/);
  });

  it('gives no advice in a replay, where Enter does not move on', async () => {
    const ann = await (await openTwist()).enter('ann', PHONE);
    await ann.press('dtplanets{enter}', 'PLANETS scores 7. Play on');
    await ann.press('{esc}g9n', 'To share');
    expect(await ann.press('qqrg{enter}>', 'PLANETS scores 7.')).not.toMatch(/Play on|alone/);
  });

  it('names the type of a missed word in full', async () => {
    const ann = await (await openTwist({ dictionary: ['planets', 'pst\tinterjection'] })).playing();
    await ann.press('{esc}g9y', /PST +interjection/);
  });

  it('marks the very tile that was tapped, among those alike', async () => {
    const ann = await (await openTwist({ dictionary: ['bananas'] })).playing('ann', PHONE);
    const last = ann.lines[17].lastIndexOf('A');
    ann.tap({ x: last, y: 17 });
    await ann.sees('Your word A');
    expect(ann.lines[17].indexOf('[A]')).toBe(last - 1);
  });

  it('keeps the word being typed when it is turned on its side, and has Erase there too', async () => {
    const ann = await (await openTwist()).playing('ann', PHONE);
    await tapWord(ann, 'ANTS');
    ann.resize(80);
    await ann.sees('Letters');
    ann.tap('Erase');
    ann.tap('Enter');
    await ann.sees('ANT scores 3.');
  });

  it('shows every page of the help, down to the keys', async () => {
    const ann = await (await openTwist()).playing('ann', PHONE);
    await ann.press('?', 'Page 1 of');
    const pages = Number(/Page 1 of (\d)/.exec(ann.text)![1]);
    expect(await ann.press('+'.repeat(pages - 1), `Page ${pages} of`)).toMatch(
      /Up +Bring back the last word/,
    );
  });
});

describe('plain mode', () => {
  it('says a hint in words', async () => {
    const ann = (await openTwist({ dictionary: WITH_BONUSES })).call();
    await ann.sees('Your handle?');
    await ann.press('!{enter}tp', '7 letters: 1 left');
    await ann.press('spelt{enter}pent{enter}lase{enter}', '7 letters: 1 left; one starts with P');
  });

  it('plays a whole game with no escape codes, printing only what is new', async () => {
    const ann = (await openTwist()).call();
    await ann.sees('Your handle?');
    await ann.press('!{enter}', 'G: Goodbye');
    const start = ann.received.length;
    await ann.press('tp', '3 letters: 2 left');

    const beforeWord = ann.received.length;
    await find(ann, 'net');
    expect(ann.received.slice(beforeWord).split('\r\n')).toEqual([
      'NET',
      'NET scores 3.',
      'Score 3',
      '3 letters: NET; 1 left',
      'Word> ',
    ]);
    await ann.press('planets{enter}y', 'a flying machine');
    await ann.press('q', 'Text Twist, level 2');
    await ann.press('{esc}g9', 'Game over, with 10 points.');
    expect(ann.received.slice(start)).not.toContain('\x1b');
    expect(ann.received.slice(start)).not.toContain('**');
  });
});
