import { type LoadPreview, PREVIOUS_FILE, type Tally } from '../../src/engine/hall.ts';
import { confirm } from '../../src/engine/ui/prompts.ts';
import { pickRow, rowsOf } from '../../src/engine/ui/table.ts';
import { bad } from '../../src/engine/view.ts';
import { counted, grouped } from '../../src/system/text.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { act } from './act.ts';
import { unsaved } from './edit.ts';
import type { Editing } from './editing.ts';
import { type Fact, factsView } from './facts-view.ts';
import { type Report, showBusy } from './menu.ts';
import { THEME } from './theme.ts';

function tallyText({ count, examples }: Tally): string {
  if (count === 0) return 'none';
  return `${grouped(count)}: ${examples.join(', ').toUpperCase()}${count > examples.length ? '...' : ''}`;
}

function previewFacts(name: string, preview: LoadPreview): Fact[] {
  return [
    ['File', `${name}, with ${counted(preview.words, 'word')}`],
    ['', ''],
    ['To add', tallyText(preview.added)],
    ['To change', tallyText(preview.changed)],
    ['To remove', tallyText(preview.removed)],
    ...preview.skipped.map((line): Fact => ['Skipped', line]),
  ];
}

async function loadNamed({ call, copy }: Editing, name: string): Promise<Report> {
  showBusy(call, `Reading ${name}`);
  call.show(factsView('What loading will change', previewFacts(name, await copy.previewLoad(name))));
  const { unsavedChanges } = await copy.status();
  const loss = unsavedChanges > 0 ? `, with its ${counted(unsavedChanges, 'unsaved change')},` : '';
  if (!(await confirm(call, `Replace your working copy${loss} with this file?`, false))) return undefined;
  showBusy(call, 'Loading');
  await act(call, `loaded ${name}`, () => copy.load(name));
  return unsaved(`Loaded ${name}`);
}

export async function load(editing: Editing): Promise<Report> {
  const files = await editing.copy.loadable();
  const file = await pickRow<(typeof files)[number]>(editing.call, {
    title: 'Load a file',
    theme: THEME,
    columns: [
      { title: 'File in the data folder', width: 56, style: COLOUR.white },
      { title: 'Bytes', width: 13, align: 'right' },
    ],
    source: rowsOf(files),
    cells: ({ name, bytes }) => [name, grouped(bytes)],
    empty: 'The data folder has no dictionary files.',
  });
  return file && loadNamed(editing, file.name);
}

export async function loadPrevious(editing: Editing): Promise<Report> {
  const exists = (await editing.copy.loadable()).some(({ name }) => name === PREVIOUS_FILE);
  return exists
    ? loadNamed(editing, PREVIOUS_FILE)
    : bad('There is no previous dictionary yet: each save keeps one.');
}
