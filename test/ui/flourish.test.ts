import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/system/clock.ts';
import { DAY, openClub, RESIGN } from '../club/harness.ts';
import { find, openTwist, startRace } from '../doors/twist/harness.ts';
import { GAMES, openGames } from '../engine/games.ts';
import { TestClock } from '../support/clock.ts';
import { type CallOptions, openTestHall, type WiredCaller } from '../support/hall.ts';

const FRAME_MS = 70;
/** Into a flourish, when its banner is whole. */
const MIDDLE_MS = 700;
/** The line above and below a large flourish. */
const BANNER = /^[═=]{39,}$/m;

async function choose(caller: WiredCaller, label: string, ...values: string[]) {
  const key = new RegExp(`(\\d):? +${label}`).exec(await caller.press('p', label))![1];
  for (const value of values) await caller.press(key, new RegExp(`${label}[ -]+${value}`));
  await caller.press('q', 'Who is online');
}

/** Has just found Text Twist's long word, which ends the level. */
async function afterLongWord(options: CallOptions = {}, preference?: [string, ...string[]]) {
  const { enter, clock } = await openTwist();
  const caller = await enter('Ann', options);
  if (preference) await choose(caller, ...preference);
  await caller.press('tp', /Your word|Word>/);
  await caller.press('planets{enter}', /See the definitions|The long word/);
  return { caller, clock };
}

/** The bytes that each of the next frames takes. */
async function frameSizes(caller: WiredCaller, clock: TestClock) {
  const sizes = Array.from({ length: 30 }, () => {
    const before = caller.received.length;
    clock.advance(FRAME_MS);
    return caller.received.length - before;
  });
  await new Promise<void>((resolve) => caller.terminal.write('', resolve));
  return sizes.filter((size) => size > 0);
}

async function seesMoment(caller: WiredCaller, clock: TestClock, words: string | RegExp) {
  clock.advance(MIDDLE_MS);
  return caller.sees(words);
}

describe('a flourish', () => {
  it.each([
    ['utf8', 80],
    ['cp437', 80],
    ['ascii', 40],
  ] as const)('plays in small frames, and leaves the screen as it was: %s, %i', async (charset, columns) => {
    const terminal = { columns, charset: charset === 'cp437' ? charset : 'utf8' } as const;
    const { caller, clock } = await afterLongWord({ charset, terminal });
    const before = caller.text;
    const sizes = await frameSizes(caller, clock);
    expect(sizes).toHaveLength(20);
    expect(Math.max(...sizes)).toBeLessThan(900);
    expect(caller.text).toBe(before);
    expect(caller.received).not.toContain('\x07');
  });

  it('gives way to a key, which still does its work', async () => {
    const { caller, clock } = await afterLongWord();
    await seesMoment(caller, clock, BANNER);
    expect(await caller.press('n', 'level 2')).not.toMatch(BANNER);
    expect(await frameSizes(caller, clock)).toEqual([]);
  });

  it('keeps to the title bar while a clock runs, and goes on through typing', async () => {
    const { callers, clock } = await startRace(['Ann', 'Bob']);
    const [ann] = callers;
    await find(ann, 'planets');
    const board = ann.lines.slice(1);
    await seesMoment(ann, clock, 'PLANETS! The long word');
    expect(ann.lines.slice(1)).toEqual(board);
    expect(await ann.press('ant', /word +ANT/)).toContain('The long word');
    clock.advance(SECOND);
    await ann.sees('Live Text Twist');
  });

  it('sends nothing after the call has ended', async () => {
    const { caller, clock } = await afterLongWord();
    await caller.hangUp();
    expect(await frameSizes(caller, clock)).toEqual([]);
  });

  it.each([
    ['the caller', {}, ['Pictures', 'still']],
    ['the browser', { page: { prefersReducedMotion: true } }, undefined],
  ] as const)('stands still if %s asks', async (_, options, preference) => {
    const { caller, clock } = await afterLongWord(options, preference && [...preference]);
    expect(caller.text).toMatch(BANNER);
    expect(await frameSizes(caller, clock)).toHaveLength(1);
    expect(caller.text).not.toMatch(BANNER);
  });

  it('is shown as still under Preferences if the browser asks', async () => {
    const { enter } = await openTwist();
    await (
      await enter('Ann', { page: { prefersReducedMotion: true } })
    ).press('p', /Pictures +auto \(still\)/);
  });

  it('gives the title bar back when the caller leaves the game', async () => {
    const { enter, clock } = await openGames();
    const caller = await enter('Ann');
    await caller.press('dllove{enter}', 'LOVE scores');
    await seesMoment(caller, clock, 'A new rank');
    expect(await caller.press('{esc}s', 'Calendar')).not.toContain('A new rank');
  });

  it('is only words with no pictures', async () => {
    const { caller } = await afterLongWord({}, ['Pictures', 'still', 'none']);
    expect(caller.lines[0]).toContain('PLANETS! The long word');
    expect(caller.text).not.toMatch(BANNER);
  });

  it('is said once in plain mode', async () => {
    const { caller, clock } = await afterLongWord({ plain: true });
    expect(await frameSizes(caller, clock)).toEqual([]);
    await caller.press('n', 'level 2');
    expect(caller.received.split('PLANETS! The long word')).toHaveLength(2);
  });

  it('rings once for a caller who wants the bell', async () => {
    const { caller, clock } = await afterLongWord({}, ['Bell for a big moment', 'yes']);
    await frameSizes(caller, clock);
    expect(caller.received.split('\x07')).toHaveLength(2);
  });
});

