import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { doorConnectingBack, doorOnLentSocket, doorOnPipes, doorOnPty } from '../support/bbs.ts';
import { signUp } from '../support/lobby.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { BIN } from '../support/server.ts';
import { usedBoard } from '../support/used-board.ts';
import {
  beginGame,
  gameFolder,
  openWordo,
  playWholeGame,
  scoreLine,
  winGame,
} from '../support/whole-game.ts';

const QUIET_EXIT = { status: 0, stderr: '' };
const WORDO = { flags: ['--game', 'wordo'] };

const LINES = {
  'a pty': doorOnPty,
  pipes: doorOnPipes,
  'an inherited socket': doorOnLentSocket,
  "WWIV's telnet socket": (folder, call = {}) =>
    doorOnLentSocket(folder, { ...call, software: 'WWIV 5.9', minutes: 3600 }),
  'a connect-back port': doorConnectingBack,
};

describe('a door', () => {
  it.for(Object.keys(LINES))('plays a game in CP437 and says goodbye on %s', async (line, context) => {
    if (line === 'a pty') needsPty(context);
    const caller = await LINES[line](gameFolder());
    await caller.sees('Good to see you, Lexi.');
    await caller.sees(/60 min left[^]*┌─/);
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
    await caller.press('{esc}', 'Instructions');
    await caller.press('qg', 'Thanks for calling');
    expect(await caller.exited).toEqual(QUIET_EXIT);
  });

  it("follows its pty's width", async (context) => {
    needsPty(context);
    const caller = doorOnPty(gameFolder(), {}, 40);
    await caller.sees(/Main menu +60 min\n[^]*├─ The hall/);
    caller.terminal.resize(80, 24);
    await caller.resize(80, 24);
    await caller.sees(/Play ─+┐ ┌─ The hall/);
  });

  it('takes CR NUL as one Enter, and leaves the pty as it found it', async (context) => {
    needsPty(context);
    const caller = doorOnPty(gameFolder(), WORDO);
    await caller.sees('Instructions');
    await caller.press('mnwedge\r\0ledge\r\0', 'You win!');
    // An Enter any sooner is taken to have been meant for the game.
    await sleep(1000);
    await caller.press('\r\0', 'under your handle');
    caller.type('h{esc}q');
    expect(await caller.exited).toEqual(QUIET_EXIT);
    expect(caller.modesAreRestored()).toBe(true);
  });

  it('hands an inherited socket back to the BBS, still open', async () => {
    const caller = await doorOnLentSocket(gameFolder(), WORDO);
    await caller.sees('Instructions');
    caller.type('q');
    expect(await caller.exited).toEqual(QUIET_EXIT);
    caller.lent.write('Back at the BBS');
    await caller.sees('Back at the BBS');
  });
});

describe('a hang-up in mid-game', () => {
  function stopReading(caller) {
    caller.child.stdout.destroy();
    caller.type('{ctrl-l}');
  }

  it.for<[string, string, (caller) => void]>([
    ['a closed terminal', 'a pty', (caller) => caller.hangUp()],
    ['the end of input', 'pipes', (caller) => caller.child.stdin.end()],
    ['a broken output', 'pipes', stopReading],
    ['SIGHUP', 'pipes', (caller) => caller.child.kill('SIGHUP')],
    ['SIGTERM', 'pipes', (caller) => caller.child.kill('SIGTERM')],
    ['SIGINT', 'pipes', (caller) => caller.child.kill('SIGINT')],
    ['a close', 'an inherited socket', (caller) => caller.socket.end()],
    ['a reset', 'an inherited socket', (caller) => caller.socket.resetAndDestroy()],
    ['a close', "WWIV's telnet socket", (caller) => caller.socket.end()],
    ['a close', 'a connect-back port', (caller) => caller.socket.end()],
    ['a reset', 'a connect-back port', (caller) => caller.socket.resetAndDestroy()],
  ])('saves and exits quietly: %s on %s', async ([, line, hangUp], context) => {
    if (line === 'a pty') needsPty(context);
    const folder = await usedBoard(gameFolder());
    const caller = await LINES[line](folder, WORDO);
    await caller.sees('Instructions');
    await beginGame(caller);
    hangUp(caller);
    expect(await caller.exited).toEqual(QUIET_EXIT);

    const again = doorOnPipes(folder, WORDO);
    await again.sees('at turn 2');
    await again.press('r', 'HEDGE 4');
  });

  it('keeps a move typed just before it, even while the door is starting', async () => {
    const folder = gameFolder();
    const caller = doorOnPipes(folder, WORDO);
    caller.child.stdin!.end('mnwedge\rhedge\r');
    expect(await caller.exited).toEqual(QUIET_EXIT);
    await doorOnPipes(folder, WORDO).sees('at turn 2');
  });
});

describe('wordhall play', () => {
  const play = (folder: string, ...flags: string[]) =>
    onPty([process.execPath, BIN, 'play', '--data', folder, ...flags]);

  it('plays in this terminal, follows its size, and leaves it as it found it', async (context) => {
    needsPty(context);
    const caller = play(gameFolder());
    await signUp(caller, 'Lexi');
    await caller.resize(30, 24);
    await caller.sees('Your window is 30x24');
    await caller.resize(80, 24);
    await caller.sees(/Main menu[^]*┌─/);
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
    await caller.press('{esc}qg', 'Thanks for calling');
    expect(await caller.exited).toEqual(QUIET_EXIT);
    expect(caller.modesAreRestored()).toBe(true);
  });

  it('skips the login with --sysop, and keeps a game when the window is closed', async (context) => {
    needsPty(context);
    const folder = gameFolder();
    const caller = play(folder, '--sysop');
    await caller.sees(/\bS\W+Sysop/);
    await openWordo(caller);
    await beginGame(caller);
    caller.hangUp();
    expect(await caller.exited).toEqual(QUIET_EXIT);

    const again = play(folder, '--sysop', '--game', 'wordo');
    await again.sees('at turn 2');
    await again.press('r', 'HEDGE 4');
    expect(await winGame(again)).toMatch(scoreLine('Sysop@console'));
  });

  it('offers to end on Ctrl-C at the welcome screen, and leaves the terminal as it found it', async (context) => {
    needsPty(context);
    const caller = play(gameFolder());
    await caller.sees('Your handle?');
    await caller.press('\x03', /9 +Yes/);
    caller.type('9');
    expect(await caller.exited).toEqual(QUIET_EXIT);
    expect(caller.modesAreRestored()).toBe(true);
  });
});
