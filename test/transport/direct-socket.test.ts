import { once } from 'node:events';
import { createServer, Socket } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { directSocket } from '../../src/transport/direct-socket.ts';
import { dial, until } from './harness.ts';

const OPTIONS = { allowHalfOpen: true, highWaterMark: 1024 };

async function connected() {
  const server = createServer(OPTIONS).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const accepting = new Promise<Socket>((resolve) =>
    server.on('connection', (accepted) => resolve(directSocket(accepted, OPTIONS))),
  );
  const client = await dial(server.address().port);
  const socket = await accepting;
  onTestFinished(() => void socket.destroy());
  server.close();
  return { client, socket };
}

describe('a direct socket', () => {
  // A Node that moves its handles would still serve, but more slowly, and nothing else would tell.
  it.skipIf(process.platform === 'win32')('finds the handle of this Node', async () => {
    expect((await connected()).socket.constructor).not.toBe(Socket);
  });

  it('is the same socket where there is no handle', () => {
    const socket = new Socket();
    expect(directSocket(socket, OPTIONS)).toBe(socket);
  });

  it('sends every byte once and in order, through a line that fills and empties', async () => {
    const { client, socket } = await connected();
    let sent = '';
    const send = () => {
      const part = `${sent.length}\xb0`.padEnd(70_001, '.');
      sent += part;
      return socket.write(part, 'latin1');
    };
    for (let round = 0; round < 2; round++) {
      client.socket.pause();
      while (send());
      // The line has room again before the stream has heard so.
      client.socket.resume();
      await once(client.socket, 'data');
      send();
      await until(() => expect(client.received.length).toBe(sent.length));
    }
    expect(client.received === sent).toBe(true);
    expect(socket.bytesWritten).toBe(sent.length);
  });

  it('keeps what comes while nobody reads, and gives it in order before the end', async () => {
    const { client, socket } = await connected();
    const chunks: Buffer[] = [];
    client.send('ab');
    await until(() => expect(socket.readableLength).toBe(2));
    socket.on('data', (chunk) => chunks.push(chunk));
    await once(socket, 'data');
    socket.pause().unshift(Buffer.from('back'));
    const paste = 'xyz'.repeat(50_000);
    client.socket.end(paste);
    await once(socket.resume(), 'end');
    expect(Buffer.concat(chunks).toString() === `abback${paste}`).toBe(true);
  });

  it("never gives one caller's bytes to another", async () => {
    const lines = [await connected(), await connected()];
    const chunks = [];
    for (const [index, { client, socket }] of lines.entries()) {
      client.send(`caller ${index}`);
      chunks.push((await once(socket, 'data'))[0]);
    }
    expect(chunks.map(String)).toEqual(['caller 0', 'caller 1']);
  });

  it('writes nothing once it is closed, though another line may have its descriptor', async () => {
    const { socket } = await connected();
    await once(socket.on('error', () => undefined).destroy(), 'close');
    const next = await connected();
    socket.write('stale', 'latin1');
    expect(socket.bytesWritten).toBe(0);
    next.socket.write('own', 'latin1');
    await until(() => expect(next.client.received).toBe('own'));
  });
});
