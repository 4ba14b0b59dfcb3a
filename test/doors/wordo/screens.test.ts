import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { result } from '../../support/board.ts';
import { openTestHall } from '../../support/hall.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';

/** The caller holds ZUZUZ, which the Amiga is slow to find with these seeds. */
async function startGame(handle?: string, { hints = 'n', settings = {} } = {}) {
  const board = await openTestHall({ dictionary: WORDO_WORDS });
  for (const [key, value] of Object.entries(settings))
    await board.hall.store.settings.set('wordo', key, value);
  const caller = await board.enter(handle);
  await caller.press(`wp${hints}zuzuz{enter}`, 'Turn 1 of 20');
  return { ...board, caller };
}

describe('a game of Wordo', () => {
  it('shows each guess between its Wordo Score and its pips, and hints from the right', async () => {
    const { caller } = await startGame('Rook', { hints: 'y' });
    expect(caller.text).toMatch(/Z {3}U {3}Z {3}U {3}Z/);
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
    await caller.press('{tab}sahbc5sc', /1« · b c[^]*2 {2}a B c[^]*5 {2}a b · d/);
    await caller.press('ra', /1 {2}a b c/);
  });

  it('strikes a 0-pip guess for a caller who prefers it', async () => {
    const { caller } = await startGame('Rook');
    await caller.press('{esc}sqp3qwrgleam{enter}', /1 {2}a b c d e f · h[^]*4 {2}· b/);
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

  it('sends under 100 bytes for a typed letter', async () => {
    const { caller } = await startGame();
    await caller.press('w', /guess\? W\b/);
    const before = caller.received.length;
    for (const typed of ['WE', 'WED', 'WEDG', 'WEDGE']) await caller.press(typed.at(-1)!, `guess? ${typed}`);
    expect((caller.received.length - before) / 4).toBeLessThan(100);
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
    await caller.press('c', /1 +84 +WEDGE +4 +2 /);
    await caller.press('qd', /WEDGE +noun +a block that is thin/);
    await caller.press('q{enter}awren{enter}', "That is someone's handle.");
    await caller.press('{ctrl-u}Magpie{enter}', /1 +Magpie \(alias\) +66 +THINK, hints/);
  });

  it("marks a guest's score as a guest's", async () => {
    const { caller } = await startGame();
    await caller.press('ledge{enter}{enter}Robin{enter}', /Robin \(guest\) +65 +THINK, no hints/);
  });

  it('gives a high score its place when it is shown, though another has come in since', async () => {
    const { caller, hall } = await startGame('Rook');
    await caller.press('ledge{enter}', 'You win!');
    await hall.store.results.add(result({ score: 99 }));
    expect(await caller.press('{enter}h', 'You are number 2')).toMatch(/» +2 +Rook/);
  });

  it('asks for neither hints nor an alias when the sysop has them off', async () => {
    const { caller } = await startGame('Rook', { hints: '', settings: { hints: 'no', aliases: 'no' } });
    await caller.press('ledge{enter}{enter}', /1 +Rook +65/);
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
    await caller.press('{enter}h', list);
  });

  it('lists no score under 50', async () => {
    const { caller } = await startGame('Rook');
    await caller.press('wedge{enter}{esc}r', 'You resigned.');
    await caller.press('{enter}h', 'No scores yet');
    await caller.press('qqr', /Wordo +solo +1 +0 +4/);
  });
});

describe('a game in progress', () => {
  it('survives a hang-up, a restart and the loss of its words from the dictionary', async () => {
    const { caller, folder, close } = await startGame('Rook');
    const before = await caller.press('wedge{enter}{tab}sa{tab}', /1 {2}· b[^]*Your guess/);
    await caller.hangUp();
    await close();
    writeFileSync(join(folder, 'dict.txt'), 'crane\n');

    const again = await (await openTestHall({ folder })).enter('Rook');
    await again.press('w', /Resume +at turn 2/);
    await again.press('p', 'Throw it away');
    const after = await again.press('nr', 'Turn 2 of 20');
    expect(after.split('\n').slice(0, 13)).toEqual(before.split('\n').slice(0, 13));
    expect(after).toMatch(/1 {2}· b/);
    await again.press('ledge{enter}', 'You win!');
  });

  it('belongs to the call that opened it last', async () => {
    const { caller, enter } = await startGame('Rook');
    const second = await enter('Rook');
    await second.press('wr', 'Turn 1 of 20');
    await caller.press('ledge{enter}', 'opened on another call');
    await second.press('wedge{enter}', 'Turn 2 of 20');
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
