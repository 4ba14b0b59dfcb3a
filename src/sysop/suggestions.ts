import type { Club, ClubCall } from '../club/club.ts';
import { sameEntry } from '../dictionary/edit/changes.ts';
import { type Entry, MAX_LETTERS } from '../dictionary/entry.ts';
import type { Suggestion } from '../store/suggestions.ts';
import { grouped } from '../system/text.ts';
import { COLOUR } from '../terminal/style.ts';
import type { RowPage, Table, TableSpec } from '../ui/table.ts';
import { remark } from '../ui/view.ts';
import { act } from './act.ts';
import { addEntry, addWord, type Editing, modifyWord } from './edit.ts';
import { type RowCommand, runListing } from './listing.ts';
import { type Report, THEME } from './menu.ts';
import { save } from './save.ts';
import { withWorkingCopy } from './working-copy.ts';

/** `added` is the word's entry in the working copy. */
type Wish = Suggestion & { readonly added: Entry | undefined };

interface Dismissal {
  readonly word: string;
  readonly voters: readonly string[];
  /** The entry from "Add rare" that the dismissal took back. */
  readonly takenBack: Entry | undefined;
}

/** What the sysop has done since they opened the list. */
interface ReviewHistory {
  readonly addedAsRare: Map<string, Entry>;
  readonly dismissals: Dismissal[];
}

/**
 * The queue, most wanted first. Words that the saved dictionary has are removed from it here, and not when the sysop
 * adds them, so that discarding an addition loses no suggestion.
 */
export async function waitingWords({ store, library }: Club): Promise<Suggestion[]> {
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

async function addAsRare(editing: Editing, review: ReviewHistory, { word, added }: Wish): Promise<Report> {
  if (added) return remark(`You have added ${word.toUpperCase()} already.`);
  const entry: Entry = { word, type: 'none', tier: 'rare', definitions: [] };
  review.addedAsRare.set(word, entry);
  return addEntry(editing, entry);
}

/** Takes back an "Add rare" of the word, but never an entry that the sysop typed. */
async function dismiss(
  { call, copy }: Editing,
  review: ReviewHistory,
  { word, added }: Wish,
): Promise<Report> {
  const shown = word.toUpperCase();
  const takenBack = sameEntry(added, review.addedAsRare.get(word)) ? added : undefined;
  await act(call, `dismissed ${shown}`, async () => {
    if (takenBack) await copy.remove(word);
    review.dismissals.push({ word, takenBack, voters: await call.hall.store.suggestions.remove(word) });
  });
  return remark(
    `Dismissed ${shown}${added && !takenBack ? '; your entry for it stays' : ''}. U brings it back.`,
  );
}

async function undoDismissal(
  { call, copy }: Editing,
  review: ReviewHistory,
  table: Table<Wish>,
): Promise<Report> {
  const last = review.dismissals.at(-1);
  if (!last) return remark('You have dismissed nothing since you opened this list.');
  const { word, takenBack, voters } = last;
  const shown = word.toUpperCase();
  await act(call, `brought back ${shown}`, async () => {
    await call.hall.store.suggestions.restore(word, voters);
    if (takenBack && !(await copy.find(word))) await copy.add(takenBack);
  });
  review.dismissals.pop();
  const position = (await waitingWords(call.hall)).findIndex((wish) => wish.word === word);
  if (position < 0) return remark(`${shown} is in the dictionary now, so it has left this list.`);
  table.position = position;
  return remark(`Brought back ${shown}.`);
}

function commandsOf(editing: Editing, review: ReviewHistory): RowCommand<Wish>[] {
  return [
    {
      key: 'A',
      label: 'Add rare',
      async onRow(wish, table) {
        const report = await addAsRare(editing, review, wish);
        table.position++;
        return report;
      },
    },
    {
      key: 'E',
      label: 'Edit, add',
      onRow: ({ word, added }) =>
        added ? modifyWord(editing, added) : addWord(editing, { word, tier: 'rare' }),
    },
    { key: 'D', label: 'Dismiss', onRow: (wish) => dismiss(editing, review, wish) },
    { key: 'U', label: 'Undo', onTable: (table) => undoDismissal(editing, review, table) },
    { key: 'S', label: 'Save', onTable: () => save(editing) },
  ];
}

export function reviewSuggestions(call: ClubCall): Promise<Report> {
  // Created outside the callback, which runs again if the sysop starts to leave and then stays.
  const review: ReviewHistory = { addedAsRare: new Map(), dismissals: [] };
  return withWorkingCopy(call, (editing, opening) =>
    runListing(call, () => queueTable(editing), commandsOf(editing, review), opening),
  );
}
