import { spawn } from 'node:child_process';
import { connect } from 'node:net';
import { describe, expect, it } from 'vitest';
import { onSocket } from '../support/emulator.ts';
import { signUp } from '../support/lobby.ts';
import { needs, needsPty, onPipes, onPty } from '../support/programs.ts';
import { serveGame } from '../support/used-board.ts';
import { beginGame, openWordo, playWholeGame, scoreLine, winGame } from '../support/whole-game.ts';

const BBSES = `
[[rlogin]]
tag = "OWL"
addresses = ["127.0.0.1"]

[[rlogin]]
tag = "ROOK"
secret = "castle"

[[rlogin]]
tag = "FAR"
addresses = ["192.0.2.1"]
`;

const startDoorServer = () => serveGame(BBSES, ['--rlogin-port', '0']);

/** A caller whom a BBS passes on. */
function viaBbs(port: number, name: string, { secret = '', terminal = 'ansi/38400' } = {}) {
  const caller = onSocket(connect(port, '127.0.0.1'), { charset: 'cp437' });
  caller.socket.write(`\0${secret}\0${name}\0${terminal}\0`);
  return caller;
}

describe('a real RLogin client', () => {
  it('goes straight to the game that xtrn= names, and ends with it: rlogin', async (context) => {
    needsPty(context, 'rlogin');
    const { ports } = await startDoorServer();
    const caller = onPty(['rlogin', '-p', `${ports.rlogin}`, '-l', '[OWL]Lexi', '127.0.0.1'], {
      env: { TERM: 'xtrn=wordo' },
    });
    await caller.sees('Instructions');
    await beginGame(caller);
    expect(await winGame(caller)).toMatch(scoreLine('Lexi'));
    await caller.press('{esc}', 'Instructions');
    caller.type('q');
    await caller.exited;
    expect(caller.received).not.toContain('Main menu');
  });

  it('plays a game from the main menu: plink', async (context) => {
    needs(context, 'plink');
    const { ports } = await startDoorServer();
    // On a terminal, plink sends RLogin a line at a time.
    const caller = onPipes(
      spawn('plink', ['-rlogin', '-P', `${ports.rlogin}`, '-l', '[owl]Lexi', '127.0.0.1']),
    );
    await caller.sees('Good to see you, Lexi.');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Lexi'));
  });
});

describe('the door server', () => {
  it('keeps one handle apart on two BBSes and here, with one scoreboard', async () => {
    const server = await startDoorServer();
    const owl = viaBbs(server.ports.rlogin, '[OWL]Lexi', { terminal: 'xtrn=wordo' });
    await owl.sees('Instructions');
    await beginGame(owl);

    const rook = viaBbs(server.ports.rlogin, '[ROOK]Lexi', { secret: 'castle' });
    await rook.sees('Good to see you, Lexi@ROOK.');
    const local = server.dial();
    await signUp(local, 'Lexi');
    for (const namesake of [rook, local]) {
      await openWordo(namesake);
      await namesake.sees('no game under way');
    }

    await winGame(owl);
    await rook.press('h', scoreLine('Lexi@OWL'));
  });

  it('never grants the sysop role', async () => {
    const { ports } = await startDoorServer();
    const caller = viaBbs(ports.rlogin, '[OWL]sysop', { terminal: 'xtrn=sysop' });
    expect(await caller.sees('Good to see you, sysop@OWL.')).not.toMatch(/\bS\W+Sysop/);
    await caller.press('so', '1 caller online');
  });

  it.each([
    ['[ROOK]Lexi', 'This BBS is not admitted.'],
    ['[FAR]Lexi', 'This BBS is not admitted.'],
    ['Lexi', 'Send the user name as [TAG]handle.'],
  ])('turns away %s, with no secret, from here', async (name, refusal) => {
    const caller = viaBbs((await startDoorServer()).ports.rlogin, name);
    await caller.hungUp();
    expect(caller.text).toContain(refusal);
  });
});
