import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { wordo } from '../../../doors/wordo/door.ts';
import { result } from '../../support/board.ts';
import { openTestHall, PHONE } from '../../support/hall.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';

/** The caller holds ZUZUZ, which the Amiga is slow to find with these seeds. */
async function startGame(handle?: string, { hints = 'n', settings = {}, way = {} } = {}) {
  const board = await openTestHall({ dictionary: WORDO_WORDS });
  for (const [key, value] of Object.entries(settings))
    await board.hall.store.settings.set('wordo', key, value);
  const caller = await board.enter(handle, way);
  await caller.press(`wp${hints}zuzuz{enter}`, 'Your guess?');
  await caller.pause();
  return { ...board, caller };
}

describe('a game of Wordo', () => {
  it('shows each guess between its Wordo Score and its pips, and hints from the right', async () => {
    const { caller } = await startGame('Rook', { hints: 'y' });
    expect(caller.text).toContain('Your word: ZUZUZ');
    await caller.press('wedge{enter}', /60 WEDGE 4 .* 60 [A-Z]{5} \d[^]*HINT _ _ _ _ _ +next in 1 pip/);
    expect(await caller.press('SEDGE{enter}', /57 SEDGE 4[^]*HINT _ _ _ _ E/)).toMatch(/thought \d\.\d+s /);
  });

  it('refuses a non-word, a repeat and a wrong length, at no cost', async () => {
    const { caller } = await startGame();
    await caller.press('wedge{enter}xxxxx{enter}', 'XXXXX is not in the dictionary.');
    await caller.press('wedge{enter}', 'already guessed WEDGE');
    expect(await caller.press('ledges{enter}', 'Type five letters')).toContain('Turn 2 of 20');
  });

  it('takes only a common word as the secret', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter();
    await caller.press('wmnsedge{enter}', 'too rare to be your secret');
    expect(await caller.press('{home}1', 'Turn 1 of 20')).toContain('Amiga: MASTER');
  });

  it('does not start without a common five-letter word', async () => {
    const caller = await (await openTestHall({ dictionary: ['cat', 'sedge\tnoun\trare'] })).enter();
    await caller.press('wp', 'no common five-letter word');
  });

  it('marks the alphabets in MENU mode, moving on after each', async () => {
    const { caller } = await startGame();
    await caller.press('{tab}sahbc5sc', /1st» · b c[^]*2nd +a B c[^]*5th +a b · d/);
    await caller.press('ra', /1st +a b c/);
  });

  it.each([
    [undefined, /1st +a b c d e f · h[^]*4th +· b/],
    ['yes', /1st +a b c d e f · h[^]*4th +· b/],
    ['no', /1st +a b c d e f g h[^]*4th +a b/],
  ])('strikes out a 0-pip guess unless told not to (stored: %s)', async (stored, alphabets) => {
    const { hall, account, enter } = await openTestHall({ dictionary: WORDO_WORDS });
    if (stored)
      await hall.store.accounts.setPreference((await account('Rook')).id, 'wordo.auto_strike', stored);
    const caller = await enter('Rook');
    expect(await caller.press('wpnzuzuz{enter}gleam{enter}', 'GLEAM 0')).toMatch(alphabets);
  });

  it('keeps the marks that two calls make in one game', async () => {
    const { enter } = await openTestHall({ dictionary: WORDO_WORDS });
    const one = await enter('Rook', { via: 'web' });
    await one.press('wpnzuzuz{enter}', 'Turn 1 of');
    const other = await enter('Rook', { via: 'web' });
    await other.press('wr', 'Turn 1 of');
    one.tap(one.find('a b c'));
    await one.sees('a · c');
    other.tap(other.find('x y z'));
    await other.sees(/a · c.*x · z/);
  });

  it('moves the list by five, jumps to a letter, narrows, and stops at the ends', async () => {
    const { caller } = await startGame();
    await caller.press('+', /1 +CICIC/);
    await caller.press('{up}{up}', /1 +BABAB/);
    await caller.press('h', /1 +HAHAH/);
    await caller.press('e', /1 +HEDGE/);
    await caller.press('{end}', /1 +YUYUY[^]*5 +ZUZUZ[^]*guess\? HE/);
    await caller.press('2', '60 ZAZAZ 0');
  });

  it('does not play a doubled digit at the secret as turn 1', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook');
    expect(await caller.press('wpn11w', 'guess? W')).toContain('Turn 1 of 20');
    await caller.press('{home}1', '60 BABAB 0');
  });

  it('takes taps on the words, the letters and the menu', async () => {
    const { caller } = await startGame('Rook', { way: { via: 'web' } });
    for (const shown of [/2nd +a b · d/, /2nd +a b C d/, /2nd +a b c d/]) {
      caller.tap({ x: 11, y: 15 });
      await caller.sees(shown);
    }
    caller.tap('to mark the');
    await caller.sees('MENU: alphabet 2');
    caller.tap({ x: 24, y: 21 });
    await caller.sees('highlight which 2nd letter');
    caller.tap({ x: 7, y: 18 });
    await caller.sees(/5th» A b/);
    // The large keys, in the monitor's place.
    caller.tap({ x: 33, y: 3 });
    await caller.sees(/5th» A · c/);
    const word = caller.find('BOBOB');
    caller.tap(word);
    await caller.sees('Tap it again');
    caller.tap(word);
    await caller.sees(/60 BOBOB 0[^]*Your guess/);
  });

  it('marks extended thinking from turn 11', async () => {
    // Words that differ in their last two letters alone never score 0, so the Amiga can rule none out.
    const letters = [...'abcdefghijklmnopqrstuvwxyz'];
    const words = letters.flatMap((one) => letters.map((two) => `zzz${one}${two}`));
    const board = await openTestHall({ dictionary: [WORDO_WORDS[0], ...words] });
    await board.hall.store.settings.set('wordo', 'mode', 'GUESS');
    const caller = await board.enter();
    await caller.press('wpnzzzzz{enter}', 'Turn 1 of 20');
    const guesses = words.map((word) => `${word}{enter}`);
    expect(await caller.press(guesses.slice(0, 10).join(''), 'Turn 11 of 20')).not.toContain('s-E');
    await caller.press(guesses[10], /thought [\d.]+s-E/);
  });

  it.each([[{}], [PHONE]])('sends under 100 bytes for each typed letter', async (way) => {
    const { caller } = await startGame(undefined, { way });
    // With these struck, the words of the list are dim and bright by turns.
    await caller.press('{tab}c2sic2suc1sw{tab}', /1st +a.*v ?·[^]*Your guess/);
    for (const typed of ['W', 'WE', 'WED', 'WEDG', 'WEDGE']) {
      const before = caller.received.length;
      await caller.press(typed.at(-1)!, `guess? ${typed}`);
      expect(caller.received.length - before).toBeLessThan(100);
    }
  });

  it('is told in plain mode', async () => {
    const { caller } = await startGame('Rook', { hints: 'y', way: { plain: true } });
    await caller.press('gleam{enter}', /Rook: GLEAM, 0 pips[^]*1st letter: abcdefhij/);
    await caller.press('wedge{enter}hedge{enter}', 'Hint: _ _ _ _ E');
    await caller.press('ledge{enter}', /You win![^]*LEDGE: a narrow shelf[^]*64 for Rook/);
    await caller.pause();
    await caller.press('c', /4 +LEDGE +5 +found[^]*the best on 1 of 4 turns/);
  });
});

