import { mkdirSync } from 'node:fs';
import { Club } from '../club/club.ts';
import { openLibrary } from '../dictionary/open.ts';
import { isUpgradeDue } from '../store/connect.ts';
import { databaseFile, openStore, openStoreInThread, type Store } from '../store/store.ts';
import { systemClock } from '../system/clock.ts';
import type { Config } from '../system/config.ts';
import { LogFile } from '../system/log-file.ts';
import { causeOf, Problem } from '../system/problem.ts';
import { freshSeed } from '../system/random.ts';
import { loadConfig } from './config.ts';
import { checkAccess } from './data-folder.ts';
import { DOORS } from './doors.ts';
import { withProgress } from './progress.ts';

/** Opens the store, the log and the dictionaries of a data folder, making the folder if it is new. */
export async function openHall(
  dataFolder: string,
  config: Config,
  openItsStore: (dataFolder: string) => Promise<Store> = openStore,
): Promise<Club> {
  checkAccess(dataFolder);
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    throw new Problem(`the data folder ${dataFolder} cannot be made: ${causeOf(error)}`);
  }
  const store = await withProgress((report) => {
    if (isUpgradeDue(databaseFile(dataFolder))) report('Upgrading the database');
    return openItsStore(dataFolder);
  });
  const log = new LogFile(dataFolder, config.limits.logKb);
  const library = openLibrary(dataFolder, log);
  const hall = new Club({
    dataFolder,
    config,
    store,
    library,
    log,
    clock: systemClock,
    doors: DOORS,
    newSeed: freshSeed,
  });
  await hall.open();
  return hall;
}

/** Runs a command's work on the hall. By default it opens as a server does, which refuses a database with any damage. */
export async function withHall<Result>(
  dataFolder: string,
  work: (hall: Club) => Promise<Result>,
  openItsStore = openStoreInThread,
): Promise<Result> {
  const hall = await openHall(dataFolder, await loadConfig(dataFolder), openItsStore);
  try {
    return await work(hall);
  } finally {
    await hall.close();
  }
}
