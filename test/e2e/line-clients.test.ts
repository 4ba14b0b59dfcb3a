import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Emulator } from '../support/emulator.ts';
import { enterAsGuest } from '../support/lobby.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { openSsh } from '../support/ssh.ts';
import { serveGame, usedBoard } from '../support/used-board.ts';
import { gameFolder } from '../support/whole-game.ts';

const IAC = '\xff';
const [WILL, WONT, DO, DONT] = '\xfb\xfc\xfd\xfe';
const ECHO = '\x01';

/** Agrees to ECHO and to nothing else. It shows each line that it sends, unless the server is echoing. */
function mudClient(port: number) {
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  const screen = new Emulator(() => undefined, { silent: true, rows: 200 });
  let isMasking = false;
  socket.on('data', (bytes) => {
    const text = bytes.toString('latin1').replace(/\xff([\xfb-\xfe])(.)/gs, (_whole, verb, option) => {
      if (option === ECHO) isMasking = verb === WILL;
      const answer = verb === DO ? WONT : verb === WILL && option === ECHO ? DO : DONT;
      socket.write(IAC + answer + option, 'latin1');
      return '';
    });
    screen.receive(Buffer.from(text, 'latin1'));
  });
  function send(line: string, wanted: string | RegExp) {
    if (!isMasking) screen.receive(Buffer.from(`${line}\r\n`));
    socket.write(`${line}\r\n`);
    return screen.sees(wanted);
  }
  return { screen, send };
}

describe('a MUD client', () => {
  it('signs up in plain mode, with only its password masked and no Enter after a hotkey', async () => {
    const { screen, send } = mudClient((await serveGame()).ports.telnet);
    await screen.sees('Your handle?>');
    const start = screen.received.length;
    await send('Rook', 'Sign up?');
    await send('y', /Choose a password.*>$/m);
    await send('open sesame', /once more.*>$/m);
    await send('open sesame', 'Main menu');
    await send('p', 'Character set');
    expect(await send('1', 'Character set - cp437')).toMatch(/> 1$/m);
    expect(screen.text).toContain('Your handle?> Rook');
    expect(screen.text).not.toMatch(/sesame|at least \d/i);
    expect(screen.received.slice(start)).not.toContain('\x1b');
  });
});

describe('a dumb terminal', () => {
  it('gets plain mode by telnet', async (context) => {
    needsPty(context, 'telnet');
    const { ports } = await serveGame();
    const caller = onPty(['telnet', '127.0.0.1', `${ports.telnet}`], { env: { TERM: 'dumb' }, silent: true });
    await caller.sees('Your handle?>');
    await caller.press('Rook', 'Your handle?> Rook');
  });

  it('gets no escape code at all by SSH', async (context) => {
    needsPty(context, 'ssh');
    const folder = await usedBoard(gameFolder());
    const { ports } = await startServer(folder, ['--ssh-port', '0']);
    const caller = onPty(openSsh(folder, ports.ssh).ssh('guest'), { env: { TERM: 'dumb' }, silent: true });
    await caller.sees('W: Wordo');
    expect(caller.received).not.toContain('\x1b');
  });
});

describe("telnet's commands", () => {
  it('erase a character and a line', async () => {
    const caller = (await serveGame()).dial();
    await caller.sees('Your handle?');
    caller.socket.write(`Wren${IAC}\xf8Roox${IAC}\xf7k\r`, 'latin1');
    await caller.sees('Rook is new here');
  });

  it('answer Are You There, and the next key clears the answer away', async () => {
    const caller = (await serveGame()).dial();
    await enterAsGuest(caller);
    caller.socket.write(`${IAC}\xf6`, 'latin1');
    await caller.sees('[Yes]');
    caller.type('{down}');
    await caller.until(() => !caller.text.includes('[Yes]') && caller.text.includes('Main menu'));
  });
});