describe('on a phone', () => {
  it('a game is played by taps alone', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook', PHONE);
    const tap = (place, wanted: string | RegExp) => {
      caller.tap(place);
      return caller.sees(wanted);
    };
    await caller.press('wpy', 'Your secret word?');
    expect(caller.typing).toBe('letters');
    await tap('Page', 'CICIC');
    await tap({ x: 3, y: 19 }, 'Tap it again');
    expect(await tap({ x: 3, y: 19 }, 'Yours: CICIC')).toContain('Turn 1');
    const word = caller.find('BOBOB');
    await tap(word, 'Tap it again');
    await tap(word, /BOBOB 0[^]*1st a·cdef/);
    await tap({ x: 10, y: 15 }, '3rd»');
    await tap({ x: 27, y: 3 }, '3rd»a··def');
    await tap({ x: 27, y: 3 }, '3rd»a·Cdef');
    await tap('Guess', 'Your guess?');
    await caller.press('wedge{enter}hedge{enter}', /\? +\? +C +\? +E/);
    await caller.press('ledge{enter}', /Word: LEDGE[^]*You win![^]*64 = Wordo Score 51 \+ pips 13/);
    await tap('Coach', 'yours!');
  });

  it('a change of width loses nothing', async () => {
    const { caller } = await startGame('Rook');
    await caller.press('wedge{enter}{tab}ha{tab}led', 'guess? LED');
    caller.resize(40);
    await caller.sees(/│ WEDGE 4[^]*1st Abcd[^]*guess\? LED/);
  });

  it('a game is replayed move by move, to its coach', async () => {
    const { caller } = await startGame('Rook', { way: PHONE });
    await caller.press('gleam{enter}wedge{enter}{esc}r9', 'You resigned.');
    await caller.pause();
    await caller.press('{enter}qrg{enter}', 'The start.');
    expect(await caller.press('>>', 'GLEAM 0')).not.toContain('WEDGE 4');
    await caller.press('{end}', /WEDGE 4[^]*Word: LEDGE/);
    expect(caller.text).not.toMatch(/Your guess|BABAB|MENU/);
    await caller.press('{enter}c', 'Words left before turn');
  });

  it('twenty turns fit, and so does the coach, a page at a time', async () => {
    const letters = [...'abcdefghijklmnopqrstuvwxyz'];
    const words = letters.flatMap((one) => letters.map((two) => `zzz${one}${two}`));
    const board = await openTestHall({
      dictionary: ['zzzzy\tnoun\tpuzzle', 'zzzzx\tnoun\tpuzzle', ...words.slice(0, -3), 'zzzzz'],
    });
    await board.hall.store.settings.set('wordo', 'mode', 'GUESS');
    const caller = await board.enter('Rook', PHONE);
    const guesses = words.slice(0, 20).map((word) => `${word}{enter}`);
    await caller.press(`wpyzzzzz{enter}${guesses.join('')}`, /ZZZAJ 3 +ZZZAT 3[^]*A draw/);
    await caller.pause();
    await caller.press('c', 'Page 1 of 4');
    expect(caller.text.match(/\d+ ■+ \d+/g), 'a figure for every bar').toHaveLength(20);
    await caller.press('+++', /20 ZZZAT[^]*Page 4 of 4/);
  });

  it('every page of the help and the instructions fits', async () => {
    const caller = await (
      await openTestHall({ dictionary: WORDO_WORDS })
    ).enter('Boss', { ...PHONE, sysop: true });
    const readThrough = async (key: string) => {
      await caller.press(key, 'Go on');
      const pages = Number(/Page 1 of (\d)/.exec(caller.text)?.[1] ?? 1);
      for (let page = 2; page <= pages; page++) await caller.press('+', `Page ${page} of`);
      await caller.press('q', /Contents|secret word\?/);
    };
    await caller.press('wi', 'Contents');
    for (const key of '123456') await readThrough(key);
    await caller.press('8', 'Maintenance');
    for (const key of '123') await readThrough(key);
    await caller.press('47yn', 'Your secret word?');
    await readThrough('?');
  });
});

