import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/system/clock.ts';
import { copyOfDatabase } from '../support/board.ts';
import { GAMES, openGames } from './games.ts';

describe('upkeep', () => {
  it.each(GAMES)(
    'ends a daily $name after seven days without a move, and later deletes all but its result',
    async (game) => {
      const { enter, hall, clock, folder } = await openGames();
      const rook = await enter('Rook');
      await rook.press(`d${game.key}${game.word}{enter}${game.word}{enter}`, /already/);
      await rook.hangUp();
      const after = async (days: number) => {
        clock.advance(days * DAY);
        await hall.upkeep.run();
        const tables = ['results', 'puzzles', 'word_sets'].map((table) => `(SELECT count(*) FROM ${table})`);
        return copyOfDatabase(folder)(
          `SELECT (SELECT stage FROM matches), (SELECT count(*) > 0 FROM moves), ${tables}`,
        );
      };
      const lists = Number(game.id === 'wordo');
      expect(await after(6)).toEqual(['playing', 1, 0, 1, lists]);
      expect(await after(2)).toEqual(['over', 1, 1, 1, lists]);
      expect(await after(368)).toEqual([null, 0, 1, 0, 0]);
    },
  );

  it('keeps a solo game for good, with the word list that it needs', async () => {
    const before = await openGames();
    await (await before.enter('Rook')).press('wmnzuzuz{enter}wedge{enter}', 'Turn 2 of');
    await before.close();
    writeFileSync(join(before.folder, 'dict.txt'), 'other\n');
    const { enter, hall, clock } = await openGames({ folder: before.folder });
    clock.advance(1000 * DAY);
    await hall.upkeep.run();
    await (await enter('Rook')).press('wrledge{enter}', 'You win!');
  });

  it('runs out the clock of a live game that everyone has left, by itself and in one process only', async () => {
    const { enter, hall, clock, folder } = await openGames();
    const [rook, wren] = [await enter('Rook'), await enter('Wren')];
    await rook.press('mw', 'Waiting for another');
    await wren.press('m', 'Wordo 1/2');
    await wren.press('1', 'Your secret word?');
    await wren.hangUp();
    clock.advance(SECOND);
    await rook.hangUp();
    clock.advance(2 * HOUR);
    hall.upkeep.start();
    clock.advance(5 * SECOND);
    await expect
      .poll(() => copyOfDatabase(folder)('SELECT name, won FROM results'))
      .toEqual(['Rook', 1, 'Wren', 0]);
    expect(await hall.store.upkeep.claim(clock.now() - HOUR, clock.now())).toBe(false);
  });
});
