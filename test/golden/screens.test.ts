import { describe, it } from 'vitest';
import { TRIPLES } from '../doors/lettrix/harness.ts';
import { TWO_RACKS } from '../doors/twist/harness.ts';
import { openTestHall } from '../support/hall.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';
import { pin } from './pin.ts';

const open = (dictionary: readonly string[]) => openTestHall({ dictionary, newSeed: () => 'golden' });

describe('whole screens', () => {
  it('of Text Twist', async () => {
    const ann = await (await open(TWO_RACKS)).enter('Ann');
    await pin(ann, 'main-menu', '', 'Main menu');
    await pin(ann, 'twist-title', 't', 'Instructions');
    await pin(ann, 'twist-start', 'p', 'Your word');
    await pin(ann, 'twist-typing', 'ant{enter}spelt{enter}pla', /Your word +PLA/);
    await pin(ann, 'twist-leaving', '{esc}', 'Give up and');
    await pin(ann, 'twist-cleared', '{esc}nets{enter}', 'Level 1 cleared');
    await pin(ann, 'twist-meanings', 'y', 'a flying machine');
    await ann.press('q', 'level 2');
    await pin(ann, 'twist-over', '{esc}g9', 'Game over');
  });

  it('of Lettrix', async () => {
    const ann = await (await open([...TRIPLES, 'love', 'regal', 'guar\tnoun\trare\ta bean'])).enter('Ann');
    await pin(ann, 'lettrix-title', 'l', 'Hide menu');
    await pin(ann, 'lettrix-matrix', 'mregosaua', 'regosaua');
    await pin(ann, 'lettrix-typing', 'twlvbooe{enter}love{enter}guar{enter}rega', 'Word REGA');
    await pin(ann, 'lettrix-suspended', '{esc}', 'Game suspended');
    await pin(ann, 'lettrix-review', 'g9', 'all the words');
  });

  it('of Wordo', async () => {
    const ann = await (await open(WORDO_WORDS)).enter('Ann');
    await pin(ann, 'wordo-title', 'w', 'Instructions');
    await pin(ann, 'wordo-secret', 'my', 'Your secret word?');
    await pin(ann, 'wordo-typing', 'zuzuz{enter}hedge{enter}gleam{enter}we', 'Your guess? WE');
    await pin(ann, 'wordo-menu', '{backspace}{backspace}{tab}sghe', 'alphabet 3');
    await pin(ann, 'wordo-won', '{tab}ledge{enter}', 'You win!');
    await pin(ann, 'wordo-coach', 'c', 'Best');
  });

  it('of the daily puzzles', async () => {
    const ann = await (await open(TWO_RACKS)).enter('Ann');
    await pin(ann, 'daily-menu', 'd', 'Days in a row');
    await pin(ann, 'daily-twist', 'tplanets{enter}', 'Solved!');
    await ann.press('{enter}9', 'Finished');
    await pin(ann, 'daily-result', 'n', 'To share');
    await pin(ann, 'daily-calendar', 'qc', 'Daily calendar');
  });

  it('of live games', async () => {
    const { enter } = await open([...TRIPLES, ...WORDO_WORDS]);
    const [ann, bob] = [await enter('Ann'), await enter('Bob')];
    await pin(ann, 'live-room', 'ml', 'Waiting for another');
    await pin(bob, 'live-tables', 'm', 'Lettrix 1/');
    await bob.press('1', 'Waiting for the host');
    await ann.sees('Press S');
    await pin(ann, 'live-lettrix', 's', '3:00 left');

    const [cy, di] = [await enter('Cy'), await enter('Di')];
    await cy.press('mw', 'Waiting for another');
    await di.press('m', 'Wordo 1/2');
    await di.press('1', 'Your secret word?');
    await cy.sees('Your secret word?');
    await pin(cy, 'live-wordo', 'wedge{enter}', 'That is in');
  });
});