describe('a shared puzzle', () => {
  it('shows in play and afterwards the score that its table counts', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook');
    await caller.press('dw', /A win scores 60[^]*Only a win scores here/);
    await caller.press('wedge{enter}', 'A win scores 57');
    expect(await caller.press('ledge{enter}', '57 points: found on turn 2')).not.toContain('66');
    await caller.pause();
    const shared = await caller.press('{enter}', /I found it in 2[^]*57 points/);
    expect(shared.match(/[·■]■|57/g)).toEqual(['·■', '■■', '■■', '■■', '■■', '57']);
  });

  it('can be set by a caller, who must give a common word', async () => {
    const dealt: unknown[] = [];
    const door = { ...wordo, run: async (solo) => void dealt.push(await wordo.ownChallenge!.deal(solo)) };
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS, doors: [door] })).enter('Rook');
    await caller.press('wsedge{enter}', 'SEDGE is not among the common words.');
    await caller.press('{ctrl-u}hedges{enter}', 'Type five letters.');
    caller.type('{ctrl-u}Hedge{enter}w{esc}');
    await expect
      .poll(() => dealt)
      .toMatchObject([{ rival: { secret: 'hedge' }, isCallersWord: true }, undefined]);
  });
});

describe('the end of a game', () => {
  it('shows the sums, the coach and the definitions, and lists the score under an alias', async () => {
    const { caller, account } = await startGame('Rook', { hints: 'y' });
    await account('Wren');
    await caller.press(
      'wedge{enter}ledge{enter}',
      /You win![^]*66 = Wordo Score 57 \+ pips 9[^]*a narrow shelf/,
    );
    await caller.pause();
    await caller.press('c', /1 +WEDGE +4 +1 +1.0 +LEDGE +0.0/);
    await caller.press('qd', /WEDGE +noun +a block that is thin/);
    await caller.press('q{enter}awren{enter}', "That is someone's handle.");
    await caller.press('{ctrl-u}Magpie{enter}', /1 +Magpie \(alias\) +66 +THINK, hints/);
  });

  it("marks a guest's score as a guest's", async () => {
    const { caller } = await startGame();
    await caller.press('ledge{enter}', 'You win!');
    await caller.pause();
    await caller.press('{enter}Robin{enter}', /Robin \(guest\) +65 +THINK, no hints/);
  });

  it('gives a high score its place when it is shown, though another has come in since', async () => {
    const { caller, hall } = await startGame('Rook');
    await caller.press('ledge{enter}', 'You win!');
    await hall.store.results.add(result({ score: 99 }));
    await caller.pause();
    expect(await caller.press('{enter}h', 'You are number 2')).toMatch(/» +2 +Rook/);
  });

  it('asks for neither hints nor an alias when the sysop has them off', async () => {
    const { caller } = await startGame('Rook', { hints: '', settings: { hints: 'no', aliases: 'no' } });
    await caller.press('ledge{enter}', 'You win!');
    await caller.pause();
    await caller.press('{enter}', /1 +Rook +65/);
    expect(caller.received).not.toMatch(/want hints|alias/);
  });

  it.each([
    ['yes', /The Amiga! +65/],
    ['no', /No scores yet/],
  ])("lists the Amiga's win when its scores are %s", async (value, list) => {
    const board = await openTestHall({ dictionary: ['ledge', 'sedge\tnoun\trare'] });
    await board.hall.store.settings.set('wordo', 'amiga_scores', value);
    const caller = await board.enter('Rook');
    await caller.press('wpn1sedge{enter}', 'You lose.');
    await caller.pause();
    await caller.press('{enter}h', list);
  });

  it('lists no score under 50', async () => {
    const { caller } = await startGame('Rook');
    await caller.press('wedge{enter}{esc}r9', 'You resigned.');
    await caller.pause();
    await caller.press('{enter}h', 'No scores yet');
    await caller.press('qqr', /│ Solo +1 +0 +4 /);
  });
});

