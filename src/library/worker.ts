import { workerData } from 'node:worker_threads';
import { Problem } from '../system/problem.ts';
import { answerRequests } from '../system/thread.ts';
import { Editor } from './editor.ts';
import { refreshIndex, sourceFolder } from './indexing.ts';
import type { Request } from './thread.ts';

const dataFolder = workerData as string;
const editors = new Map<number, Editor>();

answerRequests((request: Request): unknown => {
  switch (request.kind) {
    case 'source':
      return sourceFolder(dataFolder);
    case 'index':
      return refreshIndex(dataFolder, request.name);
    case 'open': {
      const editor = new Editor(dataFolder, request.owner);
      editors.set(request.copy, editor);
      return editor.open();
    }
    case 'edit': {
      const editor = editors.get(request.copy);
      if (!editor) throw new Problem('the working copy was closed; open it again to go on with your changes');
      return Reflect.apply(editor[request.method].bind(editor), undefined, request.args);
    }
    case 'close':
      return editors.delete(request.copy);
  }
});
