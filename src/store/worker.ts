import { workerData } from 'node:worker_threads';
import { answerRequests } from '../system/thread.ts';
import { Clerk } from './clerk.ts';
import type { WorkerRequest } from './store.ts';

let clerk: Clerk | undefined;

answerRequests(async (request: WorkerRequest) => {
  clerk ??= new Clerk(workerData as string, { checkWhole: true });
  if (request === 'open') return undefined;
  return request === 'close' ? clerk.close() : clerk.run(request);
});
