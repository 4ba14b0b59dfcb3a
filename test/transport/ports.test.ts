import { Server } from 'node:net';
import { describe, expect, it, vi } from 'vitest';
import { networkOf } from '../../src/system/network.ts';
import { normalAddress } from '../../src/transport/addresses.ts';
import { rationedLog } from '../../src/transport/limits.ts';
import { bytes, dial, openHall, until } from './harness.ts';

const EVERY_PORT = { sshPort: 0, webPort: 0, rloginPort: 0 };
const BEHIND_PROXY = { trustedProxies: ['127.0.0.1'] };
const V2 = '0d0a0d0a000d0a515549540a';

const v1 = (address) => `PROXY TCP${address.includes(':') ? 6 : 4} ${address} 192.0.2.1 4000 23\r\n`;

async function refusalAt(port, from = undefined) {
  const client = await dial(port, from);
  await client.closed;
  return client.received;
}

describe('opening the ports', () => {
  it('opens telnet alone unless asked for more', async () => {
    expect((await openHall()).lines.listening).toEqual([
      { via: 'telnet', host: '127.0.0.1', port: expect.any(Number) },
    ]);
    expect(Object.keys((await openHall({ server: EVERY_PORT })).ports)).toEqual([
      'telnet',
      'ssh',
      'web',
      'rlogin',
    ]);
  });

  it('names a port in use and its flag, and closes what it had opened', async () => {
    const busy = (await openHall()).ports.telnet;
    const listen = vi.spyOn(Server.prototype, 'listen');
    await expect(openHall({ server: { port: 0, webPort: busy } })).rejects.toThrow(
      `port ${busy} is already in use on 127.0.0.1; choose another with --web-port`,
    );
    expect(listen.mock.contexts).toMatchObject([{ listening: false }, { listening: false }]);
  });

  it.each([
    [{ host: '192.0.2.1' }, '192.0.2.1 is not an address of this machine; check --host'],
    [{ trustedProxies: ['10.0.0.0/33'] }, 'trusted_proxies: "10.0.0.0/33" is not an IP address'],
    [{ trustedProxies: ['10.0.0.0/'] }, 'trusted_proxies'],
    [{ webPort: 0, webOrigins: ['example.org'] }, 'web_origins: "example.org"'],
  ])('refuses the setting %j', async (server, message) => {
    await expect(openHall({ server })).rejects.toThrow(message);
  });

  it('keeps calls going when it stops accepting, and ends them on close', async () => {
    const hall = await openHall();
    const client = await dial(hall.ports.telnet);
    const call = await hall.call();
    hall.lines.stopAccepting();
    await expect(dial(hall.ports.telnet)).rejects.toThrow('ECONNREFUSED');
    call.link.write('Closing');
    await hall.lines.close();
    await client.closed;
    expect(client.received).toMatch(/Closing$/);
  });
});

describe('limits', () => {
  it('counts callers over every way in, and refuses each in its own protocol', async () => {
    const { ports, call } = await openHall({ server: EVERY_PORT, limits: { callers: 2 } });
    const scanner = await dial(ports.ssh);
    await until(() => expect(scanner.received).toContain('SSH-2.0'));
    await dial(ports.telnet);
    await call();

    expect(await refusalAt(ports.telnet)).toMatch(/^All lines are busy/);
    expect(await refusalAt(ports.ssh)).toMatch(/^All lines are busy/);
    expect(await refusalAt(ports.rlogin)).toMatch(/^\x01All lines are busy/);
    expect(await refusalAt(ports.web)).toMatch(/^HTTP\/1.1 503 .*All lines are busy/s);
  });

  it('caps one address, spares the others, and frees the seat on hang-up', async () => {
    const hall = await openHall({ limits: { perAddress: 1 } });
    const first = await dial(hall.ports.telnet);
    await hall.call(0);
    expect(await refusalAt(hall.ports.telnet)).toMatch(/^Too many connections from your address/);
    await dial(hall.ports.telnet, '127.0.0.2');
    expect((await hall.call(1)).address).toBe('127.0.0.2');

    first.socket.end();
    await first.closed;
    await until(async () => {
      await dial(hall.ports.telnet);
      expect(hall.calls).toHaveLength(3);
    });
  });

  it.each(['ssh', 'web', 'rlogin'])(
    'drops a scanner that sits silent on %s, unseen by the hall',
    async (via) => {
      const hall = await openHall({ server: EVERY_PORT, limits: { loginSeconds: 0.1 } });
      await refusalAt(hall.ports[via]);
      expect(hall.logged).toMatchObject([{ event: 'dropped', via, reason: 'no handshake in time' }]);
      expect(hall.calls).toEqual([]);
    },
  );

  it.each([
    ['directly', {}, ''],
    ['from a listed proxy', BEHIND_PROXY, ''],
    ['with a PROXY header', BEHIND_PROXY, bytes(`${V2} 2000 0000`)],
  ])('logs nothing for a health check that connects %s and closes', async (_, server, header) => {
    const hall = await openHall({ server: { ...EVERY_PORT, ...server } });
    for (const via of ['telnet', 'ssh', 'rlogin']) {
      const check = await dial(hall.ports[via]);
      check.socket.end(header);
      await check.closed;
    }
    expect(hall.logged).toEqual([]);
  });

  it('logs only the start of a flood of refusals', async () => {
    const hall = await openHall({ limits: { callers: 0 } });
    await Promise.all(Array.from({ length: 50 }, () => refusalAt(hall.ports.telnet)));
    expect(hall.logged).toHaveLength(20);
  });

  it('says later how many lines it left out', () => {
    const written = [];
    let now = 0;
    const log = rationedLog({ write: (_, fields) => written.push(fields) }, () => now);
    for (let line = 0; line < 25; line++) log.write('refused', { line });
    now = 60_000;
    log.write('refused', { line: 25 });
    expect(written.slice(-2)).toEqual([{ line: 19 }, { line: 25, leftOut: 5 }]);
  });

  it.each([
    ['::ffff:192.0.2.7', '192.0.2.7'],
    ['::ffff:c000:207', '192.0.2.7'],
    ['2001:DB8:0:0001:a:b:c:d', '2001:db8:0:1::/64'],
    ['2001:db8::1:2:3:4:5', '2001:db8:0:1::/64'],
    ['fe80::1%eth0', 'fe80:0:0:0::/64'],
    ['::1', '0:0:0:0::/64'],
  ])('counts %s as %s', (address, group) => {
    expect(networkOf(normalAddress(address))).toBe(group);
  });
});