describe('a game in progress', () => {
  it('survives a hang-up, a restart and the loss of its words from the dictionary', async () => {
    const { caller, folder, close } = await startGame('Rook');
    const before = await caller.press('wedge{enter}{tab}sa{tab}', /1st +· b[^]*Your guess/);
    await caller.hangUp();
    await close();
    writeFileSync(join(folder, 'dict.txt'), 'crane\n');

    const again = await (await openTestHall({ folder })).enter('Rook');
    await again.press('w', /Resume +at turn 2/);
    await again.press('p', 'Throw it away');
    const after = await again.press('nr', 'Turn 2 of 20');
    expect(after.split('\n').slice(0, 13)).toEqual(before.split('\n').slice(0, 13));
    expect(after).toMatch(/1st +· b/);
    await again.press('crane{enter}', 'CRANE is not in the dictionary');
    await again.press('ledge{enter}', 'You win!');
  });

  it('is one game on two calls, and ends once', async () => {
    const { caller, enter } = await startGame('Rook');
    const second = await enter('Rook');
    await second.press('wrwedge{enter}', 'Turn 2 of 20');
    await caller.press('ledge{enter}', /60 WEDGE 4[^]*57 LEDGE 5[^]*You win!/);
    await second.press('hedge{enter}', /ended on another call|You win!/);
    expect(second.text).not.toContain('HEDGE');
  });
});

describe('the instructions', () => {
  it('have six chapters, and offer a game on leaving', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Rook');
    expect(await caller.press('wi', '7  Quit the instructions')).not.toContain('sysop');
    await caller.press('86', 'Wordo Score: 60 on the first turn');
    await caller.press('q7y', 'Do you want hints?');
  });

  it('have an eighth for a sysop', async () => {
    const caller = await (await openTestHall({ dictionary: WORDO_WORDS })).enter('Boss', { sysop: true });
    await caller.press('wi8', /Maintenance[^]*Thinking modes[^]*Where Wordo comes from/);
    await caller.press('2', 'never deduces');
  });
});
