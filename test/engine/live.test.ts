import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../src/system/clock.ts';
import { copyOfDatabase } from '../support/board.ts';
import { TestClock } from '../support/clock.ts';
import type { Emulator } from '../support/emulator.ts';
import { GAMES, openGames, type TestGame, waitFor } from './games.ts';

const TITLE = /» Live (Wordo|Lettrix|Text Twist) {2}/;

/** Rook and Wren at one table, each in a hall of their own on one data folder, as two door processes are. */
async function atTable(game: TestGame) {
  const clock = new TestClock();
  const one = await openGames({ clock });
  const other = await openGames({ clock, folder: one.folder, seed: 'other' });
  const [rook, wren] = [await one.enter('Rook'), await other.enter('Wren')];
  await rook.press(`m${game.key}`, 'Waiting for another');
  await wren.press('m', new RegExp(`${game.name} 1/`));
  await wren.press('1', /Waiting for the host|secret/);
  if (game.id !== 'wordo') {
    await waitFor(rook, 'Press S', [clock]);
    rook.type('s');
  }
  for (const caller of [rook, wren]) await waitFor(caller, TITLE, [clock]);
  if (game.id === 'wordo') {
    rook.type('gleam{enter}');
    wren.type('ledge{enter}');
    for (const caller of [rook, wren]) await waitFor(caller, 'Turn 1 of', [clock]);
  }
  return { clock, one, other, rook, wren };
}

const secondsOn = (caller: Emulator) => {
  const [, minutes = 0, seconds, alone] = /(\d+):(\d\d)|(\d+)s left/.exec(caller.text)!;
  return Number(alone ?? Number(minutes) * 60 + Number(seconds));
};

const playWord = (caller: Emulator, { word }: TestGame) =>
  caller.press(`${word}{enter}`, new RegExp(`${word.toUpperCase()} scores|That is in`));

describe.each(GAMES)('live $name between two processes', (game) => {
  it('is resumed after both have been restarted, with its moves and its clock', async () => {
    const { clock, one, other, rook } = await atTable(game);
    await playWord(rook, game);
    const seconds = secondsOn(rook);
    await Promise.all([one.close(), other.close()]);
    clock.advance(5 * 60 * SECOND);

    const again = await (await openGames({ clock, folder: one.folder })).enter('Rook');
    await again.sees(`Your live ${game.name} is still on`);
    await again.press('mr', new RegExp(game.word, 'i'));
    expect(seconds - secondsOn(again)).toBeOneOf([0, 1]);
  });

  it.each([-HOUR, HOUR])('keeps its time when the system clock is stepped by %d ms', async (step) => {
    const { clock, rook } = await atTable(game);
    const seconds = secondsOn(rook);
    clock.step(step);
    clock.advance(5 * SECOND);
    await rook.until(() => secondsOn(rook) !== seconds);
    expect(seconds - secondsOn(rook)).toBeOneOf([5, 6]);
  });

  it('records one result each, and shows it to the player who was away at the end', async () => {
    const { clock, one, other, rook, wren } = await atTable(game);
    await playWord(rook, game);
    await wren.hangUp();
    await waitFor(rook, game.result, [clock], 5 * SECOND);
    const results = copyOfDatabase(one.folder)(
      `SELECT name, won FROM results WHERE mode = 'live' ORDER BY name`,
    );
    expect(results).toEqual(['Rook', 1, 'Wren', 0]);

    const again = await other.enter('Wren');
    await again.sees(`Your live ${game.name} has ended`);
    await again.press('mr', game.result);
  });

  it('keeps its result on show through the rest of a word', async () => {
    const { clock, one, rook } = await atTable(game);
    await rook.press('zq', /zq/i);
    clock.advance(5 * 60 * SECOND);
    await rook.sees(game.result);
    rook.type('qn{enter}');
    await one.hall.online.post({ kind: 'broadcast', text: 'Still here?' });
    expect(await rook.sees('Still here?')).toMatch(game.result);
  });
});

describe('live tables between processes', () => {
  const [wordo, lettrix] = GAMES;

  it('carry an invitation to the main menu, and take it away when the table closes', async () => {
    const clock = new TestClock();
    const one = await openGames({ clock });
    const [rook, wren] = [
      await one.enter('Rook'),
      await (await openGames({ clock, folder: one.folder })).enter('Wren'),
    ];
    await rook.press('mt', 'Waiting for another');
    await expect.poll(async () => (clock.advance(500), (await one.hall.online.visitors()).length)).toBe(2);
    await rook.press('i{enter}', 'Wren will see your invitation');
    await waitFor(wren, 'Rook invites you to live Text Twist', [clock]);
    await rook.press('q', 'No table is open');
    await waitFor(wren, /^(?![^]*invites)/, [clock]);
  });

  it("keep no deleted account's name or address for its rival's replay", async () => {
    const { one } = await atTable(GAMES[1]);
    await one.hall.members.remove((await one.hall.members.find('Wren'))!);
    const seats = copyOfDatabase(one.folder)(`SELECT name, address = '' FROM seats ORDER BY name`);
    expect(seats).toEqual(['(deleted)', 1, 'Rook', 0]);
  });

  it.each(['deleted', 'merged and then deleted'])(
    'keep no name of an account that is %s after the game has left its record',
    async (fate) => {
      const { clock, one, other, rook, wren } = await atTable(lettrix);
      await wren.hangUp();
      await waitFor(rook, lettrix.result, [clock], 5 * SECOND);
      const again = await other.enter('Wren');
      await again.press('t', 'Instructions');
      for (let round = 0; round < 20; round++) {
        clock.advance(SECOND);
        await again.press('p{esc}g9', 'Game over');
        await again.press('n', 'Instructions');
      }
      const seats = () =>
        copyOfDatabase(one.folder)('SELECT name, account_id IS NULL FROM seats WHERE match_id = 1');
      expect(seats()).toEqual(['Rook', 0, 'Wren', 1]);

      const { members } = one.hall;
      await one.enter('Lark');
      if (fate !== 'deleted') await members.remove(await members.find('Wren'), await members.find('Lark'));
      await members.remove(await members.find(fate === 'deleted' ? 'Wren' : 'Lark'));
      expect(seats()).toEqual(['Rook', 0, '(deleted)', 1]);
    },
  );

  it('give a seat to the newer of two calls', async () => {
    const { clock, one, wren } = await atTable(wordo);
    await (await one.enter('Wren')).press('mr', 'Turn 1 of');
    await waitFor(wren, 'taken this seat from another call', [clock]);
  });

  it('seat sixteen, and then start by themselves', async () => {
    const { enter } = await openGames();
    const host = await enter('Host');
    await host.press(`m${lettrix.key}`, 'Waiting for another');
    for (const letter of 'ABCDEFGHIJKLMNO') {
      const guest = await enter(`Player ${letter}`);
      await guest.press('m', 'Lettrix ');
      await guest.press('1', /Waiting for the host|3:00/);
    }
    await host.sees('3:00');
  });
});
