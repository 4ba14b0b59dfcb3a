import { join } from 'node:path';
import { filledIn, type Remote, remote, type Send } from '../system/remote.ts';
import { Thread } from '../system/thread.ts';
import type { Tables } from './tables.ts';
import type { StoreConnection } from './worker.ts';

/** The tables, with every method made async. A change is on disk by the time its promise resolves. */
export type Store = { readonly [Name in keyof Tables]: Remote<Tables[Name]> } & {
  close(): Promise<void>;
};

export const DATABASE = 'wordhall.db';

export function databaseFile(dataFolder: string): string {
  return join(dataFolder, DATABASE);
}

function storeOver(send: Send, close: () => Promise<void>): Store {
  return filledIn({ close }, (table) => remote(table, send)) as Store;
}

/** For a process with one user, who may as well wait for the disk. */
export async function openStore(dataFolder: string): Promise<Store> {
  const { BatchingStore } = await import('./batching-store.ts');
  const store = new BatchingStore(databaseFile(dataFolder), {});
  return storeOver(
    (request) => store.run(request),
    () => store.close(),
  );
}

/** For a server, whose callers must not feel each other's queries and commits. */
export async function openStoreInThread(dataFolder: string): Promise<Store> {
  const thread = new Thread('store-worker', { workerData: databaseFile(dataFolder) });
  const send: Send = (request) => thread.ask(request);
  const connection = remote<StoreConnection>('connection', send);
  await connection.open().catch(async (error: unknown) => {
    await thread.stop();
    throw error;
  });
  return storeOver(send, () => connection.close().finally(() => thread.stop()));
}
