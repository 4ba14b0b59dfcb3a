import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { installed } from '../../src/system/install.ts';
import { openTestHall } from '../support/hall.ts';
import { blanks } from './door.ts';

describe('the example in docs/writing-a-door.md', () => {
  it('is this one', () => {
    const page = readFileSync(installed('docs', 'writing-a-door.md'), 'utf8');
    expect(page).toContain(readFileSync(installed('test', 'example', 'door.ts'), 'utf8'));
  });

  it('gets a menu entry, resuming and high scores from the engine', async () => {
    const { enter } = await openTestHall({ dictionary: ['banana'], doors: [blanks] });
    const first = await enter('Rook');
    await first.press('bpxa', '_a_a_a');
    await first.hangUp();
    await (await enter('Rook')).press('brbn', /1 +Rook +23 +banana/);
  });
});
