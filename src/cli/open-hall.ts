import { mkdirSync } from 'node:fs';
import { systemClock } from '../engine/clock.ts';
import { Hall } from '../engine/hall.ts';
import { freshSeed } from '../engine/random.ts';
import { openLibrary } from '../library/open.ts';
import { openStore, type Store } from '../store/store.ts';
import type { Config } from '../system/config.ts';
import { LogFile } from '../system/log-file.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { checkAccess } from './data-folder.ts';
import { DOORS } from './doors.ts';

/** Puts the hall together on a data folder, making the folder if it is new. */
export async function openHall(
  dataFolder: string,
  config: Config,
  openItsStore: (dataFolder: string) => Promise<Store> = openStore,
): Promise<Hall> {
  checkAccess(dataFolder);
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    throw new Problem(`the data folder ${dataFolder} cannot be made: ${causeOf(error)}`);
  }
  const store = await openItsStore(dataFolder);
  const log = new LogFile(dataFolder, config.limits.logKb);
  const library = openLibrary(dataFolder, log);
  return new Hall({
    dataFolder,
    config,
    store,
    library,
    log,
    clock: systemClock,
    doors: DOORS,
    newSeed: freshSeed,
  });
}
