import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { logIn, signUp } from '../support/lobby.ts';
import { needs, needsPty, onPty, run } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { dbclient, openSsh } from '../support/ssh.ts';
import { savePirate } from '../support/sysop.ts';
import { usedBoard } from '../support/used-board.ts';
import { gameFolder, playWholeGame, scoreLine } from '../support/whole-game.ts';

const SYSOP_ITEM = /\bS\W+Sysop/;

async function startSsh(folder = gameFolder()) {
  const server = await startServer(await usedBoard(folder), ['--ssh-port', '0']);
  return { server, ...openSsh(folder, server.ports.ssh) };
}

async function withPassword(command: string[], password: string) {
  const caller = onPty(command);
  await caller.sees(/password:/i);
  caller.type(`${password}{enter}`);
  return caller;
}

describe('OpenSSH', () => {
  it('plays a game as guest with no password, and exits cleanly', async (context) => {
    needsPty(context, 'ssh');
    const caller = onPty((await startSsh()).ssh('guest'));
    await caller.sees('You are playing as a guest.');
    await caller.sees('┌─');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Visitor (guest)'));
    await caller.press('{esc}', 'Instructions');
    await caller.press('qg', 'Thanks for calling');
    expect(await caller.exited).toMatchObject({ status: 0, stderr: expect.not.stringContaining('as "new"') });
  });

  it.for(['keyboard-interactive', 'password'])(
    'signs up as new, then logs straight in by %s',
    async (method, context) => {
      needsPty(context, 'ssh');
      const { ssh } = await startSsh();
      await signUp(onPty(ssh('new')), 'Night Owl');
      const caller = await withPassword(
        ssh('night_owl', '-o', `PreferredAuthentications=${method}`),
        'open sesame',
      );
      await caller.sees('Good to see you, Night Owl.');
    },
  );

  it('says that a password is wrong, and lets nobody in', async (context) => {
    needsPty(context, 'ssh');
    const { ssh } = await startSsh();
    const oneTry = ['-o', 'NumberOfPasswordPrompts=1', '-o', 'PasswordAuthentication=no'];
    const caller = await withPassword(ssh('sysop', ...oneTry), 'mistyped');
    expect(await caller.exited).toMatchObject({
      status: 255,
      stderr: expect.stringContaining('Wrong password.'),
    });
    expect(caller.received).not.toContain('Main menu');
  });

  it('is in plain mode without a pty', async (context) => {
    needs(context, 'ssh');
    const { stdout } = await run((await startSsh()).ssh('guest', '-T'));
    expect(stdout).toContain('Main menu');
    expect(stdout).not.toContain('\x1b');
  });

  it('gets no command, SFTP or forwarding', async (context) => {
    needs(context, 'ssh', 'sftp');
    const { server, flags, ssh } = await startSsh();
    const refusals: [string[], string][] = [
      [[...ssh('guest'), 'echo', 'hello'], 'exec request failed'],
      [['sftp', ...flags, 'guest@127.0.0.1'], 'subsystem request failed'],
      [ssh('guest', '-W', `127.0.0.1:${server.ports.telnet}`), 'open failed'],
      [
        ssh('guest', '-N', '-o', 'ExitOnForwardFailure=yes', '-R', `0:127.0.0.1:${server.ports.telnet}`),
        'remote port forwarding failed',
      ],
    ];
    for (const [command, refusal] of refusals) {
      expect(await run(command)).toEqual({
        status: 255,
        stdout: '',
        stderr: expect.stringContaining(refusal),
      });
    }
  });

  it('meets the same host key after a restart, whose fingerprint ssh-keygen reads', async (context) => {
    needs(context, 'ssh', 'ssh-keygen');
    const folder = gameFolder();
    const first = await startSsh(folder);
    expect((await run(first.ssh('guest'))).stderr).toContain('Permanently added');
    await first.server.stop();

    const again = await run((await startSsh(folder)).ssh('guest'));
    expect(again.stdout).toContain('Main menu');
    expect(readFileSync(join(folder, 'known_hosts'), 'utf8').trim().split('\n')).toHaveLength(1);
    const fingerprint = async (file) =>
      /SHA256:\S+/.exec((await run(['ssh-keygen', '-lf', join(folder, file)])).stdout)![0];
    expect(await fingerprint('ssh_host_ed25519_key')).toBe(await fingerprint('known_hosts'));
  });

  it("lets the sysop add a word in the sysop's mode", async (context) => {
    needsPty(context, 'ssh');
    const folder = gameFolder('[server]\nsysop_over_telnet = false');
    const { server, ssh } = await startSsh(folder);
    const sysop = await withPassword(ssh('sysop'), server.sysopPassword());
    await sysop.sees('Main menu');
    await sysop.press('s', "Sysop's menu");
    await savePirate(sysop, 6);
    expect(readFileSync(join(folder, 'dict.txt'), 'utf8')).toMatch(/^pirate\t.*a robber at sea/m);
  });

  it.for([true, false])(
    'gives the sysop the role, and telnet too if sysop_over_telnet = %s',
    async (allowed, context) => {
      needsPty(context, 'ssh');
      const { server, ssh } = await startSsh(gameFolder(`[server]\nsysop_over_telnet = ${allowed}`));
      const bySsh = await withPassword(ssh('sysop'), server.sysopPassword());
      expect(await bySsh.sees('Good to see you')).toMatch(SYSOP_ITEM);

      const byTelnet = server.dial();
      await logIn(byTelnet, 'sysop', server.sysopPassword());
      expect(SYSOP_ITEM.test(await byTelnet.sees('Good to see you'))).toBe(allowed);
    },
  );
});

describe('Dropbear', () => {
  it('signs up, logs in and plays a game', async (context) => {
    needsPty(context, 'dbclient');
    const { ports } = (await startSsh()).server;
    await signUp(onPty(dbclient(ports.ssh, 'new')), 'Rook');
    const caller = await withPassword(dbclient(ports.ssh, 'rook'), 'open sesame');
    await caller.sees('Good to see you, Rook.');
    expect(await playWholeGame(caller)).toMatch(scoreLine('Rook'));
  });
});
