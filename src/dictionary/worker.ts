import { workerData } from 'node:worker_threads';
import { invoke } from '../system/remote.ts';
import { answerRequests } from '../system/thread.ts';
import { Editor } from './edit/editor.ts';
import { refreshIndex, sourceFolder } from './search/indexing.ts';

const dataFolder = workerData as string;
/** One for each sysop, by account id, however many calls they have open. */
const editors = new Map<number, Editor>();

function editorOf(owner: number): Editor {
  const editor = editors.get(owner) ?? new Editor(dataFolder, owner);
  editors.set(owner, editor);
  return editor;
}

const tasks = {
  source: () => sourceFolder(dataFolder),
  index: (name: string) => refreshIndex(dataFolder, name),
  open: (owner: number) => editorOf(owner).open(),
  close: (owner: number) => editors.delete(owner),
};

export type Tasks = typeof tasks;

answerRequests((request) => {
  const [target] = request;
  return invoke(target === 'tasks' ? tasks : editorOf(Number(target)), request);
});
