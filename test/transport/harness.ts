import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/system/config.ts';
import { openPorts } from '../../src/transport/ports.ts';
import { PATIENCE_MS } from '../support/patience.ts';

export const until = (check) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 5 });

export const bytes = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');

/** A flood is so many bytes within a second, and a busy machine can take longer than that to read them. */
export function stopFloodClock() {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Listens to a link and keeps what it reports. */
function record(link) {
  const heard = { typed: '', sizes: [], terminals: [], drains: 0, linesOnly: 0, asked: 0, hangUps: 0 };
  link.listen({
    data: (data) => (heard.typed += Buffer.from(data).toString('latin1')),
    resize: (columns, rows) => heard.sizes.push([columns, rows]),
    terminalType: (name) => heard.terminals.push(name),
    linesOnly: () => heard.linesOnly++,
    areYouThere: () => heard.asked++,
    drain: () => heard.drains++,
    hangUp: () => {
      heard.hangUps++;
      link.close();
    },
  });
  return heard;
}

/** Real ports in front of a reception that only says hello and records. `ann` logs in with `sesame`. */
export async function openHall({
  server = {},
  limits = {},
  rlogin = [],
  scores = [],
  publicTables = async () => scores,
  dataFolder = scratchFolder(),
} = {}) {
  const calls = [];
  const logged = [];
  const logIns = [];
  const reception = {
    async answer(arrival) {
      calls.push(Object.assign(record(arrival.link), arrival));
      arrival.link.write('Hello\r\n');
    },
    async logIn(handle, password, address) {
      logIns.push({ handle, password, address });
      return handle === 'ann' && password === 'sesame'
        ? { ok: true, accountId: 7 }
        : { ok: false, reason: 'Wrong handle or password.' };
    },
    hasAccount: async (handle) => handle === 'ann',
    publicTables,
  };
  const config = {
    ...DEFAULT_CONFIG,
    server: { ...DEFAULT_CONFIG.server, port: 0, ...server },
    limits: { ...DEFAULT_CONFIG.limits, ...limits },
    rlogin,
  };
  const log = { write: (event, fields) => logged.push({ event, ...fields }) };
  const lines = await openPorts({ config, dataFolder, reception, log });
  onTestFinished(() => lines.close());

  const ports = Object.fromEntries(lines.listening.map(({ via, port }) => [via, port]));
  async function call(index = 0) {
    await vi.waitUntil(() => calls[index], { timeout: PATIENCE_MS, interval: 5 });
    return calls[index];
  }
  return { lines, ports, calls, call, logged, logIns, dataFolder };
}

/** A raw client on loopback. `from` is another loopback address to call from. */
export async function dial(port, from = undefined) {
  const socket = connect({ port, host: '127.0.0.1', localAddress: from, noDelay: true });
  const client = {
    socket,
    received: '',
    closed: new Promise((resolve) => socket.on('close', resolve)),
    send: (data) => socket.write(data, 'latin1'),
  };
  socket.on('data', (data) => (client.received += data.toString('latin1'))).on('error', () => {});
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  return client;
}

export const DROP_FILES = join(import.meta.dirname, '../fixtures/dropfiles');

/** The lines of a BBSDEV.DRP. */
export const BBSDEV =
  '1.0|stdio||Rook|u-17|80|24|Y|N||2030-01-31T20:00:00Z|IBM437|en-US|Example 1|Example Board|Sysop|50|2|N'.split(
    '|',
  );
