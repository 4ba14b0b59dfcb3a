import { join } from 'node:path';
import { Thread } from '../system/thread.ts';
import type { Request, Tables } from './clerk.ts';

type Remote<Table> = {
  readonly [Method in keyof Table]: Table[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

/** The tables, with every method made async. A change is on disk by the time its promise resolves. */
export type Store = { readonly [Name in keyof Tables]: Remote<Tables[Name]> } & {
  close(): Promise<void>;
};

export type WorkerRequest = Request | 'open' | 'close';

export function databaseFile(dataFolder: string): string {
  return join(dataFolder, 'wordhall.db');
}

function storeOver(run: (request: Request) => Promise<unknown>, close: () => Promise<void>): Store {
  function remote<Name extends keyof Tables>(table: Name): Remote<Tables[Name]> {
    const get =
      (_target: object, method: string): unknown =>
      (...args: unknown[]) =>
        run([table, method, args]);
    return new Proxy({}, { get }) as Remote<Tables[Name]>;
  }

  return {
    accounts: remote('accounts'),
    saves: remote('saves'),
    results: remote('results'),
    scores: remote('scores'),
    puzzles: remote('puzzles'),
    settings: remote('settings'),
    suggestions: remote('suggestions'),
    presence: remote('presence'),
    close,
  };
}

/** For a process with one user, who may as well wait when the database is busy. */
export async function openStore(dataFolder: string): Promise<Store> {
  const { Clerk } = await import('./clerk.ts');
  const clerk = new Clerk(databaseFile(dataFolder), {});
  return storeOver(
    (request) => clerk.run(request),
    () => clerk.close(),
  );
}

/** For a server: a write can wait seconds for another process, so it waits in a thread of its own. */
export async function openStoreInThread(dataFolder: string): Promise<Store> {
  const thread = new Thread<WorkerRequest, unknown>('store-worker', databaseFile(dataFolder));
  await thread.ask('open').catch(async (error: unknown) => {
    await thread.stop();
    throw error;
  });
  return storeOver(
    (request) => thread.ask(request),
    async () => {
      await thread.ask('close').finally(() => thread.stop());
    },
  );
}
