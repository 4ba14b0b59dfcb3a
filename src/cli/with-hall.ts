import type { Hall } from '../engine/hall.ts';
import { openStoreInThread } from '../store/store.ts';
import { loadConfig } from './config.ts';
import { openHall } from './open-hall.ts';

/** Runs a command's work on the hall, opened as a server opens it: a database with any damage is refused. */
export async function withHall<Result>(
  dataFolder: string,
  work: (hall: Hall) => Promise<Result>,
): Promise<Result> {
  const hall = await openHall(dataFolder, await loadConfig(dataFolder), openStoreInThread);
  try {
    return await work(hall);
  } finally {
    await hall.close();
  }
}
