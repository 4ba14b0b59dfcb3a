import { describe, expect, it, vi } from 'vitest';
import { enterAsGuest, logIn, signUp } from '../support/lobby.ts';
import { PATIENCE_MS } from '../support/patience.ts';
import { needsPty, onPty } from '../support/programs.ts';
import { serveCommand, startServer, wordhall } from '../support/server.ts';
import { serveGame } from '../support/used-board.ts';
import {
  beginGame,
  gameFolder,
  openWordo,
  playWholeGame,
  scoreLine,
  winGame,
} from '../support/whole-game.ts';

describe('starting the server', () => {
  it('binds loopback, and says how to call and how to let others in', async () => {
    const { output, ports } = await startServer(gameFolder(), ['--ssh-port', '0', '--web-port', '0']);
    expect(output).toContain(`telnet listening on 127.0.0.1:${ports.telnet}\n`);
    expect(output).toContain(`telnet localhost ${ports.telnet}\n`);
    expect(output).toContain(`ssh -p ${ports.ssh} guest@localhost\n`);
    expect(output).toContain(`http://localhost:${ports.web}/\n`);
    expect(output).toContain('add --host 0.0.0.0');
    expect(ports.rlogin).toBeUndefined();
  });

  it.each(['--port', '--ssh-port'])('says in one line that the %s is in use', async (flag) => {
    const taken = (await serveGame()).ports.telnet;
    expect(await wordhall(['serve', '--data', gameFolder(), '--port', '0', flag, `${taken}`])).toEqual({
      status: 1,
      stdout: '',
      stderr: `wordhall: port ${taken} is already in use on 127.0.0.1; choose another with ${flag}\n`,
    });
  });

  it('stops quietly when its terminal is closed', async (context) => {
    needsPty(context);
    const folder = gameFolder();
    // The shell passes on the hang-up, as a login shell does.
    const withJob = '"$@" & trap "kill -HUP $!" TERM; echo "shell $$"; wait; wait $!';
    const terminal = onPty(['sh', '-c', withJob, 'sh', ...serveCommand(folder)]);
    const [, shell] = /shell (\d+)/.exec(await terminal.sees('shown only this once'))!;
    terminal.hangUp();
    await terminal.hungUp();
    process.kill(Number(shell), 'SIGTERM');
    expect(await terminal.exited).toEqual({ status: 0, stderr: '' });
  });
});

describe('a telnet call', () => {
  it('gives a client that answers nothing its first screen, and a game, in ASCII', async () => {
    const caller = (await serveGame()).dial({ silent: true });
    await enterAsGuest(caller);
    expect(caller.text).toMatch(/^[ -~\n]+$/);
    expect(await playWholeGame(caller)).toMatch(scoreLine('Visitor (guest)'));
  });

  it('keeps a game through a reset connection and a killed server', async () => {
    const folder = gameFolder();
    const server = await startServer(folder);
    const caller = server.dial();
    await signUp(caller, 'Lexi');
    await openWordo(caller);
    await beginGame(caller);
    caller.socket.resetAndDestroy();
    await server.stop('SIGKILL');

    const again = (await startServer(folder)).dial();
    await logIn(again, 'Lexi');
    await openWordo(again);
    await again.press('r', 'HEDGE 4');
    expect(await winGame(again)).toMatch(scoreLine('Lexi'));
  });
});

describe('limits on connections', () => {
  it.each([
    ['--max-callers', 'All lines are busy.'],
    ['--max-per-address', 'Too many connections from your address.'],
  ])('refuses a caller past %s, spares the rest, and frees the line', async (flag, refusal) => {
    const server = await serveGame(undefined, [flag, '2', '--web-port', '0']);
    const [first, second] = [server.dial(), server.dial()];
    await Promise.all([enterAsGuest(first), enterAsGuest(second)]);

    const third = server.dial();
    await third.hungUp();
    expect(third.text).toContain(refusal);
    expect(await (await fetch(`http://127.0.0.1:${server.ports.web}/`)).text()).toContain(refusal);

    await first.press('o', '2 callers online');
    second.socket.end();
    await second.hungUp();
    await first.press('{esc}', 'Main menu');
    await enterAsGuest(server.dial());
  });

  it('cuts a scanner that never logs in, and never lists it', async () => {
    const server = await serveGame('[limits]\nlogin_seconds = 3');
    // On a busy machine the limit can cut an honest caller too, who then calls again.
    const caller = await vi.waitFor(async () => {
      const attempt = server.dial();
      await enterAsGuest(attempt);
      return attempt;
    }, PATIENCE_MS);
    const scanner = server.dial({ silent: true });
    await scanner.sees(/Your handle\?|too long/);
    await caller.press('o', '1 caller online');
    await scanner.hungUp();
    expect(scanner.text).toContain('You took too long to log in.');
    await caller.press('{esc}', 'Main menu');
  });
});

describe('behind a proxy', () => {
  function through(server, address: string) {
    const caller = server.dial();
    caller.socket.write(`PROXY TCP4 ${address} 127.0.0.1 4000 23\r\n`);
    return caller;
  }

  it("caps each caller's own address", async () => {
    const server = await serveGame('[server]\ntrusted_proxies = ["127.0.0.1"]', ['--max-per-address', '1']);
    await enterAsGuest(through(server, '192.0.2.1'));
    await enterAsGuest(through(server, '192.0.2.2'));
    await through(server, '192.0.2.1').sees('Too many connections from your address.');
  });

  it("throttles logins by each caller's own address", async () => {
    const toml = '[server]\ntrusted_proxies = ["127.0.0.1"]\n[limits]\nfailed_logins = 1';
    const server = await serveGame(toml);
    const forgetful = through(server, '192.0.2.1');
    await forgetful.sees('Your handle?');
    await forgetful.press('sysop{enter}mistyped{enter}', 'Wrong password.');
    await forgetful.press(`${server.sysopPassword()}{enter}`, 'Too many failed logins.');
    await logIn(through(server, '192.0.2.2'), 'sysop', server.sysopPassword());
  });

  it('believes no proxy that is not listed', async () => {
    const server = await serveGame(undefined, ['--max-per-address', '1']);
    await enterAsGuest(server.dial());
    await through(server, '192.0.2.1').sees('Too many connections from your address.');
  });
});
