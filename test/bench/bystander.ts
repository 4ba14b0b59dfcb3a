import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, logIn } from './load/call.ts';
import { PASSWORD, startWordhall } from './load/targets.ts';
import { percentile, report } from './support.ts';

/** Just under the limit on keys. */
const HELD_MS = 11;
const TYPING_MS = 11;
/** For a held key to use up its call's burst of work. */
const SETTLE_MS = 2000;
const MEASURED_MS = 4000;
const MOST_TIMES_QUIET = 2;

const size = (columns: number) => `\xff\xfa\x1f\0${String.fromCharCode(columns)}\0\x18\xff\xf0`;
const LOSE_AT_WORDO = 'wpn1slate\rcrony\rhumid\rgawky\rbluff\r\x1b\0r9';

/** Each leads from the main menu to a place, where its keys are then sent round and round. */
const HOGS: readonly (readonly [name: string, start: string, keys: readonly string[]])[] = [
  ["Wordo's coach", LOSE_AT_WORDO, ['c', 'q']],
  ['new MASTER games', 'w', [...'mn1', ...'slate\r', '\x1b\0', ...'r9q']],
  ['new Lettrix boards', 'l', ['p', '\x1b\0', 'c', '9']],
  ['the calendar', 'd', ['c', '-', 'q']],
  ['Ctrl-L', '', ['\x0c']],
  ['resizes', '', [size(40), size(80)]],
];

/** The waits for typed letters, in milliseconds. */
async function typeAndTime({ socket, send }: Call): Promise<number[]> {
  const waits: number[] = [];
  for (const until = performance.now() + MEASURED_MS; performance.now() < until || waits.length % 2;) {
    const start = performance.now();
    send(waits.length % 2 ? '\x7f' : 'e');
    await once(socket, 'data');
    waits.push(performance.now() - start);
    await sleep(TYPING_MS);
  }
  return waits;
}

export async function benchBystander(): Promise<void> {
  const server = await startWordhall(['Wren', ...HOGS.map((_, index) => `Hog ${index}`)]);
  try {
    const bystander = await logIn(server.port, 'Wren', PASSWORD);
    await bystander.press('tp', 'Recall');
    await typeAndTime(bystander);
    const quiet = await typeAndTime(bystander);
    const beside: number[] = [];
    for (const [index, [name, start, keys]] of HOGS.entries()) {
      const hog = await logIn(server.port, `Hog ${index}`, PASSWORD);
      hog.send(start);
      await sleep(1000);
      let sent = 0;
      const holding = setInterval(() => hog.send(keys[sent++ % keys.length]), HELD_MS);
      await sleep(SETTLE_MS);
      beside.push(percentile(await typeAndTime(bystander), 0.99));
      clearInterval(holding);
      hog.socket.destroy();
      console.log(`Beside ${name}: p99 ${beside[index].toFixed(1)} ms`);
    }
    quiet.push(...(await typeAndTime(bystander)));
    bystander.socket.destroy();
    const [worst, alone] = [Math.max(...beside), percentile(quiet, 0.99)];
    console.log(`Alone: p99 ${alone.toFixed(1)} ms`);
    report("A bystander's p99, against their own when alone", worst / alone, 'times', MOST_TIMES_QUIET);
  } finally {
    await server.stop();
  }
}
