import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DOORS } from '../../src/cli/doors.ts';
import { SECOND } from '../../src/system/clock.ts';
import { installed } from '../../src/system/install.ts';
import { openTestHall, PHONE } from '../support/hall.ts';
import { blanks } from './door.ts';

const open = () => openTestHall({ dictionary: ['banana'], doors: [...DOORS, blanks] });

describe('the example in docs/writing-a-door.md', () => {
  it('is this one', () => {
    const page = readFileSync(installed('docs', 'writing-a-door.md'), 'utf8');
    expect(page).toContain(readFileSync(installed('test', 'example', 'door.ts'), 'utf8'));
  });

  it('is played solo, resumed, listed and replayed', async () => {
    const { enter } = await open();
    const first = await enter('Rook');
    await first.press('bpxa{enter}', '_a_a_a');
    await first.hangUp();
    const rook = await enter('Rook');
    await rook.press('brbn{enter}', 'You win, and score 23!');
    await rook.press('q', /1 +Rook +23 +4 letters/);
    expect(await rook.press('qqrg{enter}', 'The start.')).toContain('______');
    expect(await rook.press('>', 'Move 1 of 2.')).toContain('_a_a_a');
  });

  it('is a daily puzzle, with one try and a place on the calendar', async () => {
    const rook = await (await open()).enter('Rook', PHONE);
    await rook.press('dbban{enter}', 'You win, and score 24!');
    await rook.press('q', '24 points');
    await rook.press('qc', '···B');
  });

  it('is played live, against the clock', async () => {
    const { enter, clock } = await open();
    const [rook, wren] = [await enter('Rook'), await enter('Wren')];
    await rook.press('mb', 'Waiting for another');
    await wren.press('m', 'Blanks 1/4');
    await wren.press('1', 'Waiting for the host');
    await rook.press('s', '60s left');
    await wren.press('a{enter}', '_a_a_a');
    clock.advance(5 * SECOND);
    expect(await rook.sees('55s left')).toContain('______');
    await wren.press('bn{enter}', 'You win');
    await rook.sees('Game over. You score 0.');
  });

  it('is played in plain mode', async () => {
    const rook = (await open()).call({ identity: { kind: 'guest' }, plain: true });
    await rook.press('bpa{enter}', '_a_a_a');
    await rook.press('bn{enter}', 'You win, and score 24!');
    expect(rook.received).not.toContain('\x1b');
  });
});
