import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Emulator, onSocket } from '../support/emulator.ts';
import { enterAsGuest } from '../support/lobby.ts';
import { portsToHandOver } from '../support/ports.ts';
import { findProgram, needsPty, onPty } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { dbclient, openSsh } from '../support/ssh.ts';
import { usedBoard } from '../support/used-board.ts';
import { gameFolder } from '../support/whole-game.ts';

async function startBoard(keepAliveSeconds: number) {
  const folder = gameFolder(`
    [server]
    trusted_proxies = ["127.0.0.1"]
    keep_alive_seconds = ${keepAliveSeconds}
    [[rlogin]]
    tag = "OWL"
    addresses = ["127.0.0.1"]
  `);
  const { ports } = await startServer(await usedBoard(folder), [
    '--ssh-port',
    '0',
    '--rlogin-port',
    '0',
    '--web-port',
    '0',
  ]);
  return { folder, ports };
}

/** HAProxy in front of loopback ports. It checks their health often, and cuts a line that is silent for 10 s. */
async function startHaproxy(folder: string, backends: readonly number[], webPort: number): Promise<number[]> {
  const { ports, handOver } = await portsToHandOver(backends.length);
  const sections = backends.map(
    (port, index) => `
      listen way${index}
        bind fd@${index + 3}
        ${port === webPort ? 'mode http\n option httpchk' : ''}
        server board 127.0.0.1:${port} send-proxy-v2 check inter 100ms fall 100`,
  );
  const file = join(folder, 'haproxy.cfg');
  // Without a timeout of its own, a check has only its interval, and one slow answer takes the server down.
  const timeouts = ['connect 60s', 'check 60s', 'client 10s', 'server 10s'];
  const defaults = ['mode tcp', ...timeouts.map((timeout) => `timeout ${timeout}`)];
  writeFileSync(file, ['global', 'maxconn 50', 'defaults', ...defaults, ...sections, ''].join('\n'));
  handOver([findProgram('haproxy')!, '-db', '-f', file]);
  return ports;
}

function rawCall(port: number, greeting = '') {
  const caller = onSocket(connect(port, '127.0.0.1'));
  caller.socket.write(greeting);
  return caller;
}

function fTelnetCall(port: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, ['binary', 'base64', 'plain']);
  const caller = new Emulator((bytes) => socket.send(bytes), { charset: 'cp437' });
  socket.on('message', (bytes: Buffer) => caller.receive(bytes));
  socket.on('error', () => undefined).on('close', () => caller.closed());
  return caller;
}

test('behind HAProxy, idle callers stay on every protocol, and health checks fill no log', async (context) => {
  needsPty(context, 'haproxy', 'telnet', 'ssh', 'dbclient');
  const [{ folder, ports }, control] = [await startBoard(1), await startBoard(3600)];
  const backends = [ports.telnet, ports.ssh, ports.rlogin, ports.web, control.ports.telnet];
  const [telnet, ssh, rlogin, web, withoutKeepAlive] = await startHaproxy(folder, backends, ports.web);

  const byTelnet = [onPty(['telnet', '127.0.0.1', `${telnet}`]), rawCall(telnet), fTelnetCall(web)];
  await Promise.all(byTelnet.map(enterAsGuest));
  const callers = [
    ...byTelnet,
    onPty(openSsh(folder, ssh).ssh('guest')),
    onPty(dbclient(ssh, 'guest')),
    rawCall(rlogin, '\0\0[OWL]Lexi\0ansi\0'),
  ];
  await Promise.all(callers.map((caller) => caller.sees('Main menu')));

  // This caller falls silent last, so once the proxy has cut it the others have outlasted the timeout.
  const unlucky = rawCall(withoutKeepAlive);
  await enterAsGuest(unlucky);
  const screens = callers.map((caller) => caller.text);
  await unlucky.hungUp();

  expect(callers.map((caller) => caller.text)).toEqual(screens);
  for (const caller of callers) await caller.press('p', 'Character set');
  expect(readFileSync(join(folder, 'logs', 'wordhall.log'), 'utf8')).not.toMatch(
    /refused|dropped|error|lost carrier/,
  );
});
