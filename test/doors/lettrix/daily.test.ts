import { describe, expect, it } from 'vitest';
import { lettrix } from '../../../doors/lettrix/door.ts';
import { HOUR } from '../../../src/system/clock.ts';
import { BOARD, boardOn, COMMON, find, openLettrix, statusOn, told, TRIPLES, turned } from './harness.ts';

async function atDaily({ enter }, handle: string) {
  const caller = await enter(handle);
  await caller.press('dl', 'The daily puzzle: one try');
  return caller;
}

describe('the daily board', () => {
  it('is the same in every process, and new the next day', async () => {
    const one = await openLettrix({ dictionary: TRIPLES, doors: [lettrix] });
    const other = await openLettrix({ folder: one.folder, doors: [lettrix], seed: 'other' });
    const today = boardOn(await atDaily(one, 'ann'));
    expect(today).toHaveLength(16);
    expect(boardOn(await atDaily(other, 'bob'))).toBe(today);
    one.clock.advance(24 * HOUR);
    expect(boardOn(await atDaily(one, 'cy'))).not.toBe(today);
  });

  it('resumes after a hang-up or a suspension, apart from the solo game', async () => {
    const opened = await openLettrix();
    const first = await atDaily(opened, 'ann');
    await find(first, 'love');
    await first.hangUp();
    const ann = await atDaily(opened, 'ann');
    await find(ann, 'rest');
    await ann.press('{esc}s', 'Daily puzzles');
    await ann.press('l', '2 of 4 words');
    expect(await opened.storedGame('ann')).toBeUndefined();
  });

  it('gives one try, its words, and a result that spoils nothing', async () => {
    const opened = await openLettrix();
    const ann = await atDaily(opened, 'ann');
    await find(ann, 'regal', 'guar');
    expect(statusOn(ann)).toMatch(/Score 2 .*Rare words only break ties: 1 point.*for the tie-break/);
    await ann.press('{esc}', 'G  Finish');
    expect(await ann.press('g9', 'Game over, with 2 points.')).toContain('only break ties: 1 point');
    const result = await ann.press('q', 'To share');
    for (const line of [
      '···· Rank: Speller',
      '···· 1 of 4 words, +1 rare',
      '···· Longest: 5 letters',
      '■■■■ Tie-break: 1 point',
    ])
      expect(result).toContain(line);
    expect(result.match(/2 points/g)).toHaveLength(1);
    expect(result).not.toMatch(/regal|guar/i);
    await ann.press('q', 'Daily puzzles');
    await ann.press('l', 'To share');
    await ann.press('d', /ann +2/);
    expect(await opened.highScores()).toEqual([]);
  });

  it('ends by itself on a win', async () => {
    const ann = await atDaily(await openLettrix(), 'ann');
    await ann.press(COMMON.map((word) => `${word}{enter}`).join(''), 'Solved, with 6 points!');
    await ann.press('q', 'Rank: Champion');
  });

  it('keeps M from its player until it is finished', async () => {
    const opened = await openLettrix();
    const ann = await atDaily(opened, 'ann');
    const second = await opened.visit('ann');
    await told(second, 'm', 'Finish your daily Lettrix first.');
    await ann.press('{esc}g9', 'Game over');
    await second.press(`mrest${'x'.repeat(12)}{enter}`, 'Try word');
  });

  it('is refused by M however it is turned, until its day is over', async () => {
    const opened = await openLettrix();
    const ann = await atDaily(opened, 'ann');
    await ann.press('{esc}g9', 'Game over');
    const guest = await opened.visit();
    for (const form of [0, 1, 2, 3].map((turns) => turned(BOARD, turns))) {
      await guest.press(`m${form}`, form);
      await told(guest, '{enter}', 'too many of the words of a shared board');
    }
    opened.clock.advance(24 * HOUR);
    await (await opened.visit()).press(`m${BOARD}{enter}`, 'Try word');
  });
});
