import { MAIN as DICTIONARY_FILE } from '../dictionary/places.ts';
import { counted } from '../system/text.ts';
import type { Command } from '../ui/menu.ts';
import { good, type Note } from '../ui/view.ts';
import { act } from './act.ts';
import { viewDictionary } from './browse.ts';
import { addWord, deleteWord, type Editing, modifyWord, withEntry } from './edit.ts';
import { load, loadPrevious, update } from './load.ts';
import { type CommandMenu, type Report, runMenu, showBusy } from './menu.ts';
import { save } from './save.ts';

async function sort({ call, copy }: Editing): Promise<Report> {
  showBusy(call, 'Sorting');
  await act(call, 'sorted the dictionary', () => copy.sort());
  return good('Sorted from A to Z.');
}

function commandsOf(editing: Editing, hasUpdate: boolean): Command[] {
  return [
    { key: '1', label: 'Add', about: 'a new word', run: () => addWord(editing) },
    {
      key: '2',
      label: 'Delete',
      about: 'a word',
      run: () => withEntry(editing, 'Delete which word?', deleteWord),
    },
    {
      key: '3',
      label: 'Modify',
      about: "a word's fields",
      run: () => withEntry(editing, 'Modify which word?', modifyWord),
    },
    { key: '4', label: 'View', about: 'list and search', run: () => viewDictionary(editing) },
    { key: '5', label: 'Sort', about: 'from A to Z', run: () => sort(editing) },
    { key: '6', label: 'Save', about: `to ${DICTIONARY_FILE}`, run: () => save(editing) },
    { key: '7', label: 'Load', about: 'a file, or an old version', run: () => load(editing) },
    { key: '8', label: 'Exit', about: "to the sysop's menu" },
    { key: 'P', label: 'Previous', about: 'load the version before', run: () => loadPrevious(editing) },
    {
      key: 'U',
      label: 'Update',
      about: hasUpdate ? 'one is waiting' : 'from the shipped words',
      run: () => update(editing),
    },
  ];
}

async function menuOf(editing: Editing): Promise<CommandMenu> {
  const { words, unsavedChanges, fault } = await editing.copy.status();
  const hasUpdate = await editing.call.hall.library.hasUpdate();
  const text = [
    fault === undefined ? counted(words, 'word') : `${DICTIONARY_FILE} is unreadable`,
    unsavedChanges === 0 ? 'No unsaved changes' : counted(unsavedChanges, 'unsaved change'),
    '',
    'Changes wait here, even if',
    'you hang up. New games see',
    'them as soon as you save.',
  ];
  return {
    title: 'Dictionary maintenance',
    panels: [
      { label: 'Dictionary', width: 44, items: commandsOf(editing, hasUpdate) },
      { label: 'Your working copy', width: 32, text },
    ],
  };
}

export function maintainDictionary(editing: Editing, opening?: Note): Promise<undefined> {
  return runMenu(editing.call, () => menuOf(editing), opening);
}