describe('a moment', () => {
  const [wordo, lettrix] = GAMES;

  it('is a win, and then a high score', async () => {
    const { enter, clock } = await openGames();
    const caller = await enter('Ann', { charset: 'ascii' });
    await caller.press(wordo.key + wordo.begin, wordo.board);
    await caller.press(wordo.finish, wordo.result);
    await seesMoment(caller, clock, 'You win! 65 points');
    await caller.press('q', 'or an');
    await caller.press('h', 'You are number');
    await seesMoment(caller, clock, 'High score! Number 1 in Wordo');
  });

  it('is no loss', async () => {
    const { enter, clock } = await openGames();
    const caller = await enter('Ann');
    await caller.press(wordo.key + wordo.begin, wordo.board);
    await caller.press(wordo.giveUp, 'You resigned');
    expect(await frameSizes(caller, clock)).toEqual([]);
  });

  it('is a new rank, and a daily solved', async () => {
    const { enter, clock } = await openGames();
    const caller = await enter('Ann', { charset: 'ascii' });
    await caller.press('dllove{enter}', 'LOVE scores');
    await seesMoment(caller, clock, 'Speller! A new rank');
    await caller.press(lettrix.finish, lettrix.result);
    await seesMoment(caller, clock, 'Solved!');
  });

  it("is a full board, and a race's win for the winner alone", async () => {
    const { callers, clock } = await startRace(['Ann', 'Bob'], { charset: 'ascii' });
    const [ann, bob] = callers;
    await find(ann, 'planets', 'planet', 'plane', 'ant', 'net');
    await seesMoment(ann, clock, 'Full board! Every slot is filled');
    clock.advance(120 * SECOND);
    for (const caller of callers) await caller.sees('Time!');
    await seesMoment(ann, clock, 'You win! 24 points');
    expect(await frameSizes(bob, clock)).toEqual([]);
  });

  it("is a streak's seventh day, once", async () => {
    const { play, enter, clock } = await openClub();
    for (let day = 1; day < 7; day++) {
      await play('Ann', 'wordo', 10);
      clock.step(DAY);
    }
    const caller = await enter('Ann', { charset: 'ascii' });
    await caller.press('dw', 'Turn 1 of 20');
    await caller.press(RESIGN, 'You resigned');
    await caller.pause();
    await caller.press('q', 'To share');
    await seesMoment(caller, clock, '7 days! Your Wordo streak');
    await caller.press('q', 'Calendar');
    await caller.press('w', 'To share');
    expect(await frameSizes(caller, clock)).toEqual([]);
  });

  it("is a champion's first call of the month", async () => {
    const { play, enter, clock } = await openClub({ clock: new TestClock('2031-03-31T12:00:00Z') });
    await play('Ann', 'wordo', 50);
    clock.advance(DAY);
    const first = await enter('Ann', { charset: 'ascii' });
    await seesMoment(first, clock, 'Champion! You won March 2031');
    for (const handle of ['Ann', 'Bob']) expect(await frameSizes(await enter(handle), clock)).toEqual([]);
  });
});

describe('with no pictures', () => {
  it('the Amiga has no face', async () => {
    const [wordo] = GAMES;
    const { enter } = await openGames();
    const [ann, bob] = [await enter('Ann'), await enter('Bob')];
    await choose(bob, 'Pictures', 'still', 'none');
    const eyes = / ██ +██ /;
    expect(await ann.press(wordo.key + wordo.begin, wordo.board)).toMatch(eyes);
    expect(await bob.press(wordo.key + wordo.begin, wordo.board)).not.toMatch(eyes);
  });

  it('the main menu takes about half the bytes, and no screen has art', async () => {
    const { enter } = await openTestHall({ dictionary: ['planets'] });
    const usual = await enter('Ann');
    const bytes = usual.received.length;
    await choose(usual, 'Pictures', 'still', 'none');
    const caller = await enter('Ann');
    expect(caller.received.length / bytes).toBeLessThan(0.55);
    for (const door of 'wlt') {
      await caller.press(door, 'Instructions');
      await caller.press('q', 'Main menu');
    }
    await caller.press('g', /Thanks for calling|\?$/m);
    expect(Buffer.from(caller.received, 'latin1').toString()).not.toMatch(/[█▀▄]/);
  });
});
