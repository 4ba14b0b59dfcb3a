import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/system/clock.ts';
import type { Emulator } from '../../support/emulator.ts';
import { dataFolder } from '../../support/folders.ts';
import { openTestHall, PHONE } from '../../support/hall.ts';
import { enterAsGuest } from '../../support/lobby.ts';
import { startServer } from '../../support/server.ts';
import { WORDO_WORDS } from '../../support/wordo-words.ts';

async function begin(host: Emulator, other: Emulator) {
  await host.press('mw', 'Waiting for another player');
  await other.press('m', 'Wordo 1/2');
  await other.press('1', 'Your secret word?');
  await host.sees('Your secret word?');
  await host.pause();
}

/** The host holds LEDGE and the other GLEAM. */
async function sitDown(host: Emulator, other: Emulator) {
  await begin(host, other);
  await other.press('gleam{enter}', 'You: GLEAM');
  await host.sees('is ready');
  await host.press('ledge{enter}', 'Turn 1 of 20');
  await other.sees('Turn 1 of 20');
}

async function match() {
  const board = await openTestHall({ dictionary: WORDO_WORDS });
  const [rook, wren] = [await board.enter('Rook'), await board.enter('Wren')];
  await sitDown(rook, wren);
  return { ...board, rook, wren };
}

describe('live Wordo', () => {
  it('lists open tables nine to a page, round and round', async () => {
    const board = await openTestHall({ dictionary: WORDO_WORDS });
    for (const letter of 'ABCDEFGHIJ') await (await board.enter(`Host ${letter}`)).press('mw', 'Waiting for');
    const rook = await board.enter('Rook');
    expect(await rook.press('m', /Host I/)).not.toContain('Host J');
    expect(await rook.press('+', /1 +Wordo 1\/2 +Host J/)).not.toContain('Host A');
    await rook.press('+', /1 +Wordo 1\/2 +Host A/);
  });

  it('is played to a win over real connections, each guess hidden until both are in', async () => {
    const server = await startServer(dataFolder(WORDO_WORDS));
    const [host, other] = [server.dial(), server.dial({ charset: 'cp437', type: 'syncterm' })];
    await Promise.all([host, other].map(enterAsGuest));
    await sitDown(host, other);
    await other.press('wedge{enter}', 'You: WEDGE');
    expect(await host.sees('is ready')).not.toContain('WEDGE');
    await host.press('hedge{enter}', /HEDGE 0.*WEDGE 4/);
    host.type('sedge{enter}');
    expect(await other.press('ledge{enter}', 'You win!')).toContain('66 = Wordo Score 57 + pips 9');
    await host.sees('You lose.');
  });

  it('gives equal turns: both finding the word in one round share the win', async () => {
    const { rook, wren } = await match();
    await rook.press('gleam{enter}', 'That is in.');
    await wren.press('ledge{enter}', 'You share the win.');
    await rook.sees('You share the win.');
    await rook.pause();
    await rook.press('{enter}', /Turn by turn[^]*1 GLEAM 5 +1 LEDGE 5/);
    await rook.press('qqr', /Live +1 +1 +\d+[^]*Wren +0 +0 +1/);
  });

  it('keeps the seat of a player who drops, until they call again', async () => {
    const { rook, wren, enter, clock } = await match();
    await wren.hangUp();
    await rook.press('hedge{enter}', 'has stepped out');
    clock.advance(30 * SECOND);
    const again = await enter('Wren');
    await again.sees('Your live Wordo is still on');
    await again.press('mrwedge{enter}', /WEDGE 4.*HEDGE 0/);
    clock.advance(45 * SECOND);
    expect(await rook.sees('15s left')).toContain('is thinking');
  });

  it('is forfeited by a player who stays away', async () => {
    const { rook, wren, clock } = await match();
    await wren.hangUp();
    clock.advance(MINUTE);
    await rook.sees('You win by forfeit!');
    await rook.pause();
    await rook.press('{enter}qqr', /Live +1 +1/);
    await rook.press('g', 'won by forfeit');
  });

  it('does not let the Enter of a word being typed dismiss the result', async () => {
    const { rook, wren, clock } = await match();
    await rook.press('hed', 'guess? HED');
    await wren.press('{esc}r9', 'You resigned.');
    await rook.sees('You win by forfeit!');
    clock.advance(2 * SECOND);
    rook.type('ge{enter}');
    await rook.sees('You win by forfeit!');
    await rook.pause();
    await rook.press('c', 'You made no guess.');
  });

  it('takes an Enter at its word once the player has had time to read the result', async () => {
    const { rook, wren, clock } = await match();
    await rook.press('hed', 'guess? HED');
    await wren.press('{esc}r9', 'You resigned.');
    await rook.sees('You win by forfeit!');
    clock.advance(10 * SECOND);
    expect(await rook.press('{enter}', 'Rematch')).toContain('No word was played.');
  });

  it('does not make a half-typed secret the first guess when time runs out', async () => {
    const { enter, clock } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren] = [await enter('Rook'), await enter('Wren')];
    await begin(rook, wren);
    await rook.press('hed', 'word? HED');
    await wren.press('gleam{enter}', 'You: GLEAM');
    clock.advance(MINUTE);
    await rook.sees('Turn 1 of 20');
    const screen = await rook.press('ge{enter}{tab}', 'MENU: alphabet 1');
    expect(screen).not.toMatch(/HEDGE|You:|Type five/);
    expect(await rook.press('{tab}w', /guess\? W\b/)).not.toContain('You:');
  });

  it('counts down in plain mode, at a few marks', async () => {
    const { enter, clock } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren] = [await enter('Rook', { plain: true }), await enter('Wren')];
    await begin(rook, wren);
    await rook.sees('Time left: 1:00');
    clock.advance(31 * SECOND);
    await rook.sees('Time left: 0:30');
    clock.advance(20 * SECOND);
    await rook.sees('Time left: 0:10');
    expect(rook.received.match(/Time left/g)).toHaveLength(3);
  });

  it('fits a phone, with the clock, the word entered and a long name', async () => {
    const { enter } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren] = [await enter('Rook', PHONE), await enter('Wren of the Long Wood')];
    await begin(rook, wren);
    await rook.press('ledge{enter}', /Wren of the ~[^]*59s left[^]*LEDGE[^]*thinking/);
    await wren.press('gleam{enter}wedge{enter}', 'You: WEDGE');
    await rook.sees(/Yours: LEDGE[^]*ready/);
    await rook.press('gleam{enter}', /You win![^]*Rival +4 = pips alone/);
    await rook.pause();
    await rook.press('c', /\b84\b/);
  });

  it('is not stalled by a player who only sits there', async () => {
    const { rook, clock } = await match();
    await rook.press('hedge{enter}', 'You: HEDGE');
    clock.advance(MINUTE);
    await rook.press('wedge{enter}', 'You: WEDGE');
    clock.advance(MINUTE);
    await rook.sees('You win by forfeit!');
  });
});

describe('live tables', () => {
  it('keep an invitation for the main menu, and leave a game undisturbed', async () => {
    const { enter } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren] = [await enter('Rook'), await enter('Wren')];
    const before = await wren.press('wpn1hed', /Your guess\? HED\b/);
    await rook.press('mwi{enter}', 'Wren will see your invitation');
    expect(await wren.press('g', 'guess? HEDG')).toContain(before.split('\n')[0]);
    expect(wren.received).not.toContain('invites');
    await wren.press('{esc}sq', 'Rook invites you to live Wordo');
  });

  it('leave the list when their host hangs up', async () => {
    const { enter } = await openTestHall({ dictionary: WORDO_WORDS });
    const [rook, wren] = [await enter('Rook'), await enter('Wren')];
    await wren.press('m', 'No table is open.');
    rook.type('mw');
    await wren.sees(/Wordo 1\/2 +Rook/);
    await rook.hangUp();
    expect(await wren.sees('No table is open.')).not.toContain('Rook');
  });
});
