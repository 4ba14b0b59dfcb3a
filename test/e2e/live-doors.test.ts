import { describe, it } from 'vitest';
import { doorOnPipes } from '../support/bbs.ts';
import type { Emulator } from '../support/emulator.ts';
import { dataFolder } from '../support/folders.ts';
import { logIn } from '../support/lobby.ts';
import { startServer } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import { WORDO_WORDS } from '../support/wordo-words.ts';

/** The host holds LEDGE and the other GLEAM. */
async function sitDown(host: Emulator, other: Emulator) {
  await Promise.all([host.sees('Main menu'), other.sees('Main menu')]);
  await host.press('mw', 'Waiting for another player.');
  await other.press('m', 'Wordo 1/2');
  await other.press('1gleam{enter}', 'You: GLEAM');
  await host.sees('is ready');
  await host.press('ledge{enter}', 'Turn 1 of 20');
  await other.sees('Turn 1 of 20');
}

describe('live play with door processes', () => {
  it('needs no server, and goes on when one door is killed and its caller comes back', async () => {
    const folder = dataFolder(WORDO_WORDS);
    const WREN = { handle: 'Wren', number: 8 };
    const [lexi, wren] = [doorOnPipes(folder), doorOnPipes(folder, WREN)];
    await sitDown(lexi, wren);
    await wren.press('wedge{enter}', 'You: WEDGE');
    wren.child.kill('SIGKILL');
    await lexi.press('hedge{enter}', /HEDGE 0.*WEDGE 4/);
    await lexi.sees('has stepped out');

    const again = doorOnPipes(folder, WREN);
    await again.sees('Your live Wordo is still on');
    await again.press('mrledge{enter}', 'You: LEDGE');
    await lexi.press('sedge{enter}', 'You lose.');
    await again.sees('You win!');
  });

  it("seats a door's caller with a server's, and survives a restart of the server", async () => {
    const folder = await usedBoard(dataFolder(WORDO_WORDS), 'Rook');
    const server = await startServer(folder);
    const [lexi, rook] = [doorOnPipes(folder), server.dial()];
    await logIn(rook, 'Rook');
    await sitDown(rook, lexi);
    await rook.press('gleam{enter}', 'You: GLEAM');
    await server.stop();

    const again = (await startServer(folder)).dial();
    await logIn(again, 'Rook');
    await again.press('mr', 'You: GLEAM');
    await lexi.press('wedge{enter}', 'You lose.');
    await again.sees('You win!');
  });
});
