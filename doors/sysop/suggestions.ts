import type { Hall, Suggestion } from '../../src/engine/hall.ts';
import type { RowPage, Table, TableSpec } from '../../src/engine/ui/table.ts';
import { type Note, remark } from '../../src/engine/view.ts';
import { grouped } from '../../src/system/text.ts';
import { COLOUR } from '../../src/terminal/style.ts';
import { type Entry, MAX_LETTERS } from '../../src/words/entry.ts';
import { act } from './act.ts';
import { addEntry, addWord, modifyWord, type Editing } from './edit.ts';
import { type RowCommand, runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';
import { save } from './save.ts';

/** `added` is the word's entry in the working copy. */
type Wish = Suggestion & { readonly added: Entry | undefined };

interface Dismissal {
  readonly word: string;
  readonly added: Entry | undefined;
  readonly voters: readonly string[];
}

/**
 * The queue, most wanted first. A word leaves it only when the saved dictionary has it, however it got there,
 * so that no suggestion goes with a change that is discarded.
 */
export async function waitingWords({ store, library }: Hall): Promise<Suggestion[]> {
  const { rows } = await store.suggestions.queue(0, Number.MAX_SAFE_INTEGER);
  if (rows.length === 0) return [];
  const saved = await library.main();
  const granted = rows.filter(({ word }) => saved.entry(word));
  await Promise.all(granted.map(({ word }) => store.suggestions.remove(word)));
  return rows.filter(({ word }) => !saved.entry(word));
}

async function wishes({ call, copy }: Editing, offset: number, count: number): Promise<RowPage<Wish>> {
  const waiting = await waitingWords(call.hall);
  const rows = waiting
    .slice(offset, offset + count)
    .map(async (row) => ({ ...row, added: await copy.find(row.word) }));
  return { total: waiting.length, rows: await Promise.all(rows) };
}

function queueTable(editing: Editing): TableSpec<Wish> {
  return {
    title: 'Suggested words',
    theme: THEME,
    columns: [
      { title: 'Word', width: MAX_LETTERS, style: COLOUR.white },
      { title: 'Callers', width: 7, align: 'right', style: COLOUR.yellow },
      { title: 'Status', width: 44 },
    ],
    source: (offset, count) => wishes(editing, offset, count),
    cells: ({ word, votes, added }) => [
      word.toUpperCase(),
      grouped(votes),
      added ? `added as ${added.tier}; not in games until you save` : 'waiting',
    ],
    empty: 'No words are waiting. Callers suggest a refused word with !',
  };
}

async function addAsRare(editing: Editing, { word, added }: Wish, table: Table<Wish>): Promise<Report> {
  const report = added
    ? remark(`You have added ${word.toUpperCase()} already.`)
    : await addEntry(editing, { word, type: 'none', tier: 'rare', definitions: [] });
  table.position++;
  return report;
}

async function dismiss(
  { call, copy }: Editing,
  { word, added }: Wish,
  undoable: Dismissal[],
): Promise<Report> {
  await act(call, `dismissed ${word.toUpperCase()}`, async () => {
    if (added) await copy.remove(word);
    undoable.push({ word, added, voters: await call.hall.store.suggestions.remove(word) });
  });
  return remark(`Dismissed ${word.toUpperCase()}. U brings it back.`);
}

async function undoDismissal({ call, copy }: Editing, undoable: Dismissal[]): Promise<Report> {
  const last = undoable.at(-1);
  if (!last) return remark('You have dismissed nothing since you opened this list.');
  const { word, added, voters } = last;
  await act(call, `brought back ${word.toUpperCase()}`, async () => {
    await Promise.all(voters.map((who) => call.hall.store.suggestions.add(word, who, Infinity)));
    if (added && !(await copy.find(word))) await copy.add(added);
  });
  undoable.pop();
  return remark(`Brought back ${word.toUpperCase()}.`);
}

export function reviewSuggestions(editing: Editing, opening?: Note): Promise<undefined> {
  const undoable: Dismissal[] = [];
  const commands: RowCommand<Wish>[] = [
    { key: 'A', label: 'Add rare', onRow: (wish, table) => addAsRare(editing, wish, table) },
    {
      key: 'E',
      label: 'Edit, add',
      onRow: ({ word, added }) =>
        added ? modifyWord(editing, added) : addWord(editing, { word, tier: 'rare' }),
    },
    { key: 'D', label: 'Dismiss', onRow: (wish) => dismiss(editing, wish, undoable) },
    { key: 'U', label: 'Undo', onTable: () => undoDismissal(editing, undoable) },
    { key: 'S', label: 'Save', onTable: () => save(editing) },
  ];
  return runListing(editing.call, () => queueTable(editing), commands, opening);
}
