import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../src/system/random.ts';
import { grouped } from '../../../src/system/text.ts';
import { percentile, report } from '../support.ts';
import { Caller, Tally } from './caller.ts';
import { gamePlayer, guesser, lexicon, type Player, type Seat } from './players.ts';
import { startBlessed, startWordhall, type Target } from './targets.ts';

const KEY_EVERY_MS = 500;
const ARRIVING_MS = 10_000;
const WARMING_MS = 10_000;
const MEASURED_MS = 15_000;
/** One caller in this many has an account, and so has every move saved. */
const ACCOUNT_EVERY = 5;
const CROWD = 2000;
/** Few enough for the two servers to run side by side on two cores. */
const COMPARED = 300;
/** A corner of the welcome screen's boxes, which are sent after its text. */
const WELCOME_ENDS = '\xd9';

/** A server, and the callers to bring to it. */
interface Trial {
  readonly target: Target;
  readonly callers: number;
  /** What the first screen shows once it has all arrived. */
  readonly firstScreenEnds: string;
  player(seat: Seat, number: number): Player;
}

/** `gameOf` gives the number of a caller's game. */
async function wordhallTrial(callers: number, gameOf: (number: number) => number): Promise<Trial> {
  const handles = Array.from({ length: callers }, (_, number) =>
    number % ACCOUNT_EVERY === 0 ? `Player${number}` : undefined,
  );
  return {
    target: await startWordhall(handles.filter((handle) => handle !== undefined)),
    callers,
    firstScreenEnds: WELCOME_ENDS,
    player: (seat, number) => gamePlayer(seat, gameOf(number), handles[number]),
  };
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

/** Brings callers in at an even rate, and measures once they are all at play. */
async function measure({ target, callers: count, firstScreenEnds, player }: Trial) {
  // Building the players' word list later would hold up their keys.
  lexicon();
  const run = { tally: new Tally() };
  const callers: Caller[] = [];
  const beat = keepBeat(callers, count);
  const startedAt = performance.now();
  for (let number = 0; number < count; number++) {
    const early = startedAt + (number / count) * ARRIVING_MS - performance.now();
    if (early > 0) await sleep(early);
    const random = seededRandom(`${number}`);
    callers.push(
      new Caller(target.port, run, firstScreenEnds, (screen) => player({ screen, random }, number)),
    );
  }
  await sleep(WARMING_MS);

  const before = await target.usage();
  const tally = (run.tally = new Tally());
  await sleep(MEASURED_MS);
  const after = await target.usage();
  run.tally = new Tally();
  // A key that is still unanswered has waited at least this long.
  const waits = [...tally.waitsMs, ...callers.map(({ waitingMs }) => waitingMs).filter((wait) => wait > 0)];
  clearInterval(beat);
  for (const caller of callers) caller.hangUp();
  await target.stop();

  return {
    keysPerSecond: (tally.waitsMs.length / MEASURED_MS) * 1000,
    cpuPerKey: (after.cpuMicroseconds - before.cpuMicroseconds) / tally.waitsMs.length,
    p50: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    peakMb: after.peakMb,
    bytesPerLetter: tally.letterBytes / tally.letters,
  };
}

function describe(name: string, figures: Awaited<ReturnType<typeof measure>>): void {
  const { keysPerSecond, cpuPerKey, p50, p99, bytesPerLetter, peakMb } = figures;
  console.log(
    `${name}: ${keysPerSecond.toFixed(0)} keys/s, ${cpuPerKey.toFixed(0)} µs of CPU a key, p50 ${p50.toFixed(1)} ms, ` +
      `p99 ${p99.toFixed(1)} ms, ${bytesPerLetter.toFixed(0)} bytes a letter, ${peakMb.toFixed(0)} MB`,
  );
}

export async function benchLoad(): Promise<void> {
  const figures = await measure(await wordhallTrial(CROWD, (number) => number));
  describe(`${grouped(CROWD)} callers`, figures);
  report(`Key to screen at ${grouped(CROWD)} callers, p99`, figures.p99, 'ms', 20);
  report(`Server's memory at ${grouped(CROWD)} callers`, figures.peakMb, 'MB');
  report('A typed letter', figures.bytesPerLetter, 'bytes', 100);
}

/** Both servers run at once, so that whatever else the machine does slows them alike. */
export async function benchBlessed(): Promise<void> {
  const trials = [
    await wordhallTrial(COMPARED, () => 0),
    { target: await startBlessed(), callers: COMPARED, firstScreenEnds: 'Leave', player: guesser },
  ];
  const [ours, theirs] = await Promise.all(trials.map(measure));
  describe(`Wordhall, ${COMPARED} at Wordo`, ours);
  describe(`blessed, ${COMPARED} Screens`, theirs);
  report(
    'CPU a key, against a blessed Screen for each caller',
    ours.cpuPerKey / theirs.cpuPerKey,
    'times',
    0.5,
  );
}
