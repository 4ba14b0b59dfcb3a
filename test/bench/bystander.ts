import { connect } from 'node:net';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Screen } from './load/screen.ts';
import { PASSWORD, startWordhall } from './load/targets.ts';

/** Agrees to the server's echo and to window sizes, and names a CP437 terminal. */
const HELLO = '\xff\xfd\x01\xff\xfd\x03\xff\xfb\x1f\xff\xfb\x18\xff\xfa\x18\0ansi\xff\xf0';
/** Just under the limit on keys. */
const HELD_MS = 11;
const TYPING_MS = 11;
/** Long enough to use up a call's burst of work. */
const SETTLE_MS = 6000;
const MEASURED_MS = 15_000;

const size = (columns: number) => `\xff\xfa\x1f\0${String.fromCharCode(columns)}\0\x18\xff\xf0`;
const LOSE_AT_WORDO = 'wpn1slate\rcrony\rhumid\rgawky\rbluff\r\x1b\0r';

/** Each leads from the main menu to a place, where its keys are then sent round and round. */
const HOGS: readonly (readonly [name: string, start: string, keys: readonly string[]])[] = [
  ["Wordo's coach", LOSE_AT_WORDO, ['c', 'q']],
  ["a replay's coach", `${LOSE_AT_WORDO}qqrg\r`, ['\r', 'c', 'q', 'q']],
  ['new MASTER games', 'w', [...'mn1', ...'slate\r', '\x1b\0', ...'rq']],
  ['new Lettrix boards', 'l', ['p', '\x1b\0', 'c', '9']],
  ['the calendar', 'd', ['c', '-', 'q']],
  ['Ctrl-L', '', ['\x0c']],
  ['resizes', '', [size(40), size(80)]],
];

async function logIn(port: number, handle: string) {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  const screen = new Screen();
  socket.on('data', (bytes) => screen.receive(bytes, bytes.length)).on('error', () => undefined);
  const send = (keys: string) => socket.write(keys, 'latin1');
  send(`${HELLO}${handle}\r${PASSWORD}\r`);
  while (!screen.has('Main menu')) await once(socket, 'data');
  return { socket, screen, send };
}

/** The 99th percentile of the wait for a typed letter, in milliseconds. */
async function typeAndTime({ socket, send }: Awaited<ReturnType<typeof logIn>>): Promise<number> {
  const waits: number[] = [];
  for (const until = performance.now() + MEASURED_MS; performance.now() < until; await sleep(TYPING_MS)) {
    const start = performance.now();
    send(waits.length % 2 ? '\x7f' : 'e');
    await once(socket, 'data');
    waits.push(performance.now() - start);
  }
  if (waits.length % 2) send('\x7f');
  await sleep(100);
  return waits.sort((one, other) => one - other)[Math.floor(waits.length * 0.99)];
}

export async function benchBystander(): Promise<void> {
  const server = await startWordhall(['Wren', ...HOGS.map((_, index) => `Hog ${index}`)]);
  try {
    const bystander = await logIn(server.port, 'Wren');
    bystander.send('tp');
    await sleep(SETTLE_MS);
    await typeAndTime(bystander);
    console.log(
      "Bystander: a typist's p99 while another caller holds down costly keys  (target 2x quiet or less)",
    );
    for (const [index, [name, start, keys]] of HOGS.entries()) {
      const quiet = await typeAndTime(bystander);
      const hog = await logIn(server.port, `Hog ${index}`);
      hog.send(start);
      await sleep(1500);
      let sent = 0;
      const holding = setInterval(() => hog.send(keys[sent++ % keys.length]), HELD_MS);
      await sleep(SETTLE_MS);
      const [before, bytes] = [await server.usage(), hog.socket.bytesRead];
      const beside = await typeAndTime(bystander);
      const busy = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / MEASURED_MS / 10;
      clearInterval(holding);
      hog.socket.destroy();
      console.log(
        `  ${name.padEnd(20)} ${beside.toFixed(2)} ms, ${(beside / quiet).toFixed(1)}x quiet; ` +
          `server ${busy.toFixed(0)}% busy, ${((hog.socket.bytesRead - bytes) / MEASURED_MS).toFixed(0)} KB/s to the holder`,
      );
    }
    bystander.socket.destroy();
  } finally {
    await server.stop();
  }
}
