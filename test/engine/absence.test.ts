import { DatabaseSync } from '@photostructure/sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databaseFile } from '../../src/store/store.ts';
import { MINUTE, SECOND } from '../../src/system/clock.ts';
import { copyOfDatabase } from '../support/board.ts';
import { signUp } from '../support/lobby.ts';
import { openGames, runSql, waitFor } from './games.ts';

const config = { limits: { idleSeconds: 1e7 } };

/** The host holds GLEAM, and the other LEDGE. */
async function liveWordo(handle: string | undefined) {
  const board = await openGames({ config });
  const [host, other] = [await board.enter('Rook'), await board.enter(handle)];
  await host.press('mw', 'Waiting for another');
  await other.press('m1', 'secret');
  await host.sees('secret');
  await host.pause();
  host.type('gleam{enter}');
  await other.press('ledge{enter}', 'Turn 1 of');
  await host.sees('Turn 1 of');
  return { ...board, host, other };
}

async function liveLettrix() {
  const board = await openGames({ config });
  const [rook, wren] = [await board.enter('Rook'), await board.enter('Wren')];
  await rook.press('ml', 'Waiting for another');
  await wren.press('m1', 'Waiting for the host');
  await rook.press('s', '3:00');
  return { ...board, rook, wren };
}

describe('a player who is away', () => {
  it('forfeits before one who left later, whoever comes back first', async () => {
    const { host, other, clock, enter } = await liveWordo('Wren');
    await other.hangUp();
    clock.advance(35 * SECOND);
    await host.hangUp();
    clock.advance(100 * SECOND);
    await (await enter('Wren')).press('mr', /You lose by[^]*forfeit/);
    await (await enter('Rook')).press('mr', /You win by[^]*forfeit/);
  });

  it('may log in meanwhile, and the account gets the result', async () => {
    const { host, other, folder } = await liveWordo(undefined);
    await other.press('{esc}sqa', 'Your handle?');
    await signUp(other, 'Wren');
    await other.press('mrgleam{enter}', 'That is in');
    await host.press('wedge{enter}', 'You lose');
    expect(copyOfDatabase(folder)('SELECT name, won FROM results WHERE account_id NOT NULL')).toEqual([
      'Rook',
      0,
      'Wren',
      1,
    ]);
  });

  it('does not stop the clock of a game with the Amiga, nor keep its seat for more than a minute', async () => {
    const { enter, clock } = await openGames({ config });
    const rook = await enter('Rook');
    await rook.press('mlse', '3:00');
    await rook.press('{esc}sq', 'still on');
    clock.advance(30 * SECOND);
    await rook.press('mr', '2:30');
    await rook.press('{esc}sq', 'still on');
    clock.advance(MINUTE + SECOND);
    await rook.press('mt', 'Waiting for another');
  });

  it('is the only one to forfeit a race with the Amiga', async () => {
    const { enter, clock } = await openGames({ config });
    const rook = await enter('Rook');
    await rook.press('mlss', '3:00');
    await rook.hangUp();
    clock.advance(2 * MINUTE);
    expect(await (await enter('Rook')).press('mr', /forfeited|Time!/)).toContain('Amiga (strong) wins');
  });
});

describe("a live game's clock stops", () => {
  it('while the server is down, even if every player had stepped out', async () => {
    const { rook, wren, clock, folder, hall, close } = await liveLettrix();
    for (const caller of [rook, wren]) await caller.press('{esc}sq', 'still on');
    clock.advance(20 * SECOND);
    await hall.store.liveSeats.stopClocks(clock.now());
    await close();
    clock.advance(5 * MINUTE);
    const again = await (await openGames({ config, clock, folder })).enter('Rook');
    await again.press('mr', '2:40');
    await again.press('{esc}sq', 'still on');
    clock.advance(10 * SECOND);
    await again.press('mr', '2:30');
  });

  it('while the database is locked', async () => {
    const { rook, clock, folder } = await liveLettrix();
    const other = new DatabaseSync(databaseFile(folder));
    onTestFinished(() => other.close());
    await expect.poll(() => other.exec('BEGIN IMMEDIATE')).toBeUndefined();
    clock.advance(3 * SECOND);
    // A write counts as held up after a second of real time.
    await sleep(1500);
    clock.advance(5 * MINUTE);
    other.exec('ROLLBACK');
    await rook.press('love{enter}', 'LOVE scores');
    await waitFor(rook, /2:5\d/, [clock]);
  });

  it('while writes fail, as on a full disk', async () => {
    const { rook, wren, clock, folder } = await liveLettrix();
    await runSql(folder, `CREATE TRIGGER full BEFORE UPDATE ON seats BEGIN SELECT raise(ABORT, 'full'); END`);
    for (let second = 0; second < 200; second += 4) {
      clock.advance(4 * SECOND);
      await sleep(1);
    }
    await runSql(folder, 'DROP TRIGGER full');
    await waitFor(rook, /2:4\d/, [clock], SECOND);
    await wren.press('love{enter}', 'LOVE scores');
  });
});
