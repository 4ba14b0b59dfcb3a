import { describe, expect, it } from 'vitest';
import { signatureOf } from '../../../doors/twist/level.ts';
import { PHONE } from '../../support/hall.ts';
import { find, openTwist, tilesOn, WITH_BONUSES, withFinders } from './harness.ts';

async function atDaily({ enter }, handle: string, options = {}) {
  const caller = await enter(handle, options);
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

  it.each([
    ['utf8', '3 🟪⬛ 1/2'],
    ['cp437', '3 #. 1/2'],
  ] as const)('is shared in the squares that a %s terminal has', async (charset, row) => {
    const ann = await atDaily(await openTwist(), 'ann', { terminal: { charset } });
    await find(ann, 'net');
    await ann.press('{esc}g9n', 'To share');
    await ann.pause();
    await ann.press('s', row);
  });

  it('tells a caller their place, as it stands when they look', async () => {
    const opened = await openTwist();
    const ann = await atDaily(opened, 'ann');
    await find(ann, 'net');
    await ann.press('{esc}g9n', 'You are 1st');
    const bob = await atDaily(opened, 'bob');
    await find(bob, 'plane');
    await bob.press('{esc}g9n', 'You are 1st');
    await ann.pause();
    await ann.press('qt', 'You are 2nd');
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
    await ann.press('{enter}9', 'Finished, with 10 points.');
    await ann.pause();
    await ann.press('y', 'a flying machine');
  });

  it('gives one try, and a result that spoils nothing', async () => {
    const ann = await atDaily(await openTwist(), 'ann');
    await find(ann, 'net', 'plane', 'spelt');
    const result = await ann.press('{esc}g9n', 'To share');
    for (const line of ['3 ■· 1/2', '5 ■ 1/1', '7 · 0/1', '+ 1 bonus word']) expect(result).toContain(line);
    expect(result).not.toMatch(/net|plane|spelt/i);
    await ann.press('q', 'Daily puzzles');
    await ann.press('t', 'To share');
    await ann.press('d', /ann +8/);
  });

  it.each([{}, PHONE])('shows in play the score that the table will show', async (options) => {
    const { hall, ...opened } = await openTwist({ dictionary: WITH_BONUSES });
    const ann = await atDaily(opened, 'ann', options);
    await find(ann, 'ant', 'spelt', 'pent');
    expect(await ann.press('lase{enter}', 'LASE scores 4 as a tie-break.')).toMatch(/Score +3\b/);
    expect(ann.text).toMatch(/Tie-?break +13/);
    expect(await ann.press('{esc}', 'Finish with this score')).toMatch(/G +Finish/);
    await ann.press('g9', /Finished, with 3 points \(tie-break\s+13\)/);
    const bob = await atDaily(opened, 'bob');
    await bob.press('plane{enter}{esc}g9n', 'To share');
    const { rows } = await hall.store.scores.ofDay('twist', hall.today(), 0, 9);
    expect(rows.map(({ name, score }) => `${name} ${score}`)).toEqual(['bob 5', 'ann 3']);
  });

  it.each([{}, PHONE])('is reviewed beside what others found', async (options) => {
    const ann = await atDaily(await openTwist({ doors: [withFinders] }), 'ann', options);
    const review = await ann.press('ant{enter}net{enter}{esc}g9', 'Only you found NET.');
    expect(review).toMatch(/missed\s+PLANE,\s+found\s+by\s+3\s+of\s+12/);
    expect(review).toMatch(/ANT 12 +plane 3/);
  });
});
