import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BOARD, boardOn, find, GAME, openLettrix, statusOn, told, TRIPLES } from './harness.ts';

function addDictionary(folder: string, name: string, words: string[]) {
  mkdirSync(join(folder, 'dictionaries'), { recursive: true });
  writeFileSync(join(folder, 'dictionaries', `${name}.txt`), words.join('\n'));
}

describe('the command level', () => {
  it('lists all twelve commands, and Q leaves', async () => {
    const ann = await (await openLettrix()).visit();
    const menu = ann.lines.slice(18, 22).join('\n');
    for (const key of 'QPRVCLSMGDW?') expect(menu).toContain(` ${key}  `);
    await ann.press('Q', 'Main menu');
  });

  it.each([...'rcgs'])('%s says that it needs a game', async (key) => {
    await told(await (await openLettrix()).visit('ann'), key, 'There is no game in progress.');
  });

  it('P rolls a board, and no other until that one is cancelled', async () => {
    const ann = await (await openLettrix({ dictionary: TRIPLES })).visit('ann');
    await ann.press('p', 'Ranked game');
    const first = boardOn(ann);
    await told(ann, 'q{enter}p', 'A game is already in progress.');
    await ann.press('r', 'Try word');
    expect(boardOn(ann)).toBe(first);
    await ann.press('{esc}c9', 'Game cancelled.');
    await ann.press('p', 'Try word');
    expect(boardOn(ann)).not.toBe(first);
  });

  it('P says so when the dice can spell nothing', async () => {
    await told(await (await openLettrix({ dictionary: ['zzz'] })).visit(), 'p', 'The dice gave no words');
  });

  it('C and G ask before they end a game with words, and only G records it', async () => {
    const { playing, highScores } = await openLettrix();
    const [ann, bob] = [await playing('ann'), await playing('bob')];
    await find(ann, 'love');
    await ann.press('{esc}cngnrrest{enter}', '2 of 4 words');
    await ann.press('{esc}c9', 'Game cancelled.');
    await find(bob, 'regal');
    await bob.press('{esc}g9', 'Game over, with 2 points.');
    expect(await highScores()).toEqual(['bob 2']);
  });

  it('does not offer to resume a game that another call has cancelled', async () => {
    const { playing, visit } = await openLettrix();
    const ann = await playing('ann');
    await (await visit('ann')).press('c9', 'Game cancelled.');
    expect(await ann.press('{esc}', 'No game in progress')).not.toContain('R resumes');
  });

  it('offers T only to a caller who has no main menu', async () => {
    const { visit, call, account } = await openLettrix();
    const ann = await visit('ann');
    expect(await ann.press('tv', 'Command?')).not.toContain('Today');
    const bob = call({
      identity: { kind: 'account', accountId: (await account('bob')).id },
      game: 'lettrix',
    });
    expect(await bob.sees("T  Today's puzzle")).toContain('T Today');
    await bob.press('t', 'The daily puzzle: one try');
  });

  it('V hides the menu, also on the next call, and ? brings it back', async () => {
    const { visit, enter } = await openLettrix();
    const first = await visit('ann');
    expect(await first.press('v', 'Command?')).not.toContain('Commands');
    await first.hangUp();
    const ann = await enter('ann');
    await ann.press('l', 'Command?');
    await ann.press(`m${BOARD}{enter}{esc}`, 'Game suspended');
    expect(statusOn(ann)).toContain('Command?');
    expect(await ann.press('?', 'Commands')).not.toContain('Command?');
  });
});

describe('M', () => {
  it('fills the matrix as it is typed, and plays it unranked', async () => {
    const { visit, highScores } = await openLettrix();
    const ann = await visit('ann');
    await ann.press('mREGO sa', 'REGO sa');
    expect(boardOn(ann)).toBe('regosa');
    await told(ann, '{enter}', 'That is 6 letters. A matrix has 16.');
    await told(ann, '1{enter}', 'Use only the letters A to Z.');
    await ann.press('{backspace}ua twlv booe{enter}', 'Unranked: a typed board');
    await find(ann, 'love');
    await ann.press('{esc}g9', 'Game over, with 1 point.');
    expect(await highScores()).toEqual([]);
  });

  it('says that a board has no words, and keeps the game in progress', async () => {
    const ann = await (await openLettrix()).playing();
    await told(ann, `{esc}m${'x'.repeat(16)}{enter}`, 'That board has no words of 3 to 10 letters.');
    await told(ann, `mlove${'x'.repeat(12)}{enter}`, 'This replaces the game in progress.');
    await ann.press('nr', 'Try word');
    expect(boardOn(ann)).toBe(BOARD);
  });
});

