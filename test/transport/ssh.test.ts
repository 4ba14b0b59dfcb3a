import crypto from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hostKey } from '../../src/transport/ssh/host-key.ts';
import { dial, openHall, scratchFolder, stopFloodClock, until } from './harness.ts';

const PTY = { term: 'xterm', cols: 100, rows: 30 };

const openServer = ({ server = {}, limits = {} } = {}) =>
  openHall({ server: { sshPort: 0, ...server }, limits });
const ask = (client, method, ...args) => promisify(client[method]).apply(client, args);

async function logIn(hall, settings) {
  const client = new ssh2.Client().on('error', () => {});
  onTestFinished(() => client.destroy());
  await new Promise((resolve, reject) => {
    client
      .on('ready', resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('closed')));
    client.connect({ host: '127.0.0.1', port: hall.ports.ssh, ...settings });
  });
  return client;
}

async function guestCall(options = {}, pty = PTY) {
  const hall = await openServer(options);
  const client = await logIn(hall, { username: 'guest' });
  const shell = await ask(client, 'shell', pty);
  return { hall, client, shell, call: await hall.call() };
}

describe('logging in by SSH', () => {
  it.each([
    [
      { username: 'ann', password: 'sesame' },
      { kind: 'account', accountId: 7 },
    ],
    [{ username: 'Guest' }, { kind: 'guest' }],
    [{ username: 'new' }, undefined],
  ])('lets in %j', async (settings, identity) => {
    const hall = await openServer();
    await ask(await logIn(hall, settings), 'shell', PTY);
    const call = await hall.call();
    expect(call.identity).toEqual(identity);
    expect(call).toMatchObject({ via: 'ssh', address: '127.0.0.1' });
  });

  it('takes a second try by keyboard-interactive', async () => {
    const hall = await openServer();
    const attempt = (password) => ({
      type: 'keyboard-interactive',
      username: 'ann',
      prompt: (_title, _notice, _language, prompts, finish) => finish(prompts.map(() => password)),
    });
    await logIn(hall, { username: 'ann', authHandler: [attempt('wrong'), attempt('sesame')] });
    expect(hall.logIns.map(({ password }) => password)).toEqual(['wrong', 'sesame']);
  });

  it.each([
    ['ann', []],
    ['root', [expect.stringContaining('as "new" to sign up')]],
  ])('shows %s no banner, and tells only a stranger how to get in', async (username, hints) => {
    const hall = await openServer();
    const shown = [];
    const client = new ssh2.Client().on('error', () => {}).on('banner', (text) => shown.push({ text }));
    onTestFinished(() => client.destroy());
    client.connect({ host: '127.0.0.1', port: hall.ports.ssh, username, tryKeyboard: true });
    const [, notice] = await once(client, 'keyboard-interactive');
    expect([...shown, notice].filter(Boolean)).toEqual(hints);
  });

  it.each(['ssh-ed25519', 'ecdsa-sha2-nistp256'])(
    'has a host key for a client that knows only %s',
    async (type) => {
      let offered;
      const hostVerifier = (key) => Boolean((offered = ssh2.utils.parseKey(key)));
      await logIn(await openServer(), {
        username: 'guest',
        algorithms: { serverHostKey: [type] },
        hostVerifier,
      });
      expect(offered.type).toBe(type);
    },
  );

  it('offers the post-quantum key exchange only where Node has ML-KEM, and never first', async () => {
    const client = await dial((await openServer()).ports.ssh);
    client.send('SSH-2.0-x\r\n');
    await until(() => expect(client.received).toContain('kex-strict'));
    expect(/curve25519.*kex-strict/.exec(client.received)[0].split(',')).toEqual([
      'curve25519-sha256@libssh.org',
      ...('encapsulate' in crypto ? ['mlkem768x25519-sha256'] : []),
      'curve25519-sha256',
      'ecdh-sha2-nistp256',
      'diffie-hellman-group14-sha256',
      'kex-strict',
    ]);
  });

  it('checks three passwords at most, and logs none', async () => {
    const hall = await openServer();
    const authHandler = ['hush1', 'hush2', 'hush3', 'sesame'].map((password) => ({
      type: 'password',
      username: 'ann',
      password,
    }));
    await expect(logIn(hall, { username: 'ann', authHandler })).rejects.toThrow();
    expect(hall.logIns).toHaveLength(3);
    expect(JSON.stringify(hall.logged)).not.toMatch(/hush|sesame/);
  });

  it('refuses an account with no password, or with a key', async () => {
    const hall = await openServer();
    const privateKey = await hostKey(scratchFolder(), 'ed25519');
    await expect(logIn(hall, { username: 'ann', privateKey })).rejects.toThrow(
      'authentication methods failed',
    );
  });

  it("checks the password against the caller's address behind a proxy", async () => {
    const hall = await openServer({ server: { trustedProxies: ['127.0.0.1'] } });
    const sock = connect(hall.ports.ssh, '127.0.0.1');
    sock.write('PROXY TCP4 198.51.100.7 192.0.2.1 1 22\r\n');
    await logIn(hall, { sock, username: 'ann', password: 'sesame' });
    expect(hall.logIns).toMatchObject([{ address: '198.51.100.7' }]);
  });

  it.each(['GET / HTTP/1.0\r\n\r\n'.repeat(2000), `SSH-2.0-x\r\n${'\xff'.repeat(64)}`])(
    'survives a bad handshake (%#)',
    async (text) => {
      const hall = await openServer({ limits: { loginSeconds: 60 } });
      const client = await dial(hall.ports.ssh);
      client.socket.end(text, 'latin1');
      await client.closed;
      await logIn(hall, { username: 'guest' });
      expect(hall.calls).toEqual([]);
    },
  );
});

