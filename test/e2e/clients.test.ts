import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { enterAsGuest, logIn, signUp } from '../support/lobby.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { dialAsSyncTerm } from '../support/syncterm.ts';
import { serveGame, usedBoard } from '../support/used-board.ts';
import {
  beginGame,
  gameFolder,
  openWordo,
  playWholeGame,
  scoreLine,
  winGame,
} from '../support/whole-game.ts';

const CLIENTS = [
  'inetutils-telnet 127.0.0.1 PORT',
  'busybox telnet 127.0.0.1 PORT',
  'plink -telnet -P PORT 127.0.0.1',
];

const wordsOf = (command: string, port: number) => command.replace('PORT', `${port}`).split(' ');

describe('a real telnet client', () => {
  it.for(CLIENTS)('plays a game whose score outlasts a restart: %s', async (command, context) => {
    needsPty(context, command.split(' ')[0]);
    const folder = await usedBoard(gameFolder());
    const server = await startServer(folder);
    const caller = onPty(wordsOf(command, server.ports.telnet));
    await caller.sees('┌─');
    await signUp(caller, 'Lexi');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
    expect(caller.received).not.toContain('open sesame');
    expect(await server.stop()).toBe(0);
    await caller.sees('The board is closing');
    await caller.exited;

    const again = onPty(wordsOf(command, (await startServer(folder)).ports.telnet));
    await logIn(again, 'Lexi');
    await again.press('h', scoreLine('Lexi'));
    await again.press('{esc}', 'Main menu');
    await again.press('g', 'Thanks for calling, Lexi.');
    await again.exited;
    expect(again.modesAreRestored()).toBe(true);
  });

  it('follows the window as it shrinks and grows', async (context) => {
    needsPty(context, 'inetutils-telnet');
    const server = await serveGame();
    const caller = onPty(wordsOf(CLIENTS[0], server.ports.telnet));
    await enterAsGuest(caller);
    await caller.resize(60, 24);
    await caller.sees('├─ The hall');
    await caller.resize(80, 24);
    await caller.sees('┐ ┌─ The hall');
  });
});

describe('netcat', () => {
  it('plays a game in plain mode, a line at a time, with no escape codes', async (context) => {
    needsPty(context, 'nc');
    const server = await serveGame();
    const caller = onPty(['nc', '127.0.0.1', `${server.ports.telnet}`], { silent: true });
    const byLines = {
      pause: () => caller.pause(),
      press: (keys, wanted) => caller.press(keys.endsWith('{enter}') ? keys : `${keys}{enter}`, wanted),
    };
    await caller.sees('Your handle?');
    await byLines.press('!', 'a hall of word games');
    await byLines.press('Lexi', 'Sign up?');
    const plainFrom = caller.received.length;
    await byLines.press('y', 'Choose a password');
    await byLines.press('open sesame', 'once more');
    await byLines.press('open sesame', 'Main menu');
    expect(await playWholeGame(byLines)).toMatch(scoreLine('Lexi'));

    const printed = caller.received.slice(plainFrom);
    expect(printed).toMatch(/^[ -~\r\n\b]+$/);
    expect(printed.match(/Turn 1, Lexi/g)).toHaveLength(1);
  });
});

describe('SyncTERM, by emulation', () => {
  async function call(folder = gameFolder()) {
    const caller = dialAsSyncTerm((await startServer(await usedBoard(folder))).ports.telnet);
    await caller.sees('Your handle?');
    return caller;
  }

  it('would show a full row as a fault, and a blank row after it', async () => {
    const caller = await call();
    caller.receive(Buffer.from(`\x1b[2J\x1b[H${'x'.repeat(80)}\r\nnext\x1b[25;1H`));
    await caller.sees(/^x{80}\n\nnext$/m);
    expect(caller.faults).toEqual(['wrapped at column 80', 'row 25']);
  });

  it('plays a game in CP437 with its own keys, and never wraps or scrolls', async () => {
    const caller = await call();
    await signUp(caller, 'Lexi');
    await caller.press('?', 'Help');
    await caller.press('{esc}', 'Main menu');
    await openWordo(caller);
    await beginGame(caller);
    expect(await winGame(caller)).toMatch(scoreLine('Lexi'));
    expect(caller.text).toMatch(/┌─.*─┐/);
    expect(caller.faults).toEqual([]);
    expect(caller.terminal.buffer.active.baseY).toBe(0);
  });

  it('pages with its PgDn, PgUp, End and Home', async () => {
    const words = [...'bcdfghlmnprstw'].map((letter) => `${letter}ight`);
    const folder = gameFolder();
    writeFileSync(join(folder, 'dict.txt'), words.join('\n'));
    const caller = await call(folder);
    await enterAsGuest(caller);
    await openWordo(caller);
    await caller.press('pn', /1 +BIGHT/);
    await caller.press('{pgdn}', /1 +HIGHT/);
    await caller.press('{pgup}', /1 +BIGHT/);
    await caller.press('{end}', /5 +WIGHT/);
    await caller.press('{home}', /1 +BIGHT/);
  });

  it("shows a sysop's 80-column art with no blank rows", async () => {
    const folder = gameFolder();
    writeFileSync(join(folder, 'welcome.ans'), '\xdb'.repeat(80) + '\xb1'.repeat(80), 'latin1');
    const caller = await call(folder);
    // Art follows the text if the terminal is slow to tell its character set.
    await expect.poll(() => caller.lines.slice(1, 3)).toEqual(['█'.repeat(79), '▒'.repeat(79)]);
    expect(caller.faults).toEqual([]);
  });
});
