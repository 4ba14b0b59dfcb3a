import { describe, expect, it } from 'vitest';
import { dial, openHall, until } from './harness.ts';

const BBSES = [
  { tag: 'NEAR', addresses: ['127.0.0.0/31'] },
  { tag: 'Key', addresses: [], secret: 'open-sesame' },
  { tag: 'BOTH', addresses: ['127.0.0.1'], secret: 'two-locks' },
];

const openServer = (more = {}) => openHall({ server: { rloginPort: 0, ...more }, rlogin: BBSES });

async function greet(
  hall,
  secret,
  name,
  { terminal = 'ansi/38400', from = undefined, before = '', after = '' } = {},
) {
  const client = await dial(hall.ports.rlogin, from);
  client.send(`${before}\0${secret}\0${name}\0${terminal}\0${after}`);
  await until(() => expect(client.received).toMatch(/\r\n$/));
  return client;
}

describe('RLogin', () => {
  it.each([
    ['by address', 'anything', '[near]Night Owl', '127.0.0.1', 'rlogin:NEAR'],
    ['by secret', 'open-sesame', '[KEY]Night Owl', '127.0.0.2', 'rlogin:Key'],
    ['by both', 'two-locks', '[BOTH]Night Owl', '127.0.0.1', 'rlogin:BOTH'],
  ])('admits a BBS %s', async (_, secret, name, from, bbs) => {
    const hall = await openServer();
    expect((await greet(hall, secret, name, { from })).received).toBe('\0Hello\r\n');
    const call = await hall.call();
    expect(call.identity).toEqual({ kind: 'bbs', bbs, userNumber: '', handle: 'Night Owl', sysop: false });
    expect(call).toMatchObject({ via: 'rlogin', terminals: ['ansi'], game: undefined, holdsLastWords: true });
  });

  it.each([
    ['an unlisted address', 'hush-hush', '[NEAR]a', '127.0.0.2'],
    ['a wrong secret', 'hush-hush', '[KEY]a', '127.0.0.1'],
    ['no secret', '', '[KEY]a', '127.0.0.1'],
    ['the address without the secret', 'hush-hush', '[BOTH]a', '127.0.0.1'],
    ['the secret without the address', 'two-locks', '[BOTH]a', '127.0.0.2'],
    ["one BBS's secret with another's tag", 'open-sesame', '[BOTH]a', '127.0.0.1'],
    ['an unknown tag', 'open-sesame', '[WHO]a', '127.0.0.1'],
    ['no tag', 'hush-hush', 'a', '127.0.0.1'],
    ['no handle', 'hush-hush', '[NEAR] ', '127.0.0.1'],
  ])('refuses %s, and logs no secret', async (_, secret, name, from) => {
    const hall = await openServer();
    expect((await greet(hall, secret, name, { from })).received).toMatch(
      /^\x01(This BBS is not admitted|Send the)/,
    );
    expect(hall.calls).toEqual([]);
    expect(hall.logged).toMatchObject([{ event: 'refused', address: from }]);
    expect(JSON.stringify(hall.logged)).not.toMatch(/hush|sesame|locks/);
  });

  it('stops checking secrets for an address that keeps guessing', async () => {
    const hall = await openServer();
    for (let guess = 0; guess < 5; guess++) await greet(hall, `guess${guess}`, '[KEY]a');
    expect((await greet(hall, 'open-sesame', '[KEY]a')).received).toMatch(/^\x01/);
    expect((await greet(hall, 'open-sesame', '[KEY]a', { from: '127.0.0.2' })).received).toMatch(/^\0/);
  });

  it('will not start with a BBS that has no credential', async () => {
    const rlogin = [{ tag: 'OPEN', addresses: [], secret: '' }];
    await expect(openHall({ server: { rloginPort: 0 }, rlogin })).rejects.toThrow(
      'OPEN needs addresses or a secret',
    );
  });

  it.each(['xtrn=WORDO', 'XTRN=wordo/38400'])('picks the game from %s', async (terminal) => {
    const hall = await openServer();
    await greet(hall, '', '[NEAR]a', { terminal });
    expect((await hall.call()).game).toBe('wordo');
  });

  it.each([
    ['CP437', 'Ren\x82'],
    ['UTF-8', 'Ren\xc3\xa9'],
  ])('reads a handle in %s', async (_, name) => {
    const hall = await openServer();
    await greet(hall, '', `[NEAR]${name}`);
    expect((await hall.call()).identity.handle).toBe('René');
  });

  it('keeps type-ahead, and passes the byte ff unescaped both ways', async () => {
    const hall = await openServer();
    const client = await greet(hall, '', '[NEAR]a', { after: 'a\xff\xffb' });
    const call = await hall.call();
    call.link.write('\xff.');
    await until(() => expect(client.received).toBe('\0Hello\r\n\xff.'));
    expect(call.typed).toBe('a\xff\xffb');
  });

  it('admits by the address that a listed proxy names', async () => {
    const hall = await openServer({ trustedProxies: ['127.0.0.0/24'] });
    const via = (address) => ({ before: `PROXY TCP4 ${address} 192.0.2.1 1 513\r\n` });
    expect((await greet(hall, '', '[NEAR]a', via('198.51.100.7'))).received).toMatch(/^\x01/);
    expect((await greet(hall, '', '[NEAR]a', { ...via('127.0.0.1'), from: '127.0.0.2' })).received).toMatch(
      /^\0/,
    );
  });

  it.each(['GET / HTTP/1.0\r\n', `\0${'a'.repeat(2000)}`])(
    'refuses what is not a greeting (%#)',
    async (text) => {
      const client = await dial((await openServer()).ports.rlogin);
      client.send(text);
      await client.closed;
      expect(client.received).toMatch(/^\x01This port takes RLogin/);
    },
  );
});
