import { describe, expect, it } from 'vitest';
import { lettrix } from '../../../doors/lettrix/door.ts';
import { PHONE } from '../../support/hall.ts';
import { COLOUR } from '../../../src/terminal/style.ts';
import {
  BOARD,
  boardOn,
  COMMON,
  find,
  GAME,
  openLettrix,
  pathOn,
  spotOf,
  statusOn,
  trace,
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
    expect(ann.cell(20, 3)).toMatchObject({ character: 'G', background: COLOUR.grey });
    await ann.press('x', 'Word GUESX');
    expect(ann.cell(20, 3)).toMatchObject({ character: 'G', background: COLOUR.red });
    await ann.press('{backspace}{backspace}', 'Word GUE ');
    expect(pathOn(ann)).toBe('GUE');
    await ann.press('{tab}', /Word {18}/);
    expect(pathOn(ann)).toBe('');
  });

  it('lights a tile whole, and joins it to the one before in any direction', async () => {
    const ann = await (await openLettrix()).playing();
    await ann.press('guest', 'Word GUEST');
    expect(ann.lines.slice(2, 10).map((line) => line.slice(1, 23))).toEqual([
      '▄▄▄▄▄▄  ▄▄▄▄▄▄  ▄▄▄▄▄▄',
      '█  R    █3 E    █1 G  ',
      '▀▀▀▀▀▀ ▄▀▀▀▀▀▀▄ ▀▀▀▄▀▀',
      '▄▄▄▄▄▄▀ ▄▄▄▄▄▄ ▀▄▄▄█▄▄',
      '█4 S    █  A    █2 U  ',
      '▀▀▀▄▀▀  ▀▀▀▀▀▀  ▀▀▀▀▀▀',
      '▄▄▄█▄▄  ▄▄▄▄▄▄  ▄▄▄▄▄▄',
      '█5 T    █  W    █  L  ',
    ]);
    const edgesOf = (x) => [2, 4].map((y) => ann.cell(x, y).colour);
    expect(edgesOf(9)).toEqual([COLOUR.white, COLOUR.grey]);
    expect(edgesOf(1)).toEqual([COLOUR.brightGreen, COLOUR.green]);
    await ann.press('{tab}reg', /1 R +■■█2 E +■■█3 G/);
  });

  // A tile's half blocks take three bytes each in UTF-8.
  it.each([
    ['cp437', 115],
    ['utf8', 145],
  ])('sends in %s under %d bytes for a typed letter', async (charset, most) => {
    const ann = await (await openLettrix()).playing('ann', GAME, { charset, terminal: { charset } });
    for (const word of ['GUEST', 'REST', 'REGAL']) {
      for (let length = 1; length <= word.length; length++) {
        const before = ann.received.length;
        await ann.press(word[length - 1], `Word ${word.slice(0, length)}`);
        expect(ann.received.length - before).toBeLessThan(most);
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
    await guest.press('{esc}g9q', 'Your name for the list?');
    await guest.press('Zed{enter}', 'You are number 1');
    expect(await highScores()).toEqual([expect.stringMatching(/^Zed.*guest.* 1$/i)]);
  });
});

