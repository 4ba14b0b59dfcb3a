import { once } from 'node:events';
import { connect } from 'node:net';
import { HELLO, Screen } from './screen.ts';

const PATIENCE_MS = 60_000;

export type Call = Awaited<ReturnType<typeof logIn>>;

/** A telnet call that follows a script, from the main menu. */
export async function logIn(port: number, handle: string, password: string) {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  const screen = new Screen();
  socket.on('data', (bytes) => screen.receive(bytes, bytes.length)).on('error', () => undefined);
  const send = (keys: string) => socket.write(keys, 'latin1');
  async function press(keys: string, wanted: string): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    send(keys);
    while (!screen.has(wanted)) {
      await once(socket, 'data', { signal }).catch((cause) => {
        throw new Error(`Never saw "${wanted}" on this screen:\n${screen}`, { cause });
      });
    }
  }
  await press(`${HELLO}${handle}\r${password}\r`, 'Main menu');
  return { socket, send, press };
}
