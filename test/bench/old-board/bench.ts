import { mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { twist } from '../../../doors/twist/door.ts';
import { racksPlayed } from '../../../doors/twist/level.ts';
import { DOORS } from '../../../src/cli/doors.ts';
import { closeMonths } from '../../../src/club/championship.ts';
import { Club } from '../../../src/club/club.ts';
import { openLibrary } from '../../../src/dictionary/open.ts';
import { TRY_DAYS } from '../../../src/engine/match/keeper.ts';
import { CallHandler } from '../../../src/lobby/call-handler.ts';
import { checkDatabase } from '../../../src/store/connect.ts';
import { databaseFile, openStore } from '../../../src/store/store.ts';
import { DAY } from '../../../src/system/clock.ts';
import { DEFAULT_CONFIG } from '../../../src/system/config.ts';
import { LogFile } from '../../../src/system/log-file.ts';
import { counted } from '../../../src/system/text.ts';
import { TestClock } from '../../support/clock.ts';
import {
  abandonDailies,
  addClubLife,
  query,
  runSql,
  samplePuzzles,
  TODAY,
  undoTodaysDailies,
  VETERAN,
  writeOldRelease,
} from './boards.ts';
import { costOf, TimedCaller } from './caller.ts';
import { MIDDLES, otherReadings, TOUR } from './screens.ts';

const AGES = [1, 10];
const WARM_UP_ROUNDS = 2;
const ROUNDS = 15;
const TARGET = 2;

type Costs = Map<string, number[]>;

/** Every hall has the same seeds, so that both boards deal the same games. */
async function openHall(folder: string, seed = 'bench') {
  const limits = { ...DEFAULT_CONFIG.limits, workMsPerSecond: 1000, keysPerSecond: 1000 };
  const clock = new TestClock(`${TODAY}T12:00:00Z`);
  let seeds = 0;
  mkdirSync(folder, { recursive: true });
  const hall = new Club({
    dataFolder: folder,
    config: { ...DEFAULT_CONFIG, limits },
    store: await openStore(folder),
    library: openLibrary(folder),
    log: new LogFile(folder, limits.logKb),
    clock,
    doors: [...DOORS, MIDDLES],
    newSeed: () => `${seed} ${seeds++}`,
  });
  // They are timed by themselves, and not in the middle of some other screen.
  hall.bulletins.refreshSoon = () => undefined;
  return { hall, clock };
}

const seconds = async (work: () => unknown) => `${((await costOf(work)) / 1000).toFixed(1)} s`;

async function racksWithheld(hall: Club): Promise<number> {
  const puzzles = await (await hall.matches.dealer(twist, 'solo')).inPlay();
  return new Set(puzzles.flatMap((puzzle) => racksPlayed(puzzle as Parameters<typeof racksPlayed>[0]))).size;
}

/** Makes a board, and reports on its upgrade from 1.0.0. */
async function makeBoard(folder: string, years: number, dealer: Club) {
  mkdirSync(folder);
  writeOldRelease(folder, years);
  await abandonDailies(folder, years, dealer);
  const migration = await seconds(async () => (await openStore(folder)).close());
  // The upgrade went by the real clock.
  const shift = Date.parse(TODAY) - Date.now();
  runSql(folder, `UPDATE matches SET touched_at = touched_at + ${shift}`);

  const { hall, clock } = await openHall(folder);
  const racks = await racksWithheld(hall);
  const months = await seconds(() => closeMonths(hall.store, TODAY));
  clock.step((TRY_DAYS + 1) * DAY);
  const upkeep = await seconds(() => hall.upkeep.run());
  await closeMonths(hall.store, TODAY);
  await hall.close();
  addClubLife(folder, years, await samplePuzzles(dealer));

  const count = (rows: string) => query(folder, `SELECT count(*) FROM ${rows}`)[0][0];
  const megabytes = (statSync(databaseFile(folder)).size / 1e6).toFixed(0);
  console.log(`  ${counted(years, 'year')}: ${count('accounts')} accounts, ${count('results')} results, ${megabytes} MB
    upgrade from 1.0.0 ${migration}, then past months' standings ${months}; racks withheld from solo Text Twist ${racks}
    ending its abandoned dailies ${upkeep}; left under way ${count(`matches WHERE stage = 'playing'`)}, set aside ${count(`matches WHERE stage = 'aside'`)}
    a server's check of every page at its start ${await seconds(() => checkDatabase(databaseFile(folder)))}`);
}

/** Opens the board afresh, as a door does, and then gives the cost of one screen at a time. */
async function* timeRound(folder: string, round: number): AsyncGenerator<[name: string, cost: number]> {
  undoTodaysDailies(folder);
  let opened!: Awaited<ReturnType<typeof openHall>>;
  const opening = await costOf(async () => (opened = await openHall(folder, `round ${round}`)));
  const { hall, clock } = opened;
  const handler = new CallHandler(hall);
  const caller = new TimedCaller(handler, clock);
  yield ["a door's start, to the main menu", opening + (await caller.dial(VETERAN, 'Main menu'))];
  await hall.library.main();
  for (const [keys, shows, name] of TOUR) {
    const cost = await caller.press(keys, shows);
    if (name !== undefined) yield [name, cost];
  }
  await caller.hangUp();
  for (const [name, work] of await otherReadings(hall)) yield [name, await costOf(work)];
  await handler.close();
  await hall.close();
}

/** The boards take turns at each screen, and at going first, so that whatever else the machine does slows both. */
async function timeBoards(folders: readonly string[]): Promise<Costs[]> {
  const costs = folders.map((): Costs => new Map());
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const visits = folders.map((folder, board) => ({
      screens: timeRound(folder, round),
      costs: costs[board],
    }));
    if (round % 2 !== 0) visits.reverse();
    for (let isOver = false; !isOver;) {
      for (const { screens, costs } of visits) {
        const { done, value } = await screens.next();
        if (done) isOver = true;
        else if (round >= 0) costs.set(value[0], [...(costs.get(value[0]) ?? []), value[1]]);
      }
    }
  }
  return costs;
}

function median(values: readonly number[] = []): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function report([young, old]: readonly Costs[]) {
  console.log(`  ${`Median of ${ROUNDS} rounds, in ms`.padEnd(44)}  1 year      10`);
  const ratios = [...young.keys()].map((name) => {
    const [before, after] = [median(young.get(name)), median(old.get(name))];
    const figures = [before, after].map((cost) => cost.toFixed(1).padStart(8)).join('');
    const ratio = after / before;
    console.log(
      `  ${name.padEnd(44)}${figures}${ratio.toFixed(2).padStart(7)}x${ratio > TARGET ? '  MISSED' : ''}`,
    );
    return ratio;
  });
  console.log(`  Worst of ${ratios.length}: ${Math.max(...ratios).toFixed(2)}x (target ${TARGET}x or less)`);
}

export async function benchOldBoard(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'wordhall-'));
  const folders = AGES.map((years) => join(root, `${years}`));
  try {
    console.log('Old board: CPU time, shipped dictionary');
    const { hall: dealer } = await openHall(join(root, 'dealer'));
    for (const [index, years] of AGES.entries()) await makeBoard(folders[index], years, dealer);
    await dealer.close();
    report(await timeBoards(folders));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