describe('M with a ranked board of your own', () => {
  const NEAR_COPY = 'xxxxregosauatwlv';

  it('is refused while that game is in progress or saved', async () => {
    const ann = await (await openLettrix()).playing();
    await told(ann, `{esc}m${NEAR_COPY}{enter}`, 'too many words of your ranked game in progress');
    await told(ann, `skept{enter}c9m${BOARD}{enter}`, 'too many words of your ranked save kept');
    await ann.press(`l{enter}d9qm${NEAR_COPY}{enter}`, 'Try word');
  });

  it('is allowed once the board has been ranked', async () => {
    const ann = await (await openLettrix()).playing();
    await ann.press(`{esc}skept{enter}g9qm${BOARD}{enter}`, 'Try word');
  });

  it('cannot be slipped in on a second call while the first is saving', async () => {
    const { playing, visit } = await openLettrix();
    const [first, second] = [await playing(), await visit('ann')];
    await first.press('{esc}skept', 'kept');
    await second.press(`c9m${NEAR_COPY}{enter}`, 'Try word');
    await told(first, '{enter}', 'Not saved');
  });
});

describe('W', () => {
  it('takes lengths from 2 to 10, the maximum no less than the minimum', async () => {
    const ann = await (await openLettrix()).visit();
    for (const wrong of ['1', '11', 'x']) {
      await told(ann, `w${wrong}{enter}`, 'It must be from 2 to 10.');
      await ann.press('{esc}', 'No game in progress');
    }
    await told(ann, 'w5{enter}4{enter}', 'It must be from 5 to 10.');
    await ann.press('{esc}', '3 to 10 letters');
    await told(ann, 'w2{enter}4{enter}', 'New games will have words of 2 to 4 letters.');
    await ann.press(`m${BOARD}{enter}`, '0 of 3 words');
    await find(ann, 'go');
    await told(ann, 'regal{enter}', 'REGAL is too long. Use 4 letters at most.');
  });
});

describe('D', () => {
  it("picks from the sysop's dictionaries, and never takes a path", async () => {
    const { visit, folder } = await openLettrix();
    addDictionary(folder, 'small', ['love', 'vole']);
    const ann = await visit();
    expect(await ann.press('d', '2 small')).toContain('1 main (in use)');
    await told(ann, '../dict{enter}', 'There is no such dictionary.');
    await told(ann, '{ctrl-u}2{enter}', 'the small dictionary: 2 words.');
    await ann.press(`m${BOARD}{enter}`, '0 of 2 words');
    await find(ann, 'vole');
    await told(ann, 'rest{enter}', 'REST is not in the dictionary.');

    rmSync(join(folder, 'dictionaries', 'small.txt'));
    await told(ann, '{esc}c9p', 'The small dictionary has gone.');
    await told(ann, 'd{enter}{enter}', 'New games will use the main dictionary');
  });
});

