import { scryptSync } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { passwordFile } from '../../src/cli/first-sysop.ts';
import { keyOf, SYSOP } from '../../src/hall/members/names.ts';
import { prepareIndex } from '../../src/dictionary/search/indexing.ts';
import { Snapshot } from '../../src/store/backup.ts';
import { databaseFile, openStore } from '../../src/store/store.ts';
import { PASSWORD } from './board.ts';
import { dataFolder } from './folders.ts';
import { startServer } from './server.ts';
import { gameFolder } from './whole-game.ts';

/** A hash names its own cost, and this one's is next to nothing. */
const CHEAP_HASH = `scrypt$16$1$1$$${scryptSync(PASSWORD, '', 32, { N: 16, r: 1, p: 1 }).toString('base64')}`;

const databases = new Map<string, Buffer>();

/** Made elsewhere, because a closed database keeps its files open until its statements are garbage collected. */
async function databaseWith(handles: readonly string[]): Promise<Buffer> {
  const folder = dataFolder();
  const store = await openStore(folder);
  for (const handle of handles) {
    const account = { handle, key: keyOf(handle), passwordHash: CHEAP_HASH, isSysop: handle === SYSOP };
    await store.accounts.create(account, Date.now());
  }
  const snapshot = new Snapshot(databaseFile(folder));
  await snapshot.copyTo(`${folder}/copy.db`, () => undefined);
  snapshot.close();
  await store.close();
  return readFileSync(`${folder}/copy.db`);
}

/**
 * Leaves a folder as a first run would, at a fraction of the cost: with a database, an index and the sysop. The
 * sysop and each of `handles` has `PASSWORD`. A folder that has a database is left alone.
 */
export async function usedBoard(folder: string, ...handles: string[]): Promise<string> {
  if (existsSync(databaseFile(folder))) return folder;
  const key = handles.join();
  if (!databases.has(key)) databases.set(key, await databaseWith([SYSOP, ...handles]));
  writeFileSync(databaseFile(folder), databases.get(key)!);
  writeFileSync(passwordFile(folder), `${PASSWORD}\n`, { mode: 0o600 });
  await prepareIndex(folder);
  return folder;
}

/** A server on a `gameFolder`, for a test that is not about its first run. */
export async function serveGame(toml?: string, flags: readonly string[] = []) {
  return startServer(await usedBoard(gameFolder(toml)), flags);
}
