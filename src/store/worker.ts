import { workerData } from 'node:worker_threads';
import { invoke } from '../system/remote.ts';
import { answerRequests } from '../system/thread.ts';
import { BatchingStore } from './batching-store.ts';

let store: BatchingStore | undefined;

/** Any request opens it, so that a worker started in place of one that died carries on. */
function opened(): BatchingStore {
  return (store ??= new BatchingStore(workerData as string, { checkWhole: true }));
}

const connection = {
  open: (): void => void opened(),
  close: () => opened().close(),
};

export type StoreConnection = typeof connection;

answerRequests((request) =>
  request[0] === 'connection' ? invoke(connection, request) : opened().run(request),
);
