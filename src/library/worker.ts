import { workerData } from 'node:worker_threads';
import { Problem } from '../system/problem.ts';
import { invoke } from '../system/remote.ts';
import { answerRequests } from '../system/thread.ts';
import { Editor } from './editor.ts';
import { refreshIndex, sourceFolder } from './indexing.ts';
import type { WorkingCopy } from './library.ts';

const dataFolder = workerData as string;
/** An editor has every method of a working copy, though not all of them are async. */
const editors = new Map<string, Record<Exclude<keyof WorkingCopy, 'close'>, unknown>>();

const tasks = {
  source: () => sourceFolder(dataFolder),
  index: (name: string) => refreshIndex(dataFolder, name),
  /** From now on, requests to `copy` go to a new editor. */
  open: (copy: string, owner: number) => {
    const editor = new Editor(dataFolder, owner);
    editors.set(copy, editor);
    return editor.open();
  },
  close: (copy: string) => editors.delete(copy),
};

export type Tasks = typeof tasks;

answerRequests((request) => {
  const [name] = request;
  const target = name === 'tasks' ? tasks : editors.get(name);
  if (!target) throw new Problem('the working copy was closed; open it again to go on with your changes');
  return invoke(target, request);
});
