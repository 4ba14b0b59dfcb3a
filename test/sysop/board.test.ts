import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sysop } from '../../src/sysop/door.ts';
import { SECOND } from '../../src/system/clock.ts';
import type { GameDoor } from '../../src/engine/door.ts';
import { LOBBY_THEME } from '../../src/ui/theme.ts';
import { addScore, openBoard } from './harness.ts';

describe("a game's maintenance", () => {
  test("Wordo's has the original's five options, with their defaults", async () => {
    const board = await openBoard();
    const ada = await board.sysop();
    await ada.press('1', 'Wordo maintenance');
    for (const option of [
      /1 +Reset/,
      /2 +Amiga high scores +yes +\(default: yes\)/,
      /3 +Alias high scores +yes +\(default: yes\)/,
      /4 +Thinking mode +THINK +\(default: THINK\)/,
      /5 +Allow hints +yes +\(default: yes\)/,
    ]) {
      expect(ada.text).toMatch(option);
    }
    await ada.press('5', /Allow hints +no +\(default: yes\)/);
    await ada.press('4', /THINK .*, in use/);
    await ada.press('2', /Thinking mode +MASTER/);
    expect(await board.hall.store.settings.of('wordo')).toEqual({ hints: 'no', mode: 'MASTER' });
  });

  test("Reset asks first, and clears that game's scores and settings alone", async () => {
    const { hall, ...board } = await openBoard();
    await addScore(hall, 'wordo', 'Bob', 60);
    await addScore(hall, 'twist', 'Bob', 70);
    const totals = () =>
      Promise.all(['wordo', 'twist'].map(async (door) => (await hall.store.scores.high(door, 0, 9)).total));
    const ada = await board.sysop();
    await ada.press('121', 'This cannot be undone');
    await ada.press('{enter}3', 'Alias high scores: no');
    expect(await totals()).toEqual([1, 1]);

    await ada.press('1y', 'Wordo is reset');
    expect(await totals()).toEqual([0, 1]);
    expect(await hall.store.settings.of('wordo')).toEqual({});
    expect((await board.actions()).at(-1)).toBe('Ada reset Wordo');
  });

  test('a new game brings its own settings', async () => {
    const game: GameDoor = {
      ...{ kind: 'game', id: 'hang', name: 'Hangman', hotkey: 'X', about: '', theme: LOBBY_THEME },
      ...{ saveVersion: 1, scoreboard: { minimum: 1 }, run: () => Promise.resolve() },
      settings: [{ key: 'lives', label: 'Lives', choices: ['six', 'nine'] }],
    };
    const board = await openBoard({ doors: [game, sysop] });
    await (await board.sysop()).press('12', /Lives +nine +\(default: six\)/);
    expect(await board.hall.store.settings.of('hang')).toEqual({ lives: 'nine' });
  });
});

describe('who is online', () => {
  test('a pasted broadcast that is too long does not go out cut short', async () => {
    const board = await openBoard();
    const ada = await board.sysop();
    await ada.press(`b${'word '.repeat(20)}{enter}`, 'That was over the limit of 64 characters.');
    expect(await board.actions()).toEqual([]);
  });

  test('a broadcast reaches a caller, and a disconnect ends that call alone', async () => {
    const board = await openBoard();
    const ada = await board.sysop();
    const bob = await board.enter('Bob', { address: '192.0.2.7' });
    const eve = await board.enter('Eve');
    await ada.press('o', /Bob +Main menu +telnet +192\.0\.2\.7/);
    await ada.press('d', 'That is your own call');
    await ada.press('bClosing soon{enter}', 'Sent to everyone');
    await bob.sees('Sysop: Closing soon');

    await ada.press('{down}d', 'Disconnect Bob');
    await ada.press('y', 'Disconnected Bob');
    await bob.hungUp();
    expect(bob.text).toContain('The sysop has ended your call');
    expect(eve.isClosed).toBe(false);
    expect(await board.actions()).toEqual(['Ada broadcast "Closing soon"', 'Ada disconnected Bob']);
  });
});

describe('scores', () => {
  test('a removed score leaves its table and the bulletin', async () => {
    const { hall, clock, folder, ...board } = await openBoard();
    await addScore(hall, 'twist', 'Cheat', 999);
    await addScore(hall, 'twist', 'Bob', 70);
    const bulletin = () => readFileSync(join(folder, 'bulletins', 'twist.txt'), 'utf8');
    const ada = await board.sysop();
    await ada.press('hgg', 'Text Twist high scores');
    await ada.press('r', "Remove Cheat's 999");
    expect(await ada.press('y', 'Removed')).toMatch(/1 +Bob +70/);

    clock.advance(5 * SECOND);
    await expect.poll(bulletin).toContain('Bob');
    expect(bulletin()).not.toContain('Cheat');
    expect(await board.actions()).toEqual(["Ada removed Cheat's 999 from Text Twist high scores"]);
  });

  test("an earlier day's daily score can be removed", async () => {
    const { hall, ...board } = await openBoard();
    await addScore(hall, 'wordo', 'Cheat', 99, '2031-03-02');
    const ada = await board.sysop();
    await ada.press('hd2031-02-30{enter}', 'Write a date such as 2031-03-14');
    await ada.press('{ctrl-u}2031-03-02{enter}', 'Cheat');
    await ada.press('ry', 'Removed');
    expect((await hall.store.scores.ofMonth('wordo', '2031-03', 0, 9)).total).toBe(0);
  });
});

test('the log shows calls, lost carriers and sysop actions, together or apart', async () => {
  const board = await openBoard();
  await (await board.enter('Bob', { address: '192.0.2.7' })).hangUp();
  const ada = await board.sysop();
  expect(await ada.press('15ql', 'Allow hints" to no')).toMatch(
    /Bob +lost carrier[^]*Bob +call: telnet, 192\.0\.2\.7/,
  );
  expect(await ada.press('c', 'Log of calls')).not.toMatch(/lost carrier|hints/);
  expect(await ada.press('s', 'Log of sysop actions')).not.toContain('Bob');
  expect(await ada.press('l', 'Log of lost carriers')).not.toContain('call:');
  await ada.press('{enter}', /event +lost carrier[^]*name +Bob[^]*in +Main menu/);
});
