// Times the tour's screens in this process, where the CPU time of one key can be told from all else.
import { DOORS } from '../../../src/cli/doors.ts';
import { Club } from '../../../src/club/club.ts';
import { openLibrary } from '../../../src/dictionary/open.ts';
import { CallHandler } from '../../../src/lobby/call-handler.ts';
import { openStore } from '../../../src/store/store.ts';
import { DEFAULT_CONFIG } from '../../../src/system/config.ts';
import { LogFile } from '../../../src/system/log-file.ts';
import { TestClock } from '../../support/clock.ts';
import { percentile } from '../support.ts';
import { costOf, TimedCaller } from './caller.ts';
import { NOW, undoTodaysDailies, VETERAN } from './history.ts';
import { MIDDLES, otherReadings, tour } from './tour.ts';

const WARM_UP_ROUNDS = 1;
const ROUNDS = 7;

/** Halls with the same seed deal the same games. */
export async function openHall(folder: string, seed = 'bench') {
  const limits = { ...DEFAULT_CONFIG.limits, workMsPerSecond: 1000, keysPerSecond: 1000 };
  const clock = new TestClock(new Date(NOW).toISOString());
  let seeds = 0;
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

/** Opens the board afresh, as a door does, and gives the cost of one screen at a time. */
async function* timeRound(
  folder: string,
  round: number,
  hasHistory: boolean,
): AsyncGenerator<[name: string, cost: number]> {
  undoTodaysDailies(folder);
  let opened!: Awaited<ReturnType<typeof openHall>>;
  const opening = await costOf(async () => (opened = await openHall(folder, `round ${round}`)));
  const { hall, clock } = opened;
  const handler = new CallHandler(hall);
  const caller = new TimedCaller(handler, clock);
  yield ['opening the board, to the main menu', opening + (await caller.dial(VETERAN, 'Main menu'))];
  await hall.library.main();
  for (const [keys, shows, name] of tour(hasHistory)) {
    const cost = await caller.press(keys, shows);
    if (name !== undefined) yield [name, cost];
  }
  await caller.hangUp();
  for (const [name, work] of await otherReadings(hall)) yield [name, await costOf(work)];
  await handler.close();
  await hall.close();
}

/**
 * Each screen's median CPU time in milliseconds, on each board. The first board is new. They take turns at each
 * screen, and at going first, so that whatever else the machine does slows them alike.
 */
export async function timeScreens(folders: readonly string[]): Promise<Map<string, number>[]> {
  const costs = folders.map(() => new Map<string, number[]>());
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const visits = folders.map(
      (folder, board) => [timeRound(folder, round, board > 0), costs[board]] as const,
    );
    const underWay = new Map(round % 2 === 0 ? visits : visits.reverse());
    while (underWay.size > 0) {
      for (const [screens, board] of underWay) {
        const { done, value } = await screens.next();
        if (done) underWay.delete(screens);
        else if (round >= 0) board.set(value[0], [...(board.get(value[0]) ?? []), value[1]]);
      }
    }
  }
  return costs.map((board) => new Map([...board].map(([name, all]) => [name, percentile(all, 0.5)])));
}
