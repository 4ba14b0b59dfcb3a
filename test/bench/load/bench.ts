import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/system/random.ts';
import { grouped } from '../../../src/system/text.ts';
import { Caller, Tally } from './caller.ts';
import { echoPlayer, gamePlayer } from './players.ts';
import { startEcho, startWordhall, type Target } from './targets.ts';

const KEY_EVERY_MS = 500;
const ARRIVING_MS = 15_000;
const WARMING_MS = 15_000;
const MEASURED_MS = 30_000;
/** One caller in this many has an account, and so has every move saved. */
const ACCOUNT_EVERY = 5;
/** A corner of the welcome screen's boxes. A busy server sends them after the text. */
const GREETING = '\xd9';
const MOST_P99_MS = 20;
const SHORT_CALLS = { count: 20_000, atOnce: 100, keys: 12 };

type Run = { tally: Tally };
type Dial = (number: number, run: Run) => Caller;

function handleOf(number: number): string | undefined {
  return number % ACCOUNT_EVERY === 0 ? `Player${number}` : undefined;
}

async function openWordhall(callers: number): Promise<[Target, Dial]> {
  const target = await startWordhall(
    Array.from({ length: callers }, (_, number) => handleOf(number) ?? []).flat(),
  );
  const dial: Dial = (number, run) => {
    const caller = new Caller(target.port, run, GREETING);
    const seat = {
      screen: caller.screen,
      random: seededRandom(`${number}`),
      gameOver: () => run.tally.games++,
    };
    caller.player = gamePlayer(seat, number, handleOf(number));
    return caller;
  };
  return [target, dial];
}

async function openEcho(): Promise<[Target, Dial]> {
  const target = await startEcho();
  return [target, (_, run) => Object.assign(new Caller(target.port, run, 'ansi'), { player: echoPlayer() })];
}

/**
 * Gives each caller a fixed beat of its own, evenly spread. With a timer each, callers who were held up together
 * would stay in step from then on, as typists do not.
 */
function keepBeat(callers: readonly Caller[], count: number): NodeJS.Timeout {
  const startedAt = performance.now();
  let beat = 0;
  return setInterval(() => {
    const due = ((performance.now() - startedAt) / KEY_EVERY_MS) * count;
    for (; beat < due; beat++) callers[beat % count]?.press();
  }, 1);
}

/** Brings callers in at an even rate, each typing on its own beat, and measures once they are all at play. */
async function measure([target, dial]: [Target, Dial], count: number) {
  const run = { tally: new Tally() };
  const callers: Caller[] = [];
  const beat = keepBeat(callers, count);
  const startedAt = performance.now();
  for (let number = 0; number < count; number++) {
    const early = startedAt + (number / count) * ARRIVING_MS - performance.now();
    if (early > 0) await sleep(early);
    callers.push(dial(number, run));
  }
  await sleep(WARMING_MS);

  const before = await target.usage();
  const tally = (run.tally = new Tally());
  await sleep(MEASURED_MS);
  run.tally = new Tally();
  const longestUnanswered = Math.max(...callers.map((caller) => caller.waitingMs));
  const after = await target.usage();
  clearInterval(beat);
  for (const caller of callers) caller.hangUp();
  await target.stop();

  const waits = Float64Array.from(tally.waitsMs).sort();
  return {
    keysPerSecond: (waits.length / MEASURED_MS) * 1000,
    cpuPerKey: (after.cpuMicroseconds - before.cpuMicroseconds) / waits.length,
    p50: waits[Math.floor(waits.length * 0.5)],
    p99: waits[Math.floor(waits.length * 0.99)],
    worst: Math.max(waits.at(-1)!, longestUnanswered),
    rssMb: Math.max(before.rssMb, after.rssMb),
    bytesPerLetter: tally.letterBytes / tally.letters,
    games: tally.games,
  };
}

function report(name: string, count: number, figures: Awaited<ReturnType<typeof measure>>): void {
  const { keysPerSecond, cpuPerKey, p50, p99, worst, rssMb, games } = figures;
  console.log(
    `  ${name.padEnd(8)} ${grouped(count).padStart(6)} callers: ${keysPerSecond.toFixed(0)} keys/s, ` +
      `${cpuPerKey.toFixed(1)} µs CPU a key, p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, ` +
      `worst ${worst.toFixed(0)} ms, RSS ${rssMb.toFixed(0)} MB${games > 0 ? `, ${grouped(games)} games finished` : ''}`,
  );
}

function judge(what: string, figure: number, most: number): void {
  console.log(
    `  ${what}: ${figure.toFixed(2)} (target ${most} or less: ${figure <= most ? 'met' : 'MISSED'})`,
  );
}

/** Each call starts a game, types a little and drops the line. */
async function makeShortCalls(dial: Dial, numbers: readonly number[]): Promise<void> {
  const waiting = numbers.values();
  async function keepCalling(): Promise<void> {
    for (const number of waiting) {
      const caller = dial(number, { tally: new Tally() });
      for (let keys = 0; keys <= SHORT_CALLS.keys; keys++) {
        await new Promise<void>((resolve) => (caller.onAnswer = resolve));
        if (keys < SHORT_CALLS.keys) caller.press();
      }
      caller.hangUp();
    }
  }
  await Promise.all(Array.from({ length: SHORT_CALLS.atOnce }, keepCalling));
}

async function reportMemoryAfterCalls(): Promise<void> {
  const { count } = SHORT_CALLS;
  const warmUp = count / 10;
  const [target, dial] = await openWordhall(warmUp + count);
  const numbers = Array.from({ length: warmUp + count }, (_, number) => number);
  const usages = [];
  for (const part of [numbers.slice(0, warmUp), numbers.slice(warmUp)]) {
    await makeShortCalls(dial, part);
    await sleep(3000);
    usages.push(await target.usage(true));
  }
  await target.stop();
  const [before, after] = usages.map(
    ({ heldMb, rssMb }) => `${heldMb.toFixed(1)} MB held (RSS ${rssMb.toFixed(0)})`,
  );
  console.log(`  Memory: ${before} after ${grouped(warmUp)} calls, ${after} after ${grouped(count)} more`);
}

async function compareAt(count: number) {
  const echo = await measure(await openEcho(), count);
  report('echo', count, echo);
  const wordhall = await measure(await openWordhall(count), count);
  report('wordhall', count, wordhall);
  return { ...wordhall, timesEcho: wordhall.cpuPerKey / echo.cpuPerKey };
}

export async function benchLoad(): Promise<void> {
  console.log(`Load: callers on loopback at 2 keys a second, one in ${ACCOUNT_EVERY} with an account`);
  const few = await compareAt(500);
  const many = await compareAt(5000);
  judge("CPU a key at 5,000, as times the echo's", many.timesEcho, 3);
  judge('p99 from key to screen, ms', many.p99, MOST_P99_MS);
  judge('RSS, MB', many.rssMb, 500);
  judge('Bytes for a typed letter', many.bytesPerLetter, 100);
  judge('CPU a key at 5,000, as times that at 500', many.cpuPerKey / few.cpuPerKey, 1);
  await reportMemoryAfterCalls();
}

/** Adds callers until the server falls behind. It needs a limit of 20,000 open files. */
export async function benchCapacity(): Promise<void> {
  console.log(`Capacity: more callers each round, until most keys wait over ${MOST_P99_MS} ms`);
  for (let count = 1000; count <= 19_000; count += 1000) {
    const figures = await measure(await openWordhall(count), count);
    report('wordhall', count, figures);
    if (figures.p50 > MOST_P99_MS) return;
  }
}