describe('S and L', () => {
  it('need an account', async () => {
    await told(await (await openLettrix()).visit(), `m${BOARD}{enter}{esc}s`, 'Saved games need an account.');
  });

  it("keep a game under a name that is the account's own", async () => {
    const { playing, visit } = await openLettrix();
    const ann = await playing();
    await find(ann, 'love');
    await told(ann, '{esc}s../x{enter}', 'Begin with a letter or digit.');
    await told(ann, '{ctrl-u}My Game{enter}', 'Saved as my game.');
    await told(await visit('bob'), 'l', 'You have no saved games.');
    await told(ann, 'c9lother{enter}', 'You have no save of that name.');
    await told(ann, '{ctrl-u}MY GAME{enter}', 'Loaded my game.');
    await told(ann, 'rlove{enter}', 'LOVE is already found.');
  });

  it('keep the turns of the board, and the moves for the replay', async () => {
    const opened = await openLettrix();
    const ann = await opened.playing();
    await ann.press('love{enter} regal{enter}', 'REGAL scores');
    const turned = boardOn(ann);
    expect(turned).not.toBe(BOARD);
    await ann.press('{esc}sone{enter}c9lone{enter}r', 'Try word');
    expect(boardOn(ann)).toBe(turned);
    await ann.press('{esc}g9', 'Game over');
    await ann.hangUp();
    await (await opened.enter('ann')).press('rg{enter}{end}', 'Move 3 of 3');
  });

  it('ask before one game replaces another of the same name', async () => {
    const ann = await (await openLettrix()).playing();
    await told(
      ann,
      `{esc}sone{enter}mrest${'x'.repeat(12)}{enter}9{esc}sone{enter}`,
      'Replace the game saved as one?',
    );
    await told(ann, 'nlone{enter}9', 'Loaded one.');
    expect(boardOn(ann)).toBe(BOARD);
  });

  it.each([{ origin: 'typed' }, { lengths: { min: 4, max: 10 } }, { dictionary: 'small' }] as const)(
    'ask too if the letters are the same but the game has %o',
    async (change) => {
      const { playing } = await openLettrix();
      await told(await playing(), '{esc}sone{enter}', 'Saved as one.');
      await told(
        await playing('ann', { ...GAME, ...change }),
        '{esc}sone{enter}',
        'Replace the game saved as one?',
      );
    },
  );

  it("stop at the account's limit until a save is deleted", async () => {
    const ann = await (await openLettrix({ config: { limits: { savesPerAccount: 2 } } })).playing();
    await told(ann, '{esc}sone{enter}stwo{enter}sthree{enter}', 'You may keep 2 saves.');
    await told(ann, 'stwo{enter}', 'Saved as two.');
    await ann.press('l{enter}', /one +REGO SAUA TWLV BOOE/);
    await ann.press('d9', 'Deleted one.');
    await told(ann, 'qsthree{enter}', 'Saved as three.');
  });

  it('resume a save exactly, whatever the dictionary and lengths are now', async () => {
    const { visit, folder, storedGame } = await openLettrix();
    addDictionary(folder, 'small', ['go', 'love', 'vole']);
    const ann = await visit('ann');
    await told(
      ann,
      `dsmall{enter}w2{enter}4{enter}m${BOARD}{enter}vole{enter}{esc}sold{enter}`,
      'Saved as old.',
    );
    const saved = await storedGame('ann');
    rmSync(join(folder, 'dictionaries', 'small.txt'));
    await told(ann, 'c9d1{enter}w5{enter}{enter}lold{enter}', 'Loaded old.');
    expect(await storedGame('ann')).toEqual(saved);
    await ann.press('rgo{enter}love{enter}', 'You win, with 3 points!');
    await ann.sees('to move along');
  });

  it('rank a board once, so a save cannot be finished with the answers in hand', async () => {
    const { playing, highScores } = await openLettrix();
    const ann = await playing();
    await find(ann, 'love');
    await ann.press('{esc}scopy{enter}g9qqlcopy{enter}r', 'Unranked: you have seen its words');
    await ann.press('guest{enter}regal{enter}rest{enter}', 'You win');
    expect(await highScores()).toEqual(['ann 1']);
  });
});

describe('a game in progress', () => {
  it('survives a hang-up, a restart and a new dictionary', async () => {
    const before = await openLettrix();
    const first = await before.playing();
    await find(first, 'love', 'guar');
    await first.hangUp();
    await before.close();
    writeFileSync(join(before.folder, 'dict.txt'), 'vole\n');

    const ann = await (await openLettrix({ folder: before.folder })).visit('ann');
    await ann.press('r', 'Try word');
    expect(boardOn(ann)).toBe(BOARD);
    expect(statusOn(ann)).toContain('1 of 4 words, +1 rare');
    await find(ann, 'rest');
    await told(ann, 'vole{enter}!', 'The main dictionary has VOLE, but this game began without it.');
  });

  it('takes words from two calls at once', async () => {
    const { playing, visit, storedGame } = await openLettrix();
    const [first, second] = [await playing(), await visit('ann')];
    await second.press('rrest{enter}', 'REST scores');
    await find(first, 'love');
    expect((await storedGame('ann'))!.found).toEqual(['rest', 'love']);
  });
});
