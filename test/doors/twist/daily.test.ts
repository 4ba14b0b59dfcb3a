import { describe, expect, it } from 'vitest';
import { signatureOf } from '../../../doors/twist/rules.ts';
import { find, openTwist, tilesOn } from './harness.ts';

async function atDaily({ enter }, handle: string) {
  const caller = await enter(handle);
  await caller.press('dt', 'Your word');
  return caller;
}

describe('the daily rack', () => {
  it('is the same in every process', async () => {
    const one = await openTwist();
    const other = await openTwist({ folder: one.folder, seed: 'other' });
    expect(tilesOn(await atDaily(other, 'bob'))).toBe(tilesOn(await atDaily(one, 'ann')));
  });

  it('is kept out of solo games, which would show its answers', async () => {
    const opened = await openTwist();
    expect(signatureOf(tilesOn(await atDaily(opened, 'ann')))).toBe('AELNPST');
    expect(signatureOf(tilesOn(await opened.playing()))).toBe('BEJKOUX');
  });

  it('resumes after a hang-up', async () => {
    const opened = await openTwist();
    const first = await atDaily(opened, 'ann');
    await find(first, 'plane');
    await first.hangUp();
    expect((await atDaily(opened, 'ann')).text).toMatch(/PLANE[^]*Score +5/);
  });

  it('plays on after the long word, and asks before it finishes', async () => {
    const ann = await atDaily(await openTwist(), 'ann');
    await find(ann, 'planets');
    await ann.press('{enter}', 'Finish the puzzle with this score?');
    await ann.press('{enter}ant{enter}', 'ANT scores');
    await ann.press('{enter}y', 'Finished, with 10 points.');
    await ann.press('y', 'a flying machine');
  });

  it('gives one try, and a result that spoils nothing', async () => {
    const ann = await atDaily(await openTwist(), 'ann');
    await find(ann, 'net', 'plane', 'spelt');
    const result = await ann.press('{esc}gn', 'To share');
    for (const line of ['3 [#####.....] 1/2', '5 [##########] 1/1', '7 [..........] 0/1', '+ 1 bonus word'])
      expect(result).toContain(line);
    expect(result).not.toMatch(/net|plane|spelt/i);
    await ann.press('q', 'Daily puzzles');
    await ann.press('t', 'To share');
    await ann.press('d', /ann +13/);
  });
});
