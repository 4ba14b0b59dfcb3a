import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { dial, openHall, stopFloodClock, until } from './harness.ts';

const openServer = (server = {}, more = {}) => openHall({ server: { webPort: 0, ...server }, ...more });

async function get(hall, path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: hall.ports.web, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function openSocket(hall, options = {}, protocols = [], query = '') {
  const socket = new WebSocket(`ws://127.0.0.1:${hall.ports.web}/ws${query}`, protocols, options).on(
    'error',
    () => {},
  );
  const client = { socket, received: '', texts: [] };
  socket.on('message', (data, isBinary) => {
    if (isBinary) client.received += data.toString('latin1');
    else client.texts.push(data.toString());
  });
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
        id: 'wordo',
        group: 'All time',
        page: 1,
        pages: 1,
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

  it('keeps room in the queue for scores, whatever one address asks for and abandons', async () => {
    let answer;
    const slowly = new Promise<never[]>((resolve) => (answer = resolve));
    const hall = await openServer({}, { publicTables: () => slowly });
    for (let page = 1; page <= 40; page++) {
      const client = await dial(hall.ports.web);
      client.socket.end(`GET /scores?table=wordo&page=${page} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
      await client.closed;
    }
    const other = get(hall, '/scores', { localAddress: '127.0.0.2' });
    expect((await get(hall, '/scores?table=twist')).status).toBe(503);
    answer([]);
    expect((await other).status).toBe(200);
    expect((await get(hall, '/scores')).status).toBe(200);
  });

  it('answers on loopback only to names that it knows', async () => {
    const hall = await openServer({ webOrigins: ['https://bbs.example.org'] });
    const statusFor = async (host) => (await get(hall, '/scores', { headers: { host } })).status;
    for (const host of ['localhost:8023', '[::1]:8023', 'bbs.example.org'])
      expect(await statusFor(host)).toBe(200);
    for (const host of ['rebound.example', '127.0.0.1.example']) expect(await statusFor(host)).toBe(403);
  });

  it.each([
    'OPTIONS / HTTP/1.0',
    'GET / HTTP/1.0',
    'HEAD / HTTP/1.1',
    'GET /health HTTP/1.1\r\nHost: backend.internal',
  ])('gives the health check %j a 200, and logs nothing', async (check) => {
    const hall = await openServer();
    const client = await dial(hall.ports.web);
    client.send(`${check}\r\n\r\n`);
    await client.closed;
    expect([client.received.slice(0, 12), hall.logged]).toEqual(['HTTP/1.1 200', []]);
  });

  it.each([
    [[], "'none'"],
    [['https://bbs.example.org/', 'http://b.example:81'], 'https://bbs.example.org http://b.example:81'],
  ])('may be framed by %j alone', async (webOrigins, ancestors) => {
    const { headers } = await get(await openServer({ webOrigins }), '/');
    expect(headers['content-security-policy'].split('frame-ancestors ')[1]).toBe(ancestors);
  });

  it('has a manifest whose icons exist', async () => {
    const hall = await openServer();
    const { name, icons } = JSON.parse((await get(hall, '/manifest.json')).body);
    expect([name, icons.length]).toEqual(['Wordhall', 2]);
    for (const { src, type } of icons)
      expect((await get(hall, `/${src}`)).headers['content-type']).toBe(type);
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
    expect(call.isBrowser).toBeUndefined();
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
    stopFloodClock();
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

describe('another terminal on the WebSocket', () => {
  it.each([
    [['binary', 'base64', 'plain'], (bytes) => Buffer.from(bytes, 'latin1'), (client) => client.received],
    [['base64', 'plain'], btoa, (client) => client.texts.map(atob).join('')],
    [['plain'], String, (client) => client.texts.join('')],
  ])('is fTelnet if it offers %j, and gets CP437 and telnet codes', async (offered, pack, unpack) => {
    const hall = await openServer();
    const client = await openSocket(hall, {}, offered);
    const call = await hall.call();
    // What fTelnet opens with: WONT ECHO and WILL SEND-LOCATION.
    client.socket.send(pack('\xff\xfc\x01\xff\xfb\x17h\x82'));
    await until(() => expect(call.typed).toBe('h\x82'));
    call.link.write('\xdb\xff');
    await until(() => expect(unpack(client)).toBe('Hello\r\n\xff\xfe\x17\xdb\xff\xff'));
    expect([client.socket.protocol, call.charset]).toEqual([offered[0], 'cp437']);
    expect([call.link.echoesLocally, call.link.share, call.link.keepToken]).toEqual([
      false,
      undefined,
      undefined,
    ]);
  });

  it('is pinged when the line is silent', async () => {
    const { socket } = await openSocket(await openServer({ keepAliveSeconds: 0.05 }), {}, ['binary']);
    await expect(once(socket, 'ping')).resolves.toHaveLength(1);
  });
});

describe("the page's WebSocket", () => {
  async function openPage(hall, { key = undefined, query = '', ...options } = {}) {
    const client = await openSocket(hall, options, ['wordhall.1', ...(key ? [`call.${key}`] : [])], query);
    const news = (name) =>
      client.texts.map((text) => JSON.parse(text)[name]).filter((value) => value !== undefined);
    await until(() => expect(news('call')).toHaveLength(1));
    return Object.assign(client, { news, key: news('call')[0] });
  }

  /** Cuts a page's line, and waits until the server has seen it go. */
  async function cut(page, call) {
    page.socket.terminate();
    await until(() => expect(call.link.congested).toBe(true));
  }

  function holdTimers() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
  }

  it('carries the width and the place, and news beside the bytes', async () => {
    const hall = await openServer();
    const page = await openPage(hall, { query: '?columns=40&resume=D%2FW' });
    const call = await hall.call();
    for (const message of ['80', Buffer.from('hi')]) page.socket.send(message);
    for (const typing of ['password', 'password', 'none']) call.link.wantTyping(typing);
    call.link.share(['a', 'b']);
    await until(() => expect([call.typed, page.news('share')]).toEqual(['hi', ['a\nb']]));
    expect(page.news('typing')).toEqual(['none', 'password', 'none']);
    expect(call.isBrowser).toBe(true);
    expect([call.resume, call.sizes.map(String), page.received]).toEqual([
      ['D', 'W'],
      ['40,24', '80,24'],
      'Hello\r\n',
    ]);
  });

  it.each([
    ['https://bbs.example.org', '; Secure'],
    ['http://bbs.example.org', ''],
  ])('trades a ticket once for the cookie of a page at %s', async (origin, secure) => {
    const hall = await openServer({ webOrigins: [origin] });
    const page = await openPage(hall, { origin });
    (await hall.call()).link.keepToken('a-token', 60);
    await until(() => expect(page.news('ticket')).toHaveLength(1));
    const trade = () =>
      get(hall, '/login', { method: 'POST', headers: { 'wordhall-ticket': page.news('ticket')[0] } });
    const cookie = `wordhall_login_${hall.ports.web}=a-token`;
    expect((await trade()).headers['set-cookie']).toEqual([
      `${cookie}; Max-Age=60; HttpOnly; SameSite=Strict${secure}`,
    ]);
    expect((await trade()).status).toBe(403);
    expect(page.texts.join()).not.toContain('a-token');

    await openPage(hall, { headers: { cookie: `x_${cookie}2; ${cookie}; y=1` } });
    expect(hall.calls[1].token).toBe('a-token');
  });

  it("holds a guest's call for its own page, for three minutes", async () => {
    const hall = await openServer();
    holdTimers();
    const first = await openPage(hall);
    const call = await hall.call();
    await cut(first, call);
    const second = await openPage(hall, { key: first.key });
    expect([hall.calls.length, call.typed, call.hangUps]).toEqual([1, '\f', 0]);
    await cut(second, call);
    vi.advanceTimersByTime(170_000);
    expect(call.hangUps).toBe(0);
    vi.advanceTimersByTime(10_000);
    expect(call.hangUps).toBe(1);
    expect((await openPage(hall, { key: first.key })).key).not.toBe(first.key);
  });

  it('holds no more calls than an address may have', async () => {
    const hall = await openServer({}, { limits: { perAddress: 2 } });
    for (const index of [0, 1, 2]) await cut(await openPage(hall), await hall.call(index));
    expect(hall.calls.map((call) => call.hangUps)).toEqual([0, 0, 1]);
  });

  it("ends an account's call when its page redials, and never hands it over", async () => {
    const hall = await openServer();
    const { key } = await openPage(hall);
    (await hall.call()).link.keepToken('a-token', 60);
    await openPage(hall, { key });
    expect(hall.calls).toMatchObject([{ hangUps: 1 }, { hangUps: 0, token: undefined }]);
  });

  it('beats, and hangs up on a page that stops answering', async () => {
    const hall = await openServer();
    holdTimers();
    const page = await openPage(hall, { autoPong: false });
    const call = await hall.call();
    call.link.keepToken('a-token', 60);
    vi.advanceTimersByTime(15_000);
    await until(() => expect(page.texts).toContain('{}'));
    vi.advanceTimersByTime(5000);
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toEqual([]);
  });
});
