import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { yesterdaysStory } from '../../src/club/story.ts';
import { find, openTwist } from '../doors/twist/harness.ts';
import { PHONE } from '../support/hall.ts';
import { DAY, openClub } from './harness.ts';

/** Plays a day of scores by game and handle, and then turns the day. */
async function playDay(club, games: Record<string, Record<string, number | number[]>>) {
  for (const [door, scores] of Object.entries(games))
    for (const [handle, score] of Object.entries(scores)) await club.play(handle, door, ...[score].flat());
  club.clock.step(DAY);
  return yesterdaysStory(club.hall);
}

describe("yesterday's story", () => {
  it.each([
    [{ Ann: 54, Bob: 48, Cy: 3 }, 'Ann beat Bob in Wordo by 6 points.'],
    [{ Ann: 2, Bob: 1 }, 'Ann beat Bob in Wordo by 1 point.'],
    [{ Ann: 20, Bob: 54 }, 'Bob ran away with Wordo, by 34 points.'],
    [{ Ann: [50, 1], Bob: [50, 2] }, 'Bob edged Ann in Wordo, both on 50.'],
    [{ Ann: 50, Bob: 50, Cy: 9 }, 'Ann and Bob shared Wordo, on 50.'],
    [{ Ann: 50 }, 'Ann took Wordo alone, with 50 points.'],
    [{ Ann: 0, Bob: 0 }, 'Nobody scored in Wordo.'],
  ])('tells of %j', async (wordo, sentence) => {
    expect(await playDay(await openClub(), { wordo })).toEqual([sentence]);
  });

  it('names no winner while a ranked try can still change the day, nor one whom the sysop has removed', async () => {
    const club = await openClub();
    const late = await club.begin('Bob', 'wordo');
    expect(await playDay(club, { wordo: { Ann: 50 } })).toEqual([
      'Ann leads Wordo on 50, with a try still open.',
    ]);
    const result = await late.finish(57);
    expect(await yesterdaysStory(club.hall)).toEqual(['Bob beat Ann in Wordo by 7 points.']);
    await club.hall.store.scores.remove(result);
    expect(await yesterdaysStory(club.hall)).toEqual(['Ann took Wordo alone, with 50 points.']);
  });

  it("tells who passed whom and of a long streak, whatever today's play has done since", async () => {
    const club = await openClub();
    await playDay(club, { wordo: { Ann: 54, Bob: 48 } });
    expect(await playDay(club, { wordo: { Ann: 48, Bob: 48 } })).toHaveLength(1);
    const story = await playDay(club, { lettrix: { Bob: 9 }, wordo: { Ann: 54, Bob: 48 } });
    expect(story.slice(2)).toEqual([
      'Bob passed Ann to go 1st for the month.',
      'That is 3 days of Wordo running for Ann.',
    ]);
    await club.play('Ann', 'wordo', 60);
    expect(await yesterdaysStory(club.hall)).toEqual(story);
  });

  it('names the long word and its only finder once no ranked try can use it', async () => {
    const { hall, clock, enter } = await openTwist({ config: { limits: { idleSeconds: 1e8 } } });
    const [ann, bob, cy] = [await enter('Ann'), await enter('Bob'), await enter('Cy')];
    for (const caller of [ann, bob, cy]) await caller.press('dt', 'Your word');
    await find(ann, 'plane', 'planet');
    await find(bob, 'planets');
    for (const caller of [ann, bob]) await caller.press('{esc}g9', 'Finished');
    expect(await yesterdaysStory(hall)).toEqual([]);
    clock.step(DAY);
    expect((await yesterdaysStory(hall)).join()).not.toMatch(/planets/i);
    await cy.press('{esc}g9', 'Finished');
    expect(await yesterdaysStory(hall)).toEqual([
      'Ann beat Bob in Text Twist by 4 points.',
      'Only Bob found PLANETS!',
    ]);
  });

  it('is on the news screen at both widths and in plain mode, and in the bulletin', async () => {
    const club = await openClub();
    const scores = { 'Wilhelmina Wordy': 54, 'Maximilian Tiles': 48 };
    for (let day = 0; day < 3; day++) await playDay(club, { wordo: scores, lettrix: scores, twist: scores });
    await club.write('Ann', 'Still room for me');
    for (const way of [{}, PHONE, { plain: true }]) {
      const screen = await (await club.enter('Ann', way)).press('n', 'Still room for me');
      expect(screen.replace(/[\s│]+/g, ' ')).toContain('beat Maximilian Tiles in Text Twist by 6 points.');
    }
    await club.hall.bulletins.writeNow();
    expect(readFileSync(join(club.hall.bulletins.folder, 'news.txt'), 'latin1')).toContain(
      'That is 3 days of Wordo running for Wilhelmina Wordy.',
    );
  });
});
