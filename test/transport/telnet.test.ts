import { describe, expect, it } from 'vitest';
import { bytes, dial, openHall, stopFloodClock, until } from './harness.ts';

const OPENING = bytes('fffb01 fffb03 fffd18 fffd1f').toString('latin1');
const GREETING = `${OPENING}Hello\r\n`;

async function telnetCall(options = {}) {
  const hall = await openHall(options);
  const client = await dial(hall.ports.telnet);
  const call = await hall.call();
  await until(() => expect(client.received).toBe(GREETING));

  /** Sends hex and then a key, and gives the hex of the server's answer. */
  async function exchange(hex) {
    client.received = '';
    call.typed = '';
    client.send(Buffer.concat([bytes(hex), Buffer.from('k')]));
    await until(() => expect(call.typed).toMatch(/k$/));
    call.link.write('.');
    await until(() => expect(client.received).toMatch(/\.$/));
    return Buffer.from(client.received.slice(0, -1), 'latin1').toString('hex');
  }
  return { hall, client, call, exchange };
}

/** Bounded, since a line that has been dropped never fills. */
function congest(link) {
  for (let writes = 0; writes < 100_000 && !link.congested; writes++) link.write('x'.repeat(8000));
  expect(link.congested).toBe(true);
}

describe('telnet', () => {
  it('hands over a silent client at once, after twelve bytes of negotiation', async () => {
    const { call } = await telnetCall();
    expect(call).toMatchObject({ via: 'telnet', address: '127.0.0.1' });
    expect(call.identity).toBeUndefined();
  });

  it('knows whether the client echoes its own typing', async () => {
    const { call, exchange } = await telnetCall();
    expect(call.link.echoesLocally).toBe(true);
    expect(await exchange('fffd01')).toBe('');
    expect(call.link.echoesLocally).toBe(false);
    expect(await exchange('fffe01')).toBe('fffc01');
    expect(call.link.echoesLocally).toBe(true);
  });

  it('asks for the terminal type and reports it', async () => {
    const { call, exchange } = await telnetCall();
    expect(await exchange('fffb18')).toBe('fffa1801fff0');
    await exchange(`fffa1800 ${Buffer.from('syncterm').toString('hex')} fff0`);
    expect(call.terminals).toEqual(['syncterm']);
  });

  it.each([
    ['an ordinary size', '0050 0018', [[80, 24]]],
    ['no size at all', '', []],
    ['half a size', '0050', []],
    ['a size of zero', '0000 0000', []],
    ["NetRunner's 1x1", '0001 0001', []],
    ['sizes from 32768 up', '8000 9c40', [[1000, 1000]]],
    ['a width of 255, escaped', '00ffff 0018', [[255, 24]]],
    ['a width of 255, unescaped', '00ff 0018', [[255, 24]]],
    ['a height of 255, escaped', '0050 00ffff', [[80, 255]]],
    ['a height of 255, unescaped', '0050 00ff', [[80, 255]]],
    ['255 both ways, unescaped', '00ff 00ff', [[255, 255]]],
    ['a height of 240, which is also SE', '0050 00f0', [[80, 240]]],
  ])('takes a window report with %s and loses no key', async (_, size, sizes) => {
    const { call, exchange } = await telnetCall();
    await exchange(`fffb1f fffa1f ${size} fff0`);
    expect(call).toMatchObject({ sizes, typed: 'k' });
  });

  it('ignores GMCP and refuses compression', async () => {
    const { call, exchange } = await telnetCall();
    expect(await exchange('fffac9fff0 fffd56 fffa56fff0')).toBe('fffc56');
    expect(call.typed).toBe('k');
  });

  it('doubles IAC on the way out and leaves the rest of the chunk alone', async () => {
    const { call, client } = await telnetCall();
    call.link.write('a\xff\xdb\xffb');
    await until(() => expect(client.received).toBe(`${GREETING}a\xff\xff\xdb\xff\xffb`));
  });

  it('delivers single keys from a client that refuses SGA', async () => {
    const { call, exchange } = await telnetCall();
    await exchange('fffe03 fffc03');
    expect(call.typed).toBe('k');
  });

  it.each([['fffd01 fffe03'], ['fffe03 fffd01']])(
    'has a MUD client that answers %s show its own typing, and mask only a password',
    async (answers) => {
      const { call, client, exchange } = await telnetCall();
      expect(await exchange(answers)).toBe('fffc01');
      expect([call.linesOnly, call.link.echoesLocally]).toEqual([1, true]);

      client.received = '';
      for (const typing of ['text', 'password', 'password']) call.link.wantTyping(typing);
      await until(() => expect(client.received).toBe('\xff\xfb\x01'));
      // Its answers to both changes come late, and then its Enter, which it has not shown.
      expect(await exchange('fffe01 fffd01 0d0a')).toBe('0d0a');
      expect(call.link.echoesLocally).toBe(true);

      client.received = '';
      call.link.wantTyping('none');
      await until(() => expect(client.received).toBe('\xff\xfc\x01'));
      expect(call.linesOnly).toBe(1);
    },
  );

  it('goes on echoing for any other client', async () => {
    const { call, exchange } = await telnetCall();
    await exchange('fffd01 fffd03');
    call.link.wantTyping('text');
    expect(await exchange('')).toBe('');
    expect([call.linesOnly, call.link.echoesLocally]).toEqual([0, false]);
  });

  it('turns Erase Character and Erase Line into keys, in their places', async () => {
    const { call, exchange } = await telnetCall();
    await exchange('61 fff7 62 fff8 63 ffff f7');
    expect(call.typed).toBe('a\bb\x15c\xff\xf7k');
  });

  it('keeps a silent line alive with NOP, or with NUL for a client that knows no telnet', async () => {
    const hall = await openHall({ server: { keepAliveSeconds: 0.02 } });
    const client = await dial(hall.ports.telnet);
    await until(() => expect(client.received).toMatch(/Hello\r\n\0{2,}$/));
    client.send(bytes('fffd01'));
    await until(() => expect(client.received).toMatch(/\0(\xff\xf1){2,}$/));
  });

  it('accepts binary mode, and does without it', async () => {
    const { exchange } = await telnetCall();
    expect(await exchange('fffb00 fffd00')).toBe('fffd00fffb00');
    expect(await exchange('fffc00 fffe00')).toBe('fffe00fffc00');
  });

  it('turns on an option that is refused and then offered, and answers once', async () => {
    const { exchange } = await telnetCall();
    expect(await exchange('fffc18')).toBe('');
    expect(await exchange('fffb18')).toBe('fffd18fffa1801fff0');
    expect(await exchange('fffb18')).toBe('');
  });

  it('recovers from IAC inside a subnegotiation followed by neither IAC nor SE', async () => {
    const { call, exchange } = await telnetCall();
    expect(await exchange('fffa2701 fffd2a')).toBe('fffc2a');
    expect(call.typed).toBe('k');
  });

  it('recovers from a subnegotiation that never ends', async () => {
    const { call, exchange } = await telnetCall();
    await exchange(`fffa27 ${'00'.repeat(5000)}`);
    expect(call.hangUps).toBe(0);
  });

  it('keeps a 5,000-byte paste, with or without a command in it', async () => {
    const { call, exchange } = await telnetCall();
    for (const command of ['', 'fff1']) {
      await exchange(command + '61'.repeat(5000));
      expect(call.typed).toBe(`${'a'.repeat(5000)}k`);
    }
  });

  it('hangs up once on a reset, and takes writes afterwards', async () => {
    const { call, client, hall } = await telnetCall();
    client.socket.resetAndDestroy();
    await until(() => expect(call.hangUps).toBe(1));
    call.link.write('late');
    await hall.lines.close();
    expect(call.hangUps).toBe(1);
  });

  it('sends what is queued and ends the TCP connection on close, with no hang-up', async () => {
    const { call, client } = await telnetCall();
    call.link.write('Bye');
    call.link.close();
    await client.closed;
    expect(client.received).toBe(`${GREETING}Bye`);
    expect(call.hangUps).toBe(0);
  });

  it('is congested while the client does not read, and drains when it does', async () => {
    const { call, client } = await telnetCall();
    client.socket.pause();
    congest(call.link);
    client.socket.resume();
    await until(() => expect(call.drains).toBe(1));
    expect(call.link.congested).toBe(false);
  });

  it('drops a client whose output passes the cap', async () => {
    const { call, client, hall } = await telnetCall({ limits: { outputKb: 64 } });
    client.socket.pause();
    congest(call.link);
    call.link.write('x'.repeat(64 * 1024));
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toMatchObject([{ event: 'dropped', reason: 'output was not read' }]);
  });

  it('counts negotiation replies against the cap', async () => {
    const { call, client, hall } = await telnetCall({ limits: { outputKb: 100 } });
    client.socket.pause();
    congest(call.link);
    call.link.write('x'.repeat(25_000));
    client.send(bytes('fffd2a'.repeat(21_000)));
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toMatchObject([{ reason: 'output was not read' }]);
  });

  it('drops a flood of negotiation', async () => {
    stopFloodClock();
    const { call, client, hall } = await telnetCall();
    client.send(bytes('fffd2a'.repeat(300_000)));
    await until(() => expect(call.hangUps).toBe(1));
    expect(hall.logged).toMatchObject([{ event: 'dropped', reason: 'input flood', address: '127.0.0.1' }]);
  });

  it('ends only the call whose listener throws', async () => {
    const { call, client, hall } = await telnetCall();
    const other = await dial(hall.ports.telnet);
    call.link.listen({ data: () => JSON.parse('{'), hangUp() {} });
    client.send('a');
    await client.closed;
    other.send('b');
    await until(() => expect(hall.calls[1]).toMatchObject({ typed: 'b', hangUps: 0 }));
  });
});