describe('after giving up', () => {
  it('the missed required words come first, each with its path and meaning', async () => {
    const ann = await (await openLettrix()).playing();
    await find(ann, 'love');
    await ann.press('{esc}g9', 'a visitor who is made welcome');
    const listed = () => ann.lines.slice(16, 21).map((line) => line.replace(/[│» ]/g, ''));
    expect(listed()).toEqual(['GUEST+LOVE', 'REGAL', 'REST', '', '']);
    expect(ann.text).toContain('Longest missed: GUEST REGAL');
    expect(pathOn(ann)).toBe('GUEST');
    await ann.press('{down}', 'fit for a king');
    expect(pathOn(ann)).toBe('REGAL');
    await told(ann, 'l', 'LOVE found, common, 1 point deep fondness');
    await ann.press('{tab}', 'Hide rare');
    expect(listed()).toEqual(['GUAR*', 'GUEST', '+LOVE', 'REGAL', 'REST']);
    expect(pathOn(ann)).toBe('LOVE');
    await ann.press('z', 'a break from work');
  });

  it.each(['{esc}g9{enter}', COMMON.map((word) => `${word}{enter}`).join('') + '{enter}'])(
    'a stray Enter does not skip the review: %s',
    async (keys) => {
      const ann = await (await openLettrix()).playing();
      await ann.press(`${keys}{tab}`, 'Hide rare');
    },
  );

  it('G opens the review again, on a later call too', async () => {
    const { playing, visit } = await openLettrix();
    await told(await playing(), '{esc}g9q', 'G shows its words again.');
    await (await visit('ann')).press('g', 'a visitor who is made welcome');
    const guest = await visit();
    await told(guest, `m${BOARD}{enter}{esc}g9q`, 'G shows its words again.');
    await guest.press('g', 'a visitor who is made welcome');
  });

  it('says how many found each word of a shared puzzle', async () => {
    const finders = {
      players: 12,
      counts: new Map([
        ['guest', 3],
        ['regal', 1],
        ['love', 5],
      ]),
    };
    const review = (call, scene) => lettrix.screen.review!(call, { ...scene, finders });
    const { playing } = await openLettrix({ doors: [{ ...lettrix, screen: { ...lettrix.screen, review } }] });
    const ann = await playing('ann', { ...GAME, found: ['love', 'regal'] });
    expect(await ann.press('{esc}g9', 'Only you found REGAL.')).toContain('found by 3 of 12');
    await ann.press('{down}', 'found by 0 of 12');
  });

  it('a board of over 1,000 words pages through every one', async () => {
    const { visit, storedGame } = await openLettrix({ dictionary: undefined });
    const ann = await visit('ann');
    await ann.press('mperslatgsineters{enter}', 'Try word');
    const words = Object.values((await storedGame('ann'))!.words)
      .flat()
      .sort();
    const pages = Number(/Page 1 of (\d+)/.exec(await ann.press('{esc}g9{tab}{home}', 'Hide rare'))![1]);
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

describe('a replay', () => {
  it('has no commands and no field to type in', async () => {
    const ann = await (await openLettrix()).playing();
    await find(ann, 'love');
    await ann.press('{esc}g9q', 'You are number 1');
    await ann.press('qqrg', 'solo');
    expect(await ann.press('{enter}>', 'Move 1 of 2. LOVE scores')).not.toMatch(/Commands|│ Word /);
  });
});

describe('Space', () => {
  it('turns the board, which resumes as it was left', async () => {
    const ann = await (await openLettrix()).playing();
    await ann.press(' love', 'Word LOVE');
    expect([boardOn(ann), pathOn(ann)]).toEqual(['btsrowaeolugevao', 'LOVE']);
    await ann.press('{esc}rre', 'Word RE');
    expect(boardOn(ann)).toBe('btsrowaeolugevao');
    await ann.press('   s', 'Word RES');
    expect(boardOn(ann)).toBe(BOARD);
  });
});

describe('from 40% of the required words', () => {
  it('tiles count the words that start there, and spent ones are shaded', async () => {
    const ann = await (await openLettrix()).playing();
    await find(ann, 'love');
    expect(ann.lines[3]).toMatch(/^│█ +R +█ +E +█ +G +█ +O +│/);
    await told(ann, 'rest{enter}', 'Tiles now count the words that start there.');
    expect(ann.lines[3]).toMatch(/^│█ +R 1 +█ +E +█ +G 1 +█░░O░░ │/);
  });
});

describe.each([
  ['a phone', PHONE],
  ['a wide page', { via: 'web' }],
] as const)('on %s', (_, options) => {
  const playing = async (game = GAME) => (await openLettrix()).playing('ann', game, options);
  const isLit = (caller, place) =>
    caller.cell(spotOf(caller, place).x, spotOf(caller, place).y).background === COLOUR.grey;

  it('a drag traces a word, diagonals included, and lifting enters it', async () => {
    const ann = await playing();
    trace(ann, [2, 6, 1, 4, 8]);
    await ann.sees('GUEST scores');
    await ann.press(' ', /B[ █]+T[ █]+S[ █]+R/);
    trace(ann, [9, 8, 13, 12]);
    await ann.sees('LOVE scores');
  });

  it("lights the finger's own path, and dragging back undoes a tile", async () => {
    const ann = await playing();
    trace(ann, [0, 1, 2, 6, 2, 7], false);
    await ann.sees(/Word REGA\b/);
    expect([5, 6, 7].map((place) => isLit(ann, place))).toEqual([false, false, true]);
  });

  it('taps build a word, and a second tap on the last tile enters it', async () => {
    const ann = await playing();
    for (const place of [15, 0, 1, 2, 1, 4, 9]) trace(ann, [place]);
    await ann.sees('Word RESW');
    ann.type('{backspace}');
    for (const place of [8, 8]) trace(ann, [place]);
    await ann.sees('REST scores');
    ann.type('l');
    for (const place of [14, 11, 15]) trace(ann, [place]);
    ann.tap('Try word');
    await ann.sees('LOVE scores');
  });

  it('a trace that is taken back, as by a pinch, enters nothing', async () => {
    const ann = await playing();
    trace(ann, [0, 1, 4, 8], false);
    expect(await ann.press('\x1b[<0;0;0ms', 'Word RESTS')).not.toContain('REST scores');
  });

  it('a tap on Q Enter suspends', async () => {
    const ann = await playing();
    ann.resize(80);
    await ann.sees('Q Enter');
    ann.tap('Q Enter');
    await ann.sees('Resume');
  });

  it('a traced Qu tile is read either way', async () => {
    const ann = await playing({
      ...GAME,
      board: 'qitxatxxxxxxxxxx',
      words: { common: ['qat', 'quit', 'tit'], rare: [] },
    });
    trace(ann, [0, 1, 2]);
    await ann.sees('QUIT scores');
    trace(ann, [0, 4, 5]);
    await ann.sees('QAT scores');
    trace(ann, [0, 4, 5]);
    await ann.sees('QAT is already found');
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
    await ann.press('rest{enter}', 'Words to find: 1 from R at 1,1; 1 from G at 1,3.');
    await ann.press('q{enter}g9', 'Words: GUEST, REGAL, LOVE (found)');
    await ann.press('  ', 'Its path, by row and column: 3,3 4,3 3,4 4,4');
    expect(ann.received.slice(start)).not.toContain('\x1b');
  });
});
