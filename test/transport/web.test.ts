import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { dial, openHall, until } from './harness.ts';

const openServer = (server = {}, more = {}) => openHall({ server: { webPort: 0, ...server }, ...more });

async function get(hall, path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: hall.ports.web, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function openSocket(hall, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${hall.ports.web}/ws`, options).on('error', () => {});
  const client = { socket, received: '' };
  socket.on('message', (data) => (client.received += data.toString('latin1')));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return client;
}

describe('the pages', () => {
  it('serves the terminal under a policy that allows only its own files', async () => {
    const hall = await openServer();
    const page = await get(hall, '/?from=link');
    expect(page.body).toContain('<title>Wordhall</title>');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    const links = [...page.body.matchAll(/(?:src|href)="([^"]*)"/g)].map((match) => match[1]);
    expect(links).toContain('terminal.js');
    for (const link of links) expect((await get(hall, `/${link}`)).status).toBe(200);
  });

  it('does not send a file that the browser has', async () => {
    const hall = await openServer();
    const { etag } = (await get(hall, '/xterm.js')).headers;
    expect((await get(hall, '/xterm.js', { headers: { 'if-none-match': etag } })).status).toBe(304);
  });

  it('serves nothing else, and changes nothing', async () => {
    const hall = await openServer();
    for (const path of ['/../package.json', '/scores.html', '//', '/%', '/ws']) {
      expect((await get(hall, path)).status).toBe(404);
    }
    expect((await get(hall, '/scores', { method: 'POST' })).status).toBe(405);
  });

  it("keeps callers' names as text among the scores", async () => {
    const name = '<b>"$&{{board}}\u202e';
    const scores = [
      {
        game: 'wordo',
        title: 'Wordo',
        scores: [{ rank: 1, name, score: 1200, detail: '<i>', date: '2030-01-02' }],
      },
    ];
    const { body } = await get(await openServer({}, { scores }), '/scores');
    expect(body).toContain('>&#60;b&#62;&#34;$&#38;{{board}} <');
    expect(body).toContain('1,200');
    expect(body).not.toContain('<i>');
  });

  it('answers on loopback only to names that it knows', async () => {
    const hall = await openServer({ webOrigins: ['https://bbs.example.org'] });
    const statusFor = async (host) => (await get(hall, '/scores', { headers: { host } })).status;
    for (const host of ['localhost:8023', '[::1]:8023', 'bbs.example.org'])
      expect(await statusFor(host)).toBe(200);
    for (const host of ['rebound.example', '127.0.0.1.example']) expect(await statusFor(host)).toBe(403);
  });

  it('answers one request to a connection', async () => {
    const client = await dial((await openServer()).ports.web);
    client.send('GET /scores HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(50));
    await client.closed;
    expect(client.received.match(/HTTP\/1.1/g)).toHaveLength(1);
  });
});

describe('the WebSocket', () => {
  it('carries a call as an 80x24 UTF-8 terminal', async () => {
    const hall = await openServer();
    const client = await openSocket(hall, { origin: `http://127.0.0.1:${hall.ports.web}` });
    const call = await hall.call();
    for (const message of ['h', '', Buffer.from('i')]) client.socket.send(message);
    await until(() => expect([call.typed, client.received]).toEqual(['hi', 'Hello\r\n']));
    expect(call).toMatchObject({ via: 'web', charset: 'utf8', sizes: [[80, 24]] });
    call.link.close();
    expect((await once(client.socket, 'close'))[0]).toBe(1000);
    expect(call.hangUps).toBe(0);
  });

  it('opens for a listed origin and no other', async () => {
    const hall = await openServer({ webOrigins: ['https://bbs.example.org/'] });
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', 'http://bbs.example.org']) {
      await expect(openSocket(hall, { origin })).rejects.toThrow('403');
    }
    const rebound = { origin: 'http://rebound.example', headers: { host: 'rebound.example' } };
    await expect(openSocket(hall, rebound)).rejects.toThrow('403');
    await openSocket(hall, { origin: 'https://bbs.example.org' });
    expect(hall.calls).toHaveLength(1);
  });

  it.each([
    ['an oversized message', (socket) => socket.send('x'.repeat(9000)), 'Max payload size exceeded'],
    [
      'a flood of pings',
      (socket) => Array.from({ length: 3000 }, () => socket.ping('x'.repeat(100))),
      'input flood',
    ],
  ])('drops %s', async (_, misbehave, reason) => {
    const hall = await openServer();
    misbehave((await openSocket(hall)).socket);
    await until(() => expect(hall.calls).toMatchObject([{ typed: '', hangUps: 1 }]));
    expect(hall.logged).toMatchObject([{ event: 'dropped', reason }]);
  });

  it('drains after congestion, and drops at the cap', async () => {
    const hall = await openServer();
    await openSocket(hall);
    const call = await hall.call();
    for (const more of [0, 300_000]) {
      while (!call.link.congested) call.link.write('x'.repeat(8000));
      call.link.write('x'.repeat(more));
      await until(() => expect(more === 0 ? call.drains : call.hangUps).toBe(1));
    }
  });

  it("believes X-Forwarded-For from a listed proxy, and only the proxy's part of it", async () => {
    const hall = await openServer(
      { trustedProxies: ['127.0.0.1', '10.0.0.0/8'] },
      { limits: { perAddress: 1 } },
    );
    const headers = { 'x-forwarded-for': '203.0.113.9, 198.51.100.7, 10.1.1.1' };
    await openSocket(hall, { headers });
    await openSocket(hall, { headers, localAddress: '127.0.0.2' });
    await openSocket(hall, { headers: { 'x-forwarded-for': '[2001:db8::7]:4000' } });
    await expect(openSocket(hall, { headers })).rejects.toThrow('429');
    expect(hall.calls.map((call) => call.address)).toEqual(['198.51.100.7', '127.0.0.2', '2001:db8::7']);
  });
});