describe('an SSH call', () => {
  it('carries keys, bytes, the terminal type and every size', async () => {
    const { shell, call } = await guestCall();
    let received = '';
    shell.on('data', (data) => (received += data.toString('latin1')));
    shell.setWindow(40, 120, 0, 0);
    shell.write('hi');
    call.link.write('\xff');
    await until(() => expect([call.typed, received]).toEqual(['hi', 'Hello\r\n\xff']));
    expect(call).toMatchObject({
      terminals: ['xterm'],
      sizes: [
        [100, 30],
        [120, 40],
      ],
      plain: undefined,
    });
    expect(call.link.echoesLocally).toBe(false);
  });

  it('is plain and echoes locally without a pty', async () => {
    const { call } = await guestCall({}, false);
    expect([call.plain, call.link.echoesLocally]).toEqual([true, true]);
  });

  it.each([
    ['exec', ['true']],
    ['sftp', []],
    ['forwardIn', ['127.0.0.1', 0]],
  ])('refuses %s', async (method, args) => {
    const hall = await openServer();
    await expect(ask(await logIn(hall, { username: 'guest' }), method, ...args)).rejects.toThrow(/Unable/);
    expect(hall.calls).toEqual([]);
  });

  it('refuses forwarding and a second shell', async () => {
    const { client, hall } = await guestCall();
    await expect(ask(client, 'forwardOut', '127.0.0.1', 1, '127.0.0.1', hall.ports.telnet)).rejects.toThrow(
      'open failure',
    );
    await expect(ask(client, 'shell', PTY)).rejects.toThrow('open failure');
    expect(hall.calls).toHaveLength(1);
  });

  it('exits with status 0 on close, and hangs up when the client goes', async () => {
    const closing = await guestCall();
    closing.call.link.close();
    expect(await once(closing.shell.resume(), 'exit')).toEqual([0]);
    expect(closing.call.hangUps).toBe(0);

    const dropping = await guestCall();
    dropping.client.destroy();
    await until(() => expect(dropping.call.hangUps).toBe(1));
    dropping.call.link.write('late');
  });

  it('is congested while the client does not read, then drains, or is dropped at the cap', async () => {
    const { shell, call, hall } = await guestCall();
    const congest = () => {
      while (!call.link.congested) call.link.write('x'.repeat(8000));
    };
    congest();
    shell.resume();
    await until(() => expect(call.drains).toBeGreaterThan(0));
    congest();
    call.link.write('x'.repeat(300_000));
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toMatchObject([{ reason: 'output was not read' }]);
  });

  it('is kept alive, and not dropped, if its client never answers a keep-alive', async () => {
    const hall = await openServer({ server: { keepAliveSeconds: 0.01 } });
    const client = await logIn(hall, { username: 'guest' });
    const answers = vi.spyOn(client._protocol, 'requestFailure').mockImplementation(() => {});
    const shell = await ask(client, 'shell', PTY);
    await until(() => expect(answers.mock.calls.length).toBeGreaterThan(10));
    shell.write('k');
    await until(() => expect(hall.calls).toMatchObject([{ typed: 'k', hangUps: 0 }]));
  });

  it('drops a flood', async () => {
    stopFloodClock();
    const { shell, call, hall } = await guestCall();
    shell.write('x'.repeat(1_000_000));
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toMatchObject([{ reason: 'input flood' }]);
  });

  it.each([0, 1])('drops a client whose packets hold %i bytes', async (size) => {
    const hall = await openServer();
    const client = await logIn(hall, { username: 'guest' });
    const protocol = client._protocol;
    const openSession = protocol.session.bind(protocol);
    protocol.session = (channel, window) => openSession(channel, window, size);
    client.shell(PTY, () => {});
    await until(() =>
      expect(hall.logged).toMatchObject([{ reason: expect.stringContaining('packet size') }]),
    );
  });
});

describe('the host key', () => {
  it('is made once, for its owner alone, however many servers start together', async () => {
    const folder = scratchFolder();
    const keys = await Promise.all(Array.from({ length: 8 }, () => hostKey(folder, 'ed25519')));
    expect(new Set([...keys, await hostKey(folder, 'ed25519')]).size).toBe(1);
    expect(readdirSync(folder)).toEqual(['ssh_host_ed25519_key']);
    expect(statSync(join(folder, 'ssh_host_ed25519_key')).mode & 0o777).toBe(0o600);
  });

  it('is never replaced when damaged', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'ssh_host_ed25519_key');
    writeFileSync(path, 'torn');
    await expect(hostKey(folder, 'ed25519')).rejects.toThrow('is damaged');
    expect(readFileSync(path, 'utf8')).toBe('torn');
  });
});