describe('the PROXY protocol', () => {
  it.each([
    ['version 1', Buffer.from(v1('198.51.100.7')), '198.51.100.7'],
    ['version 1 for IPv6', Buffer.from(v1('2001:DB8::7')), '2001:db8::7'],
    ['version 1 with no address', Buffer.from('PROXY UNKNOWN\r\n'), '127.0.0.1'],
    [
      'version 2 with an extension',
      bytes(`${V2} 2111 0010 c6336407 c0000201 0fa00017 04000100`),
      '198.51.100.7',
    ],
    [
      'version 2 for IPv6',
      bytes(`${V2} 2121 0024 20010db8${'00'.repeat(11)}07 ${'00'.repeat(20)}`),
      '2001:db8::7',
    ],
    ["version 2's health check", bytes(`${V2} 2000 0000`), '127.0.0.1'],
    ['no header', Buffer.alloc(0), '127.0.0.1'],
  ])('reads %s and keeps the typing after it', async (_, header, address) => {
    const hall = await openHall({ server: BEHIND_PROXY });
    (await dial(hall.ports.telnet)).send(Buffer.concat([header, Buffer.from('hi')]));
    await until(() => expect(hall.calls).toMatchObject([{ address, typed: 'hi' }]));
  });

  it('waits for a header that is held up', async () => {
    const hall = await openHall({ server: BEHIND_PROXY });
    const client = await dial(hall.ports.telnet);
    await new Promise((resolve) => setTimeout(resolve, 1300));
    client.send(`${v1('198.51.100.7')}hi`);
    await until(() => expect(hall.calls).toMatchObject([{ address: '198.51.100.7', typed: 'hi' }]));
  });

  it("answers direct calls from the proxy's machine, and ends one whose header comes after all", async () => {
    const hall = await openHall({ server: BEHIND_PROXY });
    const [silent, impatient, late] = await Promise.all([0, 1, 2].map(() => dial(hall.ports.telnet)));
    impatient.send('\r\n');
    await hall.call(2);
    silent.send('P');
    late.send(v1('198.51.100.7'));
    await late.closed;
    expect(late.received).toMatch(/The PROXY header came too late. Please call again.\r\n$/);
    await until(() =>
      expect(hall.calls.slice(0, 2)).toMatchObject([
        { address: '127.0.0.1', typed: 'P', hangUps: 0 },
        { address: '127.0.0.1', typed: expect.stringContaining('\r'), hangUps: 0 },
      ]),
    );
  });

  it('treats a header from an unlisted address as typing', async () => {
    const hall = await openHall({ server: BEHIND_PROXY });
    (await dial(hall.ports.telnet, '127.0.0.2')).send(v1('198.51.100.7'));
    await until(() =>
      expect(hall.calls).toMatchObject([{ address: '127.0.0.2', typed: v1('198.51.100.7') }]),
    );
  });

  it('refuses a malformed header', async () => {
    const hall = await openHall({ server: BEHIND_PROXY });
    const client = await dial(hall.ports.telnet);
    client.send(v1('not-an-address'));
    await client.closed;
    expect(client.received).toBe('The PROXY header is malformed.\r\n');
  });

  it("applies the cap to each caller's /64, not to the proxy", async () => {
    const hall = await openHall({ server: BEHIND_PROXY, limits: { perAddress: 1 } });
    for (const address of ['2001:db8:0:1::1', '2001:db8:0:2::1'])
      (await dial(hall.ports.telnet)).send(v1(address));
    await hall.call(1);
    const neighbour = await dial(hall.ports.telnet);
    neighbour.send(v1('2001:db8:0:1::2'));
    await neighbour.closed;
    expect(neighbour.received).toMatch(/^Too many connections/);
  });
});
